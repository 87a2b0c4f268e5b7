"""The kinds of value that only a club's list asks for."""

import re
from collections.abc import Mapping, Sequence
from typing import TypeVar

from app.calculations.games import Result
from app.calculators.club_ratings.update import Differing, Renaming
from app.display.text import quoted
from app.forms.choices import RESULT, Choices, Option, named_choices
from app.forms.fields import Pairs, QueryField
from app.forms.numbers import UnreadableError
from app.forms.text_fields import NameField, TextField
from app.i18n import _, lazy_gettext, lazy_pgettext, ngettext
from app.limits import LONGEST_NAME
from app.model.names import member_key, tidy_name
from app.readers.text.written_dates import DateOrder, read_date

T = TypeVar("T")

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
    advice = lazy_gettext("Paste the whole link to your list.")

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

    def draft_pairs(self) -> Pairs:
        return [(self.name, text) for text in self.values]


class NamesField(QueryField[list[str]]):
    """It is repeated, once for each name."""

    advice = MemberNameField.advice

    def process_formdata(self, valuelist: list[str]) -> None:
        self.data = list(dict.fromkeys(filter(member_key, map(tidy_name, valuelist[:MOST_MERGES]))))
        self.raw_text = self.data[-1] if self.data else ""

    def draft_pairs(self) -> Pairs:
        return [(self.name, name) for name in self.data or ()]


class DateField(QueryField[str]):
    advice = lazy_gettext("Enter a date such as 2026-09-22, or nothing.")

    def read(self, text: str) -> str:
        if len(text) > LONGEST_NAME or not any(read_date(text, order) for order in DateOrder):
            raise UnreadableError(_("{text} is not a date.", text=quoted(text)))
        return text


class _ByNumberField(QueryField[Mapping[int, T]]):
    """Something for each of some games, which are named by their numbers. Each button sends one entry."""

    def read_entry(self, text: str) -> tuple[int, T] | None:
        raise NotImplementedError

    def process_formdata(self, valuelist: list[str]) -> None:
        super().process_formdata([" ".join(valuelist)])

    def read(self, text: str) -> Mapping[int, T]:
        found: dict[int, T] = {}
        for written in text.replace(",", " ").split():
            entry = self.read_entry(written)
            if entry is None:
                raise UnreadableError(_("{text} cannot be read.", text=quoted(written)))
            if found.setdefault(*entry) != entry[1]:
                raise UnreadableError(_("game {number} is named twice.", number=entry[0]))
        return found

    def share_pairs(self) -> Pairs:
        return []


def _game_number(text: str) -> int:
    return int(text) if re.fullmatch("[0-9]{1,6}", text) else 0


class CorrectionsField(_ByNumberField[Result]):
    advice = lazy_gettext("Enter a game’s number, a colon and White’s result, such as 12:0.5.")

    def read_entry(self, text: str) -> tuple[int, Result] | None:
        number, _colon, result = text.partition(":")
        return (
            (_game_number(number), WHITES_RESULT.read(result))
            if _game_number(number) and result in WHITES_RESULT
            else None
        )


class DeletionsField(_ByNumberField[None]):
    advice = lazy_gettext("Enter the games’ numbers with spaces between, such as 3 12.")

    def read_entry(self, text: str) -> tuple[int, None] | None:
        return (_game_number(text), None) if _game_number(text) else None


class DifferingField(_ByNumberField[Differing]):
    advice = lazy_gettext("Enter correct, add or leave. For one game, put its number and a colon first.")

    def read_entry(self, text: str) -> tuple[int, Differing] | None:
        number, colon, choice = text.rpartition(":")
        is_readable = choice in list(Differing) and (_game_number(number) or not colon)
        return (_game_number(number), Differing(choice)) if is_readable else None
