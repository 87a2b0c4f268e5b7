"""What each title's norm demands (FIDE Title Regulations B.01, 1 January 2024)."""

from dataclasses import dataclass
from fractions import Fraction

from app.calculations.fide_tables import dp

NORM_GAMES = 9  # 1.4.1a
LOWEST_PERCENT = 35  # 1.4.8b
TITLES = ("GM", "IM", "FM", "CM", "WGM", "WIM", "WFM", "WCM")
TITLE_HOLDERS = frozenset(TITLES) - {"CM", "WCM"}  # 1.4.5a


def whole_percent(halves: int, games: int) -> int:
    """A score as a percentage, half up (1.4.9)."""
    return (100 * halves + games) // (2 * games)


@dataclass(frozen=True)
class NormStandard:
    title: str
    performance: int  # 1.4.8
    lowest_average: int  # 1.4.8a
    floor: int  # 1.4.6b
    senior_titles: tuple[str, ...]  # 1.4.5b–e

    def average_needed(self, halves: int, games: int) -> int | None:
        """The lowest average at which so many half points are enough; `None` below 35%.

        >>> IM.average_needed(13, 9), IM.average_needed(14, 9), IM.average_needed(6, 9)
        (2284, 2230, None)
        """
        percent = whole_percent(halves, games)
        return max(self.lowest_average, self.performance - dp(percent)) if percent >= LOWEST_PERCENT else None

    def score_needed(self, average: int, games: int) -> Fraction | None:
        """The lowest score that is enough against this average; `None` if the average is too low for any."""
        for halves in range(2 * games + 1):
            needed = self.average_needed(halves, games)
            if needed is not None and needed <= average:
                return Fraction(halves, 2)
        return None


GM = NormStandard("GM", 2600, 2380, 2200, ("GM",))
IM = NormStandard("IM", 2450, 2230, 2050, ("GM", "IM"))
WGM = NormStandard("WGM", 2400, 2180, 2000, ("GM", "IM", "WGM"))
WIM = NormStandard("WIM", 2250, 2030, 1850, ("GM", "IM", "WGM", "WIM"))
STANDARDS = (GM, IM, WGM, WIM)


def thresholds(games: int) -> list[tuple[Fraction, list[int]]]:
    """The table of Annex 1.7: each score that can matter, highest first, with every title's lowest average."""
    rows = []
    for halves in range(2 * games + 1):
        averages = [needed for standard in STANDARDS if (needed := standard.average_needed(halves, games))]
        if averages:
            rows.append((Fraction(halves, 2), averages))
            if averages[0] == GM.lowest_average:
                break
    return rows[::-1]


def norm_level(tpr: int, games: int) -> NormStandard | None:
    """The higher of the GM and IM performances that a TPR reaches. That alone is not a norm.

    >>> norm_level(2599, 9).title, norm_level(2700, 8)
    ('IM', None)
    """
    if games < NORM_GAMES:
        return None
    return next((standard for standard in (GM, IM) if tpr >= standard.performance), None)
