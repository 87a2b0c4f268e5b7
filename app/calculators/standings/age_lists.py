"""Prizes for ages that a link's age groups cannot tell apart, such as U11 and 60+.

A link holds no year of birth. It holds who is in each such list that was named when the file was sent.
"""

from dataclasses import replace
from datetime import date

from app.calculations.age_groups import AGE_GROUPS, YOUTH_LIMITS
from app.calculations.prizes import Category, CategoryKind
from app.forms.prize_categories import other_meaning
from app.forms.prizes import Prizes
from app.model.events import ParsedEvent


def _follows_from_age_groups(category: Category) -> bool:
    return f"{category.lowest}+" in AGE_GROUPS if category.lowest else category.highest in YOUTH_LIMITS


def with_age_lists(parsed: ParsedEvent, prizes: Prizes | None, label: str = "") -> ParsedEvent:
    """`parsed` must still have its true years of birth. `label` names one more category."""
    year = parsed.year or date.today().year
    ages = {number: year - person.born for number, person in parsed.people.items() if person.born}
    labels = [label, *(each.prizes.label for each in (prizes.lists if prizes else ()))]
    named = map(other_meaning, labels if ages else ())
    lists = {
        (each.lowest, each.highest): frozenset(n for n, age in ages.items() if each.lowest <= age <= each.highest)
        for each in named
        if each and each.kind is CategoryKind.AGE and not _follows_from_age_groups(each)
    }
    return replace(parsed, age_lists=lists)


def can_be_decided(parsed: ParsedEvent, category: Category) -> bool:
    return _follows_from_age_groups(category) or (category.lowest, category.highest) in parsed.age_lists


def age_for_prizes(parsed: ParsedEvent, number: int) -> int | None:
    """An age that is within the same age group and the same lists as the player's real one."""
    born = parsed.people[number].born
    if not (born and parsed.year):
        return None
    age = parsed.year - born
    for (lowest, highest), members in parsed.age_lists.items():
        if number in members:
            age = min(max(age, lowest), highest)
        elif age == highest:
            # 21 stands for every adult, and most are too old for U21.
            age += 1
    return age
