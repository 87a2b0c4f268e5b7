"""Finding one player's own sheet under its heading."""

import re

from app.model.cards import Card
from app.model.notes import ReadError, about
from app.readers.roles import Role
from app.readers.tables.opponents.reading import is_summary, read_opponents
from app.readers.tables.opponents.roles import is_about_opponents, roles_by_heading, with_ratings_placed
from app.readers.tables.table import Table, columns_of, with_table
from app.readers.text import rows, values
from app.readers.text.results import cell_result
from app.readers.text.rows import CELL_SEPARATORS, GAPS, Row, Text


def _cells(line: tuple[int, str], width: int, result: int) -> list[str]:
    """The rows need not use the heading's separator."""
    ways = [row.cells for separator in CELL_SEPARATORS for row in rows.split([line], separator)]
    cells = min(ways, key=lambda way: (abs(len(way) - width), -len(way)), default=[])
    # A stray space after a comma makes two cells look like one name.
    parted = rows.at_every_comma(line[1])
    if len(cells) < len(parted) == width and cell_result(parted[result]):
        return parted
    if any(cells[width:]):
        raise ReadError("extra-cells", line=line[0], cells=len(cells), headings=width)
    return (cells + [""] * width)[:width]


def _cut(text: Text, heading: Row, result: int) -> Table:
    body, left_out = [], []
    for line in text.lines:
        if line[0] > heading.line and re.search(r"[^\s,;|:-]", line[1]):
            row = Row(line[0], _cells(line, len(heading.cells), result))
            is_figure = values.read_rating(row.text) or cell_result(row.text)
            if len(list(filter(None, row.cells))) < 2 and not is_figure and not is_summary(row.cells):
                left_out.append(row.line)
            elif row.cells != heading.cells:
                body.append(row)
    if not body:
        raise ReadError("no-rows", line=heading.line)
    columns = columns_of(heading.cells, [row.cells for row in body])
    return Table(columns, [row.line for row in body], above=[heading], notes=about("lines-left-out", left_out))


def _find(text: Text, *, must_name_opponents: bool) -> tuple[Card, Table] | None:
    found = ((row, roles_by_heading(row.cells)) for row, separator in text.possible_headings if separator != GAPS)
    heading, roles = next(((row, roles) for row, roles in found if roles), (None, None))
    if heading is None or roles is None or (must_name_opponents and not is_about_opponents(roles)):
        return None
    table = with_ratings_placed(_cut(text, heading, roles.index(Role.RESULT)), roles, text.answers.system)
    # The ratings may stand among the names, as in a typed list.
    if not table.first(Role.OPPONENT_RATING) and any(
        re.search("[0-9]{3}", cell) for cell in table.cells(Role.OPPONENT)
    ):
        return None
    try:
        return read_opponents(table, text), table
    except ReadError as fault:
        raise with_table(fault, table) from None


def find_opponents_sheet(text: Text) -> tuple[Card, Table] | None:
    """A sheet whose headings speak of opponents, which those of a chess-results card never do."""
    return _find(text, must_name_opponents=True)


def find_sheet_of_results(text: Text) -> tuple[Card, Table] | None:
    return _find(text, must_name_opponents=False)
