"""The order in which games were played, from a column of dates that is all written one way."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, datetime, timedelta
from itertools import pairwise
from typing import NamedTuple

from app.model.notes import Note, about
from app.readers.text.written_dates import NO_YEAR, DateOrder, read_date

_Calendar = Mapping[str, datetime]
_YEAR = timedelta(366)


class Dated(NamedTuple):
    line: int
    text: str


class Chronology(NamedTuple):
    # By the text of each. Empty if the games are to stay as they are listed.
    dates: _Calendar
    notes: Sequence[Note] = ()
    # Another reading, which would put the games in another order.
    alternative: DateOrder | None = None


def _as_one_season(calendar: _Calendar) -> _Calendar:
    """Dates with no year may run past New Year, so the season is taken to begin after its longest break."""
    days = sorted(calendar.values())
    _, first = max([(days[0] + _YEAR - days[-1], days[0]), *((later - day, later) for day, later in pairwise(days))])
    return {text: day + _YEAR * (day < first) for text, day in calendar.items()}


def _span(calendar: _Calendar) -> timedelta:
    return max(calendar.values()) - min(calendar.values())


def _sequence(games: Sequence[Dated], calendar: _Calendar) -> list[int]:
    return sorted(range(len(games)), key=lambda place: calendar[games[place].text])


def _likeliest_first(readings: Mapping[DateOrder, _Calendar], asked: DateOrder | None) -> list[DateOrder]:
    """26-09-01 has its year first only if the club says so, or if the games would otherwise be years apart."""
    if asked and asked in readings:
        return [asked]
    usual: list[DateOrder] = [order for order in readings if order is not DateOrder.YEAR_FIRST]
    year_first = readings.get(DateOrder.YEAR_FIRST)
    if year_first and _span(year_first) < _YEAR and all(_span(readings[order]) > _YEAR for order in usual):
        return [DateOrder.YEAR_FIRST, *usual]
    return usual


def _why_not(games: Sequence[Dated], readable: Mapping[DateOrder, _Calendar]) -> Note:
    orders = (DateOrder.MONTH_FIRST, DateOrder.DAY_FIRST)
    for game in games:
        if not any(game.text in readable[order] for order in orders):
            return Note("unreadable-date", line=game.line, text=game.text)
    first, second = (next(game for game in games if game.text not in readable[order]) for order in orders)
    return Note("dates-both-ways", line=first.line, text=first.text, other_line=second.line, other_text=second.text)


def chronology(games: Sequence[Dated], asked: DateOrder | None = None) -> Chronology:
    texts = {game.text for game in games}
    # One date for them all, however it is written, changes nothing.
    if len(texts) < 2:
        return Chronology({})
    if "" in texts:
        return Chronology({}, about("dates-missing", [game.line for game in games if not game.text]))
    readable = {order: {text: day for text in texts if (day := read_date(text, order))} for order in DateOrder}
    readings: dict[DateOrder, _Calendar] = {order: days for order, days in readable.items() if len(days) == len(texts)}
    orders = _likeliest_first(readings, asked)
    if not orders:
        return Chronology({}, [_why_not(games, readable)])
    chosen, *others = orders
    yearless = [game.line for game in games if readings[chosen][game.text].year == NO_YEAR]
    if 0 < len(yearless) < len(games):
        return Chronology({}, about("years-missing", yearless))
    if yearless:
        readings = {order: _as_one_season(calendar) for order, calendar in readings.items()}
    calendar, sequence = readings[chosen], _sequence(games, readings[chosen])
    notes = [Note("season-assumed", text=games[sequence[0]].text)] if yearless and sequence != sorted(sequence) else []
    alternative = next((order for order in others if _sequence(games, readings[order]) != sequence), None)
    if alternative:
        doubtful = next(game for game in games if calendar[game.text] != readings[alternative][game.text])
        notes.append(Note(f"taken-{chosen}", line=doubtful.line, text=doubtful.text))
    return Chronology(calendar, notes, alternative)


class Days(NamedTuple):
    # By the text of each date that can be read.
    by_text: Mapping[str, date]
    # Whether they can all be put in one order.
    are_comparable: bool


def days_of(texts: Iterable[str], asked: DateOrder | None = None) -> Days:
    """The days of a club's dates, read together: 03/04 is in March once another date is 03/18."""
    distinct = list(dict.fromkeys(texts))
    if calendar := chronology([Dated(0, text) for text in distinct], asked).dates:
        return Days({text: day.date() for text, day in calendar.items()}, True)
    orders = [asked or DateOrder.DAY_FIRST, DateOrder.DAY_FIRST, DateOrder.MONTH_FIRST]
    found = {text: next(filter(None, (read_date(text, order) for order in orders)), None) for text in distinct if text}
    by_text = {text: day.date() for text, day in found.items() if day}
    return Days(by_text, len(by_text) == len(distinct) == 1)
