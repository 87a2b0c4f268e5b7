"""The kinds of value that only a club's list asks for."""

import re
from collections.abc import Sequence

from app.calculations.games import Result
from app.calculators.club_ratings.result import Renaming
from app.display.text import quoted
from app.forms.choices import RESULT, Choices, Option, named_choices
from app.forms.fields import Pairs, QueryField
from app.forms.numbers import UnreadableError
from app.forms.text_fields import NameField, TextField
from app.i18n import _, lazy_gettext, lazy_pgettext, ngettext
from app.limits import LONGEST_NAME
from app.model.names import member_key, tidy_name
from app.readers.text.written_dates import DateOrder

MOST_MERGES = 500
_LONGEST_MERGE = 2 * LONGEST_NAME + 1

_WIN, _DRAW, _LOSS = ((option.token, *option.aliases) for option in RESULT.options)
WHITES_RESULT = Choices(
    Option("1", "1–0", Result.WIN, (*_WIN, "1-0")),
    Option("0.5", "½–½", Result.DRAW, (*_DRAW, "½-½", "1/2-1/2")),
    Option("0", "0–1", Result.LOSS, (*_LOSS, "0-1")),
    advice=lazy_gettext("Enter 1 if White won, ½ for a draw or 0 if Black won."),
)
DATE_ORDER = named_choices(
    {
        DateOrder.DAY_FIRST: lazy_pgettext("order within a date", "Day first"),
        DateOrder.MONTH_FIRST: lazy_pgettext("order within a date", "Month first"),
        DateOrder.YEAR_FIRST: lazy_pgettext("order within a date", "Year first"),
    }
)


def _printable(text: str) -> str:
    name = " ".join(tidy_name(text).split())
    if not member_key(name):
        raise UnreadableError(_("{text} has no letters.", text=quoted(text)))
    return name


class MemberNameField(NameField):
    def read(self, text: str) -> str:
        return _printable(super().read(text))


class ListTokenField(TextField):
    advice = lazy_gettext("Enter the token of an earlier list, or its whole link.")

    def read(self, text: str) -> str:
        # An email may have broken the link into lines.
        return re.sub(r"^.*[?&]list=|[&#].*$", "", "".join(text.split())) or text


class MergesField(QueryField[list[Renaming]]):
    """It is repeated, each time with the name to drop, a tab, and the name to keep."""

    advice = TextField.advice
    values: Sequence[str] = ()

    def process_formdata(self, valuelist: list[str]) -> None:
        self.values = [
            text if len(text) <= _LONGEST_MERGE else quoted(text, _LONGEST_MERGE) for text in valuelist if text.strip()
        ][: MOST_MERGES + 1]
        if len(self.values) > MOST_MERGES:
            fault = ngettext(
                "{count} name can be merged at a time. Untick the rest.",
                "{count} names can be merged at a time. Untick the rest.",
                MOST_MERGES,
            )
            raise ValueError(fault)
        self.data = []
        for text in self.values:
            try:
                old, new = map(_printable, text.split("\t"))
            except ValueError:
                self.data = None
                fault = _("{text} is not two names with a tab between them.", text=quoted(text))
                raise ValueError(fault) from None
            self.data.append(Renaming(old, new))

    def share_pairs(self) -> Pairs:
        return []

    def draft_pairs(self) -> Pairs:
        return [(self.name, text) for text in self.values]
