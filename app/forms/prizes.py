"""The `prizes` parameter: lists of amounts, each under the category that can win it."""

from dataclasses import dataclass

from app.calculations.prizes import Category, CategoryKind, PrizeList, Sharing
from app.display.money import Currency
from app.display.text import quoted
from app.forms.choices import named_choices
from app.forms.fields import QueryField
from app.forms.numbers import UnreadableError
from app.forms.prize_amounts import is_currency, read_cents
from app.forms.prize_categories import read_category
from app.forms.prize_entries import Entry, prize_entries
from app.i18n import _, lazy_gettext
from app.limits import LONGEST_NAME, LONGEST_PRIZE_TEXT, MOST_PRIZE_LISTS, MOST_PRIZES

SHARING = named_choices(
    {
        Sharing.EQUAL: lazy_gettext("Equal shares"),
        Sharing.HORT: lazy_gettext("Hort system"),
        Sharing.TIEBREAK: lazy_gettext("Tiebreak order"),
        Sharing.US_CHESS: lazy_gettext("US Chess rules"),
    }
)


@dataclass(frozen=True)
class WrittenList:
    line: int
    prizes: PrizeList


@dataclass(frozen=True)
class Prizes:
    text: str
    lists: tuple[WrittenList, ...]
    currency: Currency


def second_list(line: int, label: str, category: Category) -> str:
    """The error for a category that has a list already."""
    if category.kind is CategoryKind.OPEN:
        return _("line {line} starts a second list of main prizes. There can be only one.", line=line)
    return _(
        "line {line} starts a second list for {category}. There can be only one.",
        line=line,
        category=quoted(label),
    )


def _list(entry: Entry, earlier: list[WrittenList]) -> WrittenList:
    line, label, category = entry.line, entry.label, read_category(entry.label)
    amounts = tuple(read_cents(piece, line) for piece in entry.amounts)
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
            _(
                "from line {line} on there are too many lists of prizes. Enter {most} at most.",
                line=line,
                most=MOST_PRIZE_LISTS,
            )
        )
    if len(amounts) + sum(len(each.prizes.amounts) for each in earlier) > MOST_PRIZES:
        raise UnreadableError(
            _("from line {line} on there are too many prizes. Enter {most} at most.", line=line, most=MOST_PRIZES)
        )
    return WrittenList(line, PrizeList(amounts, category, "" if category.kind is CategoryKind.OPEN else label))


class PrizeTextField(QueryField[Prizes]):
    advice = lazy_gettext(
        "Put each list of prizes on its own line, with spaces between the amounts, such as 100 60 40 or U1600: 30 20."
    )

    def read(self, text: str) -> Prizes:
        if len(text) > LONGEST_PRIZE_TEXT:
            raise UnreadableError(
                _("there are {found} characters, and the limit is {most}.", found=len(text), most=LONGEST_PRIZE_TEXT)
            )
        text, currency = "\n".join(text.splitlines()), Currency()
        lists: list[WrittenList] = []
        for entry in prize_entries(text):
            lists.append(_list(entry, lists))
            for sign in filter(is_currency, entry.pieces):
                if not currency.sign:
                    currency = Currency(sign, is_first=entry.pieces[0] == sign)
                elif sign.casefold() != currency.sign.casefold():
                    raise UnreadableError(
                        _(
                            "in line {line}, the currency is {currency}, but earlier prizes are in {first_currency}.",
                            line=entry.line,
                            currency=sign,
                            first_currency=currency.sign,
                        )
                    )
        if not lists:
            raise UnreadableError(_("in line {line}, a list has no amount.", line=1))
        return Prizes(text, tuple(lists), currency)

    def write(self, value: Prizes) -> str:
        return value.text
