"""One standard game on Lichess, as its source code rated it in August 2026."""

import math
from dataclasses import dataclass

from app.calculations.glicko import GlickoGame, glicko_1
from app.calculations.scores import Score

LOWEST_RD, HIGHEST_RD = 45, 500
LOWEST_RATING = 400
WHITES_EDGE = 11.782457
GAIN_FACTORS = {"ultrabullet": 1.013, "bullet": 1.010, "blitz": 1.005, "rapid": 1.015, "classical": 1.010}
_MOST_CHANGE = 700
# Lichess shows ratings cut down to whole numbers, so on average half a point is hidden.
_HIDDEN = 0.5


@dataclass(frozen=True)
class LichessGame:
    expected: float
    weight: float
    step: float
    # Before the gain factor and the limits, and after them.
    glicko_change: float
    exact_change: float
    change: int
    new_rating: int


def rate_lichess_game(
    rating: int,
    opponent: int,
    score: Score,
    *,
    rd: float = LOWEST_RD,
    opponent_rd: float = LOWEST_RD,
    is_white: bool = True,
    speed: str = "blitz",
) -> LichessGame:
    """Lichess runs Glicko-2 on each game with no growth in the deviation, which for the rating is Glicko-1.

    >>> rate_lichess_game(1500, 1500, 1).change
    6
    """
    if speed not in GAIN_FACTORS:
        raise ValueError(f"Lichess has no speed called {speed!r}")
    game = GlickoGame(opponent - (WHITES_EDGE if is_white else -WHITES_EDGE), opponent_rd, score)
    rated = glicko_1(rating, rd, [game])
    change = rated.rating - rating
    boosted = change * GAIN_FACTORS[speed] if change > 0 else change
    exact = max(-_MOST_CHANGE, min(0, LOWEST_RATING - rating - _HIDDEN), min(_MOST_CHANGE, boosted))
    shown = math.floor(_HIDDEN + exact)
    return LichessGame(game.expected(rating), game.weight, rated.step, change, exact, shown, rating + shown)
