"""One rating period of Glicko-1 or Glicko-2, from Mark Glickman's two papers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from app.calculations.scores import Score, half_points

DEFAULT_VOLATILITY = 0.06
DEFAULT_TAU = 0.5
_SCALE = 400 / math.log(10)
_TOLERANCE = 1e-6
_MOST_STEPS = 200


@dataclass(frozen=True)
class GlickoGame:
    opponent: float
    opponent_rd: float
    score: Score

    @property
    def weight(self) -> float:
        """The papers' g: a game tells less, the less sure the opponent's rating is."""
        return 1 / math.sqrt(1 + 3 * (self.opponent_rd / _SCALE / math.pi) ** 2)

    def expected(self, rating: float) -> float:
        return 1 / (1 + math.exp(-self.weight * (rating - self.opponent) / _SCALE))


@dataclass(frozen=True)
class GlickoRating:
    rating: float
    rd: float
    # None in Glicko-1.
    volatility: float | None
    # The weighted score above expectation, and the rating points that each unit of it was worth.
    surplus: float
    step: float

    @property
    def interval(self) -> tuple[float, float]:
        """Where the player's strength lies, with 95% confidence."""
        return self.rating - 1.96 * self.rd, self.rating + 1.96 * self.rd


def _evidence(rating: float, games: Sequence[GlickoGame]) -> tuple[float, float]:
    information = surplus = 0.0
    for game in games:
        expected = game.expected(rating)
        information += game.weight**2 * expected * (1 - expected)
        surplus += game.weight * (half_points(game.score, games=1) / 2 - expected)
    return information, surplus


def _updated(rating: float, variance: float, evidence: tuple[float, float], volatility: float | None) -> GlickoRating:
    information, surplus = evidence
    new_variance = 1 / (1 / variance + information)
    step = _SCALE * new_variance
    return GlickoRating(rating + step * surplus, _SCALE * math.sqrt(new_variance), volatility, surplus, step)


def glicko_1(rating: float, rd: float, games: Sequence[GlickoGame]) -> GlickoRating:
    """`rd` is the deviation at the start of the period, already grown for any idle time.

    >>> games = [GlickoGame(1400, 30, 1), GlickoGame(1550, 100, 0), GlickoGame(1700, 300, 0)]
    >>> round(glicko_1(1500, 200, games).rating)
    1464
    """
    if rd <= 0:
        raise ValueError(f"a deviation must be above 0, not {rd}")
    return _updated(rating, (rd / _SCALE) ** 2, _evidence(rating, games), None)


def _new_volatility(variance: float, evidence: tuple[float, float], volatility: float, tau: float) -> float:
    """Step 5 of the Glicko-2 paper, by the Illinois method."""
    information, surplus = evidence
    spread, shift_squared, old = variance + 1 / information, (surplus / information) ** 2, 2 * math.log(volatility)

    def f(x: float) -> float:
        grown = math.exp(x)
        return grown * (shift_squared - spread - grown) / (2 * (spread + grown) ** 2) - (x - old) / tau**2

    a, b = old, math.log(shift_squared - spread) if shift_squared > spread else old - tau
    while shift_squared <= spread and f(b) < 0:
        b -= tau
    f_a, f_b = f(a), f(b)
    for _ in range(_MOST_STEPS):
        if abs(b - a) <= _TOLERANCE or f_a == f_b:
            break
        c = a + (a - b) * f_a / (f_b - f_a)
        a, f_a = (b, f_b) if f(c) * f_b <= 0 else (a, f_a / 2)
        b, f_b = c, f(c)
    return math.exp(a / 2)


def glicko_2(
    rating: float,
    rd: float,
    games: Sequence[GlickoGame],
    *,
    volatility: float = DEFAULT_VOLATILITY,
    tau: float = DEFAULT_TAU,
) -> GlickoRating:
    """A period without games only widens the deviation."""
    if min(rd, volatility, tau) <= 0:
        raise ValueError("the deviation, the volatility and tau must all be above 0")
    variance, evidence = (rd / _SCALE) ** 2, _evidence(rating, games)
    if evidence[0]:
        volatility = _new_volatility(variance, evidence, volatility, tau)
    return _updated(rating, variance + volatility**2, evidence, volatility)
