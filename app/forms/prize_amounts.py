"""Sums of money, as a prize list writes them."""

import re
import unicodedata

from app.display.text import quoted
from app.forms.numbers import UnreadableError
from app.i18n import _

_CURRENCY_WORDS = re.compile(
    "eur|euros?|usd|gbp|chf|[cn][az]d|aud|[nsd][oek]k|isk|pln|czk|huf|ron|bgn|rsd|uah|rub|try|inr|cny|jpy|brl|ars|mxn"
    "|zar|kr|zł|kč|ft|lei|fr|rs|tl",
    re.IGNORECASE,
)
FIGURE = r"[0-9]+(?:[.,'’][0-9]+)*"
_AMOUNT = re.compile(r"([1-9][0-9]{0,8}|0)(?:[.,]([0-9]{1,2}))?")
_GROUPED = re.compile(r"([1-9][0-9]{0,2}([.,'’])[0-9]{3})(?:(?!\2)[.,]([0-9]{2}))?")
# As French and German write 1 500 and 10 000. Nobody gives a prize of 1 and then one of 500.
_SPACED_THOUSANDS = re.compile(r"(?<![\w.,])([1-9] |[1-9][0-9]?(?:[\xa0\u202f]| (?=0)))([0-9]{3})(?![0-9])")


def is_currency(piece: str) -> bool:
    has_sign = unicodedata.category(piece[-1]) == "Sc" and re.fullmatch("[A-Z]{0,2}", piece[:-1])
    return bool(has_sign or _CURRENCY_WORDS.fullmatch(piece.removesuffix(".")))


def _two_ways(text: str, line: int) -> UnreadableError:
    return UnreadableError(
        _("in line {line}, {text} can be read in two ways. Write a thousand as 1000.", line=line, text=quoted(text))
    )


def with_thousands_joined(text: str) -> str:
    return _SPACED_THOUSANDS.sub(lambda match: match[1][:-1] + match[2], text)


def read_cents(piece: str, line: int) -> int:
    if match := _GROUPED.fullmatch(piece):
        # 1,500 is one prize, since 500 would not follow 1. But 300,200 may be two.
        if re.fullmatch("[0-9]{3},[1-9][0-9]{2}", piece):
            raise _two_ways(piece, line)
        return int(match[1].replace(match[2], "") + (match[3] or "00"))
    match = _AMOUNT.fullmatch(piece)
    if match and (cents := int(match[1] + (match[2] or "").ljust(2, "0"))):
        return cents
    if re.fullmatch("0[0-9]{2}", piece):
        raise _two_ways(piece, line)
    if match:
        raise UnreadableError(_("in line {line}, a prize is 0. Leave it out.", line=line))
    raise UnreadableError(_("in line {line}, {text} is not an amount.", line=line, text=quoted(piece)))
