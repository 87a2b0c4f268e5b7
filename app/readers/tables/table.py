"""A text that has been cut into columns, each with a role."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from app.model.layouts import Layout
from app.model.notes import Note, ReadError
from app.readers.roles import Role
from app.readers.text.rows import Row


@dataclass(frozen=True, eq=False)
class TableColumn:
    title: str
    cells: list[str]
    role: Role = Role.UNKNOWN

    @cached_property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))


class Occasion(NamedTuple):
    """The round and the day that the lines above a row name."""

    round: int | None = None
    date: str = ""


class Alternative(NamedTuple):
    """Other roles that may be meant, which take the ratings from the column with this heading."""

    heading: str
    roles: tuple[Role, ...]


@dataclass(frozen=True)
class Table:
    columns: Sequence[TableColumn]
    # Each row's line in the text.
    lines: Sequence[int]
    # The lines before the first row, the heading too, and those after the last.
    above: Sequence[Row] = ()
    below: Sequence[Row] = ()
    # These have an entry for each row, where the text has such lines.
    occasions: Sequence[Occasion] = ()
    second_rows: Sequence[Row | None] = ()
    # The lines among the rows that look as if they should have been rows.
    odd_lines: Sequence[Row] = ()
    # The kind of text, where the way in which it had to be cut has shown that.
    layout: Layout | None = None
    notes: Sequence[Note] = ()
    # What is doubtful about the roles, until the visitor has chosen them.
    doubts: Sequence[Note] = ()
    alternatives: Sequence[Alternative] = ()
    is_guess: bool = False

    @property
    def roles(self) -> tuple[Role, ...]:
        return tuple(column.role for column in self.columns)

    @property
    def titles(self) -> list[str]:
        return [column.title for column in self.columns]

    @property
    def is_sure(self) -> bool:
        return not (self.is_guess or self.doubts)

    def all(self, *roles: Role) -> list[TableColumn]:
        return [column for column in self.columns if column.role in roles]

    def first(self, role: Role) -> TableColumn | None:
        return next((column for column in self.columns if column.role is role), None)

    def cells(self, role: Role) -> list[str]:
        """The cells of the first column with this role, or empty ones if there is none."""
        column = self.first(role)
        return column.cells if column else [""] * len(self.lines)

    def with_roles(self, roles: Sequence[Role]) -> "Table":
        pairs = zip(self.columns, roles, strict=True)
        return replace(
            self, columns=[TableColumn(each.title, each.cells, role or Role.IGNORED) for each, role in pairs]
        )


def columns_of(titles: Sequence[str], rows: Sequence[Sequence[str]]) -> list[TableColumn]:
    """The columns of some rows, which are filled out to the length of the titles."""
    return [
        TableColumn(title, [row[place] if place < len(row) else "" for row in rows])
        for place, title in enumerate(titles)
    ]


class TableError(ReadError):
    """A fault in a table, with all that the visitor can be asked about it."""

    def __init__(self, note: Note, table: Table, codes: Sequence[str] = (), lines: Sequence[int] = ()) -> None:
        super().__init__(note.code, **note.values)
        self.table, self.codes, self.lines = table, codes, lines


def with_table(fault: ReadError, table: Table | None) -> ReadError:
    """The same fault, with the table that it was found in."""
    return fault if table is None or isinstance(fault, TableError) else TableError(fault.note, table)


def lines_to_ask_about(fault: ReadError, table: Table | None) -> Sequence[int]:
    """The lines that may not be games at all. A player's row in a crosstable cannot be left out: others name it."""
    if isinstance(fault, TableError) and (fault.lines or fault.codes):
        return fault.lines
    line = fault.note.values.get("line")
    has_games_in_rows = fault.is_about_a_card or fault.note.code == "extra-cells" or (table and table.first(Role.WHITE))
    return [line] if has_games_in_rows and isinstance(line, int) and fault.note.code != "no-event" else []
