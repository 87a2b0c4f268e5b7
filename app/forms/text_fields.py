"""Fields for free text."""

from app.display.text import quoted
from app.forms.fields import QueryField
from app.forms.numbers import UnreadableError
from app.i18n import _, lazy_gettext
from app.limits import LONGEST_NAME
from app.model.names import tidy_name


class TextField(QueryField[str]):
    advice = lazy_gettext("Enter some text.")

    def read(self, text: str) -> str:
        return text


class NameField(QueryField[str]):
    advice = lazy_gettext("Enter a name of up to {most} characters.", most=LONGEST_NAME)

    def read(self, text: str) -> str:
        if len(text) > LONGEST_NAME:
            raise UnreadableError(_("{text} is too long.", text=quoted(text)))
        return tidy_name(text)
