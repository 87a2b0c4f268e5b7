"""One column of a games table, sent as a repeated key, which WTForms' `FieldList` cannot read."""

from typing import Any, Generic, TypeVar, cast

from wtforms.fields.core import UnboundField
from wtforms.form import BaseForm

from app.display.text import shortened
from app.forms.choices import ChoiceField
from app.forms.fields import Pairs, QueryField
from app.forms.numbers import tidy
from app.i18n import LazyString, _
from app.limits import LONGEST_WRONG_CELL

T = TypeVar("T")


class Column(QueryField[Any], Generic[T]):
    """As in a `FieldList`, the enclosed field reads, filters and validates each cell.

    `data` has a value for each row that is in use. A `TableForm` settles which those are before it validates.
    """

    data: list[T | None]

    def __init__(
        self,
        cell: QueryField[T],
        validators: list[Any] | None = None,
        *,
        heading: LazyString | None = None,
        blank: LazyString | str = "",
        is_required: bool = False,
        is_below: bool = False,
        group: str = "",
        **options: Any,
    ) -> None:
        """`blank` names a menu's empty choice. A column with a `group` is hidden until its tick box is ticked."""
        if "filters" in options:
            raise TypeError("A column takes no filters. Give them to the enclosed field.")
        self.cell = cast("UnboundField[QueryField[T]]", cell).bind(
            options["_form"], options["name"], translations=options["_translations"]
        )
        super().__init__(cast("LazyString", self.cell.label.text), validators, **options)
        self.flags.required = is_required
        self.heading = heading or self.label.text
        self.blank = blank
        self.group = group
        # The column goes on a second line of each row, since a phone has no room on the first.
        self.is_below = is_below or bool(group)
        self.is_choice = isinstance(self.cell, ChoiceField)
        # A column whose tick box was sent unticked keeps its texts in the form, but they count for nothing.
        self.is_off = False
        # These are by the row's place on the page, where empty rows count too.
        self.texts: list[str] = []
        self.rows_in_use: list[int] = []
        self.row_errors: dict[int, str] = {}
        self.early_errors: set[int] = set()
        self._written: list[str] = []

    @property
    def advice(self) -> str | LazyString:
        return self.cell.advice

    def process_data(self, value: Any) -> None:
        self.data = []

    def process_formdata(self, valuelist: list[str]) -> None:
        self.texts = list(valuelist)

    def set_texts(self, texts: list[str]) -> None:
        """Take these cells as if they had been sent."""
        self.raw_data, self.texts = texts, list(texts)

    def press(self, action: str) -> None:
        """Set one cell, which the action names as `<row>:<value>`."""
        number, _colon, text = action.partition(":")
        self.texts = [text if str(row) == number else old for row, old in enumerate(self.texts, 1)]

    def pre_validate(self, form: BaseForm) -> None:
        self.data, self._written, self.row_errors = [], [], {}
        for row in self.rows_in_use:
            value, written = self._read_cell(form, row) if self.is_sent and not self.is_off else (None, "")
            self.data.append(value)
            self._written.append(written)

    def _read_cell(self, form: BaseForm, row: int) -> tuple[T | None, str]:
        """The cell's value, and the text that stands for it in a link."""
        cell = self.cell
        cell.object_data = None
        cell.set_text(self.texts[row])
        if not cell.validate(form):
            self.add_row_error(row, " ".join(cell.process_errors))
            if len(self.texts[row]) > LONGEST_WRONG_CELL:
                self.texts[row] = shortened(self.texts[row], LONGEST_WRONG_CELL)
            return None, ""
        self.texts[row] = cell.text
        return cell.data, cell.write(cast("T", cell.data)) if cell.raw_text else ""

    def post_validate(self, form: BaseForm, validation_stopped: bool) -> None:
        already_named = {*self.process_errors, *self.row_errors.values()}
        self.errors = [error if error in already_named else self.with_label(error) for error in self.errors]

    def add_row_error(self, row: int, message: str, *, may_mend_itself: bool = False) -> None:
        """An error that later rows may mend is not shown while the table is being filled in."""
        if row in self.row_errors:
            return
        if may_mend_itself:
            self.early_errors.add(row)
        self.row_errors[row] = _("Row {row}, {column}: {message}", row=row + 1, column=self.label.text, message=message)
        self.errors.append(self.row_errors[row])

    @property
    def table_errors(self) -> list[str]:
        """The errors that are not about one row."""
        in_rows = set(self.row_errors.values())
        return [message for message in self.errors if message not in in_rows]

    @property
    def fault_links(self) -> Pairs:
        if not self.errors:
            return []
        in_rows = [(f"{self.name}-{row + 1}", message) for row, message in self.row_errors.items()]
        return [*((f"{self.name}-1", message) for message in self.table_errors), *in_rows]

    @property
    def is_changed(self) -> bool:
        return bool(self.errors) or any(self._written)

    def share_pairs(self) -> Pairs:
        is_needed = self.flags.required or any(self._written)
        return [(self.name, text) for text in self._written] if is_needed else []

    def draft_pairs(self) -> Pairs:
        texts = self.texts[: max(self.rows_in_use, default=-1) + 1]
        return [(self.name, text) for text in texts] if self.flags.required or any(map(tidy, texts)) else []
