"""A choice of a few options, and the field that offers one."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from app.calculations.scores import DRAW, LOSS, WIN
from app.display.text import alternatives, quoted
from app.forms.fields import QueryField
from app.forms.numbers import UnreadableError, tidy
from app.i18n import LazyString, _, lazy_gettext
from app.i18n.languages import ENGLISH, get_language

T = TypeVar("T")
TextT = TypeVar("TextT", bound=str)


@dataclass(frozen=True)
class Option(Generic[T]):
    token: str
    # Plain text only for what is the same in every language, such as a number.
    label: LazyString | str
    value: T
    aliases: Sequence[str] = ()


class Choices(Generic[T]):
    """One of a few options, named in any letter case."""

    def __init__(self, *options: Option[T], advice: LazyString | None = None) -> None:
        self.options = options
        self._advice = advice
        self._by_text: Mapping[str, T] = {
            text.lower(): option.value for option in options for text in (option.token, *option.aliases)
        }
        self._tokens = {option.value: option.token for option in options}

    @property
    def tokens(self) -> list[str]:
        return [option.token for option in self.options]

    @property
    def advice(self) -> str | LazyString:
        """The tokens are English words, so other languages name the options as their page does."""
        names = self.tokens if get_language() is ENGLISH else [str(option.label) for option in self.options]
        return self._advice or _("Enter {choices}.", choices=alternatives(names))

    def __contains__(self, text: str) -> bool:
        return text.lower() in self._by_text

    def read(self, text: str) -> T:
        try:
            return self._by_text[text.lower()]
        except KeyError:
            raise UnreadableError(_("{text} is not one of the choices.", text=quoted(text))) from None

    def write(self, value: T) -> str:
        return self._tokens[value]

    def label_of(self, token: str) -> str:
        return next((str(option.label) for option in self.options if option.token == token), "")

    def offer(self, chosen: str, no_choice: str = "", *, blank_first: bool = False) -> list[tuple[str, str, bool]]:
        """The options to show. Text that is none of them becomes one, so that what was sent is kept."""
        labels = {option.token: str(option.label) for option in self.options}
        if no_choice:
            labels = {"": no_choice, **labels} if blank_first else {**labels, "": no_choice}
        if tidy(chosen):
            labels.setdefault(chosen, quoted(chosen))
        return [(token, label, token == chosen) for token, label in labels.items()]


def named_choices(labels: Mapping[TextT, LazyString | str]) -> Choices[TextT]:
    """A choice whose values are its own tokens."""
    return Choices(*(Option(str(token), label, token) for token, label in labels.items()))


class ChoiceField(QueryField[T]):
    """Unlike WTForms' `SelectField`, it takes an option's other names too, and keeps text that is none of them."""

    def __init__(
        self, label: LazyString, validators: list[Any] | None = None, *, choices: Choices[T], **options: Any
    ) -> None:
        super().__init__(label, validators, **options)
        self.choices = choices

    @property
    def advice(self) -> str | LazyString:
        return self.choices.advice

    def read(self, text: str) -> T:
        return self.choices.read(text)

    def write(self, value: T) -> str:
        return self.choices.write(value)

    @property
    def text(self) -> str:
        return self.write(self.data) if self.raw_text and self.data is not None else super().text

    def offer(self, chosen: str | None = None, no_choice: str = "") -> list[tuple[str, str, bool]]:
        """Each option's token and label, and whether it is chosen."""
        return self.choices.offer(self.text if chosen is None or self.errors else chosen, no_choice)


YES_OR_NO = Choices(Option("no", lazy_gettext("No"), False), Option("yes", lazy_gettext("Yes"), True))


FIDE_RULES = named_choices({"fide-2026": lazy_gettext("FIDE Handbook, October 2026")})


RESULT = Choices(
    Option("1", lazy_gettext("Win"), WIN, ("win", "w", "1.0", "1,0")),
    Option("0.5", lazy_gettext("Draw"), DRAW, ("draw", "d", "=", "½", "1/2", "0,5", ".5", ",5", "0.50", "0,50")),
    Option("0", lazy_gettext("Loss"), LOSS, ("loss", "l", "0.0", "0,0")),
    advice=lazy_gettext("Enter 1 for a win, ½ for a draw or 0 for a loss."),
)
