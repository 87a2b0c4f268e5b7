"""Who in an event belongs to a category, such as U1800, women or a club."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from fractions import Fraction

from app.calculations.age_groups import SENIOR_LIMITS, YOUTH_LIMITS
from app.calculations.prizes import Category, CategoryKind, Entrant
from app.calculators.standings.age_lists import age_for_prizes, can_be_decided
from app.forms.prize_categories import other_meaning, read_category, without_praise
from app.i18n import _
from app.model.events import ParsedEvent
from app.model.names import name_words

_RATING_LIMITS = range(2400, 999, -200)
_MOST_OWN_CATEGORIES = 12


def _key(group: str) -> str:
    return " ".join(sorted(name_words(group))) or group


def _keys(parsed: ParsedEvent) -> dict[str, str]:
    written = {group for person in parsed.people.values() for group in (person.club, person.category)}
    return {group: _key(group) for group in written if group}


def group_named(label: str, parsed: ParsedEvent) -> str | None:
    """The key of the event's club or category that a label such as "Junior" or "Best junior" names."""
    keys = set(_keys(parsed).values())
    return next((key for key in map(_key, (label, without_praise(label))) if key in keys), None)


def entrants(parsed: ParsedEvent, places: Mapping[int, tuple[Fraction | int, int]] | None = None) -> list[Entrant]:
    """`places` has each player's points and rank. Without it, everyone is level."""
    keys, players = _keys(parsed), parsed.event.by_number
    return [
        Entrant(
            number,
            points,
            rank,
            players[number].rating,
            age_for_prizes(parsed, number),
            person.sex == "w",
            frozenset(keys[group] for group in (person.club, person.category) if group),
        )
        for number, (points, rank) in (places or dict.fromkeys(players, (0, 1))).items()
        for person in [parsed.people[number]]
    ]


def _by_category_column(wanted: Category, parsed: ParsedEvent) -> Category | None:
    """With no years of birth, a column of categories that has this very age group can say who is in it."""
    written = {each.category for each in parsed.people.values()}
    ages = {each: other_meaning(each) or read_category(each) for each in written}
    within = [
        _key(each)
        for each, found in ages.items()
        if found.kind is CategoryKind.AGE and wanted.lowest <= found.lowest and found.highest <= wanted.highest
    ]
    return Category(CategoryKind.GROUP, groups=frozenset(within)) if wanted in ages.values() else None


def decided(category: Category, label: str, parsed: ParsedEvent) -> Category | None:
    """The category in the terms of this event, or None if the event cannot say who is in it."""
    people = parsed.people.values()
    match category.kind:
        case CategoryKind.RATING | CategoryKind.UNRATED if not parsed.has_ratings:
            return None
        case CategoryKind.AGE if not any(person.born for person in people):
            return _by_category_column(category, parsed)
        case CategoryKind.WOMEN if not any(person.sex for person in people):
            return None
        case CategoryKind.GROUP:
            key = group_named(label, parsed)
            return replace(category, groups=frozenset({key})) if key else None
    return category


class Groups:
    def __init__(self, parsed: ParsedEvent) -> None:
        self._parsed, self._entrants = parsed, entrants(parsed)

    def members(self, label: str) -> frozenset[int] | None:
        """The numbers of those whom a prize list's label admits. It is None if the event cannot tell."""
        parsed, category = self._parsed, read_category(label)
        if category.kind is CategoryKind.GROUP and not group_named(label, parsed):
            category = other_meaning(label) or category
        found = decided(category, label, parsed)
        if found is None or (found.kind is CategoryKind.AGE and not can_be_decided(parsed, found)):
            return None
        return frozenset(each.number for each in self._entrants if found.admits(each))

    def _labels(self) -> Iterator[tuple[str, str]]:
        own = sorted({person.category for person in self._parsed.people.values()} - {""})
        yield from ((label, label) for label in own if len(own) <= _MOST_OWN_CATEGORIES)
        yield from ((f"U{limit}", f"U{limit}") for limit in (*reversed(_RATING_LIMITS), *YOUTH_LIMITS))
        yield from ((f"{age}+", f"{age}+") for age in SENIOR_LIMITS)
        yield from (("women", _("Women")), ("unrated", _("Unrated")))

    def offered(self) -> list[tuple[str, str, frozenset[int]]]:
        """The label, name and members of each usual group that has more than one player, but not everyone."""
        found: dict[frozenset[int], tuple[str, str]] = {}
        for label, name in self._labels():
            if 1 < len(members := self.members(label) or frozenset()) < len(self._entrants):
                found.setdefault(members, (label, name))
        return [(label, name, members) for members, (label, name) in found.items()]
