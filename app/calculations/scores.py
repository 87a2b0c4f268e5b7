"""Chess scores, which are exact multiples of ½."""

from fractions import Fraction

WIN = Fraction(1)
DRAW = Fraction(1, 2)
LOSS = Fraction(0)

Score = Fraction | float


def half_points(score: Score, *, games: int | None = None) -> int:
    """Count a score in half points, checking that so many games could have produced it.

    >>> half_points(3.5, games=5)
    7
    """
    numerator, denominator = score.as_integer_ratio()
    if numerator < 0 or denominator > 2:
        raise ValueError(f"a score is a multiple of ½ and not negative, unlike {score}")
    halves = 2 * numerator // denominator
    if games is not None and halves > 2 * games:
        raise ValueError(f"a score of {score} cannot come from {games} games")
    return halves
