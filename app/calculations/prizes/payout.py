"""Prizes, and who gets what. Amounts are whole cents, and shares are exact fractions of them until they are paid."""

from dataclasses import dataclass, field
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from app.calculations.prizes.categories import Category


class Sharing(StrEnum):
    EQUAL = "equal"
    HORT = "hort"
    TIEBREAK = "tiebreak"
    US_CHESS = "us-chess"


@dataclass(frozen=True)
class PrizeList:
    # In order of place.
    amounts: tuple[int, ...]
    category: Category = field(default_factory=Category)
    label: str = ""

    def prize(self, place: int) -> "Prize":
        return Prize(self.label, place, self.amounts[place - 1])


class Prize(NamedTuple):
    label: str
    place: int
    amount: int


class Award(NamedTuple):
    number: int
    share: Fraction
    # To the largest prize that they could have won with no tie (32B3).
    is_held: bool = False


@dataclass(frozen=True)
class Tie:
    """Players who are level, or one alone, and the prizes that they share."""

    prizes: tuple[Prize, ...]
    awards: tuple[Award, ...]
    # What each would have had in the larger pool that they left.
    pool_share: Fraction | None = None

    @cached_property
    def total(self) -> int:
        return sum(prize.amount for prize in self.prizes)

    @property
    def equal_share(self) -> Fraction:
        return Fraction(self.total, len(self.awards))


@dataclass(frozen=True)
class Settlement:
    """The whole fund, shared out once from the top of the table down."""

    ties: tuple[Tie, ...]

    @cached_property
    def won(self) -> dict[int, tuple[Award, Tie]]:
        return {award.number: (award, tie) for tie in self.ties for award in tie.awards}

    def share(self, number: int) -> Fraction:
        return self.won[number][0].share if number in self.won else Fraction(0)

    @property
    def prizes(self) -> set[Prize]:
        return {prize for tie in self.ties for prize in tie.prizes}


@dataclass(frozen=True)
class Payout:
    lists: tuple[PrizeList, ...]
    # Each player is paid their mean over these. Only the Hort system has two: in tiebreak order, and shared equally.
    settlements: tuple[Settlement, ...]

    @cached_property
    def winners(self) -> set[int]:
        return {number for each in self.settlements for number in each.won}

    def share(self, number: int) -> Fraction:
        return Fraction(sum(each.share(number) for each in self.settlements), len(self.settlements))

    def cents(self, number: int) -> int:
        return int(self.share(number))

    def prizes_of(self, number: int) -> list[Prize]:
        """Every prize that this player gets a part of, in the order of the lists."""
        prizes = {prize for each in self.settlements if number in each.won for prize in each.won[number][1].prizes}
        labels = [each.label for each in self.lists]
        return sorted(prizes, key=lambda prize: (labels.index(prize.label), prize.place))

    @property
    def fund(self) -> int:
        return sum(sum(each.amounts) for each in self.lists)

    @cached_property
    def paid(self) -> int:
        return sum(map(self.cents, self.winners))

    @property
    def unawarded(self) -> list[Prize]:
        """The prizes that nobody is left to win. Under the Hort system, that may be so in one settlement only."""
        awarded = set.intersection(*(each.prizes for each in self.settlements))
        prizes = (each.prize(place) for each in self.lists for place in range(1, len(each.amounts) + 1))
        return [prize for prize in prizes if prize not in awarded]

    @property
    def left_over(self) -> int:
        return self.fund - self.paid

    @property
    def left_by_rounding(self) -> int:
        return int(sum(map(self.share, self.winners))) - self.paid

    @property
    def left_unawarded(self) -> int:
        return self.left_over - self.left_by_rounding
