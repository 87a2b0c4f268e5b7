"""Who the players of a table are."""

import re
from dataclasses import dataclass

from app.model.names import tidy_name
from app.model.notes import Note, ReadError, note_if
from app.model.people import Person, RatingSystem
from app.readers.roles import Role
from app.readers.tables.players.cells import MARKED_RATING, NUMBER, is_rating, rating_in
from app.readers.tables.table import Table, TableColumn
from app.readers.text import dates, headings, values

_NUMBERED_NAME = re.compile(r"([0-9]{1,4})[.)]? +(\D.*)")
# Dots may lead the eye from a name to the next column.
_LEADER = re.compile(r"\.{3,}")
_FRENCH_CATEGORY = re.compile(r"(Ppo|Pou|Pup|Ben|Min|Cad|Jun|Sen|Sep|Vet)([MF])", re.IGNORECASE)


@dataclass(frozen=True)
class Roster:
    people: list[Person]
    system: RatingSystem
    # The lists of numbers that opponents may be named by, likeliest first.
    numberings: list[list[int]]
    notes: list[Note]


def _names(table: Table) -> list[str]:
    whole, first, last = (
        next((column.cells for column in table.all(role) if column.filled), None)
        for role in (Role.NAME, Role.FIRST_NAME, Role.SURNAME)
    )
    given, family = first or (last and whole), last or (first and whole)
    if given and family:
        return [f"{one} {other}" for one, other in zip(given, family, strict=True)]
    return whole or last or first or table.cells(Role.NAME)


def _numberings(table: Table) -> list[list[int]]:
    columns = sorted(table.all(Role.NUMBER, Role.RANK), key=lambda each: (not each.title, each.role is Role.RANK))
    found = ([int(match[1]) if (match := NUMBER.fullmatch(cell)) else 0 for cell in each.cells] for each in columns)
    return list(filter(all, found))


def _rating_columns(table: Table, usual: RatingSystem) -> dict[RatingSystem, TableColumn]:
    """The column that the event is rated by comes first."""
    columns: dict[RatingSystem, TableColumn] = {}
    for column in (*table.all(Role.RATING), *table.all(Role.OTHER_RATING)):
        system = headings.system_of(column.title, usual)
        columns.setdefault(RatingSystem.NATIONAL if system in columns else system, column)
    return columns


def _ratings(
    columns: dict[RatingSystem, TableColumn], row: int, line: int
) -> tuple[dict[RatingSystem, int], int | None]:
    """A player's ratings, and the number of games behind a provisional one."""
    ratings, games = {}, None
    for system, column in columns.items():
        cell = values.without_index(column.cells[row])
        if not is_rating(cell):
            raise ReadError("bad-rating", line=line, text=cell)
        marked = MARKED_RATING.fullmatch(cell)
        games = int(marked[2]) if marked and marked[2] else games
        if rating := rating_in(cell):
            ratings[RatingSystem.NATIONAL if marked and (marked[3] or "F") not in "Ff" else system] = rating
    return ratings, games


def read_roster(table: Table, usual: RatingSystem = RatingSystem.FIDE) -> Roster:
    """`usual` is the system of a rating whose heading does not say."""
    if re.search(r"\b(uscf|us chess) ?(id|#|no)", " ".join(row.text for row in table.above[-1:]), re.IGNORECASE):
        usual = RatingSystem.US_CHESS
    names, numberings, rated = _names(table), _numberings(table), _rating_columns(table, usual)
    numbered = [match for name in names if (match := _NUMBERED_NAME.fullmatch(name))]
    if len(numbered) == len(names):
        names, numberings = [match[2] for match in numbered], [[int(match[1]) for match in numbered], *numberings]
    titles, federations, clubs, sexes, births, ks, categories = (
        next((column.cells for column in table.all(role) if column.filled), table.cells(role))
        for role in (Role.TITLE, Role.FEDERATION, Role.CLUB, Role.SEX, Role.BORN, Role.K, Role.CATEGORY)
    )
    # Beside H for hombre, M is for mujer.
    sexes = [{"M": "w"}.get(sex.upper(), sex) for sex in sexes] if "H" in sexes and "F" not in sexes else sexes
    people = []
    for row, line in enumerate(table.lines):
        ratings, career_games = _ratings(rated, row, line)
        name, french = tidy_name(_LEADER.sub("", names[row])), _FRENCH_CATEGORY.fullmatch(categories[row])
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
    first = [usual] if usual is RatingSystem.US_CHESS else []
    system = next((each for each in (*first, *rated, *RatingSystem) if each in systems), usual)
    return Roster(people, system, numberings, [*table.doubts, *note_if(system.is_national, "national")])
