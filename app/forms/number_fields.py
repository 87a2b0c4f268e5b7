"""Fields for numbers as chess players type them. WTForms' own would take `1_000` and `nan`, and not `3½`."""

import re
from fractions import Fraction
from typing import Any, TypeVar

from wtforms.form import BaseForm
from wtforms.validators import StopValidation

from app.display.text import localised, quoted
from app.forms.fields import QueryField
from app.forms.numbers import UnreadableError, read_number, read_whole_number, write_number
from app.forms.validators import RATING_RANGE
from app.i18n import LazyString, _, lazy_gettext
from app.i18n.languages import ENGLISH, get_language
from app.limits import LOWEST_RATING, MOST_GAMES
from app.readers.text.vocabulary import any_of

T = TypeVar("T")

_UNRATED = re.compile(rf"ohne|nc|unr\.?|{any_of(lambda each: each.unrated)}", re.IGNORECASE)
_WITH_THOUSANDS = re.compile(r"[1-4][.,'’\s][0-9]{3}")


class NumberField(QueryField[T]):
    """Its advice names the bounds that a range validator has put in the field's flags."""

    # How far its `up` and `down` buttons move it.
    step: float = 1

    @property
    def bounds(self) -> dict[str, str]:
        return {"lowest": localised(str(self.flags.min)), "highest": localised(str(self.flags.max))}

    @property
    def has_bounds(self) -> bool:
        return self.flags.min is not None and self.flags.max is not None

    @property
    def advice(self) -> str | LazyString:
        if not self.has_bounds:
            return _("Enter a number.")
        return _("Enter a number from {lowest} to {highest}.", **self.bounds)

    def number_in(self, text: str) -> str:
        """In a box for one rating, 1,850 can only be 1850. Lichess puts a question mark after a provisional one."""
        if self.flags.min != LOWEST_RATING:
            return text
        text = text.removesuffix("?").strip() or text
        return text[0] + text[2:] if _WITH_THOUSANDS.fullmatch(text) else text

    def write(self, value: Any) -> str:
        return write_number(value)

    @property
    def text(self) -> str:
        is_unreadable = bool(self.raw_text) and self.data is None
        return self.raw_text if is_unreadable else localised(super().text)

    def press(self, action: str) -> None:
        if action not in ("up", "down"):
            super().press(action)
        elif not self.process_errors:
            now: Any = self.data or 0
            moved = now + self.step if action == "up" else now - self.step
            if self.flags.min is not None and self.flags.max is not None:
                moved = min(max(moved, self.flags.min), self.flags.max)
            self.set_text(write_number(moved))


class WholeNumberField(NumberField[int]):
    inputmode = "numeric"

    @property
    def advice(self) -> str | LazyString:
        if not self.has_bounds:
            return super().advice
        return _("Enter a whole number from {lowest} to {highest}.", **self.bounds)

    def read(self, text: str) -> int:
        return read_whole_number(self.number_in(text))


class DecimalNumberField(NumberField[float]):
    inputmode = "decimal"

    def read(self, text: str) -> float:
        return float(read_number(self.number_in(text)))


class PointsField(NumberField[Fraction]):
    inputmode = "decimal"
    step = 0.5
    advice = lazy_gettext("Enter the points in steps of ½, such as 3 or 3.5.")

    def read(self, text: str) -> Fraction:
        value = Fraction(read_number(text))
        if value.denominator > 2:
            raise UnreadableError(_("{text} is not a chess score.", text=quoted(text)))
        return value


def means_unrated(text: str) -> bool:
    return text == "0" or bool(_UNRATED.fullmatch(text))


class OpponentField(NumberField[Any]):
    """An opponent's whole rating. For an unrated opponent the field has text but no data."""

    inputmode = "numeric"

    @property
    def advice(self) -> str:
        return _("Enter a rating from {lowest} to {highest}, or 0 for an unrated opponent.", **self.bounds)

    def read(self, text: str) -> float | None:
        return None if means_unrated(text) else read_whole_number(self.number_in(text))

    def write(self, value: float | None) -> str:
        return write_number(value or 0)


class DecimalOpponentField(OpponentField):
    inputmode = "decimal"

    def read(self, text: str) -> float | None:
        return None if means_unrated(text) else float(read_number(self.number_in(text)))


class OwnRatingField(WholeNumberField):
    """The player's own rating, with 0 for none."""

    @property
    def advice(self) -> str:
        return _("Enter a whole number from {lowest} to {highest}, or 0 if you have no rating.", **self.bounds)

    def read(self, text: str) -> int:
        return 0 if means_unrated(text) else super().read(text)

    def pre_validate(self, form: BaseForm) -> None:
        super().pre_validate(form)
        if self.data == 0:
            raise StopValidation


class RatingListField(QueryField[tuple[int | None, ...]]):
    """Ratings separated by spaces, commas, semicolons, line breaks, slashes or "and". The list may be numbered."""

    advice = lazy_gettext(
        "Enter whole ratings from {lowest} to {highest} with spaces between them.", **RATING_RANGE.bounds
    )

    _ENTRY = re.compile(r"[^\s,;]+")
    _SEPARATOR = re.compile(r"(?<![0-9])/|/(?=\s|[0-9]{3}|0\b|[^\W\d])|&|\b(?:and|und|y|et)\b", re.IGNORECASE)
    _NUMBERING = re.compile(r"(?<![^\s,;])(?:R[a-z]{0,5}\.? ?|#)?([1-9][0-9]?)(?:[.:]\s+|\)\s*|\s+)(?=\w)", re.I)
    _GROUP = re.compile(r"[^\s;]+")
    _COMMA_INSIDE_A_NUMBER = re.compile(r"([1-4],\d{3}|\d{3,4},\d{1,2}),?")

    def read(self, text: str) -> tuple[int | None, ...]:
        text = self._SEPARATOR.sub(" ", text)
        numbers = list(map(int, self._NUMBERING.findall(text)))
        # "1 850" alone may be one rating, and only a count from 1 is surely no rating that lacks a digit.
        if numbers[1:] and numbers == list(range(1, len(numbers) + 1)):
            text = self._NUMBERING.sub(" ", text)
        entries = self._ENTRY.findall(text)
        if not entries:
            raise UnreadableError(_("{text} has no rating in it.", text=quoted(text)))
        if len(entries) > MOST_GAMES:
            raise UnreadableError(
                _("there are {found} ratings, and the limit is {most}.", found=len(entries), most=MOST_GAMES)
            )
        self._refuse_doubtful_commas(text)
        ratings = []
        for place, entry in enumerate(entries, 1):
            try:
                ratings.append(self._read_entry(entry))
            except UnreadableError as fault:
                raise UnreadableError(_("for opponent {number}, {fault}", number=place, fault=fault)) from None
        return tuple(ratings)

    def _read_entry(self, text: str) -> int | None:
        if means_unrated(text):
            return None
        rating = read_whole_number(text.removesuffix("?") or text)
        if not RATING_RANGE.admits(rating):
            raise UnreadableError(RATING_RANGE.fault(rating, text))
        return rating

    def _refuse_doubtful_commas(self, text: str) -> None:
        # In "1850,0 1920,0" the zeros are more likely a spreadsheet's decimals than unrated opponents.
        groups = self._GROUP.findall(text)
        for group in groups if len(groups) > 1 else ():
            if match := self._COMMA_INSIDE_A_NUMBER.fullmatch(group):
                raise UnreadableError(_("{text} could be one number or two.", text=quoted(match[1])))

    def write(self, value: tuple[int | None, ...]) -> str:
        return " ".join(str(rating or 0) for rating in value)

    @property
    def text(self) -> str:
        """An older link has the English word, which a page in another language must not show."""
        return super().text.replace("unrated", "0") if get_language() is not ENGLISH else super().text
