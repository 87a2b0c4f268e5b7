"""The games of a table that has White, Black and the result in each row."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import pairwise

from app.calculations.games import Result
from app.model.layouts import Layout
from app.model.names import spelling, tidy_name
from app.model.notes import Note, ReadError, about, note_if
from app.model.people import RatingSystem, rated
from app.readers.answers import Answers
from app.readers.formats.typed.facts import take_facts
from app.readers.games import (
    GameList,
    ListedGame,
    Setting,
    Side,
    game_list,
    is_bye,
    unknown_results,
    with_bare_name,
    with_byes_scored,
)
from app.readers.roles import Role
from app.readers.tables.games.roles import DETAILS, NAMES, RATINGS, SCORES, by_side, names_a_colour, side_named
from app.readers.tables.table import Occasion, Table, TableError
from app.readers.text import clocks, headings, values
from app.readers.text.results import NUMBERS, cell_result, winner_may_be_name
from app.readers.text.rows import MOST_LINES_ABOVE, Text

Cells = Mapping[Role, str]

# What a spreadsheet makes of 1/2, 1-0 and 0-1: the first of February, the second of January, or January 2000.
_RESULT_AS_DATE = re.compile(
    r"(?:[0-9]{4}-0[12]-0[12](?: 00:00:00)?|0?[12][-./ ]+(?:jan|feb|ene|f[eé]v)\w*\.?|jan\w*[-. ]+0[02]"
    r"|0?[12][./]0?[12][./][0-9]{2,4}|0?1:00(?::00)?|0?0:01(?::00)?)",
    re.IGNORECASE,
)


def refuse_date_as_result(line: int, cell: str) -> None:
    if _RESULT_AS_DATE.fullmatch(cell):
        raise ReadError("result-became-date", line=line, text=cell)


def _side_columns(table: Table) -> list[dict[Role, list[str]]]:
    """Each side's cells, by the role that they would have in a table of players."""
    sides = [
        {Role.NAME: table.cells(name), Role.RATING: table.cells(rating)}
        for name, rating in zip(NAMES, RATINGS, strict=True)
    ]
    for role in (Role.RATING, Role.POINTS, *DETAILS):
        places = [place for place, own in enumerate(table.roles) if own is role]
        for columns, own in zip(sides, by_side(table, places), strict=True):
            if own:
                columns[role] = table.columns[own[0]].cells
    return sides


def _side(line: int, cells: Cells, id_role: Role, *, may_be_bye: bool) -> Side:
    # An earlier rating may follow in brackets.
    name, rating = tidy_name(cells[Role.NAME]), cells[Role.RATING].partition(" (")[0]
    if not (values.read_rating(rating) or values.means_no_rating(rating)):
        raise ReadError("bad-rating", line=line, text=rating)
    if not name and may_be_bye:
        return Side("bye")
    if not name:
        raise ReadError("side-missing", line=line)
    own_id = cells.get(id_role, "").removesuffix(".0").removesuffix(".")
    is_id = own_id.isdecimal() and own_id.strip("0") and len(own_id) <= (12 if id_role is Role.ID else 4)
    details = values.read_title(cells.get(Role.TITLE, "")), values.read_federation(cells.get(Role.FEDERATION, ""))
    side = Side(
        name,
        values.read_rating(rating),
        str(int(own_id)) if is_id else "",
        *details,
        club=tidy_name(cells.get(Role.CLUB, "")),
        category=tidy_name(cells.get(Role.CATEGORY, "")),
        sex=values.read_sex(cells.get(Role.SEX, "")),
        points=values.read_points(cells.get(Role.POINTS, "").strip("()[]")),
    )
    return with_bare_name(side)


def _round(line: int, cell: str) -> tuple[int | None, str]:
    match = re.fullmatch(r"[^0-9]{0,8}([0-9]{1,4})(?:\.([0-9]+))?[^0-9]{0,8}", cell)
    if not match and any(map(str.isdecimal, cell)):
        raise ReadError("bad-round-number", line=line, text=cell)
    return (int(match[1]) or None, (match[2] or "").lstrip("0")) if match else (None, "")


def _with_rounds_filled_down(games: list[ListedGame]) -> list[ListedGame]:
    """A sheet may write each round's number once, beside its first game."""
    if not games[0].round or any(game.round and game.round == later.round for game, later in pairwise(games)):
        return games
    for place in range(1, len(games)):
        games[place] = games[place]._replace(round=games[place].round or games[place - 1].round)
    return games


def _filled_down(dates: Sequence[str]) -> Sequence[str]:
    """A sheet may write each day once, as it does when the cells of that day's games are merged."""
    if not dates[0] or any(day and day == later for day, later in pairwise(dates)):
        return dates
    filled = [dates[0]]
    for day in dates[1:]:
        filled.append(day or filled[-1])
    return filled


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


class _Rows:
    def __init__(self, table: Table, answers: Answers) -> None:
        self._table, self._answers, self._sides = table, answers, _side_columns(table)
        self.id_role = Role.ID if all(Role.ID in side for side in self._sides) else Role.NUMBER
        if table.first(Role.BLACK_SCORE):
            self.scores = [table.cells(role) for role in SCORES]
        else:
            self.scores = [table.cells(next(filter(table.first, (Role.RESULT, Role.WHITE_SCORE)), Role.WINNER))]
        self._cells = {role: table.cells(role) for role in (Role.ROUND, Role.EVENT, Role.SECTION, Role.CLOCK)}
        self._dates, self._roles = _filled_down(table.cells(Role.DATE)), set(table.roles)
        rated = table.first(Role.WHITE_RATING) or table.first(Role.RATING)
        self.usual = Setting(
            system=headings.system_of(rated.title) if rated else RatingSystem.FIDE,
            speed=clocks.speed_named(" ".join(row.text for row in table.above)),
        )

    def has_names(self, row: int) -> bool:
        return any(side[Role.NAME][row] for side in self._sides)

    def game(self, row: int) -> ListedGame:
        line, scores = self._table.lines[row], [column[row] for column in self.scores]
        cells = {role: column[row] for role, column in self._cells.items()}
        refuse_date_as_result(line, scores[0])
        # Beside "1-0", a name has more likely been forgotten.
        may_be_bye = bool(cell_result("".join(scores))) or self._answers.explains("".join(scores))
        white, black = (
            _side(line, {role: column[row] for role, column in side.items()}, self.id_role, may_be_bye=may_be_bye)
            for side in self._sides
        )
        occasion = self._table.occasions[row] if self._table.occasions else Occasion()
        number = _round(line, cells[Role.ROUND]) if Role.ROUND in self._roles else (occasion.round, "")
        speed = clocks.speed_of_clock(cells[Role.CLOCK]) if Role.CLOCK in self._roles else self.usual.speed
        event, section = tidy_name(cells[Role.EVENT]), tidy_name(cells[Role.SECTION])
        setting = self.usual._replace(event=event or section, section=section, speed=speed)
        result = self._answers.as_game_result(
            _result(line, scores, white, black), is_bye=is_bye(white.name) or is_bye(black.name)
        )
        day = self._dates[row] or occasion.date
        return ListedGame(line, white, black, result or "*", *number, day, setting=setting, table=self._board(row))

    def _board(self, row: int) -> int | None:
        first = self._table.columns[0]
        is_board = first.role is Role.IGNORED and re.fullmatch(r"[0-9]{1,4}\.?", first.cells[row])
        return int(first.cells[row].removesuffix(".")) if is_board else None


def _with_owners_rating(listed: GameList, table: Table) -> GameList:
    """One player's page may have their rating above their games, as in "Rating 1761"."""
    facts, _others = take_facts([(row.line, row.text) for row in table.above[-MOST_LINES_ABOVE:]])
    owner, rating = listed.owner, values.read_rating(facts.rating)
    if not (owner and rating) or listed.people[owner].ratings:
        return listed
    person = replace(listed.people[owner], ratings=rated(listed.system, rating))
    return replace(listed, people=listed.people | {owner: person})


def read_games(table: Table, text: Text) -> GameList:
    rows, games, left_out = _Rows(table, text.answers), [], []
    faults = [Note("bad-typed-game", line=row.line, text=row.text) for row in table.odd_lines]
    for row, line in enumerate(table.lines):
        if not rows.has_names(row):
            left_out.append(line)
            continue
        try:
            games.append(rows.game(row))
        except ReadError as fault:
            faults.append(fault.note)
    on_scores: list[Note] = []
    if len(rows.scores) == 1 and not table.first(Role.WINNER):
        games, on_scores = _with_whites_scores(games)
    if faults:
        raise TableError(faults[0], table, unknown_results(games), [int(str(note.values["line"])) for note in faults])
    if Role.POINTS not in table.roles and all(game.result == "*" or game.is_bye for game in games):
        raise ReadError("pairing-list")
    games, on_byes = with_byes_scored(_with_rounds_filled_down(games))
    left_out = sorted([*left_out, *(line for note in table.notes for line in note.numbers)])
    names = [column.title for column in table.all(*NAMES)]
    has_colours = any(map(names_a_colour, names)) or all(title and side_named(title)[0] is None for title in names)
    notes = [*table.doubts, *about("lines-left-out", left_out), *note_if(rows.usual.system.is_national, "national")]
    notes += (
        note_if(table.is_guess or not (has_colours or text.answers.columns), "first-is-white") + on_scores + on_byes
    )
    listed = game_list(table.layout or Layout.SPREADSHEET, games, notes, has_start_numbers=rows.id_role is Role.NUMBER)
    return _with_owners_rating(listed, table)
