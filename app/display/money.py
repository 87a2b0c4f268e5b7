"""Amounts of money, with whatever currency sign they were typed with."""

from dataclasses import dataclass
from fractions import Fraction

from app.display.text import localised


@dataclass(frozen=True)
class Currency:
    sign: str = ""
    is_first: bool = True

    def write(self, cents: Fraction | int, *, has_cents: bool = False) -> str:
        """Rounded down to the cent, as a share is: €100, 33.33 zł."""
        whole, rest = divmod(int(cents), 100)
        amount = localised(f"{whole}.{rest:02}") if rest or has_cents else str(whole)
        if not self.sign:
            return amount
        gap = "\xa0" if self.sign[-1].isalpha() or not self.is_first else ""
        return f"{self.sign}{gap}{amount}" if self.is_first else f"{amount}{gap}{self.sign}"
