"""A run of results against one level of opponent, rated by plain Elo after every game."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from app.calculations.elo import DEFAULT_K, rate_game, whole_rating
from app.calculations.scores import Score, half_points


@dataclass(frozen=True)
class Streak:
    # The start, then one after each game.
    ratings: tuple[float, ...]
    score: Fraction
    # The rating at which this score is the expected one; there is none at 0% or 100%.
    level: float | None

    @property
    def new_rating(self) -> int:
        return whole_rating(self.ratings[-1])

    @property
    def change(self) -> float:
        return self.ratings[-1] - self.ratings[0]


def rate_streak(rating: float, opponent: float, scores: Sequence[Score], *, k: float = DEFAULT_K) -> Streak:
    """Follow a rating through a run of results.

    >>> rate_streak(1800, 1900, [1] * 5, k=40).new_rating
    1915
    """
    ratings = [rating]
    for score in scores:
        ratings.append(rate_game(ratings[-1], opponent, score, k=k).unrounded_rating)
    won = sum(map(half_points, scores))
    dropped = 2 * len(scores) - won
    level = opponent + 400 * math.log10(won / dropped) if won and dropped else None
    return Streak(tuple(ratings), Fraction(won, 2), level)
