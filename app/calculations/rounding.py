"""The two roundings that rating rules use. Python's `round` sends halves to the even number: neither."""

from fractions import Fraction


def half_up(value: Fraction | float) -> int:
    """Round to the nearest whole number, halves upward.

    >>> half_up(62.5), half_up(-2.5)
    (63, -2)
    """
    numerator, denominator = value.as_integer_ratio()
    return (2 * numerator + denominator) // (2 * denominator)


def half_away_from_zero(value: Fraction | float) -> int:
    """Round as FIDE rounds a rating change (B.02 8.3.4).

    >>> half_away_from_zero(2.5), half_away_from_zero(-2.5)
    (3, -3)
    """
    return half_up(value) if value >= 0 else -half_up(-value)
