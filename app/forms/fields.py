"""The WTForms field behind every single-valued parameter."""

from typing import Any, Generic, Self, TypeVar, cast

from wtforms import Field
from wtforms.fields.core import UnboundField

from app.display.text import localised, quoted, shortened
from app.forms.kinds import Choice, Kind, Points, Real, ResultRun, Whole
from app.forms.numbers import UnreadableError, tidy, write_number
from app.i18n import LazyString, _
from app.limits import LONGEST_WRONG_VALUE

T = TypeVar("T")

Pairs = list[tuple[str, str]]


class Parameter(Field, Generic[T]):
    data: T | None
    errors: list[str]
    # The form class's own attribute, which every request's copy of this field shares.
    declaration: object

    def __init__(
        self,
        label: LazyString,
        kind: Kind[T],
        *,
        hint: LazyString | None = None,
        required: bool = False,
        **options: Any,
    ) -> None:
        super().__init__(**options)
        self.title = label
        self.kind = kind
        self.hint = hint
        self.required = required
        self.typed = ""
        self.is_sent = False
        self.is_missing = False

    def __copy__(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin

    def process(self, formdata: Any, data: Any = None, extra_filters: Any = None) -> None:
        """WTForms' own steps, without the filters and objects that no form here has, which take most of their time."""
        self.process_errors = []
        self.object_data = self.default() if callable(self.default) else self.default
        self.process_data(self.object_data)
        if formdata is not None and self.name in formdata:
            self._take(formdata.getlist(self.name))

    def validate(self, form: object, extra_validators: Any = ()) -> bool:
        self.errors = list(self.process_errors)
        self.pre_validate(form)
        return not self.errors

    def process_formdata(self, valuelist: list[str]) -> None:
        self.is_sent = bool(valuelist)
        filled = valuelist and {tidied: text for text in valuelist if (tidied := tidy(text))}
        if not filled:
            return
        self.data = None
        self.typed = " / ".join(filled.values())
        try:
            if len(filled) > 1:
                raise UnreadableError(_("the link gives it more than once, as {text}.", text=quoted(self.typed)))
            self.data = self.read(next(iter(filled)))
        except UnreadableError as fault:
            self._cut_if_overlong()
            raise ValueError(self._named(f"{fault} {self.kind.advice}")) from None

    def read(self, text: str) -> T:
        return self.kind.read(text)

    def pre_validate(self, form: object) -> None:
        if self.required:
            self.require()

    def require(self) -> None:
        if not self.typed:
            self.is_missing = True
            self.refuse(_("it is missing. {advice}", advice=self.kind.advice))

    def refuse(self, message: str) -> None:
        """`message` is whole sentences, to follow the label and a colon."""
        self._cut_if_overlong()
        self.errors.append(self._named(message))

    def _cut_if_overlong(self) -> None:
        """A wrong value goes back into the form and its links."""
        if len(self.typed) > LONGEST_WRONG_VALUE:
            self.typed, self.data = shortened(self.typed, LONGEST_WRONG_VALUE), None

    def _named(self, message: str) -> str:
        return _("{field}: {message}", field=self.title, message=message)

    def set_aside(self) -> None:
        """Keep the text in the form, but leave it out of the calculation and the share link."""
        self.data = None
        self.errors = []

    def imply(self, value: T) -> None:
        """Use and share a default that depends on other fields, while the control itself stays empty."""
        self.data = value

    def press(self, action: str) -> None:
        """Do what one of the field's buttons does: `up`, `down`, `clear`, extend or `undo` a run, or set a value."""
        if isinstance(self.kind, ResultRun):
            if not self.process_errors:
                run = self.kind.read(tidy(self.typed)) if self.typed else ()
                self.typed, self.data = "", None
                self._retype(self.kind.write(run[:-1]) if action == "undo" else f"{self.kind.write(run)} {action}")
        elif action == "clear":
            self.typed, self.data, self.process_errors = "", None, []
        elif action not in ("up", "down"):
            self.process_errors = []
            self._retype(action)
        elif isinstance(self.kind, Whole | Points) and not self.process_errors:
            now: Any = self.read(tidy(self.typed)) if self.typed else 0
            moved = now + (self.kind.step if action == "up" else -self.kind.step)
            self._retype(write_number(min(max(moved, self.kind.lowest), self.kind.highest)))

    def _retype(self, text: str) -> None:
        self._take([text])

    def _take(self, valuelist: list[str]) -> None:
        try:
            self.process_formdata(valuelist)
        except ValueError as fault:
            self.process_errors = [str(fault)]

    @property
    def value(self) -> T:
        """The data of a field that validation has shown to hold some."""
        if self.data is None:
            raise LookupError(f"{self.name} has no value")
        return self.data

    @property
    def text(self) -> str:
        """What the control shows: the text as typed, or a choice's own token, or else the default."""
        if self.typed and self.data is None:
            return self.typed
        if not self.typed:
            text = "" if self.object_data is None else self.kind.write(self.object_data)
        else:
            text = self.kind.write(self.value) if isinstance(self.kind, Choice | ResultRun) else self.typed
        return localised(text) if "." in text and isinstance(self.kind, Real | Points) else text

    def choices(self, chosen: str | None = None, no_choice: str = "") -> list[tuple[str, str, bool]]:
        """Token, label and whether it is chosen, for each option of a choice."""
        assert isinstance(self.kind, Choice)
        return self.kind.offer(self.text if chosen is None or self.errors else chosen, no_choice)

    @property
    def fault_links(self) -> Pairs:
        """Each error, with the id of the control that it is about."""
        return [(self.name, message) for message in self.errors]

    @property
    def clashes(self) -> bool:
        """Whether its value could be read, and is wrong only beside another."""
        return bool(self.errors and self.typed and not self.process_errors)

    @property
    def is_changed(self) -> bool:
        """Whether a fold that holds this field should be open."""
        return bool(self.errors) or (bool(self.typed) and self.data != self.object_data)

    def share_pairs(self) -> Pairs:
        return [] if self.data is None else [(self.name, self.kind.write(self.data))]

    def draft_pairs(self) -> Pairs:
        """What was typed, right or wrong. A run's letters are the page's own, so they become everyone's."""
        if self.data and isinstance(self.kind, ResultRun):
            return self.share_pairs()
        return [(self.name, self.typed)] if self.typed else []


class Unshared(Parameter[T]):
    """A parameter that is read, but never written into a link."""

    def share_pairs(self) -> Pairs:
        return []

    def draft_pairs(self) -> Pairs:
        return []


def same_as(declared: "UnboundField[Parameter[T]]") -> Parameter[T]:
    """Another form's field, for a form that has it under the same name."""
    return cast("Parameter[T]", declared)
