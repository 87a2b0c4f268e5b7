"""A form with one row per round."""

from collections.abc import Iterable
from functools import cached_property
from typing import Any
from urllib.parse import parse_qsl, urlencode

from werkzeug.datastructures import MultiDict

from app.forms.column import Column
from app.forms.fields import Pairs
from app.forms.form import QueryForm
from app.forms.numbers import tidy
from app.i18n import _
from app.limits import MOST_EXCESS_ROWS_SHOWN, MOST_GAMES, MOST_ROW_ERRORS_SHOWN
from app.model.scorecard import Scorecard


class TableForm(QueryForm):
    most_rows = MOST_GAMES
    blank_rows = 3
    may_be_empty = False
    # Whether typed games that are pasted in belong to the last event, rather than a new one.
    adds_to_last_event = False

    # The rows that hold something, counted from 0 among those on the page.
    filled_rows: list[int]
    # The button that puts back a row that has just been removed.
    restore_button = ""
    _is_resized = False

    def __init__(self, formdata: MultiDict[str, Any] | None = None, **options: Any) -> None:
        super().__init__(formdata, **options)
        # A form names the groups of columns whose boxes are ticked. A link does not, and all its columns count.
        self._ticked = formdata.getlist("reveal") if formdata else []
        if self._ticked:
            for column in self.game_columns:
                column.is_off = bool(column.group) and column.group not in self._ticked

    @cached_property
    def game_columns(self) -> list[Column[Any]]:  # type: ignore[override]
        return [field for field in self if isinstance(field, Column)]

    @property
    def row_count(self) -> int:
        return len(self.game_columns[0].texts)

    def shown(self, numbers: Iterable[int]) -> list[int]:
        """What the form calls these games, which a calculation counts from 1 without the blank rows."""
        return [self.filled_rows[number - 1] + 1 for number in numbers]

    @cached_property
    def row_numbers(self) -> list[int]:
        return [row + 1 for row in self.filled_rows]

    @property
    def cells_with_messages(self) -> set[tuple[int, str]]:
        """The row and column of the wrong cells whose errors are spelt out. Any more are only marked."""
        wrong = sorted((row, column.name) for column in self.game_columns for row in column.row_errors)
        return set(wrong[:MOST_ROW_ERRORS_SHOWN])

    def is_revealed(self, group: str) -> bool:
        return group in self._ticked or any(column.group == group and column.is_changed for column in self.game_columns)

    def press(self, button: str) -> None:
        """Also `rows:add`, `rows:<number>` to remove one, and `rows:<number>:<cells>` to put it back."""
        name, _, action = button.partition(":")
        if name != "rows":
            super().press(button)
            return
        self._is_resized = True
        number, is_restoring, cells = action.partition(":")
        place = {str(row + 1): row for row in range(self.row_count + 1)}.get(number)
        sent = [column for column in self.game_columns if column.is_sent]
        if action == "add":
            for column in sent:
                column.texts.append("")
        elif place is not None and is_restoring:
            texts = dict(parse_qsl(cells))
            for column in sent:
                column.texts.insert(place, texts.get(column.name, ""))
        elif place is not None:
            removed = [(column.name, column.texts.pop(place)) for column in sent if place < len(column.texts)]
            if any(tidy(text) for _, text in removed):
                self.restore_button = f"rows:{number}:{urlencode(removed)}"

    def validate(self, extra_validators: Any = None) -> bool:
        """Settle which rows are in use, and then validate the fields and those rows' cells."""
        self._even_out()
        rows = zip(*(column.texts for column in self.game_columns if not column.is_off), strict=True)
        self.filled_rows = [row for row, texts in enumerate(rows) if tidy("".join(texts))]
        self._check_size()
        # Thousands of errors would only bury the one about the size.
        self.filled_rows = self.filled_rows[: self.most_rows + 1]
        for column in self.game_columns:
            column.rows_in_use = self.filled_rows
        is_valid: bool = super().validate(extra_validators)
        self._add_empty_rows()
        return is_valid

    def _even_out(self) -> None:
        longest = max(self.game_columns, key=lambda column: len(column.texts))
        rows = len(longest.texts)
        for column in self.game_columns:
            if column.is_sent and len(column.texts) < rows:
                fault = _(
                    "the link has {found} of these, but {rows} rows. It may have been cut off. "
                    "Check every row, then calculate again.",
                    found=len(column.texts),
                    rows=rows,
                )
                column.process_errors.append(column.with_label(fault))
            elif column.flags.required and not column.is_sent and rows:
                column.is_missing = True
                column.process_errors.append(column.with_label(_("enter one for each row.")))
            column.texts += [""] * (rows - len(column.texts))

    def _check_size(self) -> None:
        first, filled = self.game_columns[0], len(self.filled_rows)
        if not filled and not self.may_be_empty:
            first.is_missing = True
            first.process_errors.append(_("Games: enter at least one round."))
        elif filled > self.most_rows:
            first.process_errors.append(
                _("Games: there are {found} rows. Enter {most} at most.", found=filled, most=self.most_rows)
            )
        if self.row_count > self.most_rows:
            # Still too many, so that sending the form again cannot pass for the whole.
            kept = self.filled_rows[: self.most_rows + MOST_EXCESS_ROWS_SHOWN]
            if len(kept) < filled:
                first.process_errors.append(_("Games: only the first {shown} rows are shown.", shown=len(kept)))
            for column in self.game_columns:
                column.texts = [column.texts[row] for row in kept]
            self.filled_rows = list(range(len(kept)))

    def _add_empty_rows(self) -> None:
        rows = self.row_count
        if rows == 0:
            more = 1 if self._is_resized else self.blank_rows
        else:
            # A spare row is ready for the next round.
            is_full = rows - 1 in self.filled_rows
            more = 1 if is_full and not self._is_resized and rows < self.most_rows else 0
        for column in self.game_columns:
            column.texts += [""] * more

    def draft_pairs(self) -> Pairs:
        return [*super().draft_pairs(), *(("reveal", group) for group in self._ticked)]

    def scorecard(self) -> Scorecard:
        """All that has been entered, right or wrong, apart from the columns that are hidden."""
        card = Scorecard.from_pairs(super().draft_pairs())
        hidden = {column.name for column in self.game_columns if column.is_off}
        rows = ({name: text for name, text in row.items() if name not in hidden} for row in card.rows)
        # A year of birth goes into no link, but whether it is a junior's does.
        junior = self["junior"].share_pairs() if "junior" in self else []
        return Scorecard({**card.values, **dict(junior)}, [row for row in rows if "".join(row.values()).strip()])

    def _in_link_order(self, by_field: list[Pairs]) -> Pairs:
        """The single values, then the table row by row."""
        single: Pairs = []
        columns = []
        for field, pairs in zip(self, by_field, strict=True):
            if not isinstance(field, Column):
                single += pairs
            elif pairs:
                columns.append(pairs)
        return [*single, *(pair for row in zip(*columns, strict=True) for pair in row)]
