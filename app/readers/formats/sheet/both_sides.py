"""A table with White, Black and the result in each row: a club's own sheet, or a site's results round by round."""

import re
from collections.abc import Sequence
from itertools import pairwise

from app.calculations.games import Result
from app.model.layouts import Layout
from app.model.names import spelling, tidy_name
from app.model.notes import Note, ReadError, about, note_if
from app.model.people import RatingSystem
from app.readers.formats.sheet.sides_heading import (
    ID,
    SidesHeading,
    read_heading,
    with_rating_columns,
    with_result_column,
)
from app.readers.games import GameList, ListedGame, Setting, Side, game_list, with_bare_name, with_byes_scored
from app.readers.text import clocks, headings, values
from app.readers.text.headings import Role
from app.readers.text.results import NUMBERS, cell_result, winner_may_be_name
from app.readers.text.rows import Row, Text

ROUND_LINE = re.compile(
    rf"\W*(?:(?:{headings.ROUND})\.? ?([0-9]{{1,2}})\b|([0-9]{{1,2}})\. ?(?:{headings.ROUND})\b)(.*)", re.IGNORECASE
)
# As in "Autumn Swiss - Round 2" and "Paarungsliste der 2. Runde".
_TITLE_WITH_ROUND = re.compile(
    rf"\b(?:(?:{headings.ROUND})\.? ?([0-9]{{1,2}})|([0-9]{{1,2}})\. ?(?:{headings.ROUND}))(\W*)$", re.IGNORECASE
)
_SEVERAL_ROUNDS = re.compile(r"\b(?:after|to|until|through|nach|bis|après|tras|después|dopo|после)\b", re.IGNORECASE)
_DATE = re.compile(r"[0-9]{4}[-/.][0-9]{1,2}[-/.][0-9]{1,2}|[0-9]{1,2}[-/.][0-9]{1,2}[-/.][0-9]{2,4}")


def _side(row: Row, columns: dict[str, int], id_kind: str, *, may_be_bye: bool) -> Side:
    def cell(kind: str) -> str:
        return row.cells[columns[kind]] if kind in columns else ""

    name, rating = tidy_name(cell(Role.NAME)), cell(Role.RATING)
    if not (values.read_rating(rating) or values.means_no_rating(rating)):
        raise ReadError("bad-rating", line=row.line, text=rating)
    if not name and may_be_bye:
        return Side("bye")
    if not name:
        raise ReadError("side-missing", line=row.line)
    own_id = cell(id_kind).removesuffix(".0").removesuffix(".")
    is_id = own_id.isdecimal() and own_id.strip("0") and len(own_id) <= (12 if id_kind == ID else 4)
    details = values.read_title(cell(Role.TITLE)), values.read_federation(cell(Role.FEDERATION))
    club = tidy_name(cell(Role.CLUB))
    return with_bare_name(Side(name, values.read_rating(rating), str(int(own_id)) if is_id else "", *details, club))


def _round(row: Row, place: int) -> tuple[int | None, str]:
    cell = row.cells[place]
    match = re.fullmatch(r"[^0-9]{0,8}([0-9]{1,4})(?:\.([0-9]+))?[^0-9]{0,8}", cell)
    if not match and any(map(str.isdecimal, cell)):
        raise ReadError("bad-round-number", line=row.line, text=cell)
    return (int(match[1]) or None, (match[2] or "").lstrip("0")) if match else (None, "")


def _with_rounds_filled_down(games: list[ListedGame]) -> list[ListedGame]:
    """A sheet may write each round's number once, beside its first game."""
    if not games[0].round or any(game.round and game.round == later.round for game, later in pairwise(games)):
        return games
    for place in range(1, len(games)):
        games[place] = games[place]._replace(round=games[place].round or games[place - 1].round)
    return games


def _rating_system(heading: SidesHeading) -> RatingSystem:
    place = heading.sides[0].get(Role.RATING)
    return RatingSystem.FIDE if place is None else headings.system_of(heading.row.cells[place])


def _round_line(row: Row) -> re.Match[str] | None:
    if len(list(filter(None, row.cells))) > 2:
        return None
    title = "" if _SEVERAL_ROUNDS.search(row.text) else row.text[:200]
    return ROUND_LINE.fullmatch(row.text) or _TITLE_WITH_ROUND.search(title)


def _result(line: int, scores: Sequence[str], white: Side, black: Side) -> str:
    """From one cell for each side, or from one cell, which may name the winner."""
    if len(scores) > 1:
        return "-".join(scores) if all(scores) else "".join(scores)
    named = spelling(with_bare_name(Side(tidy_name(scores[0]))).name)
    won = [result for side, result in ((white, "1-0"), (black, "0-1")) if spelling(side.name) == named]
    if len(won) != 1 and winner_may_be_name(scores[0], white.name, black.name):
        raise ReadError("unreadable-game-result", line=line, name=white.name, other=black.name, text=scores[0])
    return won[0] if len(won) == 1 and named != "bye" else scores[0]


def _with_whites_scores(games: Sequence[ListedGame]) -> tuple[list[ListedGame], list[Note]]:
    written = {Result.WIN: "1-0", Result.LOSS: "0-1"}
    lone = {cell: written[result] for cell, result in NUMBERS.items() if result in written}
    read = [
        game._replace(result=lone[game.result]) if game.result in lone and not game.is_bye else game for game in games
    ]
    return read, note_if(read != games, "whites-score")


def _games(heading: SidesHeading, rows: Sequence[Row], id_kind: str) -> tuple[list[ListedGame], list[int]]:
    """With the lines among them that are none."""
    games: list[ListedGame] = []
    left_out, width, number, day = [], len(heading.row.cells), None, ""
    usual = Setting(
        system=_rating_system(heading),
        speed=clocks.speed_named(" ".join(r.text for r in rows if r.line < heading.row.line)),
    )
    for row in rows:
        cells = [*row.cells, *[""] * (width - len(row.cells))]
        has_name = any(cells[side[Role.NAME]] for side in heading.sides)
        has_result = any(cells[place] for place in heading.results)
        if not has_result and (match := _round_line(row)):
            number, day = int(match[1] or match[2]), next(iter(_DATE.findall(match[3])), "")
        elif row.line <= heading.row.line or row.cells == heading.row.cells or not any(map(str.isalnum, row.text)):
            continue
        elif any(cells[width:]):
            raise ReadError("extra-cells", line=row.line, cells=len(cells), headings=width)
        elif not has_name or (not has_result and len(list(filter(None, cells))) < 2):
            left_out.append(row.line)
        else:
            row, shared = Row(row.line, cells), {name: cells[place] for name, place in heading.shared.items()}
            scores = [cells[place] for place in heading.results]
            # Beside "1-0", a name has more likely been forgotten.
            may_be_bye = bool(cell_result("".join(scores)))
            white, black = (_side(row, columns, id_kind, may_be_bye=may_be_bye) for columns in heading.sides)
            own_round = _round(row, heading.shared["round"]) if "round" in shared else (number, "")
            speed = clocks.speed_of_clock(shared["clock"]) if "clock" in shared else usual.speed
            event, section = (tidy_name(shared.get(name, "")) for name in ("event", "section"))
            setting = usual._replace(event=event or section, section=section, speed=speed)
            result = _result(row.line, scores, white, black) or "*"
            games.append(
                ListedGame(row.line, white, black, result, *own_round, shared.get("date", day), setting=setting)
            )
    return games, left_out


def read_games_sheet(text: Text) -> GameList | None:
    found = ((heading, separator) for row, separator in text.possible_headings if (heading := read_heading(row)))
    heading, separator = next(found, (None, ""))
    if heading is None:
        return None
    rows = text.rows(separator)
    body = [row for row in rows if row.line > heading.row.line]
    if not body:
        raise ReadError("no-rows", line=heading.row.line)
    heading, on_ratings = with_rating_columns(with_result_column(heading, body), body, text.wanted)
    id_kind = ID if all(ID in side for side in heading.sides) else Role.NUMBER
    games, left_out = _games(heading, rows, id_kind)
    if all(game.result == "*" or game.is_bye for game in games):
        raise ReadError("pairing-list")
    notes = on_ratings + about("lines-left-out", left_out) + note_if(_rating_system(heading).is_national, "national")
    games, on_byes = with_byes_scored(_with_rounds_filled_down(games))
    if len(heading.results) == 1 and not heading.names_winner:
        games, on_scores = _with_whites_scores(games)
        notes += on_scores
    return game_list(Layout.SPREADSHEET, games, notes + on_byes, has_start_numbers=id_kind != ID)
