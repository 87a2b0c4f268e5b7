"""One column of a games table, sent as a repeated key. One field reads it all: `FieldList` is slow."""

from fractions import Fraction
from typing import Any, TypeVar

from app.display.text import localised, shortened
from app.forms.fields import Pairs, Parameter
from app.forms.kinds import Choice, Kind
from app.forms.numbers import UnreadableError, tidy
from app.i18n import LazyString, _
from app.limits import LONGEST_WRONG_CELL

T = TypeVar("T")


class Column(Parameter[T]):
    def __init__(
        self,
        label: LazyString,
        kind: Kind[T],
        *,
        heading: LazyString | None = None,
        blank: LazyString | str = "",
        is_below: bool = False,
        group: str = "",
        **options: Any,
    ) -> None:
        """`blank` names a menu's empty choice. A column with a `group` is hidden until its tick box is ticked."""
        super().__init__(label, kind, **options)
        self.heading = heading or label
        self.blank = blank
        self.group = group
        # On a second line of each row, where a phone has no room on the first.
        self.is_below = is_below or bool(group)
        self.is_choice = isinstance(kind, Choice)

    def process_data(self, value: Any) -> None:
        """Runs for each request, which must not share these lists with another."""
        super().process_data(value)
        # For every row on the page, empty ones too.
        self.texts: list[str] = []
        self.row_errors: dict[int, str] = {}
        self.early_errors: set[int] = set()
        # For the rows that hold something.
        self.values: list[T | None] = []
        self._written: list[str] = []
        self._rows_in_use = 0
        # Its tick box was sent unticked: the texts stay in the form, and count for nothing.
        self.is_off = False

    def process_formdata(self, valuelist: list[str]) -> None:
        self.is_sent = bool(valuelist)
        self.texts = list(valuelist)

    def pre_validate(self, form: object) -> None:
        """A column is checked with the others, by its form."""

    def press(self, action: str) -> None:
        """`<row>:<value>` sets one cell."""
        number, _, text = action.partition(":")
        self.texts = [text if str(row) == number else old for row, old in enumerate(self.texts, 1)]

    def read_rows(self, rows: list[int]) -> None:
        self._rows_in_use = rows[-1] + 1 if rows else 0
        # Results, titles and scores come again and again.
        known: dict[str, tuple[T | None, str]] = {"": (None, "")}
        if self.is_off or not self.is_sent:
            self.values, self._written = [None] * len(rows), [""] * len(rows)
            return
        for row in rows:
            typed = self.texts[row]
            if typed not in known and (text := tidy(typed)):
                try:
                    known[typed] = (read := self.kind.read(text)), self.kind.write(read)
                except UnreadableError as fault:
                    self.refuse_row(row, f"{fault} {self.kind.advice}")
                    if len(typed) > LONGEST_WRONG_CELL:
                        self.texts[row] = shortened(typed, LONGEST_WRONG_CELL)
            value, written = known.get(typed, (None, ""))
            if self.is_choice and written:
                self.texts[row] = written
            elif "." in typed and isinstance(value, Fraction | float):
                self.texts[row] = localised(typed)
            self.values.append(value)
            self._written.append(written)

    def refuse_row(self, row: int, message: str, *, may_mend_itself: bool = False) -> None:
        """An error that later rows may mend is not shown while the table is being filled in."""
        if row not in self.row_errors:
            if may_mend_itself:
                self.early_errors.add(row)
            self.row_errors[row] = _("Row {row}, {column}: {message}", row=row + 1, column=self.title, message=message)
            self.errors.append(self.row_errors[row])

    @property
    def table_errors(self) -> list[str]:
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
        is_needed = self.required or any(self._written)
        return [(self.name, text) for text in self._written] if is_needed else []

    def draft_pairs(self) -> Pairs:
        texts = self.texts[: self._rows_in_use]
        return [(self.name, text) for text in texts] if self.required or any(map(tidy, texts)) else []
