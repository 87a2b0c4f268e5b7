"""Which column holds the ratings. Numbers that look like ratings may be ids or years, so only a heading decides."""

import re
from collections.abc import Sequence

from app.model.notes import Note
from app.model.people import RatingSystem
from app.readers.text import headings, values

LEFT_OUT, CHOSEN = "rating-column-left-out", "rating-column-chosen"
MOST_OFFERED = 4


def preference(heading: str, wanted: RatingSystem | None) -> tuple[int, ...]:
    """The column with the highest is used. Beside a plain "Rating", an "Elo" is FIDE's."""
    system = headings.system_of(heading)
    return (
        system is wanted,
        wanted is not None and system is RatingSystem.NATIONAL,
        headings.rank_among_words(heading),
        bool(re.search(r"\b[eé]lo\b", headings.words(heading))),
    )


def could_hold_ratings(heading: str, cells: Sequence[str]) -> bool:
    """Whether a column whose heading is not known here has nothing but ratings in it."""
    if headings.is_not_rating(heading) or not any(map(values.read_rating, cells)):
        return False
    return all(values.read_rating(cell) or values.means_no_rating(cell) for cell in cells)


def left_out(unknown_headings: Sequence[str]) -> list[Note]:
    return [Note(LEFT_OUT, text=heading) for heading in list(dict.fromkeys(unknown_headings))[:MOST_OFFERED]]


def chosen_among(best_first: Sequence[str]) -> list[Note]:
    """A note where the two best headings do not say which is meant."""
    if len(best_first) < 2:
        return []
    first, second = best_first[:2]
    is_open = headings.system_of(first) is headings.system_of(second) and first != second
    return [Note(CHOSEN, text=first, other_text=second)] if is_open else []
