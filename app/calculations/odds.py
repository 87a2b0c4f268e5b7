"""A model of results in classical over-the-board chess. docs/rules.md gives its basis and its limits."""

from collections.abc import Sequence
from dataclasses import dataclass

from app.calculations.elo import expected_score
from app.calculations.scores import Score, half_points


@dataclass(frozen=True)
class Chances:
    win: float
    draw: float
    loss: float


WHITES_EDGE = 25


def game_chances(rating: float, opponent: float, edge: float = 0) -> Chances:
    """Split Elo's expected score into results. Stronger and closer players draw more.

    `edge` is what the player's colour is worth in rating points.

    >>> game_chances(2000, 2000)
    Chances(win=0.3125, draw=0.375, loss=0.3125)
    """
    expected = expected_score(rating + edge, opponent)
    level = min(max(((rating + opponent) / 2 - 500) / 4000, 0.05), 0.60)
    draw = min(4 * expected * (1 - expected) * level, 1.8 * min(expected, 1 - expected))
    return Chances(expected - draw / 2, draw, 1 - expected - draw / 2)


def score_chances(rating: float, opponents: Sequence[float]) -> list[float]:
    """The chance of each total, indexed by half points, taking the games to be independent."""
    totals = [1.0]
    for opponent in opponents:
        game = game_chances(rating, opponent)
        totals = [
            same * game.loss + half_less * game.draw + point_less * game.win
            for same, half_less, point_less in zip([*totals, 0, 0], [0, *totals, 0], [0, 0, *totals], strict=True)
        ]
    return totals


def chance_of_at_least(points: Score, rating: float, opponents: Sequence[float]) -> float:
    """The chance of scoring so many points or more.

    >>> round(chance_of_at_least(3.5, 1800, [1650, 1750, 1820, 1900, 2000]), 3)
    0.149
    """
    halves = half_points(points)
    return min(1.0, sum(score_chances(rating, opponents)[halves:], 0.0)) if halves else 1.0
