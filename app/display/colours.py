"""A palette from a club's accent colour, with every text kept readable (WCAG 2 contrast of 4.5)."""

from typing import NamedTuple

_READABLE = 4.5


class Colour(NamedTuple):
    red: int
    green: int
    blue: int

    @classmethod
    def from_hex(cls, digits: str) -> "Colour":
        return cls(*bytes.fromhex(digits))

    def __str__(self) -> str:
        return "#" + bytes(self).hex()

    @property
    def luminance(self) -> float:
        shares = (channel / 255 for channel in self)
        red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in shares)
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    def contrast(self, other: "Colour") -> float:
        darker, lighter = sorted((self.luminance, other.luminance))
        return (lighter + 0.05) / (darker + 0.05)

    def mixed(self, other: "Colour", share: float) -> "Colour":
        return Colour(*(round(own + (theirs - own) * share) for own, theirs in zip(self, other, strict=True)))


BLACK, WHITE = Colour(0, 0, 0), Colour(255, 255, 255)
# --card, --paper and --note in static/site.css: what accented text can stand on.
_LIGHT_GROUNDS = tuple(map(Colour.from_hex, ("ffffff", "f7f4ee", "faf1d9")))
_DARK_GROUNDS = tuple(map(Colour.from_hex, ("1c221f", "131715", "37301b")))


def palette(accent: Colour, *, is_dark: bool) -> dict[str, Colour]:
    """The style sheet's variables that follow the accent."""
    grounds = _DARK_GROUNDS if is_dark else _LIGHT_GROUNDS
    tint = grounds[0].mixed(accent, 0.1)
    shades = (accent.mixed(WHITE if is_dark else BLACK, step / 20) for step in range(21))
    link = next(shade for shade in shades if min(map(shade.contrast, (*grounds, tint))) >= _READABLE)
    return {"accent": accent, "on-accent": max(WHITE, BLACK, key=accent.contrast), "link": link, "tint": tint}
