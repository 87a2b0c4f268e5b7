"""Which column holds the ratings. Numbers that look like ratings may be ids or years, so only a heading decides."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from app.model.notes import Note
from app.model.people import RatingSystem
from app.readers.text import headings, values

LEFT_OUT, CHOSEN = "rating-column-left-out", "rating-column-chosen"
_MOST_OFFERED = 4


class WantedRatings(NamedTuple):
    """What the visitor has said about the ratings."""

    # The heading of the column that they confirmed.
    heading: str = ""
    # That of the calculator that they chose.
    system: RatingSystem | None = None

    def confirms(self, heading: str) -> bool:
        confirmed = set(headings.words(self.heading).split())
        return bool(confirmed) and confirmed <= set(headings.words(heading).split())

    def preference(self, heading: str) -> tuple[int, ...]:
        """The highest is used. Beside a plain "Rating", an "Elo" is FIDE's."""
        system, rank = headings.system_of(heading), headings.rank_among_words(heading)
        return (
            self.confirms(heading),
            system is self.system,
            self.system is not None and system is RatingSystem.NATIONAL,
            rank,
            bool(re.search(r"\b[eé]lo\b", headings.words(heading))),
        )


NO_WISH = WantedRatings()


def could_hold_ratings(heading: str, cells: Sequence[str]) -> bool:
    """For a column whose heading is not known here."""
    if headings.is_not_rating(heading) or not any(map(values.read_rating, cells)):
        return False
    return all(values.read_rating(cell) or values.means_no_rating(cell) for cell in cells)


def left_out(unknown_headings: Sequence[str]) -> list[Note]:
    return [Note(LEFT_OUT, text=heading) for heading in list(dict.fromkeys(unknown_headings))[:_MOST_OFFERED]]


def chosen_among(best_first: Sequence[str], wanted: WantedRatings) -> list[Note]:
    """A note where the two best headings do not say which is meant."""
    if len(best_first) < 2 or wanted.confirms(best_first[0]):
        return []
    first, second = best_first[:2]
    is_open = headings.system_of(first) is headings.system_of(second) and first != second
    return [Note(CHOSEN, text=first, other_text=second)] if is_open else []


def offered(notes: Sequence[Note]) -> list[str]:
    """The headings of the columns that these notes say were not used."""
    names = {LEFT_OUT: "text", CHOSEN: "other_text"}
    return [str(note.values[names[note.code]]) for note in notes if note.code in names]
