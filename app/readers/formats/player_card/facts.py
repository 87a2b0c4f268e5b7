"""The facts above the rounds on a chess-results player's page."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from app.calculations.fide_rating import Speed
from app.calculations.tiebreaks import Rules
from app.model.names import tidy_name
from app.readers.roles import Role
from app.readers.text import clocks, dates, headings, values
from app.readers.text.rows import Row

_FACT = re.compile(r"([^0-9]+?) ?([-+]?[0-9]+(?:[.,][0-9]+)?|[0-9]*½)")
_SPEED = re.compile(r"\((rapid|blitz)\)", re.IGNORECASE)
_FIRST_DAY = re.compile(r"(?:date|datum|fecha|data) ([0-9]{4}/[0-9]{2}/[0-9]{2})\b", re.IGNORECASE)
_CLOCK = re.compile(r"(?:time control|bedenkzeit|cadence|(?:control|ritmo) de (?:tiempo|juego))\b(.*)", re.IGNORECASE)


@dataclass(frozen=True)
class CardFacts:
    used: str = ""
    national: str = ""
    international: str = ""
    possible_points: tuple[int, ...] = ()
    federation: str | None = None
    born: int | None = None
    speed: Speed | None = None
    name: str = ""
    # Of the whole event, or 0 if the page does not say.
    rounds: int = 0
    rules: Rules | None = None


def _speed(row: Row) -> Speed | None:
    if match := _SPEED.search(row.text):
        return Speed(match[1].lower())
    return clocks.speed_of_clock(match[1]) if (match := _CLOCK.match(row.text)) else None


def _rules(row: Row) -> Rules | None:
    """The edition of the tiebreak rules, by the event's first day."""
    match = _FIRST_DAY.match(row.text)
    is_earlier = dates.is_before_march_2026(match[1]) if match else None
    return None if is_earlier is None else Rules.FIDE_2024 if is_earlier else Rules.FIDE_2026


def read_facts(rows: Sequence[Row]) -> CardFacts:
    """In every language the rating used, the national one and the international one stand in that order."""
    facts = [(match[1], match[2]) for row in rows[-40:] if (match := _FACT.fullmatch(row.text))]
    # The first of each kind counts, but not a 0 before a real rating.
    listed = sorted(
        (fact for fact in facts[::-1] if values.is_rating_or_zero(fact[1])), key=lambda fact: fact[1] != "0"
    )
    by_rank = {headings.rating_rank(label): value for label, value in listed}
    ratings = [by_rank.get(rank, "") for rank in (headings.UNSPECIFIED, headings.NATIONAL, headings.INTERNATIONAL)]
    stated = [value for label, value in facts if headings.is_points(label)][:1]
    for place in range(len(facts) - 2) if not all(ratings) else ():
        three = [value for _, value in facts[place : place + 3]]
        if all(map(values.is_rating_or_zero, three)) and three[0] in three[1:]:
            ratings = three
            stated = stated or [value for _, value in facts[place + 3 : place + 7] if not values.read_rating(value)]
            break
    codes = (match[1] for row in rows[-12:] if (match := re.fullmatch(r"\D+ ([A-Z]{3})", row.text)))
    years = [
        int(value)
        for label, value in facts[-4:]
        if value.isdecimal() and len(value) == 4 and headings.role(label) is Role.BORN
    ]
    return CardFacts(
        *(ratings[0], ratings[1], ratings[2]),
        tuple(points for value in stated if (points := values.read_points(value)) is not None),
        next((code for code in codes if not values.is_title(code)), None),
        next(iter(years), None),
        next(filter(None, map(_speed, rows)), None),
        next((tidy_name(" ".join(row.cells[1:])) for row in rows[::-1] if headings.is_name(row.cells[0])), ""),
        values.rounds_stated(row.text for row in rows),
        next(filter(None, map(_rules, rows)), None),
    )
