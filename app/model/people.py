"""A player, as a pasted text describes them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, fields
from enum import StrEnum
from typing import NamedTuple

from app.calculations.events import Player, Round
from app.model.names import name_words, typed_forms


class RatingSystem(StrEnum):
    """Whose ratings they are. The values are stored in tokens, so none may change."""

    FIDE = "fide"
    US_CHESS = "us-chess"
    DWZ = "dwz"
    NATIONAL = "national"
    ONLINE = "online"

    @property
    def is_national(self) -> bool:
        """Whether it belongs to a national federation other than US Chess."""
        return self in (RatingSystem.DWZ, RatingSystem.NATIONAL)


@dataclass(frozen=True, slots=True)
class Person:
    """All that a text says about someone. Whatever it does not say is empty."""

    name: str = ""
    ratings: Mapping[RatingSystem, int] = field(default_factory=dict)
    title: str | None = None
    federation: str | None = None
    club: str = ""
    # "m" or "w".
    sex: str = ""
    born: int | None = None
    k: int | None = None
    # The organiser's own group, such as U12 or Senior.
    category: str = ""
    # The games behind a provisional US Chess rating.
    career_games: int | None = None
    # The number after the dash in a DWZ.
    dwz_index: int | None = None

    def completed_by(self, other: "Person") -> "Person":
        """This person, with the gaps filled from what `other` says."""
        return Person(*(getattr(self, each.name) or getattr(other, each.name) for each in fields(self)))

    def as_player(self, number: int, system: RatingSystem, rounds: tuple[Round, ...] = ()) -> Player:
        name = self.name or f"Player {number}"
        return Player(number, name, self.ratings.get(system), rounds, self.title, self.federation)


NOBODY = Person()


def rated(system: RatingSystem, rating: int | None) -> dict[RatingSystem, int]:
    return {system: rating} if rating else {}


class Candidate(NamedTuple):
    """Someone whose card may be asked for."""

    number: int
    name: str
    rating: int | None


def matching(candidates: Sequence[Candidate], wanted: str) -> list[Candidate]:
    """By number, or by name in any case, spelling and word order, or failing those by part of a name."""
    words, forms = name_words(wanted), set() if wanted.isdecimal() else typed_forms(wanted) - {frozenset()}
    tests: tuple[Callable[[Candidate], bool], ...] = (
        lambda each: str(each.number) == wanted,
        lambda each: each.name == wanted,
        lambda each: name_words(each.name) == words,
        lambda each: not forms.isdisjoint(typed_forms(each.name)),
        lambda each: any(part <= whole for part in forms for whole in typed_forms(each.name)),
    )
    return next((found for test in tests if (found := list(filter(test, candidates)))), [])
