"""The cells about each player, on either side of a table's results."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from app.readers.tables.table import TableColumn, columns_of
from app.readers.text import values

# A US Chess rating may carry its number of games (1403P5, 1403/5), and Papi's says whose it is (1713 F).
MARKED_RATING = re.compile(r"([0-9]{3,4})\s?(?:[P/]([0-9]{1,2})|\*|([FNER]))", re.IGNORECASE)
_MOST_AFTER = 40
NUMBER = re.compile(r"([0-9]{1,4})(?:\.0*)?")


@dataclass(frozen=True)
class Entry:
    """One player's row: the cells before the results, and those after them."""

    line: int
    before: list[str]
    after: list[str]


def rating_in(cell: str) -> int | None:
    match = MARKED_RATING.fullmatch(cell)
    return values.read_rating(match[1] if match else cell)


def is_rating(cell: str) -> bool:
    return bool(rating_in(cell)) or values.means_no_rating(cell)


def is_code(cell: str) -> bool:
    return len(cell) == 3 and cell.isascii() and cell.isalpha() and cell.isupper() and not values.is_title(cell)


def _widened(cells: list[str], width: int) -> list[str]:
    """A copied web page loses empty cells after a row's first number, or before it."""
    if len(cells) == width:
        return cells
    numbers = min(1, len(list(takewhile(NUMBER.fullmatch, cells))))
    return [*cells[:numbers], *[""] * (width - len(cells)), *cells[numbers:]]


def separated_columns(
    entries: Sequence[Entry], before: Sequence[str], after: Sequence[str]
) -> tuple[list[TableColumn], list[TableColumn]]:
    """The columns on either side of the results. Their headings are matched to them from there outward."""
    width = max(len(each.before) for each in entries)
    left = [_widened(each.before, width) for each in entries]
    right_width = min(_MOST_AFTER, max(len(each.after) for each in entries))
    return (
        columns_of([*[""] * width, *before][len(before) :], left),
        columns_of([*after, *[""] * right_width][:right_width], [each.after for each in entries]),
    )
