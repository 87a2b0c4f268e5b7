"""One date as people write it: in figures or with the month's name, with or without a weekday, a year or a time."""

import re
import unicodedata
from contextlib import suppress
from datetime import datetime, timedelta
from enum import StrEnum


class DateOrder(StrEnum):
    """The values are stored in tokens, so none may change."""

    DAY_FIRST = "day-first"
    MONTH_FIRST = "month-first"
    YEAR_FIRST = "year-first"


# What a date with no year is given. It is a leap year, so that 29 February is one.
NO_YEAR = 4

# How they begin in English, German, Spanish, French, Italian, Portuguese, Dutch and Russian.
_MONTHS = (
    *("jan|ene|gen|янв", "feb|fev|фев", "mar|mrz|mrt|maa|maer|мар", "apr|abr|avr|апр"),
    *("may|mai|mag|mei|ма[ия]", "jun|juin|giu|июн", "jul|juil|lug|июл", "aug|ago|aou|авг"),
    *("sep|set|сен", "oct|okt|ott|out|окт", "nov|ноя", "dec|dez|dic|дек"),
)
_MONTH = re.compile("|".join(rf"(?<![^\W\d])({starts})" for starts in _MONTHS))
_TIME = re.compile(
    r"(?<![0-9])([0-9]{1,2})(?:[:h]([0-9]{2})(?::([0-9]{2})(?:\.[0-9]+)?)?|(?= ?[ap]m\b)) ?(?:([ap])\.?m\b)?"
    r"(?:z|[+-][0-9]{2}:?[0-9]{2}$)?"
)
_LONGEST = 60
# A spreadsheet's cell that has lost its format shows the days since then.
_SPREADSHEET_DAY_0 = datetime(1899, 12, 30)


def _unaccented(text: str) -> str:
    return "".join(each for each in unicodedata.normalize("NFKD", text.lower()) if not unicodedata.combining(each))


def month_named(text: str) -> int | None:
    """The last, because Tuesday begins like March in three languages."""
    return next((match.lastindex for match in reversed(list(_MONTH.finditer(_unaccented(text))))), None)


def _year_month_day(numbers: list[str], month: int | None, order: DateOrder) -> list[str]:
    """The year is empty if there is none."""
    if len(numbers) == 1 and len(numbers[0]) == 8:
        return [numbers[0][:4], numbers[0][4:6], numbers[0][6:]]
    if numbers and (len(numbers[0]) == 4 or (order is DateOrder.YEAR_FIRST and len(numbers) == 3)):
        return [numbers[0], str(month), *numbers[1:]] if month else numbers
    if month:
        day, *year = numbers
        return [*(year or [""]), str(month), day]
    first, second, *year = numbers
    return [*(year or [""]), *((second, first) if order is DateOrder.DAY_FIRST else (first, second))]


def _day(text: str, order: DateOrder) -> datetime:
    numbers = re.findall("[0-9]+", text)
    month = month_named(text)
    if re.fullmatch("[3-6][0-9]{4}([.,][0-9]+)?", text.strip()):
        return _SPREADSHEET_DAY_0 + timedelta(float(text.replace(",", ".")))
    year, *month_and_day = _year_month_day(numbers, None if len(numbers) == 3 else month, order)
    if len(year) not in (0, 2, 4) or len(month_and_day) != 2 or "?" in text:
        raise ValueError(text)
    full_year = int(year) + (0 if len(year) == 4 else 2000 if int(year) < 70 else 1900) if year else NO_YEAR
    return datetime(full_year, int(month_and_day[0]), int(month_and_day[1]))


def read_date(written: str, order: DateOrder) -> datetime | None:
    """`order` matters only where the text itself does not settle it.

    >>> [str(read_date(each, DateOrder.DAY_FIRST)) for each in ("3/4/26", "Fri, April 3rd 2026, 7:30 pm", "31.4.2026")]
    ['2026-04-03 00:00:00', '2026-04-03 19:30:00', 'None']
    """
    text, since_midnight = _unaccented(written[:_LONGEST]), timedelta()
    if time := _TIME.search(text):
        hours = int(time[1]) % 12 + 12 * (time[4] == "p") if time[4] else int(time[1])
        since_midnight = timedelta(hours=hours, minutes=int(time[2] or 0), seconds=int(time[3] or 0))
        text = f"{text[: time.start()]} {text[time.end() :]}"
    with suppress(ValueError, OverflowError):
        return _day(text, order) + since_midnight
    return None


def without_time(written: str) -> str:
    """
    >>> without_time("2026.09.22 19:30:00"), without_time("Tue 22 Sep, 7:30 pm")
    ('2026.09.22', 'Tue 22 Sep')
    """
    text = written[:_LONGEST]
    time = _TIME.search(text.lower()) if len(text) == len(text.lower()) else None
    return " ".join((f"{text[: time.start()].removesuffix('T')} {text[time.end() :]}" if time else text).split()).strip(
        " ,"
    )
