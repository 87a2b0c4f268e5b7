"""Tables that spread a round over several columns or lines, rewritten with one cell for it: `12w:1`."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from app.calculations.games import Result
from app.readers.checks import mark
from app.readers.roles import Role
from app.readers.tables.table import Table
from app.readers.text import headings, letters
from app.readers.text.colours import column_of_colours
from app.readers.text.results import cell_result
from app.readers.text.rows import MOST_LINES_ABOVE, Row
from app.readers.text.vocabulary import ENGLISH

_OPPONENT, _COLOUR, _RESULT = range(3)
_STACKED_RESULT = re.compile(r"[10][FK]?|½|0?[.,]5|[-+]", re.IGNORECASE)

# By round: the place of each of its parts.
_Parts = dict[int, dict[int, int]]


def _part(heading: str, *, follows_opponent: bool) -> tuple[int, int] | None:
    """Which part of a round a heading names, and which round, or 0 if it does not say."""
    text = headings.words(re.sub("([0-9]+)", r" \1 ", heading[:60]))
    numbers = re.findall("[0-9]+", text)
    rest = " ".join(re.sub(rf"\b(?:{headings.ROUND}|[0-9]+|no|nr)\b", " ", text).split())
    is_colour = re.fullmatch("c|col|colou?r|farbe|couleur", rest)
    is_opponent = re.fullmatch(rf"{headings.OPPONENT}|o|geg|adv", rest)
    is_result = headings.result_rank(rest) == headings.SURELY_RESULT or (
        (numbers or follows_opponent) and headings.result_rank(rest)
    )
    part = _OPPONENT if is_opponent else _COLOUR if is_colour else _RESULT if is_result else None
    return None if part is None or numbers[1:] else (part, int(numbers[0]) if numbers else 0)


def _headed_parts(cells: Sequence[str]) -> _Parts:
    rounds: _Parts = {}
    seen = [0, 0, 0]
    for place, cell in enumerate(cells):
        if found := _part(cell, follows_opponent=seen[_OPPONENT] > seen[_RESULT]):
            seen[found[0]] += 1
            rounds.setdefault(found[1] or seen[found[0]], {})[found[0]] = place
    # Headings such as "R1" and "Res 1": the one that only names the round is the opponent's.
    for place, number in headings.named_rounds(cells).items():
        if number in rounds:
            rounds[number].setdefault(_RESULT if _OPPONENT in rounds[number] else _OPPONENT, place)
    return {number: parts for number, parts in rounds.items() if _OPPONENT in parts and _RESULT in parts}


def _part_by_cells(cells: Sequence[str]) -> int:
    written = {cell.lower() for cell in cells} - {"", "-", "bye"}
    if written == {"b"} or set(column_of_colours(written).values()) == {"w", "b"}:
        return _COLOUR
    return _OPPONENT if any(cell.isdecimal() and int(cell[:5]) > 1 for cell in written) else _RESULT


def _merged_parts(cells: Sequence[str], body: Sequence[Row]) -> _Parts:
    """A round's heading may span its columns, which leaves the others empty."""
    places = list(headings.named_rounds(cells))
    spans = {later - earlier for earlier, later in pairwise(places)}
    if spans not in ({2}, {3}) or any(cells[n] for n in range(places[0], places[-1]) if n not in places):
        return {}
    usual = [_OPPONENT, _RESULT] if spans == {2} else [_OPPONENT, _COLOUR, _RESULT]
    parts = [
        _part_by_cells([cell for row in body for place in places for cell in row.cells[place + n : place + n + 1]])
        for n in range(len(usual))
    ]
    parts = parts if sorted(parts) == usual else usual
    return {number: {part: place + n for n, part in enumerate(parts)} for number, place in enumerate(places, 1)}


def _parts(rows: Sequence[Row], place: int) -> _Parts:
    """If the row at this place is a heading. One pair that names no round is a single player's sheet."""
    cells = rows[place].cells if len(rows[place].cells) < 200 else []
    rounds = _headed_parts(cells) or _merged_parts(cells, rows[place + 2 : place + 12])
    is_numbered = all("1" in cells[at] for parts in rounds.values() for at in parts.values() if cells[at:])
    return rounds if len(rounds) > 1 or is_numbered else {}


def _numbers_by_name(heading: Row, body: Sequence[Row]) -> dict[str, str]:
    """For a sheet that names each opponent."""
    roles = list(map(headings.role, heading.cells))
    if Role.NAME not in roles:
        return {}
    name, number = roles.index(Role.NAME), roles.index(Role.NUMBER) if Role.NUMBER in roles else None
    rows = [row.cells for row in body if len(row.cells) > max(name, number or 0) and row.cells[name]]
    counts = Counter(cells[name].casefold() for cells in rows)
    return {
        cells[name].casefold(): str(place) if number is None else cells[number].rstrip(".")
        for place, cells in enumerate(rows, 1)
        if counts[cells[name].casefold()] == 1 and not cells[name].isdecimal()
    }


def _letters_in(cells: Iterable[str]) -> dict[str, Result]:
    """The page's own letters, if all those in the cells are certain. W, D and L are the dialect's business."""
    found = {cell.lower() for cell in cells} & letters.RESULT_LETTERS
    language = letters.language_of(found, ())
    meanings = letters.result_meanings(found, language, ())
    # A table that has nothing but D can only be drawn.
    return meanings if language is not ENGLISH and meanings.keys() == found != {"d"} else {}


def _cell(opponent: str, colour: str, result: str, meanings: Mapping[str, Result]) -> str:
    if not result and not opponent.isdecimal():
        return opponent
    worded = cell_result(result) if len(result) > 2 else meanings.get(result.lower())
    if worded and worded.is_bye:
        return result
    return f"{opponent}{colour}:{mark(worded) if worded else result}"


def column_pairs(rows: Sequence[Row]) -> Sequence[Row] | None:
    """The opponent and the result each have a column, and perhaps the colour."""
    found = ((place, rounds) for place in range(len(rows[:MOST_LINES_ABOVE])) if (rounds := _parts(rows, place)))
    first, rounds = next(found, (0, {}))
    if not rounds:
        return None
    used = {place for parts in rounds.values() for place in parts.values()}
    width = max(len(rows[first].cells), max(used) + 1)
    numbers = _numbers_by_name(rows[first], rows[first + 1 :])

    def cells_of(part: int) -> set[str]:
        places = [parts[part] for parts in rounds.values() if part in parts]
        return {cell for row in rows[first + 1 :] for place in places for cell in row.cells[place : place + 1]}

    colours, meanings = column_of_colours(cells_of(_COLOUR)), _letters_in(cells_of(_RESULT))

    def gathered(row: Row) -> Row:
        cells = [*row.cells, *[""] * (width - len(row.cells))]
        others = [cell for place, cell in enumerate(cells) if place not in used]
        if row.cells == rows[first].cells:
            return Row(row.line, [*others, *(f"R{number}" for number in sorted(rounds))])
        if len(row.cells) <= min(used):
            return row
        for _, parts in sorted(rounds.items()):
            opponent = cells[parts[_OPPONENT]].removesuffix(".0")
            colour = colours.get(cells[parts[_COLOUR]], "") if _COLOUR in parts else ""
            others.append(_cell(numbers.get(opponent.casefold(), opponent), colour, cells[parts[_RESULT]], meanings))
        return Row(row.line, others)

    return [*rows[:first], *map(gathered, rows[first:])]


def stacked_lines(rows: Sequence[Row]) -> Sequence[Row] | None:
    """Vega's web table puts each round's result above its opponent, so a copy has each on a line of its own."""
    groups: list[tuple[Row, list[Row]]] = []
    for row in rows:
        if groups and len(row.cells) <= 2 and len(row.text) <= 4:
            groups[-1][1].append(row)
        else:
            groups.append((row, []))
    if sum(len(row.cells) > 2 and len(below) > 1 for row, below in groups) < 2:
        return None
    gathered = []
    for row, below in groups:
        cells = row.cells[:-1] if below and not row.cells[-1] else [*row.cells]
        waiting = [each.text for each in below[::-1]]
        while waiting:
            # A round that was missed may have a dash and nothing under it.
            first = waiting.pop()
            is_pair = _STACKED_RESULT.fullmatch(first) and waiting
            cells.append(f"{waiting.pop()}:{first}" if is_pair else ":" if not first.strip("-") else first)
        gathered.append(Row(row.line, cells))
    return gathered


def cell_on_each_line(rows: Sequence[Row]) -> Sequence[Row] | None:
    """Some copies put every cell on a line of its own. The players' numbers then recur at the table's width."""
    if any(len(row.cells) > 1 for row in rows):
        return None
    numbers = [row.text.removesuffix(".") for row in rows]
    for start in (place for place, number in enumerate(numbers[:MOST_LINES_ABOVE]) if number == "1"):
        for width in range(4, MOST_LINES_ABOVE):
            if numbers[start::width][:3] == ["1", "2", "3"]:
                first = start - width if start >= width else start
                groups = (rows[place : place + width] for place in range(first, len(rows), width))
                return [*rows[:first], *(Row(group[0].line, [row.text for row in group]) for group in groups)]
    return None


def joined_columns(table: Table) -> list[list[str]]:
    """A column of cells for each round, where the visitor has given its parts columns of their own."""
    colours = table.all(Role.COLOUR)
    pairs = list(zip(table.all(Role.OPPONENT), table.all(Role.RESULT), strict=False))
    letters_of = column_of_colours(cell for column in colours for cell in column.cells)
    return [
        [
            _cell(opponent, letters_of[colours[index].cells[row]] if index < len(colours) else "", result, {})
            for row, (opponent, result) in enumerate(zip(opponents.cells, results.cells, strict=True))
        ]
        for index, (opponents, results) in enumerate(pairs)
    ]
