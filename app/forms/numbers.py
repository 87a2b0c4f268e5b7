"""Numbers as people type them. The text is checked before it is converted, so no `nan` or `1e400` gets in."""

import re
from decimal import Decimal
from fractions import Fraction

from app.display.text import localised, quoted
from app.i18n import _

_LONGEST_NUMBER = 30
# Copying from a web page or a chat often brings these along unseen, and some would turn the text after them round.
_INVISIBLE = dict.fromkeys([0x061C, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2060, 0x206A), 0xFEFF])

_DECIMAL = re.compile(r"(?=.*\d)(\d*)[.,](\d*)")
_WITH_HALF = re.compile(r"(?:(\d+)\s*)?½|(?:(\d+)\s+)?1[/⁄]2")
_THOUSANDS_OR_DECIMAL = re.compile(r"[1-9][.,]\d{3}")
_RUN_ON_HALF = re.compile(r"(\d+)1[/⁄]2")
_OUT_OF = re.compile(r".+/\s*\d+")


class UnreadableError(ValueError):
    """Says in a sentence what is wrong with some text. The field puts its name before it, and what to enter after."""


def tidy(text: str) -> str:
    return text.translate(_INVISIBLE).strip()


def _ambiguous(text: str, one: str, other: str) -> UnreadableError:
    return UnreadableError(_("{text} could mean {one} or {other}.", text=quoted(text), one=one, other=other))


def read_number(text: str) -> Fraction | int:
    """Read `3`, `3.5`, `3,5`, `3½`, `3 1/2` or `½`, exactly."""
    if len(text) > _LONGEST_NUMBER:
        raise UnreadableError(_("{text} is too long.", text=quoted(text)))
    if text.isdecimal():
        return int(text)
    if _THOUSANDS_OR_DECIMAL.fullmatch(text):
        as_decimal = f"{text[0]}.{text[2:]}".rstrip("0").removesuffix(".")
        raise _ambiguous(text, text[0] + text[2:], localised(as_decimal))
    if match := _DECIMAL.fullmatch(text):
        return Fraction(int(match[1] + match[2]), 10 ** len(match[2]))
    if match := _WITH_HALF.fullmatch(text):
        return int(match[1] or match[2] or 0) + Fraction(1, 2)
    if match := _RUN_ON_HALF.fullmatch(text):
        raise _ambiguous(text, f"{match[1]}½", f"{match[1]}1 ÷ 2")
    if _OUT_OF.fullmatch(text):
        raise UnreadableError(_("{text} is two numbers.", text=quoted(text)))
    if text[:1] in ("-", "−") and text[1:2].isdecimal():
        raise UnreadableError(_("{text} is negative.", text=quoted(text)))
    raise UnreadableError(_("{text} is not a number.", text=quoted(text)))


def read_whole_number(text: str) -> int:
    value = read_number(text)
    if value.denominator != 1:
        raise UnreadableError(_("{text} is not a whole number.", text=quoted(text)))
    return int(value)


def plain_number(value: Fraction | float) -> str:
    """With a decimal point where it needs one, and never an exponent."""
    numerator, denominator = value.as_integer_ratio()
    if denominator <= 2:
        return str(numerator if denominator == 1 else numerator / 2)
    return format(Decimal(repr(float(value))), "f")


def write_number(value: Fraction | float) -> str:
    """The text that `read_number` reads back as the same number."""
    text = plain_number(value)
    return text + "0" if len(text) == 5 and _THOUSANDS_OR_DECIMAL.fullmatch(text) else text
