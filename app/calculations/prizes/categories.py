"""Who can win a list of prizes."""

from dataclasses import dataclass
from enum import IntEnum
from fractions import Fraction


@dataclass(frozen=True, slots=True)
class Entrant:
    number: int
    points: Fraction | int
    # Players who are level after every tiebreak share one.
    rank: int
    rating: int | None = None
    # The age reached in the event's year.
    age: int | None = None
    is_woman: bool = False
    # Their club, and any category that the organiser put them in.
    groups: frozenset[str] = frozenset()


class CategoryKind(IntEnum):
    """In the order in which US Chess awards equal amounts (32B4), which does not place the last two."""

    OPEN = 0
    RATING = 1
    UNRATED = 2
    AGE = 3
    WOMEN = 4
    GROUP = 5


@dataclass(frozen=True)
class Category:
    kind: CategoryKind = CategoryKind.OPEN
    # Of a rating or an age. Both ends are within the category.
    lowest: int = 0
    highest: int = 9999
    # Membership of any one of them will do.
    groups: frozenset[str] = frozenset()

    def admits(self, entrant: Entrant) -> bool:
        """Nobody is within a band of ratings or ages without having one.

        >>> under_1600 = Category(CategoryKind.RATING, highest=1599)
        >>> [under_1600.admits(Entrant(1, 0, 1, rating)) for rating in (1599, 1600, None)]
        [True, False, False]
        """
        match self.kind:
            case CategoryKind.RATING | CategoryKind.AGE:
                value = entrant.rating if self.kind is CategoryKind.RATING else entrant.age
                return value is not None and self.lowest <= value <= self.highest
            case CategoryKind.UNRATED:
                return entrant.rating is None
            case CategoryKind.WOMEN:
                return entrant.is_woman
            case CategoryKind.GROUP:
                return not self.groups.isdisjoint(entrant.groups)
        return True

    @property
    def precedence(self) -> tuple[int, int]:
        """Lowest first: place prizes, then the higher class, then junior and senior prizes (32B4)."""
        return self.kind, -self.highest if self.kind is CategoryKind.RATING else 0
