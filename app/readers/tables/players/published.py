"""The places and tiebreaks that a table prints beside its results."""

import re
from collections.abc import Mapping, Sequence

from app.calculations.events import POINT, Event
from app.calculations.tiebreaks import Tiebreak
from app.model.events import Published
from app.readers.checks import published_ranks
from app.readers.roles import Role
from app.readers.tables.table import TableColumn
from app.readers.text.values import read_rating

# Players who share a place are written 3, =3, 3= or 3-5, or have an empty cell.
_PLACE = re.compile(r"=?([1-9][0-9]{0,3})(?:\.0*|=|\.? ?[-–] ?[0-9]{1,4}\.?)?")
_FIGURE = re.compile(r"([0-9]{0,5})(?:[.,]([0-9]{1,6})|([¼½¾]))?")


def _hundredths(cell: str) -> int | None:
    match = _FIGURE.fullmatch(cell) if cell else None
    if not match:
        return None
    fraction = ("¼½¾".index(match[3]) + 1) / 4 if match[3] else float(f"0.{match[2] or 0}")
    return int(match[1] or 0) * POINT + round(fraction * POINT)


def _figure(cell: str, code: str) -> int | None:
    """In hundredths. A mean rating of 2,345 has no decimals, but a Sonneborn-Berger of 2,250 has."""
    rating = read_rating(cell) if Tiebreak.parse(code).needs_ratings else None
    return rating * POINT if rating else _hundredths(cell)


def _ranks(event: Event, columns: Sequence[TableColumn]) -> dict[int, int]:
    for column in columns:
        if column.role is Role.RANK and all(map(_PLACE.fullmatch, column.filled)):
            places = [0]
            for cell in column.cells:
                places.append(int(match[1]) if (match := _PLACE.fullmatch(cell)) else places[-1])
            if ranks := published_ranks(event, places[1:]):
                return ranks
    return {}


def read_published(event: Event, columns: Sequence[TableColumn], tiebreaks: Mapping[str, Sequence[str]]) -> Published:
    """`tiebreaks` has the cells of each printed tiebreak, by its code."""
    values = {}
    for code, cells in tiebreaks.items():
        figures = zip(event.players, (_figure(cell, code) for cell in cells), strict=True)
        printed = {player.number: figure for player, figure in figures if figure is not None}
        # Programs print a direct encounter in ways that cannot be compared.
        if any(printed.values()) and not code.startswith("DE"):
            values[code] = printed
    return Published(_ranks(event, columns), values)
