"""How an embedded calculator looks: the `theme`, `accent`, `show` and `who` parameters."""

import re

from app.display.text import quoted
from app.forms.fields import Pairs, Parameter
from app.forms.form import QueryForm
from app.forms.kinds import named_choice
from app.forms.numbers import UnreadableError
from app.i18n import _, lazy_gettext
from app.limits import LONGEST_NAME


class HexColour:
    inputmode = "text"
    advice = lazy_gettext("Enter a colour as six digits from 0 to F, such as 1d5c45.")

    def read(self, text: str) -> str:
        if not re.fullmatch(r"#?([0-9a-fA-F]{3}){1,2}", text):
            raise UnreadableError(_("{text} is not a colour code.", text=quoted(text)))
        digits = text.removeprefix("#").lower()
        return digits if len(digits) == 6 else "".join(digit * 2 for digit in digits)

    def write(self, value: str) -> str:
        return value


class Name:
    inputmode = "text"
    advice = lazy_gettext("Enter a name of up to {most} characters.", most=LONGEST_NAME)

    def read(self, text: str) -> str:
        if len(text) > LONGEST_NAME:
            raise UnreadableError(_("{text} is too long.", text=quoted(text)))
        return " ".join(text.split())

    def write(self, value: str) -> str:
        return value


class EmbedOptionsForm(QueryForm):
    theme = Parameter(
        lazy_gettext("Theme"),
        named_choice({"light": lazy_gettext("Light"), "dark": lazy_gettext("Dark"), "auto": lazy_gettext("Automatic")}),
        default="light",
    )
    accent = Parameter(
        lazy_gettext("Accent colour"), HexColour(), hint=lazy_gettext("Pick one, or type a code such as 8a1f2b.")
    )
    show = Parameter(
        lazy_gettext("What to show"),
        named_choice({"all": lazy_gettext("Form and result"), "result": lazy_gettext("Result only")}),
        default="all",
    )
    who = Parameter(
        lazy_gettext("Player’s name"),
        Name(),
        hint=lazy_gettext("Optional. A result is then said to be theirs, not the visitor’s."),
    )

    def share_pairs(self) -> Pairs:
        """Only what differs from the defaults, which are permanent, so that snippets stay short."""
        return [pair for field in self.parameters() if field.is_changed for pair in field.share_pairs()]
