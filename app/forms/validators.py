"""WTForms' two commonest validators, with messages that say what to enter."""

from fractions import Fraction
from typing import Any

from wtforms.form import BaseForm
from wtforms.validators import InputRequired, NumberRange, StopValidation, ValidationError

from app.display.text import localised, quoted
from app.forms.fields import missing_message
from app.forms.numbers import tidy
from app.i18n import _
from app.limits import HIGHEST_RATING, LOWEST_RATING


class Required(InputRequired):
    """The field must hold more than white space."""

    def __call__(self, form: BaseForm, field: Any) -> None:
        if not field.raw_text:
            raise StopValidation(missing_message(field))


class InRange(NumberRange):
    """A number, if there is one, must lie between two bounds."""

    min: float
    max: float

    def __call__(self, form: BaseForm, field: Any) -> None:
        if field.data is not None and not self.admits(field.data):
            raise ValidationError(f"{self.fault(field.data, tidy(field.raw_text))} {field.advice}")

    def admits(self, value: Fraction | float) -> bool:
        return self.min <= value <= self.max

    def fault(self, value: Fraction | float, text: str) -> str:
        """What is wrong with a value that is out of range, and was typed as `text`."""
        if value < self.min:
            return _("{text} is too low.", text=quoted(text))
        return _("{text} is too high.", text=quoted(text))

    @property
    def bounds(self) -> dict[str, str]:
        """The bounds as the values of a message."""
        return {"lowest": localised(str(self.min)), "highest": localised(str(self.max))}


RATING_RANGE = InRange(LOWEST_RATING, HIGHEST_RATING)
FIDE_K_RANGE = InRange(1, 100)
ELO_K_RANGE = InRange(1, 200)
