"""The players whom `only` keeps in view."""

import re
from typing import NamedTuple

from app.display.reader_words import player_name
from app.display.text import quoted, some_of
from app.model.events import ParsedEvent
from app.model.names import name_words


class Selection(NamedTuple):
    numbers: frozenset[int]
    # The entries that are nobody's name or club, as a list to show.
    unmatched: str


def select(parsed: ParsedEvent, only: str) -> Selection | None:
    """By whole name or club, or failing those by part of one, or by number. None if nothing is asked for."""
    entries = dict.fromkeys(filter(None, (" ".join(entry.split()) for entry in re.split("[;\n]", only))))
    if not entries:
        return None
    numbers_by_words: dict[frozenset[str], set[int]] = {}
    for player in parsed.event.players:
        for name in filter(None, (player.name, player_name(player.name), parsed.people[player.number].club)):
            numbers_by_words.setdefault(name_words(name), set()).add(player.number)

    def matching(entry: str) -> set[int]:
        words = name_words(entry)
        if words in numbers_by_words:
            return numbers_by_words[words]
        if re.fullmatch("[0-9]{1,4}", entry) and int(entry) in parsed.people:
            return {int(entry)}
        return {n for whole, numbers in numbers_by_words.items() if words and words <= whole for n in numbers}

    found = {entry: matching(entry) for entry in entries}
    unmatched = [quoted(entry) for entry, numbers in found.items() if not numbers]
    return Selection(frozenset().union(*found.values()), some_of(unmatched))
