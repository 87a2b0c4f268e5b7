"""Who the players of a table are: by the columns' headings, or where those say nothing, by their cells."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from app.calculations.events import Event
from app.model.names import tidy_name
from app.model.notes import Note, ReadError, note_if
from app.model.people import Person, RatingSystem
from app.readers.checks import totals_that_fit
from app.readers.formats.crosstable.columns import (
    MARKED_RATING,
    NUMBER,
    Entry,
    TableColumn,
    is_code,
    is_rating,
    rating_in,
    separated_columns,
)
from app.readers.formats.crosstable.spaced import spaced_columns
from app.readers.text import dates, headings, rating_columns, values
from app.readers.text.headings import Role
from app.readers.text.rating_columns import WantedRatings

_NUMBERED_NAME = re.compile(r"([0-9]{1,4})[.)]? +(\D.*)")
_FRENCH_CATEGORY = re.compile(r"(Ppo|Pou|Pup|Ben|Min|Cad|Jun|Sen|Sep|Vet)([MF])", re.IGNORECASE)
_MOST_COLUMNS = 60


@dataclass(frozen=True)
class Roster:
    people: list[Person]
    system: RatingSystem
    # The columns that opponents may be named by, likeliest first.
    numberings: list[list[int]]
    columns: list[TableColumn]
    notes: list[Note]

    def stated_points(self, event: Event) -> tuple[dict[int, int], list[Note]]:
        """By player's number. The column may be headed TB1, or not at all."""
        fitting = [totals_that_fit(event, player) for player in event.players]

        def fits(points: Sequence[int | None]) -> int:
            return sum(each in totals for each, totals in zip(points, fitting, strict=True))

        headed = [column for column in self.columns if column.role is Role.POINTS]
        possible = headed or [column for column in self.columns if column.role in (Role.UNKNOWN, Role.OTHER)]
        best = max((list(map(values.read_points, column.cells)) for column in possible), key=fits, default=[])
        if best and 2 * fits(best) >= len(fitting) + (not headed):
            return {each.number: n for each, n in zip(event.players, best, strict=True) if n is not None}, []
        return {}, note_if(any(column.filled for column in headed), "points-unexplained")


def _is_mostly(column: TableColumn, test: Callable[[str], object]) -> bool:
    return 2 * sum(bool(test(cell)) for cell in column.filled[:200]) > len(column.filled[:200])


def _is_titles(column: TableColumn) -> bool:
    """A lone m or f is a sex, unless most players have none."""
    cells = set(column.filled)
    is_sure = any(map(values.is_title, cells)) or "g" in cells or 2 * len(column.filled) < len(column.cells)
    return is_sure and _is_mostly(column, lambda cell: values.is_title(cell) or values.read_title(cell))


class _Columns:
    def __init__(self, columns: list[TableColumn]) -> None:
        self.all = [column for column in columns if column.filled][:_MOST_COLUMNS]
        self.notes: list[Note] = []

    def headed(self, role: Role) -> list[TableColumn]:
        return [column for column in self.all if column.role is role]

    def cells(self, role: Role, guess: Callable[[TableColumn], bool] | None = None) -> list[str] | None:
        found = self.headed(role) or list(filter(guess, self.headed(Role.UNKNOWN)) if guess else ())
        return found[0].cells if found else None

    def names(self) -> list[str] | None:
        whole, first, last = map(self.cells, (Role.NAME, Role.FIRST_NAME, Role.SURNAME))
        given, family = first or (last and whole), last or (first and whole)
        if given and family:
            return [f"{one} {other}" for one, other in zip(given, family, strict=True)]
        if named := whole or last or first:
            return named
        texts = [
            column
            for column in self.headed(Role.UNKNOWN)
            if _is_mostly(column, lambda cell: any(map(str.isalpha, cell)) and not is_rating(cell))
            and not (_is_mostly(column, is_code) or _is_mostly(column, values.read_sex) or _is_titles(column))
        ]
        # Names are seldom shared, and clubs often.
        texts = [column for column in texts if 3 * len(set(column.filled)) > 2 * len(column.filled)]
        variety = [len(set(column.filled)) for column in texts]
        if variety and variety.count(max(variety)) > 1:
            self.notes.append(Note("names-guessed"))
        return texts[variety.index(max(variety))].cells if texts else None

    def ratings(self, usual: RatingSystem, wanted: WantedRatings) -> dict[RatingSystem, TableColumn]:
        unknown = [
            column
            for column in self.headed(Role.UNKNOWN)
            if not headings.is_not_rating(column.title)
            and all(map(is_rating, column.filled))
            and any(map(rating_in, column.filled))
        ]
        named = [column for column in self.headed(Role.RATING) if any(map(rating_in, column.filled))]
        named += [column for column in unknown if wanted.confirms(column.title)]
        if named:
            named.sort(key=lambda each: (wanted.preference(each.title), headings.rating_rank(each.title)), reverse=True)
            self.notes += rating_columns.chosen_among([column.title for column in named], wanted)
            return {headings.system_of(column.title, usual): column for column in named[::-1]}
        if self.headed(Role.RATING):
            return {}
        return self._ratings_without_heading([column for column in unknown if not column.is_after_rounds], usual)

    def _ratings_without_heading(
        self, possible: Sequence[TableColumn], usual: RatingSystem
    ) -> dict[RatingSystem, TableColumn]:
        """Where a column has no heading at all, its cells are all that there is to go by."""
        self.notes += rating_columns.left_out([column.title for column in possible if column.title])
        bare = [column for column in possible if not column.title]
        likely = [column for column in bare if not headings.could_be_years(list(map(rating_in, column.filled)))]
        if len(likely) > 1:
            self.notes.append(Note("ratings-guessed"))
        elif bare and not likely:
            self.notes.append(Note("ratings-or-years"))
        return {usual: likely[0]} if likely else {}

    def numberings(self) -> list[list[int]]:
        unknown = [column for column in self.headed(Role.UNKNOWN) if not column.is_after_rounds]
        found = (
            [int(match[1]) if (match := NUMBER.fullmatch(cell)) else 0 for cell in column.cells]
            for column in (*self.headed(Role.NUMBER), *self.headed(Role.RANK), *unknown[:3])
        )
        return list(filter(all, found))


def _ratings(
    columns: dict[RatingSystem, TableColumn], row: int, line: int
) -> tuple[dict[RatingSystem, int], int | None]:
    """By pool, and the games behind a provisional one."""
    ratings, games = {}, None
    for system, column in columns.items():
        cell = column.cells[row]
        if not is_rating(cell):
            raise ReadError("bad-rating", line=line, text=cell)
        marked = MARKED_RATING.fullmatch(cell)
        games = int(marked[2]) if marked and marked[2] else games
        if rating := rating_in(cell):
            ratings[RatingSystem.NATIONAL if marked and (marked[3] or "F") not in "Ff" else system] = rating
    return ratings, games


def read_roster(
    entries: Sequence[Entry],
    before: Sequence[str],
    after: Sequence[str],
    wanted: WantedRatings,
    *,
    is_spaced: bool,
    usual: RatingSystem = RatingSystem.FIDE,
) -> Roster:
    """`before` and `after` are the headings on either side of the results. `usual` is the pool of a plain rating."""
    columns = _Columns((spaced_columns if is_spaced else separated_columns)(entries, before, after))
    blank = [""] * len(entries)
    if re.search(r"\b(uscf|us chess) ?(id|#|no)", " ".join([*before, *after]), re.IGNORECASE):
        usual = RatingSystem.US_CHESS
    names, numberings, rated = columns.names() or blank, columns.numberings(), columns.ratings(usual, wanted)
    numbered = [match for name in names if (match := _NUMBERED_NAME.fullmatch(name))]
    if len(numbered) == len(names):
        names, numberings = [match[2] for match in numbered], [[int(match[1]) for match in numbered], *numberings]
    titles = columns.cells(Role.TITLE, _is_titles) or blank
    federations = columns.cells(Role.FEDERATION, lambda column: _is_mostly(column, is_code)) or blank
    clubs, sexes, births, ks, categories = (
        columns.cells(role) or blank for role in (Role.CLUB, Role.SEX, Role.BORN, Role.K, Role.CATEGORY)
    )
    # Beside H for hombre, M is for mujer.
    sexes = [{"M": "w"}.get(sex.upper(), sex) for sex in sexes] if "H" in sexes and "F" not in sexes else sexes
    people = []
    for row, entry in enumerate(entries):
        ratings, career_games = _ratings(rated, row, entry.line)
        name, french = tidy_name(names[row]), _FRENCH_CATEGORY.fullmatch(categories[row])
        prefix = name.partition(" ")[0] if re.match("W?[GIFC]M ", name) else ""
        people.append(
            Person(
                name,
                ratings,
                values.read_title(titles[row] or prefix),
                values.read_federation(federations[row]),
                tidy_name(clubs[row]),
                values.read_sex(french[2] if french else sexes[row]),
                dates.year_in(births[row]),
                values.read_k(ks[row]),
                tidy_name(french[1] if french else categories[row]),
                career_games,
            )
        )
    systems = {system for person in people for system in person.ratings}
    system = next((each for each in (usual, *RatingSystem) if each in systems), usual)
    return Roster(people, system, numberings, columns.all, columns.notes + note_if(system.is_national, "national"))
