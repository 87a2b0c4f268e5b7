"""One player's US Chess rating (Glickman and Doan, *The US Chess Rating System*, 26 July 2025)."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from app.calculations.elo import expected_score, whole_rating
from app.calculations.scores import Score, half_points

BONUS_THRESHOLD = 10  # from 1 January 2025
LOWEST_RATING = 100
HIGHEST_SPECIAL_RATING = 2700
MOST_GAMES_FOR_SPECIAL_FORMULA = 8
_ADULT_START = 1300


class Record(StrEnum):
    """Of the games before this event."""

    MIXED = "mixed"
    ALL_WINS = "all-wins"
    ALL_LOSSES = "all-losses"


@dataclass(frozen=True)
class UsPlayer:
    rating: float
    career_games: int
    record: Record = Record.MIXED
    floor: int = LOWEST_RATING

    @classmethod
    def unrated(cls, age: int | None = None) -> "UsPlayer":
        """A newcomer with no other rating, taken for an adult if the age is unknown."""
        return cls(_ADULT_START if age is None else min(50 * age, _ADULT_START), 0)

    @property
    def effective_games(self) -> float:
        """How many games the old rating weighs as: fewer, the lower it is."""
        most = 50 / math.sqrt(0.662 + 0.00000739 * (2569 - self.rating) ** 2) if self.rating <= 2355 else 50
        return min(self.career_games, most)

    @property
    def needs_special_formula(self) -> bool:
        return self.career_games <= MOST_GAMES_FOR_SPECIAL_FORMULA or self.record != Record.MIXED


@dataclass(frozen=True)
class StandardWorking:
    expected: float
    k: float
    # Below 1 for a master in a dual-rated event.
    dual_factor: float
    base_change: float
    # None where the games do not allow a bonus.
    bonus_from: float | None

    @property
    def bonus(self) -> float:
        return 0.0 if self.bonus_from is None else max(0.0, self.base_change - self.bonus_from)


@dataclass(frozen=True)
class Estimate:
    before_limits: float
    unrounded_rating: float
    # None under the special formula.
    standard: StandardWorking | None

    @property
    def new_rating(self) -> int:
        return whole_rating(self.unrounded_rating)


def _standard(
    player: UsPlayer, opponents: Sequence[float], *, is_dual: bool, most_meetings: int
) -> Callable[[float], Estimate]:
    games = len(opponents)
    expected = sum(expected_score(player.rating, opponent) for opponent in opponents)
    dual_factor = min(1.0, max(0.25, 6.5 - 0.0025 * player.rating)) if is_dual else 1.0
    k = dual_factor * 800 / (player.effective_games + games)
    allows_bonus = (games == 3 and most_meetings == 1) or (games > 3 and most_meetings <= 2)
    bonus_from = BONUS_THRESHOLD * math.sqrt(max(games, 4)) if allows_bonus else None

    def estimate(score: float) -> Estimate:
        working = StandardWorking(expected, k, dual_factor, k * (score - expected), bonus_from)
        rating = player.rating + working.base_change + working.bonus
        return Estimate(rating, max(rating, player.floor, LOWEST_RATING), working)

    return estimate


def _special(player: UsPlayer, opponents: Sequence[float]) -> Callable[[float], Estimate]:
    """The rating at which the old games and the new, on a straight-line expectation, add up to the points scored."""
    weight = player.effective_games
    shift, earlier_share = {Record.MIXED: (0, 0.5), Record.ALL_WINS: (-400, 1), Record.ALL_LOSSES: (400, 0)}[
        player.record
    ]
    anchor = player.rating + shift
    weighted = [(anchor, weight), *((opponent, 1.0) for opponent in opponents)]
    # The expectation is straight between these corners, so it can be solved exactly.
    corners = sorted({rating + side for rating, _ in weighted for side in (-400, 0, 400)})
    totals = [
        round(sum(games * min(1.0, max(0.0, 0.5 + (corner - rating) / 800)) for rating, games in weighted), 9)
        for corner in corners
    ]

    def estimate(score: float) -> Estimate:
        target = min(round(score + weight * earlier_share, 9), totals[-1])
        first, last = bisect_left(totals, target), bisect_right(totals, target)
        if first < last:  # a whole range of ratings fits: take the one nearest the anchor
            rating = min(max(anchor, corners[first]), corners[last - 1])
        else:
            share = (target - totals[first - 1]) / (totals[first] - totals[first - 1])
            rating = corners[first - 1] + share * (corners[first] - corners[first - 1])
        return Estimate(rating, max(min(rating, HIGHEST_SPECIAL_RATING), player.floor, LOWEST_RATING), None)

    return estimate


def estimates(
    player: UsPlayer,
    opponents: Sequence[float],
    scores: Sequence[Score],
    *,
    is_dual: bool = False,
    most_meetings: int = 1,
) -> list[Estimate]:
    """The new rating for each of several total scores against the same opponents."""
    if not opponents:
        raise ValueError("a rating needs at least one game")
    if player.needs_special_formula:
        for_score = _special(player, opponents)
    else:
        for_score = _standard(player, opponents, is_dual=is_dual, most_meetings=most_meetings)
    return [for_score(half_points(score, games=len(opponents)) / 2) for score in scores]


def estimate(
    player: UsPlayer, opponents: Sequence[float], score: Score, *, is_dual: bool = False, most_meetings: int = 1
) -> Estimate:
    """One pass of the system. The federation makes two, the second with the opponents' new ratings.

    >>> estimate(UsPlayer(1500, 7), [1600, 1200], 2).new_rating
    1567
    """
    return estimates(player, opponents, [score], is_dual=is_dual, most_meetings=most_meetings)[0]
