"""The WTForms field that every parameter's own field extends."""

from typing import Any, Generic, TypeVar, cast

from werkzeug.datastructures import MultiDict
from wtforms import Field
from wtforms.fields.core import UnboundField
from wtforms.form import BaseForm
from wtforms.validators import StopValidation
from wtforms.widgets import TextInput

from app.display.text import quoted, shortened
from app.forms.numbers import UnreadableError, tidy
from app.i18n import LazyString, _
from app.limits import LONGEST_WRONG_VALUE

T = TypeVar("T")
FieldT = TypeVar("FieldT", bound=Field)

Pairs = list[tuple[str, str]]


class QueryField(Field, Generic[T]):
    """A field that can write its value back into a link. A subclass supplies `read`, `write` and `advice`.

    A validator's message follows the label and a colon, so it starts in lower case. A field that has failed its own
    validators has no `data`, which spares the checks across fields from looking at it.
    """

    widget = TextInput()
    inputmode = "text"

    data: T | None
    errors: list[str]
    process_errors: list[str]

    def __init__(
        self,
        label: LazyString | str,
        validators: list[Any] | None = None,
        *,
        description: LazyString | str = "",
        is_shared: bool = True,
        **options: Any,
    ) -> None:
        """A field that is not shared is read, but never written into a link."""
        super().__init__(cast("str", label), validators, description=cast("str", description), **options)
        self.is_shared = is_shared
        self.raw_text = ""
        self.is_missing = False

    def read(self, text: str) -> T:
        """The value that some text stands for. It raises `UnreadableError` if there is none."""
        raise NotImplementedError

    def write(self, value: T) -> str:
        """The text that stands for a value in a link."""
        return str(value)

    @property
    def advice(self) -> str | LazyString:
        """A sentence that says what to enter."""
        raise NotImplementedError

    def process_formdata(self, valuelist: list[str]) -> None:
        distinct = {tidied: text for text in valuelist if (tidied := tidy(text))}
        self.raw_text = " / ".join(distinct.values())
        if not distinct:
            return
        self.data = None
        try:
            if len(distinct) > 1:
                raise UnreadableError(_("the link gives it more than once, as {text}.", text=quoted(self.raw_text)))
            self.data = self.read(next(iter(distinct)))
        except UnreadableError as fault:
            raise ValueError(f"{fault} {self.advice}") from None

    def pre_validate(self, form: BaseForm) -> None:
        if self.process_errors:
            raise StopValidation

    def post_validate(self, form: BaseForm, validation_stopped: bool) -> None:
        self.is_missing = bool(self.flags.required) and not self.raw_text
        if self.errors:
            # The reasons are kept, since validating again could not find them without the data.
            self.process_errors, self.errors, self.data = self.errors, [], None
            for reason in self.process_errors:
                self.add_error(reason)

    def add_error(self, message: str) -> None:
        """Record a fault, such as one that a check across fields has found."""
        # A wrong value goes back into the form and its links, so it must stay short.
        if len(self.raw_text) > LONGEST_WRONG_VALUE:
            self.raw_text, self.data = shortened(self.raw_text, LONGEST_WRONG_VALUE), None
        self.errors.append(self.with_label(message))

    def with_label(self, message: str) -> str:
        return _("{field}: {message}", field=self.label.text, message=message)

    def require(self) -> None:
        """Do what the `Required` validator does, for a field that only some answers need."""
        if not self.raw_text:
            self.is_missing = True
            self.add_error(missing_message(self))

    def set_aside(self) -> None:
        """Keep the text in the form, but leave it out of the calculation and the share link."""
        self.data, self.errors, self.process_errors = None, [], []

    def imply(self, value: T) -> None:
        """Use and share a default that depends on other fields, while the control itself stays empty."""
        self.data = value

    def set_text(self, text: str) -> None:
        """Process the field again, as if this text had been sent."""
        self.process(MultiDict({self.name: text}), self.object_data)

    def press(self, action: str) -> None:
        """Do what one of the field's buttons does: `clear` it, or put the button's value in it."""
        self.set_text("" if action == "clear" else action)

    @property
    def is_sent(self) -> bool:
        return bool(self.raw_data)

    @property
    def value(self) -> T:
        """The data of a field that validation has shown to hold some."""
        if self.data is None:
            raise LookupError(f"{self.name} has no value")
        return self.data

    @property
    def text(self) -> str:
        """What the control shows: the text as it was typed, or else the default."""
        if self.raw_text or self.object_data is None:
            return self.raw_text
        return self.write(self.object_data)

    def rows_needed(self, fewest: int) -> int:
        """How tall a box must be to show its whole text on a phone, where the browser cannot fit it by itself."""
        return min(max(fewest, sum(1 + len(line) // 32 for line in self.text.split("\n"))), 15)

    def _value(self) -> str:
        """WTForms' widgets ask for the text by this name."""
        return self.text

    @property
    def fault_links(self) -> Pairs:
        """Each error, with the id of the control that it is about."""
        return [(self.name, message) for message in self.errors]

    @property
    def clashes(self) -> bool:
        """Whether its value is right by itself, and wrong only beside another."""
        return bool(self.errors and self.raw_text and not self.process_errors)

    @property
    def is_changed(self) -> bool:
        """Whether a fold that holds this field should be open."""
        return bool(self.errors) or (bool(self.raw_text) and self.data != self.object_data)

    def share_pairs(self) -> Pairs:
        """What the field adds to a result's link."""
        return [(self.name, self.write(self.data))] if self.is_shared and self.data is not None else []

    def draft_pairs(self) -> Pairs:
        """What the field adds to a link that reopens the form: its text, right or wrong."""
        return [(self.name, self.raw_text)] if self.is_shared and self.raw_text else []


def missing_message(field: QueryField[Any]) -> str:
    return _("it is missing. {advice}", advice=field.advice)


def same_as(declared: "UnboundField[FieldT]") -> FieldT:
    """Another form's field, for a form that has it under the same name."""
    return cast("FieldT", declared)
