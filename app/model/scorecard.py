"""One player's card, as the text of a link's parameters. Every page reads and writes their games through this."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import zip_longest

from app.calculations.games import Result
from app.model.names import name_words

Row = Mapping[str, str]

# No form has the last. It marks a game that a norm leaves out (B.01, 1.4.2b).
COLUMNS = ("opp", "res", "name", "title", "opp_fed", "pts", "missed", "free_wins", "own", "event", "opp_rd", "no_norm")
_RESULTS = {result.value: result for result in Result}


@dataclass(frozen=True)
class Scorecard:
    # Such as the rating, K and the number of rounds.
    values: Row = field(default_factory=dict)
    rows: Sequence[Row] = ()

    @classmethod
    def from_pairs(cls, pairs: Iterable[tuple[str, str]]) -> "Scorecard":
        values: dict[str, str] = {}
        columns: dict[str, list[str]] = {}
        for name, text in pairs:
            if name in COLUMNS:
                columns.setdefault(name, []).append(text)
            else:
                values[name] = text
        rows = zip_longest(*columns.values(), fillvalue="")
        return cls(values, [dict(zip(columns, row, strict=True)) for row in rows])

    @property
    def columns(self) -> list[str]:
        return [name for name in COLUMNS if any(name in row for row in self.rows)]

    def pairs(self) -> list[tuple[str, str]]:
        """The single values, and then the rows, each with every column that any row has."""
        columns = self.columns
        return [*self.values.items(), *((name, row.get(name, "")) for row in self.rows for name in columns)]

    @property
    def results(self) -> list[Result]:
        """Those of the rounds that are over."""
        return [result for row in self.rows if (result := result_in(row))]

    @property
    def score(self) -> Fraction:
        return sum((result.points for result in self.results), Fraction())


def result_in(row: Row) -> Result | None:
    return _RESULTS.get(row.get("res", ""))


def rating_in(row: Row) -> str:
    """The opponent's rating, or nothing for an unrated opponent or a bye."""
    return row.get("opp", "").strip().lstrip("0")


def names_an_opponent(row: Row) -> bool:
    return bool(rating_in(row) or row.get("name"))


def _likeness(one: Row, other: Row) -> int:
    """0 if the two rows cannot be one round. It is higher where their results agree as well."""
    names = [name_words(row.get("name", "")) for row in (one, other)]
    is_same_name = all(names) and (names[0] <= names[1] or names[1] <= names[0])
    if all(names) and names[0].isdisjoint(names[1]):
        return 0
    if not is_same_name and rating_in(one) != rating_in(other):
        return 0
    return 3 if one.get("res") == other.get("res") else 2


def same_rounds(ours: Sequence[Row], theirs: Sequence[Row]) -> list[tuple[int, int]]:
    """The places of the rows that are the same round in both, as many as can be without changing their order."""
    if not (any(map(names_an_opponent, ours)) and any(map(names_an_opponent, theirs))):
        return [(place, place) for place in range(min(len(ours), len(theirs)))]
    likeness = [[_likeness(one, other) for other in theirs] for one in ours]
    # The best total for the rows from each pair of places on.
    best = [[0] * (len(theirs) + 1) for _ in range(len(ours) + 1)]
    for own in reversed(range(len(ours))):
        for other in reversed(range(len(theirs))):
            matched = likeness[own][other] + best[own + 1][other + 1]
            best[own][other] = max(matched, best[own + 1][other], best[own][other + 1])
    pairs, own, other = [], 0, 0
    while own < len(ours) and other < len(theirs):
        if likeness[own][other] and best[own][other] == likeness[own][other] + best[own + 1][other + 1]:
            pairs.append((own, other))
            own, other = own + 1, other + 1
        elif best[own][other] == best[own + 1][other]:
            own += 1
        else:
            other += 1
    return pairs


def with_details(rows: Sequence[Row], known: Sequence[Row]) -> list[Row]:
    """The rows, each with the cells that it lacks taken from the same round among `known`."""
    details = {own: known[other] for own, other in same_rounds(rows, known)}
    return [{**details.get(place, {}), **row} for place, row in enumerate(rows)]
