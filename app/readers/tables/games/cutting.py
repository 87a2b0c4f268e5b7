"""Finding a list of games in a text: under a heading, typed line by line, or in bare columns."""

from app.model.notes import ReadError
from app.readers.games import GameList
from app.readers.roles import Role
from app.readers.tables.cutting import cut_under, plain_table
from app.readers.tables.games.lines import cut_game_lines
from app.readers.tables.games.pairing_lines import cut_pairing_lines
from app.readers.tables.games.reading import read_games
from app.readers.tables.games.roles import roles_by_heading, with_headed_roles, with_roles_by_cells
from app.readers.tables.table import Table, with_table
from app.readers.text.rows import Text


def _read(table: Table | None, text: Text) -> tuple[GameList, Table] | None:
    if table is None:
        return None
    try:
        return read_games(table, text), table
    except ReadError as fault:
        raise with_table(fault, table) from None


def find_games_sheet(text: Text) -> tuple[GameList, Table] | None:
    for heading, separator in text.possible_headings:
        if roles := roles_by_heading(heading.cells):
            table = cut_under(heading, text.rows(separator), len(heading.cells))
            table = with_headed_roles(table, roles, text.answers.system)
            # Some programs put each player's points in brackets after their name.
            has_brackets = all(name.endswith((")", "]")) for name in table.cells(Role.WHITE))
            return _read((has_brackets and Role.POINTS not in table.roles and cut_pairing_lines(text)) or table, text)
    return None


def find_pairing_lines(text: Text) -> tuple[GameList, Table] | None:
    return _read(cut_pairing_lines(text), text)


def find_game_lines(text: Text) -> tuple[GameList, Table] | None:
    return _read(cut_game_lines(text), text)


def find_bare_games(text: Text) -> tuple[GameList, Table] | None:
    table = plain_table(text) if text.separators[:-1] else None
    return _read(table and with_roles_by_cells(table), text)
