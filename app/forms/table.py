"""A table with one row per round, sent as repeated keys. One field reads a whole column: `FieldList` is slow."""

from functools import cached_property
from typing import Any, TypeVar

from app.forms.fields import Pairs, Parameter
from app.forms.form import QueryForm
from app.forms.kinds import Choice, Kind
from app.forms.numbers import UnreadableError, tidy
from app.readers.source import MOST_GAMES

T = TypeVar("T")


class Column(Parameter[T]):
    def __init__(
        self,
        label: str,
        kind: Kind[T],
        *,
        heading: str = "",
        blank: str = "",
        is_rare: bool = False,
        **options: Any,
    ) -> None:
        """`blank` says what an empty cell means. A rare column is hidden until it is asked for."""
        super().__init__(label, kind, **options)
        self.heading = heading or label
        self.blank = blank
        self.is_rare = is_rare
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

    def process_formdata(self, valuelist: list[str]) -> None:
        self.is_sent = bool(valuelist)
        self.texts = list(valuelist)

    def pre_validate(self, form: object) -> None:
        """A column is checked with the others, by its form."""

    def read_rows(self, rows: list[int]) -> None:
        for row in rows:
            value, written = None, ""
            if text := tidy(self.texts[row]):
                try:
                    value = self.kind.read(text)
                    written = self.kind.write(value)
                    if self.is_choice:
                        self.texts[row] = written
                except UnreadableError as fault:
                    self.refuse_row(row, f"{fault}. Enter {self.kind.wanted}.")
            self.values.append(value)
            self._written.append(written)

    def refuse_row(self, row: int, message: str, *, may_mend_itself: bool = False) -> None:
        """An error that later rows may mend is not shown while the table is being filled in."""
        if row not in self.row_errors:
            if may_mend_itself:
                self.early_errors.add(row)
            self.row_errors[row] = f"Row {row + 1}, {self.title.lower()}: {message}"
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


class TableForm(QueryForm):
    most_rows = MOST_GAMES
    blank_rows = 5

    # The rows that hold something, counted from 0 among those on the page.
    filled_rows: list[int]
    _is_resized = False

    @cached_property
    def columns(self) -> list[Column[Any]]:  # type: ignore[override]
        return [field for field in self.parameters() if isinstance(field, Column)]

    @property
    def row_count(self) -> int:
        return len(self.columns[0].texts)

    def press(self, button: str) -> None:
        """Also `rows:add`, and `rows:<number>` to remove one."""
        name, _, action = button.partition(":")
        if name != "rows":
            super().press(button)
            return
        self._is_resized = True
        for column in self.columns:
            if action == "add" and column.is_sent:
                column.texts.append("")
            else:
                column.texts = [text for row, text in enumerate(column.texts, 1) if str(row) != action]

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self._even_out()
        rows = zip(*(column.texts for column in self.columns), strict=True)
        self.filled_rows = [row for row, texts in enumerate(rows) if tidy("".join(texts))]
        self._check_size()
        # Thousands of errors would only bury the one about the size.
        self.filled_rows = self.filled_rows[: self.most_rows + 1]
        for column in self.columns:
            column.read_rows(self.filled_rows)
        self._add_empty_rows()
        return not self.errors

    def _even_out(self) -> None:
        longest = max(self.columns, key=lambda column: len(column.texts))
        rows = len(longest.texts)
        for column in self.columns:
            if column.is_sent and len(column.texts) < rows:
                column.refuse(
                    f"the link has {len(column.texts)} of these, but {rows} rows. It may have been cut off. "
                    "Check every row, then calculate again."
                )
            elif column.required and not column.is_sent and rows:
                column.is_missing = True
                column.refuse("enter one for each row.")
            column.texts += [""] * (rows - len(column.texts))

    def _check_size(self) -> None:
        first, filled = self.columns[0], len(self.filled_rows)
        if not filled:
            first.is_missing = True
            first.errors.append("Games: enter at least one round.")
        elif filled > self.most_rows:
            first.errors.append(f"Games: there are {filled} rows. Enter {self.most_rows} at most.")
        if self.row_count > self.most_rows:
            for column in self.columns:
                column.texts = [column.texts[row] for row in self.filled_rows]
            self.filled_rows = list(range(filled))

    def _add_empty_rows(self) -> None:
        rows = self.row_count
        if rows == 0:
            more = 1 if self._is_resized else self.blank_rows
        else:
            # A spare row is ready for the next round.
            more = not self._is_resized and rows - 1 in self.filled_rows[-1:] and rows < self.most_rows
        for column in self.columns:
            column.texts += [""] * more

    def share_pairs(self) -> Pairs:
        single = [pair for field in self.parameters() if not isinstance(field, Column) for pair in field.share_pairs()]
        rows = zip(*filter(None, (column.share_pairs() for column in self.columns)), strict=True)
        return [*single, *(pair for row in rows for pair in row)]
