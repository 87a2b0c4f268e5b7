"""The columns of a crosstable that are not results, each under its heading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile, zip_longest

from app.readers.text import headings, values

# A US Chess rating may carry its number of games (1403P5, 1403/5), and Papi's says whose it is (1713 F).
MARKED_RATING = re.compile(r"([0-9]{3,4})\s?(?:[P/]([0-9]{1,2})|\*|([FNER]))", re.IGNORECASE)
NUMBER = re.compile(r"([0-9]{1,4})(?:\.0*)?")


@dataclass(frozen=True)
class Entry:
    """One player's row: the cells before the results, and those after them."""

    line: int
    before: list[str]
    after: list[str]


@dataclass(frozen=True, eq=False)
class TableColumn:
    title: str
    cells: list[str]
    is_after_rounds: bool = False

    @cached_property
    def role(self) -> headings.Role:
        role = headings.role(self.title)
        # "Player" may head the players' numbers.
        is_numbers = role is headings.Role.NAME and self.filled and all(map(NUMBER.fullmatch, self.filled))
        return headings.Role.NUMBER if is_numbers else role

    @cached_property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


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


def separated_columns(entries: Sequence[Entry], before: Sequence[str], after: Sequence[str]) -> list[TableColumn]:
    """`before` and `after` are the headings on either side of the rounds, and are matched from there outward."""
    width = max(len(each.before) for each in entries)
    left = zip(*(_widened(each.before, width) for each in entries), strict=True)
    right = zip_longest(*(each.after[:40] for each in entries), fillvalue="")
    titles = [*[""] * width, *before][len(before) :]
    return [
        *(TableColumn(title, list(cells)) for title, cells in zip(titles, left, strict=True)),
        *(TableColumn(title, list(cells), True) for title, cells in zip([*after, *[""] * 40], right, strict=False)),
    ]
