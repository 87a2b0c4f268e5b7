"""Ratings that look like a slip of the finger."""

from collections.abc import Sequence
from statistics import median_high, median_low

# One digit too few, or a wrong first one, takes a rating out of this range and far from the others.
_LOWEST_USUAL, _HIGHEST_USUAL = 1000, 2900
_FAR = 800


def odd_places(ratings: Sequence[float | None], own: float | None = None) -> list[int]:
    """Counted from 1, the opponents whose rating is both unusual and far from the rest.

    >>> odd_places([1850, 185, None, 1900]), odd_places([450, 185, 620]), odd_places([185], own=1800)
    ([2], [], [1])
    """
    known = [rating for rating in (*ratings, own) if rating]
    return [
        place
        for place, rating in enumerate(ratings, 1)
        if rating
        if (rating < _LOWEST_USUAL and median_high(known) - rating >= _FAR)
        or (rating > _HIGHEST_USUAL and rating - median_low(known) >= _FAR)
    ]
