"""An event's payout sheet: the written lists, held against what its source knows about the players."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import groupby
from operator import attrgetter

from app.calculations.prizes import (
    CategoryKind,
    Payout,
    Prize,
    PrizeList,
    Sharing,
    TooTangledError,
    share_prizes,
)
from app.calculators.standings.age_lists import can_be_decided
from app.calculators.standings.groups import decided, entrants, group_named
from app.calculators.standings.ranking import Ranking
from app.display.money import Currency
from app.display.text import quoted, some_of, with_semicolons
from app.forms.prize_categories import other_meaning
from app.forms.prizes import Prizes, WrittenList, second_list
from app.i18n import _, lazy_gettext, ngettext
from app.model.events import ParsedEvent

_LACKS = {
    CategoryKind.RATING: lazy_gettext(
        "line {line} is for {category}, but your table has no ratings. Take the line out, or use a file with ratings."
    ),
    CategoryKind.AGE: lazy_gettext(
        "line {line} is for {category}, but your table has no years of birth. Take the line out, or use a file "
        "that has them, such as a TRF file."
    ),
    CategoryKind.WOMEN: lazy_gettext(
        "line {line} is for {category}, but your table does not say which players are women. Take the line out, or "
        "use a file that does, such as a TRF file."
    ),
    CategoryKind.GROUP: lazy_gettext(
        "line {line} is for {category}, but your table has no such club or category. Enter one that it has, or a "
        "category such as U1600, 1600-1799, unrated, U14, 50+ or women."
    ),
}
_OLD_LINK = lazy_gettext(
    "line {line} is for {category}, but this link is an older one, without the players’ ages, sex, clubs or "
    "categories. Upload the file again, or take that line out."
)
_NOT_IN_THE_LINK = lazy_gettext(
    "line {line} is for {category}. Links do not keep years of birth, so we cannot tell who is that age. Choose "
    "“Upload the next round”, which keeps your prizes, and send the same file again."
)
TOO_TANGLED = lazy_gettext(
    "so many players are tied that we cannot share out the prizes from line {line} on. Choose a later round, or "
    "enter fewer lines of prizes."
)


class UndecidedError(ValueError):
    """Says which list the source cannot decide, and what to do."""


@dataclass(frozen=True)
class PrizeSheet:
    payout: Payout
    sharing: Sharing
    currency: Currency
    warnings: tuple[str, ...]

    @cached_property
    def _has_cents(self) -> bool:
        return any(self.payout.cents(number) % 100 for number in self.payout.winners)

    def money(self, cents: Fraction | int) -> str:
        return self.currency.write(cents)

    def in_column(self, cents: int) -> str:
        return self.currency.write(cents, has_cents=self._has_cents)

    def amount(self, number: int) -> Fraction:
        return Fraction(self.payout.cents(number), 100)

    def described(self, prizes: Sequence[Prize]) -> str:
        """Such as "Places 2–3 (£60 + £40); U18, place 1 (£50)"."""
        return with_semicolons(
            [
                f"{_places(own)} ({' + '.join(self.money(prize.amount) for prize in own)})"
                for own in _list_by_list(prizes)
            ]
        )

    @staticmethod
    def places(prizes: Sequence[Prize]) -> str:
        """Such as "Places 2–4" or "Place 3 + U1600, place 1"."""
        return " + ".join(map(_places, _list_by_list(prizes)))


def _list_by_list(prizes: Sequence[Prize]) -> list[list[Prize]]:
    return [list(own) for _label, own in groupby(prizes, key=attrgetter("label"))]


def _places(prizes: Sequence[Prize]) -> str:
    label, places = prizes[0].label, [prize.place for prize in prizes]
    is_run = len(places) > 1 and places[-1] - places[0] == len(places) - 1
    span = f"{places[0]}–{places[-1]}" if is_run else ", ".join(map(str, places))
    if label:
        return ngettext(
            "{category}, place {places}", "{category}, places {places}", len(places), category=label, places=span
        )
    return ngettext("Place {places}", "Places {places}", len(places), places=span)


def _about_a_vague_age(prizes: PrizeList) -> Iterator[str]:
    """Clubs mean different ages by "junior" and "veteran", so the page says what was taken."""
    meant, label = other_meaning(prizes.label), quoted(prizes.label)
    if not meant or meant.kind is not CategoryKind.AGE or any(map(str.isdecimal, prizes.label)):
        return
    if prizes.category.kind is CategoryKind.GROUP:
        yield _("{category} was taken to mean the players whom your table puts in that category.", category=label)
    else:
        ages = f"{meant.lowest}+" if meant.lowest else f"U{meant.highest}"
        yield _(
            "{category} was taken to mean {ages}. For another age, write it in the prizes, as in U16 or 60+.",
            category=label,
            ages=ages,
        )


def _warnings(written: Sequence[WrittenList], lists: Sequence[PrizeList], parsed: ParsedEvent) -> Iterator[str]:
    for each, own in zip(written, lists, strict=True):
        if list(own.amounts) != sorted(own.amounts, reverse=True):
            yield _(
                "In line {line} of the prizes, a later place gets more than an earlier one. The largest prize was "
                "given out first. Check the amounts.",
                line=each.line,
            )
        if own.category.kind is not each.prizes.category.kind:
            yield _(
                "Your table has no years of birth, so we used its column of categories to decide who is {category}.",
                category=own.label,
            )
        yield from _about_a_vague_age(each.prizes)
    kinds = {each.category.kind for each in lists}
    people = [(each.name, parsed.people[each.number]) for each in parsed.event.players]
    if CategoryKind.AGE in kinds and (names := [name for name, person in people if not person.born]):
        yield _("These players have no year of birth, and so cannot win a prize by age: {names}.", names=some_of(names))
    # A column that marks only the women leaves nobody in doubt.
    is_full_column = CategoryKind.WOMEN in kinds and any(person.sex == "m" for _name, person in people)
    if is_full_column and (names := [name for name, person in people if not person.sex]):
        yield _(
            "Your table does not say whether these players are women, so they cannot win a women’s prize: {names}.",
            names=some_of(names),
        )


def _as_meant(written: Sequence[WrittenList], parsed: ParsedEvent) -> list[WrittenList]:
    """A label such as Ladies, U11 or Damen names a category, unless the event has a group of that name."""
    meant: list[WrittenList] = []
    for each in written:
        prizes, label = each.prizes, each.prizes.label
        if (category := other_meaning(label)) and not group_named(label, parsed):
            prizes = PrizeList(prizes.amounts, category, "" if category.kind is CategoryKind.OPEN else label)
        if any(earlier.prizes.category == prizes.category for earlier in meant):
            raise UndecidedError(second_list(each.line, label, prizes.category))
        meant.append(WrittenList(each.line, prizes))
    return meant


def prize_lists(prizes: Prizes, parsed: ParsedEvent, is_old_link: bool = False) -> tuple[list[PrizeList], list[str]]:
    """The lists in the terms of this event, and the warnings about them."""
    written, lists = _as_meant(prizes.lists, parsed), []
    for each in written:
        category, kind = decided(each.prizes.category, each.prizes.label, parsed), each.prizes.category.kind
        if category is None:
            by_rating = kind in (CategoryKind.RATING, CategoryKind.UNRATED)
            message = _LACKS[CategoryKind.RATING] if by_rating else _OLD_LINK if is_old_link else _LACKS[kind]
            raise UndecidedError(message.format(line=each.line, category=quoted(each.prizes.label)))
        if category.kind is CategoryKind.AGE and not can_be_decided(parsed, category):
            raise UndecidedError(_NOT_IN_THE_LINK.format(line=each.line, category=quoted(each.prizes.label)))
        lists.append(replace(each.prizes, category=category))
    return lists, list(_warnings(written, lists, parsed))


def prize_sheet(ranking: Ranking, prizes: Prizes, sharing: Sharing, is_old_link: bool) -> PrizeSheet:
    lists, warnings = prize_lists(prizes, ranking.parsed, is_old_link)
    if ranking.lacks_results:
        warnings.insert(0, _("These prizes may still change, because some results are missing."))
    places = {each.player.number: (each.points, each.rank) for each in ranking.standings}
    try:
        payout = share_prizes(entrants(ranking.parsed, places), lists, sharing)
    except TooTangledError:
        raise UndecidedError(TOO_TANGLED.format(line=prizes.lists[0].line)) from None
    return PrizeSheet(payout, sharing, prizes.currency, tuple(warnings))
