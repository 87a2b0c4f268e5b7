"""What each title's norm demands (FIDE Title Regulations B.01, 1 January 2024)."""

from dataclasses import dataclass

NORM_GAMES = 9  # 1.4.1a


@dataclass(frozen=True)
class NormStandard:
    title: str
    performance: int  # 1.4.8
    lowest_average: int  # 1.4.8a


GM = NormStandard("GM", 2600, 2380)
IM = NormStandard("IM", 2450, 2230)


def norm_level(tpr: int, games: int) -> NormStandard | None:
    """The higher of the GM and IM performances that a TPR reaches. That alone is not a norm.

    >>> norm_level(2599, 9).title, norm_level(2700, 8)
    ('IM', None)
    """
    if games < NORM_GAMES:
        return None
    return next((standard for standard in (GM, IM) if tpr >= standard.performance), None)
