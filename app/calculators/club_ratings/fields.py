"""The kinds of value that only a club's list asks for."""

import re
from typing import Any

from app.calculations.games import Result
from app.calculators.club_ratings.result import Renaming
from app.display.text import quoted
from app.forms.embed_options import Name
from app.forms.fields import Pairs, Parameter
from app.forms.kinds import RESULT, Choice, Option, named_choice
from app.forms.numbers import UnreadableError
from app.forms.paste import AnyText
from app.i18n import LazyString, _, lazy_gettext, lazy_pgettext, ngettext
from app.limits import LONGEST_NAME
from app.model.names import member_key, tidy_name
from app.readers.text.written_dates import DateOrder

MOST_MERGES = 500
_LONGEST_MERGE = 2 * LONGEST_NAME + 1

_WIN, _DRAW, _LOSS = ((option.token, *option.aliases) for option in RESULT.options)
WHITES_RESULT = Choice(
    Option("1", "1–0", Result.WIN, (*_WIN, "1-0")),
    Option("0.5", "½–½", Result.DRAW, (*_DRAW, "½-½", "1/2-1/2")),
    Option("0", "0–1", Result.LOSS, (*_LOSS, "0-1")),
    advice=lazy_gettext("Enter 1 if White won, ½ for a draw or 0 if Black won."),
)
DATE_ORDER = named_choice(
    {
        DateOrder.DAY_FIRST: lazy_pgettext("order within a date", "Day first"),
        DateOrder.MONTH_FIRST: lazy_pgettext("order within a date", "Month first"),
        DateOrder.YEAR_FIRST: lazy_pgettext("order within a date", "Year first"),
    }
)


class PrintableName(Name):
    def read(self, text: str) -> str:
        name = tidy_name(super().read(text)).strip()
        if not member_key(name):
            raise UnreadableError(_("{text} has no letters.", text=quoted(text)))
        return " ".join(name.split())


class ListToken(AnyText):
    advice = lazy_gettext("Enter the token of an earlier list, or its whole link.")

    def read(self, text: str) -> str:
        # An email may have broken the link into lines.
        return re.sub(r"^.*[?&]list=|[&#].*$", "", "".join(text.split())) or text


class Merges(Parameter[list[Renaming]]):
    """Repeated, each time with the name to drop, a tab, and the name to keep."""

    def __init__(self, label: LazyString, **options: Any) -> None:
        super().__init__(label, AnyText(), **options)  # type: ignore[arg-type]
        self.values: list[str] = []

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
            raise ValueError(self._named(fault))
        self.data = []
        for text in self.values:
            try:
                old, new = map(PrintableName().read, text.split("\t"))
            except ValueError:
                self.data = None
                fault = _("{text} is not two names with a tab between them.", text=quoted(text))
                raise ValueError(self._named(fault)) from None
            self.data.append(Renaming(old, new))

    def share_pairs(self) -> Pairs:
        return []

    def draft_pairs(self) -> Pairs:
        return [(self.name, text) for text in self.values]
