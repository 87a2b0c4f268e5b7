"""Plain Elo: the logistic curve and one K, with none of a federation's extra rules."""

import math
from dataclasses import dataclass

from app.calculations.scores import Score, half_points

DEFAULT_K = 32


def expected_score(rating: float, opponent: float) -> float:
    """The average score per game that the two ratings predict.

    >>> round(expected_score(1500, 1600), 4)
    0.3599
    """
    return 1 / (1 + math.pow(10, (opponent - rating) / 400))


def whole_rating(rating: float) -> int:
    """Round half up, reading a float that falls a hair short of a half as that half."""
    return math.floor(rating + 0.5 + 1e-9)


@dataclass(frozen=True)
class RatedGame:
    """One result, from both sides of the board."""

    expected: float
    change: float
    unrounded_rating: float
    new_rating: int
    opponent_change: float
    opponent_new_rating: int


def rate_game(rating: float, opponent: float, score: Score, *, k: float = DEFAULT_K) -> RatedGame:
    """Rate one game, taking both players to have the same K.

    >>> game = rate_game(1500, 1600, 1)
    >>> round(game.change, 2), game.new_rating, game.opponent_new_rating
    (20.48, 1520, 1580)
    """
    if k <= 0:
        raise ValueError(f"K must be above 0, not {k}")
    expected = expected_score(rating, opponent)
    change = k * (half_points(score, games=1) / 2 - expected)
    return RatedGame(
        expected=expected,
        change=change,
        unrounded_rating=rating + change,
        new_rating=whole_rating(rating + change),
        opponent_change=0 - change,  # a unary minus would turn no change into -0.0
        opponent_new_rating=whole_rating(opponent - change),
    )


def games_to_halve_gap(gap: float, *, k: float) -> int:
    """Games until an underrated player has made up half the gap, scoring as expected against true equals.

    >>> games_to_halve_gap(200, k=20)
    26
    """
    if gap <= 0 or k <= 0:
        raise ValueError("the gap and K must both be above 0")
    games, remaining = 0, gap
    while remaining > gap / 2:
        remaining -= k * (0.5 - expected_score(0, remaining))
        games += 1
    return games
