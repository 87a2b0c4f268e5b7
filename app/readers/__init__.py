"""Pasted text in; events, lists of games and cards out. No Flask, and no sentences."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from app.limits import MOST_CARD_CHARACTERS, MOST_CARD_LINES
from app.model.events import ParsedEvent
from app.model.notes import Note, ReadError, about
from app.readers.answers import NO_ANSWERS, Answers
from app.readers.formats import fide_calculations, other_pages, pgn, vega_card
from app.readers.formats.player_card.reader import read_player_card
from app.readers.formats.trf.reader import read_trf
from app.readers.formats.typed.reader import read_typed_list
from app.readers.reading import Content, Reading
from app.readers.tables.crosstable.cutting import find_crosstable
from app.readers.tables.cutting import plain_table
from app.readers.tables.games.cutting import find_bare_games, find_game_lines, find_games_sheet, find_pairing_lines
from app.readers.tables.grid.cutting import find_grid
from app.readers.tables.opponents.cutting import find_opponents_sheet, find_sheet_of_results
from app.readers.tables.reading import read_as_answered
from app.readers.tables.table import Table, TableError, with_table
from app.readers.text.rows import Text


class Reader(NamedTuple):
    # It gives `None` for a text that is not its own, and raises `ReadError` for one that is but is faulty.
    # What it has read from a table comes with that table.
    read: Callable[[Text], Content | tuple[Content, Table] | None]
    is_card: bool = False


# The surest signs come first.
READERS = (
    Reader(other_pages.refuse_address),
    Reader(other_pages.refuse_teams),
    Reader(find_games_sheet),
    Reader(find_crosstable),
    Reader(fide_calculations.read_fide_calculations, is_card=True),
    Reader(find_grid),
    Reader(find_pairing_lines),
    Reader(find_game_lines),
    Reader(other_pages.refuse_player_list),
    Reader(vega_card.read_vega_card, is_card=True),
    Reader(find_opponents_sheet, is_card=True),
    Reader(read_player_card, is_card=True),
    Reader(find_bare_games),
    Reader(find_sheet_of_results, is_card=True),
    Reader(read_typed_list, is_card=True),
)


def _as_proposed(text: Text) -> tuple[Content, Table | None]:
    """What the first of `READERS` to claim the text makes of it."""
    is_long = len(text.whole) > MOST_CARD_CHARACTERS or len(text.lines) > MOST_CARD_LINES
    for reader in READERS:
        if reader.is_card and is_long:
            continue
        try:
            if found := reader.read(text):
                return found if isinstance(found, tuple) else (found, None)
        except ReadError as fault:
            fault.is_about_a_card = reader.is_card
            raise
    if len(text.whole) > MOST_CARD_CHARACTERS:
        raise ReadError("card-too-long", most=MOST_CARD_CHARACTERS).about_a_card()
    raise (ReadError("card-too-many-lines", most=MOST_CARD_LINES) if is_long else ReadError("no-games")).about_a_card()


def table_to_ask_about(text: Text) -> Table | None:
    """The text's own columns, for a visitor to give them roles where no reader could."""
    with suppress(ReadError):
        return plain_table(text)
    return None


def _read_table(text: Text) -> tuple[Content, Table | None]:
    try:
        content, table = _as_proposed(text)
    except ReadError as fault:
        if text.answers.columns:
            return read_as_answered(fault.table if isinstance(fault, TableError) else None, text)
        asked = fault if isinstance(fault, TableError) else with_table(fault, table_to_ask_about(text))
        asked.is_about_a_card = fault.is_about_a_card
        raise asked from None
    return read_as_answered(table, text) if text.answers.columns else (content, table)


def read(whole: str, notes: Sequence[Note] = (), answers: Answers = NO_ANSWERS) -> Reading:
    """`notes` are those from decoding the text."""
    text = Text(whole, answers)
    notes = (*notes, *about("lines-skipped", sorted(answers.skip)))
    if signed := pgn.read_pgn(text) or read_trf(text):
        if answers.columns:
            raise ReadError("no-columns")
        return Reading(signed, notes)
    content, table = _read_table(text)
    return Reading(content, notes, table)


def read_for_event(whole: str, notes: Sequence[Note] = (), answers: Answers = NO_ANSWERS) -> Reading:
    """Like `read`, for a page that takes only events, where advice on how to write a card would mislead."""
    try:
        return read(whole, notes, answers)
    except ReadError as fault:
        if fault.is_about_a_card:
            fault.note = Note("no-event")
        raise


def read_for_pairings(whole: str, notes: Sequence[Note] = (), answers: Answers = NO_ANSWERS) -> Reading:
    """Like `read`, with each refusal saying what the last round needs."""
    try:
        reading = read(whole, notes, answers)
        reading.pairings()
    except ReadError as fault:
        if fault.note.code == "pairing-list":
            fault.note = Note("pairings-without-points")
        elif fault.note.code.startswith("team-"):
            fault.note = Note("pairings-of-teams")
        elif fault.is_about_a_card or fault.note.code == "player-list":
            fault.note = Note("no-pairings")
        raise
    return reading


def read_event(whole: str) -> ParsedEvent:
    return read_for_event(whole).event()
