"""A spreadsheet with a row for each game, and headings that say what its columns are, in any order."""

import re
from collections.abc import Sequence

from app.calculations.events import POINT
from app.calculations.games import Result
from app.readers import headings, rows, values
from app.readers.cards import Card, CardGame, as_bye, halves_scored
from app.readers.notes import Note, about
from app.readers.source import Layout, ReadError, shown
from app.readers.typed_results import cell_result

_SEPARATORS = "\t;|,"
_MOST_LINES_ABOVE = 60
_FROM_WHITES_SIDE = {"1-0": Result.WIN, "0-1": Result.LOSS, "1:0": Result.WIN, "0:1": Result.LOSS}
_STILL_TO_PLAY = ("", "*", "?", "tbd", "to play", "pending")


def _columns(cells: Sequence[str]) -> dict[str, int] | None:
    roles: dict[str, int] = {}
    for place, cell in enumerate(cells):
        roles.setdefault(headings.role_in_game_list(cell), place)
    # A plain "Rating" is the player's own when the opponent's has a column of its own.
    if "opponent rating" in roles and "rating" in roles:
        roles.setdefault("own rating", roles["rating"])
    opponent = next((roles[role] for role in ("opponent rating", "rating", "opponent") if role in roles), None)
    result = max(range(len(cells)), key=lambda place: headings.result_rank(cells[place]))
    if opponent is None or not headings.result_rank(cells[result]):
        return None
    return {**roles, "opponent rating": opponent, "result": result}


def _cells(line: tuple[int, str], width: int) -> list[str]:
    """The rows need not use the heading's separator."""
    split = [found[0].cells for separator in _SEPARATORS if (found := rows.split([line], separator))]
    return (
        min(split, key=lambda cells: (abs(len(cells) - width), -len(cells))) if len(split) == len(_SEPARATORS) else []
    )


def _result(line: int, text: str, colour: str) -> Result | None:
    if text.lower() in _STILL_TO_PLAY:
        return None
    if (whites := _FROM_WHITES_SIDE.get(text.replace(" ", ""))) and colour.lower() in ("w", "white", "b", "black"):
        return whites if colour.lower()[0] == "w" else Result.WIN if whites is Result.LOSS else Result.LOSS
    if result := cell_result(text):
        return result
    reason = "needs a Colour column to say who won" if whites else "is not a result"
    raise ReadError(f"line {line}: {shown(text)} {reason}. Write 1, ½ or 0, or win, draw, loss or bye")


def read_game_sheet(lines: Sequence[tuple[int, str]], *, must_name_opponents: bool = False) -> Card | None:
    """`None` if no heading row names a result and a rating. A chess-results card has both, but never "opponent"."""
    candidates = (
        (place, row.cells, columns)
        for place, line in enumerate(lines[:_MOST_LINES_ABOVE])
        for separator in _SEPARATORS
        for row in rows.split([(line[0], line[1].strip('"') if line[1].count('"') == 2 else line[1])], separator)
        if len(row.cells) > 1 and (columns := _columns(row.cells))
        if not must_name_opponents or any(headings.role_in_game_list(cell)[:3] in ("opp", "own") for cell in row.cells)
    )
    found = next(candidates, None)
    if found is None:
        return None
    start, heading, columns = found
    games: list[CardGame] = []
    left_out, notes, ks, has_numbers = [], [], [], False
    for line in lines[start + 1 :]:
        cells = _cells(line, len(heading))
        row = {role: cells[place] if place < len(cells) else "" for role, place in columns.items()}
        rating, result = row["opponent rating"], row["result"]
        if not any(cells) or cells == heading:
            continue
        if any(re.match("total|sum|average", cell, re.IGNORECASE) for cell in cells):
            if (total := values.read_points(result)) not in (None, halves_scored(games) * POINT // 2):
                notes.append(Note("total-differs", (2 * (total or 0) // POINT, halves_scored(games))))
            continue
        if sum(map(bool, cells)) == 1 and not values.read_rating(rating) and not cell_result(rating or result):
            left_out.append(line[0])
            continue
        if any(cells[len(heading) :]):
            raise ReadError(
                f"line {line[0]} has {len(cells)} cells under {len(heading)} headings. "
                "Put quotes around a name or number with a comma in it"
            )
        named_bye = next((bye for cell in cells if (bye := cell_result(cell)) and bye.is_bye), None)
        if not (values.read_rating(rating) or values.means_no_rating(rating) or named_bye):
            if columns.get("opponent") == columns["opponent rating"] and not has_numbers:
                return None  # the column holds names, perhaps with the ratings among them
            raise ReadError(f"line {line[0]}: {shown(rating)} is not a rating. Enter one such as 1850, or 0 for none")
        has_numbers |= bool(values.read_rating(rating))
        outcome = _result(line[0], result, row.get("colour", ""))
        ks += [int(k) for k in [row.get("k", "")] if re.fullmatch("[1-9][0-9]?", k)]
        games.append(
            CardGame(
                values.read_rating(rating),
                as_bye(outcome or named_bye) if named_bye else outcome,
                values.read_title(row.get("title", "")),
                values.read_federation(row.get("federation", "")),
                values.read_rating(row.get("own rating", "")),
            )
        )
    if not games:
        raise ReadError(
            f"line {lines[start][0]} has headings, but no game follows. Add a row for each, such as “1850, win”"
        )
    owns = [game.own for game in games if game.own]
    notes += about("lines-left-out", left_out) + [Note("own-varies")] * (len(set(owns)) > 1)
    return Card(
        Layout.SPREADSHEET, tuple(games), owns[0] if owns else None, k=ks[0] if ks else None, notes=tuple(notes)
    )
