"""Pasted text in; events, lists of games and cards out. No Flask, and no sentences."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from app.limits import MOST_CARD_CHARACTERS, MOST_CARD_LINES
from app.model.events import ParsedEvent
from app.model.notes import Note, ReadError
from app.readers.formats import fide_calculations, other_pages, pgn, vega_card
from app.readers.formats.crosstable.reader import read_crosstable
from app.readers.formats.grid.reader import read_grid
from app.readers.formats.player_card.reader import read_player_card
from app.readers.formats.sheet.both_sides import read_games_sheet
from app.readers.formats.sheet.opponents import read_opponents_sheet, read_sheet_of_results
from app.readers.formats.trf.reader import read_trf
from app.readers.formats.typed.both_sides import read_typed_games
from app.readers.formats.typed.reader import read_typed_list
from app.readers.reading import Content, Reading
from app.readers.text.rating_columns import NO_WISH, WantedRatings
from app.readers.text.rows import Text


class Reader(NamedTuple):
    # `None` if the text is not in this format. A text that is, but is faulty, raises `ReadError`.
    read: Callable[[Text], Content | None]
    is_card: bool = False


# The surest signs come first.
READERS = (
    Reader(pgn.read_pgn),
    Reader(read_trf),
    Reader(other_pages.refuse_teams),
    Reader(read_games_sheet),
    Reader(read_crosstable),
    Reader(fide_calculations.read_fide_calculations, is_card=True),
    Reader(read_grid),
    Reader(read_typed_games),
    Reader(other_pages.refuse_player_list),
    Reader(vega_card.read_vega_card, is_card=True),
    Reader(read_opponents_sheet, is_card=True),
    Reader(read_player_card, is_card=True),
    Reader(read_sheet_of_results, is_card=True),
    Reader(read_typed_list, is_card=True),
)


def read(whole: str, notes: Sequence[Note] = (), wanted: WantedRatings = NO_WISH) -> Reading:
    """By the first of `READERS` that claims the text. `notes` are those from decoding it."""
    text = Text(whole, wanted)
    for each in READERS:
        if each.is_card and (len(text.whole) > MOST_CARD_CHARACTERS or len(text.lines) > MOST_CARD_LINES):
            continue
        try:
            if content := each.read(text):
                return Reading(content, tuple(notes))
        except ReadError as fault:
            fault.is_about_a_card = each.is_card
            raise
    raise ReadError("no-games").about_a_card()


def read_for_event(whole: str, notes: Sequence[Note] = (), wanted: WantedRatings = NO_WISH) -> Reading:
    """Like `read`, for a page that takes only events, where advice on how to write a card would mislead."""
    try:
        return read(whole, notes, wanted)
    except ReadError as fault:
        raise ReadError("no-event") if fault.is_about_a_card else fault from None


def read_event(whole: str) -> ParsedEvent:
    return read_for_event(whole).event()
