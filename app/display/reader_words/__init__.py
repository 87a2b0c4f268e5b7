"""The sentences for what readers report as codes and values."""

import re

from app.display import text
from app.display.reader_words.card_notes import CARD_NOTES
from app.display.reader_words.club_notes import CLUB_NOTES
from app.display.reader_words.event_notes import EVENT_NOTES
from app.display.reader_words.refusals import REFUSALS
from app.display.reader_words.source_notes import SOURCE_NOTES
from app.i18n import LazyPlural, LazyString, pgettext
from app.model.notes import Note, Value

_SENTENCES = {**REFUSALS, **EVENT_NOTES, **CARD_NOTES, **CLUB_NOTES, **SOURCE_NOTES}
# The value that a plural has as `{count}`. Any other plural goes by how many numbers it lists.
_COUNTED = {
    **dict.fromkeys(("and-more", "games-held", "games-folded", "folded-left-out"), "count"),
    "too-many-rounds": "rounds",
    "grid-rows-missing": "rows",
    "grid-columns-missing": "rows",
    "extra-cells": "headings",
    "rounds-assumed": "numbers",
}
_MOST_NUMBERS = 12
_LONGEST_QUOTATION = 60
_NAMELESS = re.compile("Player ([0-9]+)")


def player_name(name: str) -> str:
    """Readers call someone with no name `Player 3`, which tokens, links and JSON keep in every language."""
    match = _NAMELESS.fullmatch(name)
    return pgettext("in place of a missing name", "Player {number}", number=match[1]) if match else name


def _written(name: str, value: Value) -> str:
    if isinstance(value, tuple):
        notes = [format_note(each) for each in value if isinstance(each, Note)]
        if notes:
            return text.with_semicolons(notes)
        return ", ".join(map(str, value[:_MOST_NUMBERS])) + "…" if len(value) > _MOST_NUMBERS else text.listed(value)
    if isinstance(value, str):
        return text.shortened(value, _LONGEST_QUOTATION if name.endswith("text") else len(value))
    if name in ("stated", "made"):
        return text.score(value)
    return text.grouped(int(value)) if name == "most" else text.trimmed(value)


def _values(note: Note) -> dict[str, str]:
    values = {name: _written(name, value) for name, value in note.values.items()}
    if note.code in CARD_NOTES:
        # It may have come in a link, with any numbers or none.
        stated, made = (text.score(halves / 2) for halves in (*note.numbers, 0, 0)[:2])
        return {"numbers": values.get("numbers", ""), "stated": stated, "made": made}
    if note.code in CLUB_NOTES:
        # A club's members are known by their names, just as those are written.
        return values
    return {name: player_name(value) if name in ("name", "other") else value for name, value in values.items()}


def _count(note: Note) -> int:
    if note.code not in _COUNTED:
        return len(note.numbers) or 1
    name = _COUNTED[note.code]
    value = (*note.numbers, 0)[0] if name == "numbers" else note.values[name]
    if not isinstance(value, int):
        raise TypeError(name)
    return value


def format_note(note: Note) -> str:
    """Raises `LookupError` or `TypeError` for a note from a token that lacks what its sentence needs."""
    sentence, values = _SENTENCES[note.code], _values(note)
    if isinstance(sentence, LazyPlural):
        values.pop("count", None)
        return sentence.format(_count(note), **values)
    if isinstance(sentence, LazyString) and values:
        return sentence.format(**values)
    return str(sentence).format_map(values)


def can_be_formatted(note: Note) -> bool:
    """Whether a note that came out of a token has a sentence, and all that the sentence needs."""
    try:
        return bool(format_note(note))
    except (LookupError, ValueError, TypeError, AttributeError):
        return False
