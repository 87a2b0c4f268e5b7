"""The `prizes` parameter: lists of amounts, each under the category that can win it."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass

from app.calculations.prizes import Category, CategoryKind, PrizeList, Sharing
from app.display.money import Currency
from app.display.text import quoted
from app.forms.choices import named_choices
from app.forms.fields import QueryField
from app.forms.numbers import UnreadableError
from app.forms.prize_categories import read_category
from app.i18n import _, lazy_gettext
from app.limits import LONGEST_NAME, LONGEST_PRIZE_TEXT, MOST_PRIZE_LISTS, MOST_PRIZES

SHARING = named_choices(
    {
        Sharing.EQUAL: lazy_gettext("Equal shares"),
        Sharing.HORT: lazy_gettext("Hort system"),
        Sharing.TIEBREAK: lazy_gettext("Tiebreak order"),
        Sharing.US_CHESS: lazy_gettext("US Chess pooling"),
    }
)

# Any other letters are more likely a category that has lost its colon.
_CURRENCY_WORDS = re.compile(
    "eur|euros?|usd|gbp|chf|[cn][az]d|aud|[nsd][oek]k|isk|pln|czk|huf|ron|bgn|rsd|uah|rub|try|inr|cny|jpy|brl|ars|mxn"
    "|zar|kr|zł|kč|ft|lei|fr|rs|tl",
    re.IGNORECASE,
)
_PIECE = re.compile(r"[0-9]+(?:[.,'’][0-9]+)*|[^\s0-9,]+")
_AMOUNT = re.compile(r"([1-9][0-9]{0,8}|0)(?:[.,]([0-9]{1,2}))?")
_GROUPED_WITH_CENTS = re.compile(r"([1-9][0-9]{0,2}([.,'’])[0-9]{3})(?!\2)[.,]([0-9]{2})")
# As French and German write 1 500. Nobody gives a prize of 1 and then one of 500.
_SPACED_THOUSANDS = re.compile(r"(?<![0-9.,])(?:[1-9] |[1-9][0-9]?[\xa0\u202f])[0-9]{3}(?![0-9])")
_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}[.,'’][0-9]{3}")


@dataclass(frozen=True)
class WrittenList:
    line: int
    prizes: PrizeList


@dataclass(frozen=True)
class Prizes:
    text: str
    lists: tuple[WrittenList, ...]
    currency: Currency


def _is_currency(piece: str) -> bool:
    has_sign = unicodedata.category(piece[-1]) == "Sc" and re.fullmatch("[A-Z]{0,2}", piece[:-1])
    return bool(has_sign or _CURRENCY_WORDS.fullmatch(piece.removesuffix(".")))


def _two_ways(text: str, line: int) -> UnreadableError:
    return UnreadableError(
        _("in line {line}, {text} can be read in two ways. Write a thousand as 1000.", line=line, text=quoted(text))
    )


def _cents(piece: str, line: int) -> int:
    if match := _GROUPED_WITH_CENTS.fullmatch(piece):
        return int(match[1].replace(match[2], "") + match[3])
    match = _AMOUNT.fullmatch(piece)
    if match and (cents := int(match[1] + (match[2] or "").ljust(2, "0"))):
        return cents
    if _THOUSANDS.fullmatch(piece) or re.fullmatch("0[0-9]{2}", piece):
        raise _two_ways(piece, line)
    if match:
        raise UnreadableError(_("in line {line}, a prize is 0. Leave it out.", line=line))
    raise UnreadableError(_("in line {line}, {text} is not an amount.", line=line, text=quoted(piece)))


def _parts(text: str) -> Iterator[tuple[int, str, list[str]]]:
    """Each list's line, label, and amounts with any currency signs among them."""
    for line, written in enumerate(text.split("\n"), 1):
        for part in filter(str.strip, written.split(";")):
            label, _colon, amounts = part.rpartition(":")
            if spaced := _SPACED_THOUSANDS.search(amounts):
                raise _two_ways(spaced[0], line)
            yield line, " ".join(label.split()), _PIECE.findall(amounts)


def second_list(line: int, label: str, category: Category) -> str:
    """The error for a category that has a list already."""
    if category.kind is CategoryKind.OPEN:
        return _("line {line} starts a second main list. Put all the main prizes side by side.", line=line)
    return _(
        "line {line} starts a second list for {category}. Put its prizes side by side.",
        line=line,
        category=quoted(label),
    )


def _list(line: int, label: str, pieces: list[str], earlier: list[WrittenList]) -> WrittenList:
    category = read_category(label)
    amounts = tuple(_cents(piece, line) for piece in pieces if not _is_currency(piece))
    if not amounts:
        raise UnreadableError(_("in line {line}, a list has no amount.", line=line))
    if len(label) > LONGEST_NAME:
        raise UnreadableError(_("in line {line}, {text} is too long for a category.", line=line, text=quoted(label)))
    if category.lowest > category.highest:
        raise UnreadableError(_("in line {line}, {text} has the higher rating first.", line=line, text=quoted(label)))
    if any(each.prizes.category == category for each in earlier):
        raise UnreadableError(second_list(line, label, category))
    if len(earlier) == MOST_PRIZE_LISTS:
        raise UnreadableError(
            _("line {line} goes past {most} lists, which is the most.", line=line, most=MOST_PRIZE_LISTS)
        )
    if len(amounts) + sum(len(each.prizes.amounts) for each in earlier) > MOST_PRIZES:
        raise UnreadableError(_("line {line} goes past {most} prizes, which is the most.", line=line, most=MOST_PRIZES))
    return WrittenList(line, PrizeList(amounts, category, "" if category.kind is CategoryKind.OPEN else label))


class PrizeTextField(QueryField[Prizes]):
    advice = lazy_gettext("Enter one list a line, with spaces between its amounts, such as 100 60 40 or U1600: 30 20.")

    def read(self, text: str) -> Prizes:
        if len(text) > LONGEST_PRIZE_TEXT:
            raise UnreadableError(
                _("there are {found} characters, and {most} is the most.", found=len(text), most=LONGEST_PRIZE_TEXT)
            )
        text, currency = "\n".join(text.splitlines()), Currency()
        lists: list[WrittenList] = []
        for line, label, pieces in _parts(text):
            lists.append(_list(line, label, pieces, lists))
            for sign in filter(_is_currency, pieces):
                if not currency.sign:
                    currency = Currency(sign, is_first=pieces[0] == sign)
                elif sign.casefold() != currency.sign.casefold():
                    raise UnreadableError(
                        _(
                            "in line {line}, {currency} is a second currency beside {first_currency}.",
                            line=line,
                            currency=sign,
                            first_currency=currency.sign,
                        )
                    )
        if not lists:
            raise UnreadableError(_("in line {line}, a list has no amount.", line=1))
        return Prizes(text, tuple(lists), currency)

    def write(self, value: Prizes) -> str:
        return value.text
