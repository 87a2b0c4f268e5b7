"""A role for each column about the players: by its heading, or where that says nothing, by its cells."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from app.model.notes import Note
from app.model.people import RatingSystem
from app.readers.roles import Role
from app.readers.tables.players.cells import NUMBER, Entry, is_code, is_rating, rating_in, separated_columns
from app.readers.tables.players.legend import is_tiebreak_heading
from app.readers.tables.players.spaced import spaced_columns
from app.readers.tables.table import Alternative, Table, TableColumn
from app.readers.text import headings, rating_columns, values

_MOST_NUMBERINGS = 3


def _is_mostly(column: TableColumn, test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in column.filled[:200]) > len(column.filled[:200])


def _is_titles(column: TableColumn) -> bool:
    """A lone m or f is a sex, unless most players have none."""
    cells = set(column.filled)
    is_sure = any(map(values.is_title, cells)) or "g" in cells or 2 * len(column.filled) < len(column.cells)
    return is_sure and _is_mostly(column, lambda cell: values.is_title(cell) or values.read_title(cell))


def _by_heading(column: TableColumn) -> Role:
    role = headings.role(column.title)
    if column.role or not column.filled:
        return column.role or role or Role.IGNORED
    if role in (Role.UNKNOWN, Role.IGNORED) and is_tiebreak_heading(column.title):
        return Role.TIEBREAK
    # "Player" may head the players' numbers.
    return Role.NUMBER if role is Role.NAME and all(map(NUMBER.fullmatch, column.filled)) else role


class _Proposal:
    def __init__(self, table: Table) -> None:
        self.roles = {column: _by_heading(column) for column in table.columns}
        self.doubts: list[Note] = []
        # Columns that were not taken for the ratings, but could be them.
        self.other_ratings: list[TableColumn] = []
        results = [place for place, column in enumerate(table.columns) if column.role]
        self._before_results = set(table.columns[: results[0]])

    def having(self, *roles: Role) -> list[TableColumn]:
        return [column for column, role in self.roles.items() if role in roles and column.filled]

    def guess(self, role: Role, test: Callable[[TableColumn], bool]) -> None:
        if not self.having(role) and (found := next(filter(test, self.having(Role.UNKNOWN)), None)):
            self.roles[found] = role

    def find_names(self) -> None:
        if self.having(Role.NAME, Role.FIRST_NAME, Role.SURNAME):
            return
        texts = [
            column
            for column in self.having(Role.UNKNOWN)
            if _is_mostly(column, lambda cell: any(map(str.isalpha, cell)) and not is_rating(cell))
            and not (_is_mostly(column, is_code) or _is_mostly(column, values.read_sex) or _is_titles(column))
        ]
        # Names are seldom shared, and clubs often.
        texts = [column for column in texts if 3 * len(set(column.filled)) > 2 * len(column.filled)]
        variety = [len(set(column.filled)) for column in texts]
        if texts:
            self.roles[texts[variety.index(max(variety))]] = Role.NAME
            if variety.count(max(variety)) > 1:
                self.doubts.append(Note("names-guessed"))

    def find_ratings(self) -> None:
        headed = self.having(Role.RATING)
        named = [column for column in headed if any(map(rating_in, column.filled))]
        named.sort(key=lambda each: rating_columns.preference(each.title, None), reverse=True)
        self.roles.update({column: Role.IGNORED for column, role in self.roles.items() if role is Role.RATING})
        systems: set[RatingSystem] = set()
        for column in named:
            if (system := headings.system_of(column.title)) not in systems:
                self.roles[column] = Role.OTHER_RATING if systems else Role.RATING
                systems.add(system)
        if doubt := rating_columns.chosen_among([column.title for column in named]):
            self.doubts += doubt
            self.other_ratings = named[1:2]
        if not headed:
            self._find_ratings_by_cells()

    def _find_ratings_by_cells(self) -> None:
        """Only where a column has no heading at all are its cells enough to go by."""
        possible = [
            column
            for column in self.having(Role.UNKNOWN)
            if column in self._before_results
            and not headings.is_not_rating(column.title)
            and all(map(is_rating, column.filled))
            and any(map(rating_in, column.filled))
        ]
        self.other_ratings = [column for column in possible if column.title][: rating_columns.MOST_OFFERED]
        self.doubts += rating_columns.left_out([column.title for column in self.other_ratings])
        bare = [column for column in possible if not column.title]
        likely = [column for column in bare if not headings.could_be_years(list(map(rating_in, column.filled)))]
        if len(likely) > 1:
            self.doubts.append(Note("ratings-guessed"))
        elif bare and not likely:
            self.doubts.append(Note("ratings-or-years"))
        if likely:
            self.roles[likely[0]] = Role.RATING

    def find_numbers(self) -> None:
        """Opponents may be named by any of the leading numbers. Reading the rounds shows by which."""
        for column in [each for each in self.having(Role.UNKNOWN) if each in self._before_results][:_MOST_NUMBERINGS]:
            numbers = [int(match[1]) if (match := NUMBER.fullmatch(cell)) else 0 for cell in column.cells]
            if all(numbers) and not all(map(rating_in, column.cells)):
                self.roles[column] = Role.NUMBER

    def with_ratings_in(self, chosen: TableColumn) -> Alternative:
        roles = {
            column: Role.IGNORED if role in (Role.RATING, Role.UNKNOWN) else role for column, role in self.roles.items()
        }
        return Alternative(chosen.title, tuple((roles | {chosen: Role.RATING}).values()))


def with_players_roles(table: Table) -> Table:
    """Propose the roles of a table in which only the columns of results have one so far."""
    proposal = _Proposal(table)
    proposal.find_names()
    proposal.find_ratings()
    proposal.find_numbers()
    proposal.guess(Role.TITLE, _is_titles)
    proposal.guess(Role.FEDERATION, lambda column: _is_mostly(column, is_code))
    return replace(
        table.with_roles(list(proposal.roles.values())),
        doubts=proposal.doubts,
        alternatives=list(map(proposal.with_ratings_in, proposal.other_ratings)),
    )


def columns_around(
    entries: Sequence[Entry],
    before: Sequence[str],
    results: Sequence[TableColumn],
    after: Sequence[str],
    *,
    is_spaced: bool,
) -> list[TableColumn]:
    """All of a table's columns. `before` and `after` are the headings on either side of its results."""
    left, right = (spaced_columns if is_spaced else separated_columns)(entries, before, after)
    return [*left, *results, *right]
