"""The two conversion tables of the FIDE Rating Regulations (B.02 8.1, 1 March 2024)."""

from bisect import bisect_left
from collections.abc import Iterable

# fmt: off
# Table 8.1.1: dp for 50% to 100%.
_DP = (
      0,   7,  14,  21,  29,  36,  43,  50,  57,  65,
     72,  80,  87,  95, 102, 110, 117, 125, 133, 141,
    149, 158, 166, 175, 184, 193, 202, 211, 220, 230,
    240, 251, 262, 273, 284, 296, 309, 322, 336, 351,
    366, 383, 401, 422, 444, 470, 501, 538, 589, 677,
    800,
)

# Table 8.1.2: the widest rating gap at which the higher-rated player expects 0.50, 0.51, ... 0.99.
_WIDEST_GAP = (
      3,  10,  17,  25,  32,  39,  46,  53,  61,  68,
     76,  83,  91,  98, 106, 113, 121, 129, 137, 145,
    153, 162, 170, 179, 188, 197, 206, 215, 225, 235,
    245, 256, 267, 278, 290, 302, 315, 328, 344, 357,
    374, 391, 411, 432, 456, 484, 517, 559, 619, 735,
)
# fmt: on


def dp(percent: int) -> int:
    """The rating difference that a whole percentage score stands for (table 8.1.1).

    >>> dp(80), dp(38), dp(100)
    (240, -87, 800)
    """
    if not 0 <= percent <= 100:
        raise ValueError(f"a percentage lies between 0 and 100, unlike {percent}")
    return _DP[percent - 50] if percent >= 50 else -_DP[50 - percent]


def expected_hundredths(gap: int) -> int:
    """The expected score, in hundredths, of a player rated `gap` above the opponent (table 8.1.2).

    >>> expected_hundredths(400), expected_hundredths(-100)
    (92, 36)
    """
    steps = bisect_left(_WIDEST_GAP, abs(gap))
    return 50 + steps if gap >= 0 else 50 - steps


_CERTAIN_GAP = _WIDEST_GAP[-1] + 1
_BY_GAP = {gap: expected_hundredths(gap) for gap in range(-_CERTAIN_GAP, _CERTAIN_GAP)}


def total_expected_hundredths(rating: int, opponents: Iterable[int]) -> int:
    """The same, added up over many opponents at once."""
    return sum([_BY_GAP.get(rating - opponent, 100 * (rating > opponent)) for opponent in opponents])
