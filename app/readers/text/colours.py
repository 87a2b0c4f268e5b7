"""White and Black, as words and in a column."""

import re
from collections.abc import Collection, Iterable

from app.readers.text.letters import colour_meanings
from app.readers.text.vocabulary import Vocabulary, any_of

WHITE, BLACK = any_of(lambda each: each.white), any_of(lambda each: each.black)
_COLOUR = re.compile(rf"(?:les |las )?(?:({WHITE}|blanc[ao]|wit)|{BLACK}|negr[ao]|zwart)", re.IGNORECASE)


def colour_named(word: str) -> str:
    """ "w", "b" or nothing."""
    match = _COLOUR.fullmatch(word)
    return "" if not match else "w" if match[1] else "b"


def column_of_colours(cells: Iterable[str], used: Collection[Vocabulary] = ()) -> dict[str, str]:
    """What each cell means: "w", "b" or nothing."""
    written = set(cells)
    by_letter = colour_meanings({cell.lower() for cell in written}, used)
    return {cell: by_letter.get(cell.lower()) or colour_named(cell) for cell in written}
