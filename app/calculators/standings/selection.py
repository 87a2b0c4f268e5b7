"""The players whom `only` keeps in view."""

import re
from typing import NamedTuple

from app.calculators.standings.groups import Groups
from app.display.reader_words import player_name
from app.display.text import quoted, some_of
from app.model.events import ParsedEvent
from app.model.names import name_words, typed_forms

# Each costs a look at every player, and no event has more categories.
_MOST_CATEGORIES = 40


class Selection(NamedTuple):
    numbers: frozenset[int]
    # The entries that are nobody's name, club or category, as a list to show.
    unmatched: str
    # The label, if one rating band or category is all that was asked for.
    group: str


def select(parsed: ParsedEvent, only: str) -> Selection | None:
    """By whole name or club, or failing those by number, by part of a name or by category. None if nothing is asked."""
    entries = list(dict.fromkeys(filter(None, (" ".join(entry.split()) for entry in re.split("[;\n]", only)))))
    if not entries:
        return None
    exact: dict[frozenset[str], set[int]] = {}
    loose: dict[frozenset[str], set[int]] = {}
    for player in parsed.event.players:
        for name in filter(None, {player.name, player_name(player.name), parsed.people[player.number].club}):
            exact.setdefault(name_words(name), set()).add(player.number)
            for form in typed_forms(name):
                loose.setdefault(form, set()).add(player.number)
    groups = Groups(parsed)
    categories = {
        entry: groups.members(entry) for entry in entries[:_MOST_CATEGORIES] if name_words(entry) not in exact
    }

    def matching(entry: str) -> set[int]:
        forms = typed_forms(entry) - {frozenset()}
        if whole := exact.get(name_words(entry)) or {n for form in forms for n in loose.get(form, ())}:
            return whole
        if re.fullmatch("[0-9]{1,4}", entry) and int(entry) in parsed.people:
            return {int(entry)}
        by_part = {n for words, numbers in loose.items() if any(form <= words for form in forms) for n in numbers}
        return by_part or set(categories.get(entry) or ())

    found = {entry: matching(entry) for entry in entries}
    numbers = frozenset().union(*found.values())
    is_group = len(entries) == 1 and categories.get(entries[0]) == numbers
    unmatched = [quoted(entry) for entry, own in found.items() if not own]
    return Selection(numbers, some_of(unmatched), entries[0] if is_group else "")
