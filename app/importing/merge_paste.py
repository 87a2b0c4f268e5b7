"""Putting pasted games together with what a calculator's form already holds."""

from dataclasses import dataclass
from itertools import zip_longest
from urllib.parse import parse_qsl

from werkzeug.datastructures import MultiDict

from app.forms.fields import Pairs
from app.forms.table import TableForm
from app.importing.destinations import Destination, Destinations
from app.model.cards import Remark
from app.model.notes import Note, about

Row = dict[str, str]

# A note that says a value was missing or made up, and the parameters that settle it.
_SETTLED_BY = {
    "no-own-rating": ("rating",),
    "established": ("career_games",),
    "junior-k": ("k", "junior"),
    "speed": ("speed",),
    "rounds-assumed": ("rounds",),
}
_MADE_UP = {"established": "career_games", "deviations": "rd", "junior-k": "junior"}
_ABOUT_ROWS = ("no-result", *Remark)


def _split(pairs: Pairs, columns: list[str]) -> tuple[Row, list[Row]]:
    """The single values, and the table's rows."""
    cells = {name: [text for key, text in pairs if key == name] for name in columns}
    sent = [name for name in columns if cells[name]]
    rows = [dict(zip(sent, row, strict=True)) for row in zip_longest(*(cells[name] for name in sent), fillvalue="")]
    return {name: text for name, text in pairs if name not in columns}, rows


def _events(rows: list[Row]) -> list[int]:
    numbers = [1]
    for row in rows:
        numbers.append(
            int(text) if (text := row.get("event", "").strip()).isdecimal() and len(text) < 4 else numbers[-1]
        )
    return numbers[1:]


@dataclass(frozen=True)
class PastedOnto:
    """The form that a paste was made on."""

    calculator: Destination
    form: TableForm
    values: Row
    rows: list[Row]
    # Whether anything differs from the empty form.
    is_begun: bool

    @property
    def must_ask(self) -> bool:
        """Whether to add to its games or replace them."""
        return bool(self.rows) and not self.form.is_updated_by_paste

    @classmethod
    def read(cls, address: str, destinations: Destinations) -> "PastedOnto | None":
        """The form at `<slug>?<query>`, if that is a calculator with a games table."""
        slug, _, query = address.partition("?")
        calculator = destinations.get(slug)
        if calculator is None or not issubclass(calculator.form, TableForm):
            return None
        form = calculator.form(MultiDict(parse_qsl(query, keep_blank_values=True)))
        form.validate()
        values, rows = _split(form.draft_pairs(), [column.name for column in form.game_columns])
        hidden = {"reveal", *(column.name for column in form.game_columns if column.is_off)}
        shown = [{name: text for name, text in each.items() if name not in hidden} for each in (values, *rows)]
        rows = [row for row in shown[1:] if "".join(row.values()).strip()]
        return cls(
            calculator, form, shown[0], rows, bool(rows) or any(each.raw_text and each.is_changed for each in form)
        )

    def with_pasted(
        self, pairs: Pairs, notes: list[Note], *, is_adding: bool, is_typed: bool
    ) -> tuple[Pairs, list[Note]]:
        """The paste wins over the form where it replaces the games, and gives way where it adds to them."""
        own_columns = [column.name for column in self.form.game_columns]
        pasted, rows = _split(pairs, list(dict.fromkeys([*own_columns, "title", "opp_fed"])))
        made_up = {name for note in notes if self.values.get(name := _MADE_UP.get(note.code, ""))}
        is_adding = is_adding and bool(self.rows)
        kept = {name: text for name, text in self.values.items() if is_adding or name in made_up or name not in pasted}
        notes = [note for note in notes if kept.keys().isdisjoint(_SETTLED_BY.get(note.code, ()))]
        if is_adding:
            rows, notes = self._with_rows_added(pasted, rows, notes, own_columns, is_typed=is_typed)
        columns = dict.fromkeys(name for row in rows for name in row)
        table = [(name, row.get(name, "")) for row in rows for name in columns]
        if is_adding and "starred" in pasted and "starred" in kept:
            kept["starred"] += f" {pasted['starred']}"
        return [*{**pasted, **kept}.items(), *table], notes

    def _with_rows_added(
        self, pasted: Row, rows: list[Row], notes: list[Note], columns: list[str], *, is_typed: bool
    ) -> tuple[list[Row], list[Note]]:
        # Titles and federations for only some of the rows would make a wrong link to /norm.
        rows = [{name: text for name, text in row.items() if name in columns} for row in rows]
        notes = [
            Note(note.code, numbers=tuple(row + len(self.rows) for row in note.numbers))
            if note.code in _ABOUT_ROWS
            else note
            for note in notes
        ]
        rating = pasted.get("rating")
        if "own" in columns and rating and rating != self.values.get("rating", rating).strip():
            rows = [{**row, "own": row.get("own") or rating} for row in rows]
        if (speed := pasted.get("speed")) and speed != self.values.get("speed", speed):
            notes.append(Note("added-speed"))
        if "event" in columns:
            last = max(_events(self.rows))
            first = last if is_typed and self.form.adds_to_last_event else last + 1
            rows = [{**row, "event": str(first + event - 1)} for row, event in zip(rows, _events(rows), strict=True)]
            notes += about("added-to-event" if first == last else "added-as-event", [first])
        return [*self.rows, *rows], notes
