"""Numbers as a chess player writes them. Templates have each of these as a filter."""

from collections.abc import Sequence
from datetime import date, datetime
from fractions import Fraction

from babel.dates import format_skeleton

from app.i18n import _, ngettext, pgettext
from app.i18n.languages import get_language

Number = Fraction | float

MINUS = "−"


def fixed(value: Number, places: int = 0) -> str:
    """With exactly so many decimals, halves away from zero: 12.25 → 12.3."""
    numerator, denominator = value.as_integer_ratio()
    digits = str((2 * abs(numerator) * 10**places + denominator) // (2 * denominator)).zfill(places + 1)
    sign = MINUS if numerator < 0 and digits.strip("0") else ""
    return f"{sign}{digits[:-places]}{get_language().decimal_mark}{digits[-places:]}" if places else sign + digits


def trimmed(value: Number, places: int = 2) -> str:
    """With the decimals it needs, up to so many: 1500, 1500.5."""
    return fixed(value, places).rstrip("0").rstrip(".,")


def signed(value: Number, places: int = 0) -> str:
    """As a change: +20.5, −11.5, 0.0."""
    text = fixed(value, places)
    return f"+{text}" if text[0] != MINUS and text.strip("0.,") else text


def fide_change(value: Number) -> str:
    """A FIDE change in full: tenths, or hundredths where an unusual K produces them."""
    return signed(value, 2).removesuffix("0")


def term(value: Number, places: int = 0) -> str:
    """As the next term of a sum: "+ 240", "− 87"."""
    text = fixed(value, places)
    return f"{MINUS} {text[1:]}" if text[0] == MINUS else f"+ {text}"


def points(score: Number) -> str:
    """A score: ½, 3, 3½."""
    numerator, denominator = score.as_integer_ratio()
    whole, half = divmod(2 * numerator // denominator, 2)
    return f"{whole or ''}½" if half else str(whole)


def score(value: Number, has_fractions: bool = True) -> str:
    """Points or a tiebreak, in any scoring system: 3½, 12¼, 21.33."""
    numerator, denominator = value.as_integer_ratio()
    if denominator == 1 and numerator >= 0:
        return str(numerator)
    if not has_fractions or denominator not in (2, 4) or numerator < 0:
        return trimmed(value)
    whole, quarters = divmod(4 * numerator // denominator, 4)
    return f"{whole or ''}{'¼½¾'[quarters - 1]}"


def localised(number: str) -> str:
    """A number that was written with a decimal point."""
    return number.replace(".", get_language().decimal_mark)


def grouped(count: int) -> str:
    """A large count, such as a limit: 20,000. Never a rating."""
    return f"{count:,}" if get_language().decimal_mark == "." else f"{count:,}".replace(",", "\N{NO-BREAK SPACE}")


def percent(share: Number) -> str:
    return _("{number}%", number=fixed(share * 100))


def chance(share: float) -> str:
    """A model's whole percentage, which never rounds to a certainty."""
    if 0 < share < 0.005:
        return _("under 1%")
    return _("over 99%") if 0.995 <= share < 1 else percent(share)


def points_with_unit(value: Number) -> str:
    """½ point, 1 point, 2½ points. A plural form takes whole numbers only, so the halves have their own messages."""
    if value == int(value):
        return ngettext("{count} point", "{count} points", int(value))
    if value == 0.5:
        return _("½ point")
    if value < 2:
        # French keeps the singular up to 2.
        return pgettext("fewer than two", "{score} points", score=score(value))
    return _("{score} points", score=score(value))


def listed(items: Sequence[object]) -> str:
    """As in a sentence: "a, b and c"."""
    *others, last = map(str, items or [""])
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def alternatives(items: Sequence[object]) -> str:
    """As in a sentence: "a, b or c"."""
    *others, last = map(str, items or [""])
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last


def shortened(text: str, longest: int) -> str:
    """A visitor's text, fit to sit in a message."""
    short = text if len(text) <= longest else text[:longest] + "…"
    return "".join(letter if letter.isprintable() else " " for letter in short)


def day(when: date, *, has_year: bool = True) -> str:
    """As in "12 January 2026"."""
    return format_skeleton("yMMMMd" if has_year else "MMMMd", when, locale=get_language().date_locale)


def moment(when: datetime) -> str:
    return f"{day(when.date())}, {when:%H:%M} UTC"


def quoted(text: str, longest: int = 30) -> str:
    return _("“{text}”", text=shortened(text, longest))


def with_semicolons(items: Sequence[str]) -> str:
    return pgettext("between long items of a list", "; ").join(items)


def some_of(items: Sequence[str], most: int = 8) -> str:
    """A list for a warning, which stays short however much is odd."""
    first, more = with_semicolons(items[:most]), len(items) - most
    return ngettext("{first}; and {count} more", "{first}; and {count} more", more, first=first) if more > 0 else first


FILTERS = (
    *(fixed, trimmed, signed, fide_change, term, points, score, grouped, percent, chance),
    *(points_with_unit, listed, alternatives, with_semicolons, some_of),
)
