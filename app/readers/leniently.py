"""Reading a list of games without the few rows that cannot be read, for a page that nobody is there to correct."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from app.limits import MOST_UNREAD_ROWS
from app.model.notes import Note, ReadError, listing
from app.readers.answers import Answers
from app.readers.games import GameList, unknown_results
from app.readers.reading import Reading
from app.readers.tables.table import TableError, lines_to_ask_about

Reader = Callable[[str, Sequence[Note], Answers], Reading]

_MOST_PASSES = 6


def _lines_with_unknown_results(reading: Reading) -> list[int]:
    if not (isinstance(reading.content, GameList) and reading.table and reading.unknown_codes):
        return []
    return [each.game.line for each in reading.content.meetings if unknown_results([each.game])]


def read_leniently(read: Reader, text: str, notes: Sequence[Note], answers: Answers) -> Reading:
    """If too many rows are at fault, the text is read as strictly as any other."""
    lines, unread = text.split("\n"), set[int]()
    most = min(MOST_UNREAD_ROWS, max(1, sum(map(bool, map(str.strip, lines))) // 5))
    for _pass in range(_MOST_PASSES):
        try:
            reading = read(text, notes, replace(answers, skip=answers.skip | unread))
            faulty: Sequence[int] = _lines_with_unknown_results(reading)
        except ReadError as fault:
            faulty = lines_to_ask_about(fault, fault.table if isinstance(fault, TableError) else None)
            if not faulty or fault.is_about_a_card:
                break
        if not faulty:
            rows = [Note("unread-row", line=line, text=lines[line - 1].strip()) for line in sorted(unread)]
            # The lines that the club has chosen to leave out are no news to its visitors.
            kept = [note for note in reading.notes if note.code != "lines-skipped"]
            return replace(reading, notes=(*kept, *listing("rows-unread", rows, MOST_UNREAD_ROWS)))
        unread.update(faulty)
        if len(unread) > most:
            break
    return read(text, notes, answers)
