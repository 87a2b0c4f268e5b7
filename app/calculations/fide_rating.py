"""FIDE's rating change (Rating Regulations B.02, 1 March 2024, amended 1 October 2025)."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from app.calculations.fide_k import k_rule
from app.calculations.fide_tables import expected_hundredths
from app.calculations.rounding import half_away_from_zero
from app.calculations.scores import Score, half_points

RATING_FLOOR = 1400  # 7.2.1
_WIDEST_COUNTED_GAP = 400  # 8.3.1
_UNCAPPED_FROM = 2650  # 8.3.1
_MOST_K_TIMES_GAMES = 700  # 8.3.3


class Speed(StrEnum):
    STANDARD = "standard"
    RAPID = "rapid"
    BLITZ = "blitz"


def counted_gap(rating: int, opponent: int, *, speed: Speed = Speed.STANDARD) -> int:
    """The rating gap to look up, after the 400-point rule (8.3.1).

    Only the player's own rating lifts the rule, and only in standard chess.

    >>> counted_gap(2649, 2149), counted_gap(2650, 2150), counted_gap(2150, 2650)
    (400, 500, -400)
    """
    gap = rating - opponent
    if rating >= _UNCAPPED_FROM and speed == Speed.STANDARD:
        return gap
    return max(-_WIDEST_COUNTED_GAP, min(_WIDEST_COUNTED_GAP, gap))


def usual_k(rating: int) -> int:
    """The K of an established adult who has never been rated higher than now (8.3.3)."""
    return k_rule(rating).k


def limited_k(k: int, games: int) -> int:
    """K after the rule that K × games may not pass 700 in one period (8.3.3).

    >>> limited_k(40, 17), limited_k(40, 18)
    (40, 38)
    """
    if k <= 0:
        raise ValueError(f"K must be above 0, not {k}")
    return _MOST_K_TIMES_GAMES // games if k * games > _MOST_K_TIMES_GAMES else k


@dataclass(frozen=True)
class RatingChange:
    k: int
    score: Fraction
    expected: Fraction
    change: Fraction
    new_rating: int

    @property
    def becomes_unrated(self) -> bool:
        return self.new_rating < RATING_FLOOR


def rating_change(rating: int, opponents: Sequence[int], score: Score, *, k: int) -> RatingChange:
    """The standard rating change for a total score, if these are the period's only games (8.3.2).

    >>> result = rating_change(1922, [1798, 1801, 1897], 2, k=40)
    >>> float(result.change), result.new_rating
    (5.6, 1928)
    """
    halves = half_points(score, games=len(opponents))
    expected = sum(expected_hundredths(counted_gap(rating, opponent)) for opponent in opponents)
    return total_change(rating, halves, expected, k=k, games=len(opponents))


def total_change(rating: int, halves: int, expected: int, *, k: int, games: int) -> RatingChange:
    """The change for half points scored and hundredths expected, in a period of so many games."""
    k = limited_k(k, games)
    change = Fraction(k * (50 * halves - expected), 100)
    return RatingChange(
        k=k,
        score=Fraction(halves, 2),
        expected=Fraction(expected, 100),
        change=change,
        new_rating=rating + half_away_from_zero(change),  # 8.3.4: the change is rounded, not the sum
    )
