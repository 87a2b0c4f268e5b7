"""Finding a grid's rows and cells, by its heading and its diagonal."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from typing import NamedTuple

from app.limits import MOST_ROUNDS
from app.model.events import ParsedEvent
from app.model.notes import ReadError
from app.readers.roles import Role
from app.readers.tables.crosstable.rows import NO_HEADING, Heading, is_continued
from app.readers.tables.grid.reading import RESULT, read_grid
from app.readers.tables.players.cells import Entry
from app.readers.tables.players.roles import columns_around, with_players_roles
from app.readers.tables.table import Table, columns_of, with_table
from app.readers.text import headings, values
from app.readers.text.rows import ALIGNED, MOST_LINES_ABOVE, SPACE, Row, Text, rejoined

_DIAGONAL = re.compile(r"[*xX×#\\■•●—]( ?[*xX×#]){0,4}")
_FEWEST_PLAYERS = 3
_MOST_LINES_ABOVE_NAMES = _MOST_COLUMNS_BEFORE = 8


class Grid(NamedTuple):
    heading: Heading
    entries: list[Entry]
    cells: list[list[str]]
    above: Sequence[Row]
    below: Sequence[Row]


def _mark(row: Row) -> int | None:
    marks = [place for place, cell in enumerate(row.cells) if len(cell) < 10 and _DIAGONAL.fullmatch(cell)]
    others = (cell for cell in row.cells[1:] if RESULT.match(cell))
    # In French, "X - X" is a draw between the names on either side.
    return marks[-1] if marks and marks[-1] and any(others) and " X - X " not in row.text else None


def _heading(row: Row) -> Heading | None:
    places = headings.counted_columns(row.cells, has_letters=True) if len(row.cells) < 200 else []
    has_numbers = any(re.fullmatch(r"[0-9.,½]+", cell) for n, cell in enumerate(row.cells) if n not in places)
    is_doubled = all(later == earlier + 2 for earlier, later in pairwise(places))
    is_heading = len(places) >= _FEWEST_PLAYERS and (is_doubled or not has_numbers)
    return Heading(row, places) if is_heading and not headings.named_rounds(row.cells) else None


def _is_short_for(heading: str, name: str) -> bool:
    short, words = re.findall(r"\w+", heading[:100].casefold()), re.findall(r"\w+", name[:100].casefold())
    is_initials = sorted("".join(short)) == sorted(word[0] for word in words)
    return bool(short) and (is_initials or all(any(word.startswith(each) for word in words) for each in short))


def _with_columns_numbered(rows: Sequence[Row]) -> Sequence[Row]:
    """The players' columns may be headed by their names or initials."""
    for place, row in enumerate(rows[:_MOST_LINES_ABOVE_NAMES]):
        body = rows[place + 1 : place + 1 + MOST_ROUNDS + 1]
        names = [
            next((cell for cell in each.cells[:4] if re.search(r"[^\W\d]{2}", cell) and not values.is_title(cell)), "")
            for each in body
        ]
        for start in range(1, min(_MOST_COLUMNS_BEFORE, len(row.cells))):
            pairs = zip(row.cells[start:], names, strict=False)
            size = len(list(takewhile(lambda pair: _is_short_for(*pair), pairs)))
            if size >= _FEWEST_PLAYERS:
                cells = [*row.cells[:start], *map(str, range(1, size + 1)), *row.cells[start + size :]]
                return [*rows[:place], Row(row.line, cells), *rows[place + 1 :]]
    return rows


def _with_marked_pairs(rows: Sequence[Row], heading: Heading) -> Sequence[Row]:
    """Each opponent has two columns, and the diagonal may be empty."""
    body = [row for row in rows if row.line > heading.row.line and any(map(str.isalpha, row.text))]
    corners = dict(zip((row.line for row in body), heading.places, strict=False))
    if any(any(row.cells[corners[row.line] :][:2]) for row in body[: len(corners)]):
        return rows
    return [
        row if at is None else Row(row.line, [*row.cells[:at], "*", "*", *row.cells[at + 2 :]])
        for row in rows
        for at in [corners.get(row.line)]
    ]


def _with_dashes_marked(rows: Sequence[Row], heading: Heading) -> Sequence[Row]:
    """With only spaces between the cells, a diagonal of dashes or dots is found by counting from each row's end."""
    body, size = [row for row in rows if row.line > heading.row.line and len(row.cells) > 2], len(heading.places)
    corners = {row.line: len(row.cells) - len(heading.after) - size + own for own, row in enumerate(body[:size])}
    if len(corners) < size or any(
        corners[row.line] < 1 or row.cells[corners[row.line]].strip("-.") for row in body[:size]
    ):
        return rows
    return [
        row if at is None else Row(row.line, [*row.cells[:at], "*", *row.cells[at + 1 :]])
        for row in rows
        for at in [corners.get(row.line)]
    ]


def _with_marked_diagonal(rows: Sequence[Row], heading: Heading) -> Sequence[Row]:
    """A spreadsheet may shade the diagonal and leave it empty. The heading then says where it is."""
    body = [row for row in rows if row.line > heading.row.line and any(map(str.isalnum, row.text))]
    table = [heading.reordered(row) for row in body[: len(heading.places)]]
    start = len(heading.row.cells) - len(heading.places)
    corners = [(row.cells[start + own :] or ["?"])[0] for own, row in enumerate(table)]
    results = sum(bool(RESULT.match(cell)) for row in table for cell in row.cells[start:])
    is_grid = len(table) == len(heading.places) and results >= len(table)
    if not is_grid or not all(not cell.strip("-.") or _DIAGONAL.fullmatch(cell) for cell in corners):
        return rows
    marked = {}
    for place, row in zip(heading.places, body, strict=False):
        cells = [*row.cells, *[""] * (len(heading.row.cells) - len(row.cells))]
        marked[row.line] = Row(row.line, [*cells[:place], cells[place].strip("-.") or "*", *cells[place + 1 :]])
    return [marked.get(row.line, row) for row in rows]


def _with_pairs_joined(found: list[tuple[Row, int]]) -> list[tuple[Row, int]]:
    """A double round robin may give each opponent two columns."""
    if not all(_DIAGONAL.fullmatch(row.cells[mark - 1]) for row, mark in found):
        return found
    joined = []
    for own, (row, mark) in enumerate(found):
        cells, start = row.cells, max(0, mark - 1 - 2 * own)
        pairs = [" ".join(cells[at : at + 2]).strip() for at in range(start, start + 2 * len(found), 2)]
        joined.append((Row(row.line, [*cells[:start], *pairs, *cells[start + 2 * len(found) :]]), start + own))
    return joined


def _check_neighbours(rows: Sequence[Row], found: Sequence[tuple[Row, int]], heading: Heading) -> None:
    marked = {row.line for row, _ in found}
    first, last = (next(n for n, row in enumerate(rows) if row.line == line) for line in (min(marked), max(marked)))
    for row, following in pairwise(rows[last + 1 : last + MOST_LINES_ABOVE]):
        if _heading(row) and sum(bool(RESULT.match(cell)) for cell in following.cells[1:]) > 1:
            raise ReadError("several-events", line=row.line)
    for row in rows[max(0, first - 1) : last + 2]:
        if row.line in marked or row.line <= heading.row.line:
            continue
        if _heading(row):
            if min(marked) < row.line < max(marked):
                raise ReadError("several-events", line=row.line)
        elif sum(bool(RESULT.fullmatch(cell)) for cell in row.cells[1:]) >= max(2, len(found) // 2):
            raise ReadError("no-diagonal-mark", line=row.line)


def _find_cells(rows: Sequence[Row], *, is_spaced: bool) -> Grid | None:
    if not is_spaced and not any(map(_heading, rows[:MOST_LINES_ABOVE])):
        rows = _with_columns_numbered(rows)
    heading = next(filter(None, map(_heading, rows[:MOST_LINES_ABOVE])), NO_HEADING)
    is_doubled = all(later == earlier + 2 for earlier, later in pairwise(heading.places))
    if heading.places and is_spaced:
        rows = _with_dashes_marked(rows, heading)
    elif heading.places and is_doubled:
        rows = _with_marked_pairs(rows, heading)
    elif heading.places:
        rows = _with_marked_diagonal(rows, heading)
        if not heading.is_in_order or not heading.places[0]:
            rows = [heading.reordered(row) if row.line >= heading.row.line else row for row in rows]
            heading = heading.with_rounds_last()
    found = [(row, mark) for row in rows if row.line > heading.row.line and (mark := _mark(row))]
    if len(found) < _FEWEST_PLAYERS - bool(heading.places):
        return None
    # Sorted by rank, the rows may be in another order than the columns.
    if not is_spaced and sorted(mark for _, mark in found) == heading.places:
        found.sort(key=lambda each: each[1])
    is_stepping = all(own < mark for own, (_, mark) in enumerate(found))
    if is_stepping or heading.places:
        _check_neighbours(rows, found, heading)
    if not is_stepping:
        return None
    found, size = _with_pairs_joined(found), len(found)
    entries = [
        Entry(row.line, row.cells[: mark - own], row.cells[mark - own + size :])
        for own, (row, mark) in enumerate(found)
    ]
    next_column = [entry.after[0] for entry in entries if entry.after[1:]]
    if len(heading.places) > size or (
        not heading.places and len(next_column) == size and all(map(RESULT.fullmatch, next_column))
    ):
        raise ReadError("grid-rows-missing", rows=size)
    if 0 < len(heading.places) < size:
        raise ReadError("grid-columns-missing", rows=size, line=heading.row.line)
    cells = [(row.cells[mark - own :][:size] + [""] * size)[:size] for own, (row, mark) in enumerate(found)]
    lines = [entry.line for entry in entries]
    if is_doubled and heading.places:
        heading = Heading(heading.row, list(range(heading.places[0], heading.places[-1] + 2 - is_spaced)))
    above, below = [row for row in rows if row.line < min(lines)], [row for row in rows if row.line > max(lines)]
    return Grid(heading, entries, cells, above, below)


def _table(grid: Grid, *, is_spaced: bool) -> Table:
    numbers = [str(number) for number in range(1, len(grid.cells) + 1)]
    results = [replace(column, role=Role.AGAINST) for column in columns_of(numbers, grid.cells)]
    columns = columns_around(grid.entries, grid.heading.before, results, grid.heading.after, is_spaced=is_spaced)
    lines = [entry.line for entry in grid.entries]
    return with_players_roles(Table(columns, lines, grid.above, grid.below, is_guess=not grid.heading.places))


def find_grid(text: Text) -> tuple[ParsedEvent, Table] | None:
    first_fault = None
    for separator in (*text.separators[:-1], ALIGNED, SPACE):
        is_spaced, table = separator == SPACE, None
        if is_spaced and first_fault:
            break
        try:
            if grid := _find_cells(rejoined(text.rows(separator), is_continued), is_spaced=is_spaced):
                table = _table(grid, is_spaced=is_spaced)
                return read_grid(table, text), table
        except ReadError as fault:
            if separator != ALIGNED and not first_fault:
                first_fault = with_table(fault, table)
    if first_fault:
        raise first_fault
    return None
