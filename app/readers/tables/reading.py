"""Reading a table by the roles that the visitor has given its columns."""

from collections import Counter
from dataclasses import replace

from app.model.notes import Note, ReadError
from app.readers.reading import Content
from app.readers.roles import Role
from app.readers.tables.crosstable.notation import likeliest_notation
from app.readers.tables.crosstable.reading import read_crosstable
from app.readers.tables.cutting import plain_table
from app.readers.tables.games.reading import read_games
from app.readers.tables.grid.reading import read_grid
from app.readers.tables.opponents.reading import read_opponents
from app.readers.tables.table import Table, TableError, with_table
from app.readers.text.rows import Text


def _with_role_changed(table: Table, old: tuple[Role, ...], new: Role) -> Table:
    return table.with_roles([new if role in old else role for role in table.roles])


def _is_grid(table: Table) -> bool:
    """People call a grid's columns rounds or results. It has one for each player, and they name no opponents."""
    columns = table.all(Role.ROUND, Role.RESULT, Role.AGAINST)
    cells = Counter(cell for column in columns for cell in column.filled[:100])
    return 2 < len(columns) == len(table.lines) and 2 * likeliest_notation(cells).fit(cells)[0] < cells.total()


def _read_by_roles(table: Table, text: Text) -> Content:
    """What kind of table it is follows from the roles."""
    roles = set(table.roles)
    if {Role.WHITE, Role.BLACK} <= roles:
        if roles.isdisjoint((Role.RESULT, Role.WINNER, Role.WHITE_SCORE, Role.POINTS)):
            raise ReadError("roles-incomplete")
        return read_games(table, text)
    if Role.AGAINST in roles or _is_grid(table):
        return read_grid(_with_role_changed(table, (Role.ROUND, Role.RESULT), Role.AGAINST), text)
    if (Role.ROUND in roles and Role.RESULT not in roles) or len(table.all(Role.OPPONENT)) > 1 < len(
        table.all(Role.RESULT)
    ):
        return read_crosstable(table, text)
    if Role.RESULT not in roles or roles.isdisjoint((Role.OPPONENT, Role.OPPONENT_RATING, Role.RATING)):
        raise ReadError("roles-incomplete")
    # On a player's own sheet, the only rating is the opponent's.
    if Role.OPPONENT_RATING not in roles:
        table = _with_role_changed(table, (Role.RATING,), Role.OPPONENT_RATING)
    return read_opponents(table, text)


def read_as_answered(proposed: Table | None, text: Text) -> tuple[Content, Table]:
    """The roles are for the table that was proposed, or else for the text's own columns."""
    roles = text.answers.columns
    table = proposed if proposed and len(proposed.columns) == len(roles) else plain_table(text, len(roles))
    if table is None:
        shown = proposed or plain_table(text)
        if shown is None:
            raise ReadError("no-columns")
        raise TableError(Note("columns-count", cells=len(shown.columns), count=len(roles)), shown)
    table = replace(table.with_roles(roles), doubts=(), alternatives=(), is_guess=False)
    try:
        return _read_by_roles(table, text), table
    except ReadError as fault:
        raise with_table(fault, table) from None
