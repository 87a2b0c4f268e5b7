"""Sharing prize money. FIDE has no rule for it: each event's regulations name a method."""

from collections.abc import Sequence
from operator import attrgetter

from app.calculations.prizes.categories import Category, CategoryKind, Entrant
from app.calculations.prizes.effort import Effort, TooTangledError
from app.calculations.prizes.payout import Award, Payout, Prize, PrizeList, Settlement, Sharing, Tie
from app.calculations.prizes.pooling import settle

__all__ = [
    "Award",
    "Category",
    "CategoryKind",
    "Entrant",
    "Payout",
    "Prize",
    "PrizeList",
    "Settlement",
    "Sharing",
    "Tie",
    "TooTangledError",
    "share_prizes",
]

# What players must have in common to pool their prizes. The Hort system settles the fund both ways.
_POOLED_BY = {
    Sharing.EQUAL: ("points",),
    Sharing.US_CHESS: ("points",),
    Sharing.TIEBREAK: ("rank",),
    Sharing.HORT: ("rank", "points"),
}


def share_prizes(entrants: Sequence[Entrant], lists: Sequence[PrizeList], sharing: Sharing = Sharing.EQUAL) -> Payout:
    """Share the lists among entrants who stand in rank order. Amounts are in cents, and nobody wins twice.

    >>> level = [Entrant(number, points=5, rank=number) for number in (1, 2, 3, 4)]
    >>> payout = share_prizes(level, [PrizeList((10000, 8000, 6000, 4000))], Sharing.HORT)
    >>> [payout.cents(number) for number in (1, 2, 3, 4)]
    [8500, 7500, 6500, 5500]
    """
    if any(amount <= 0 for each in lists for amount in each.amounts):
        raise ValueError("a prize must be above 0")
    in_order = sorted(lists, key=lambda each: each.category.kind is not CategoryKind.OPEN)
    settlements = (settle(entrants, in_order, attrgetter(name), Effort()) for name in _POOLED_BY[sharing])
    return Payout(tuple(in_order), tuple(settlements))
