"""An event from a table with a row for each player and a column for each round."""

import re
from collections.abc import Sequence
from dataclasses import replace

from app.calculations.events import POINT, Event, Round, Scoring
from app.model.events import ParsedEvent
from app.model.layouts import Layout
from app.model.notes import Note, check_size, note_if
from app.model.people import RatingSystem
from app.readers.checks import check_event, format_shown, padded
from app.readers.roles import Role
from app.readers.tables.crosstable import gathering, second_lines
from app.readers.tables.crosstable.meanings import Meanings
from app.readers.tables.crosstable.notation import Notation, likeliest_notation
from app.readers.tables.players import legend, title
from app.readers.tables.players.roster import read_roster
from app.readers.tables.players.totals import printed_totals, stated_points
from app.readers.tables.table import Table, TableError
from app.readers.text import headings
from app.readers.text.rows import Text

_ROWS_SAMPLED = 100
# The federation's name, its own table's "R: 1532", a provisional rating, a member's id, or SwissSys's heading.
_SIGNS_OF_US_CHESS = re.compile(
    r"\bUSCF|\bUS ?Chess|\bR: *(?:[0-9]|Unr)|\b[0-9]{3,4}[P/][0-9]{1,2}\b(?!/)|\b[123][0-9]{7}\b|\bRtng\b",
    re.IGNORECASE,
)
# A table is named after the program whose cells it has, if it has those of one that is known.
_PROGRAMS = {
    Layout.CHESS_RESULTS: r"[0-9]+ ?[^\W\d] ?(?:[10½]|0?[.,]50?|1/2)",
    Layout.VEGA: r"[-+=] ?[WB] ?[0-9]+",
    Layout.US_CHESS: r"[WDL] *[0-9]+(?: ?\([WB]\))?",
    Layout.PAPI: r"[-+=] *[0-9]+ ?[BNW]",
    Layout.SWISS_PERFECT: r"[0-9]+ ?: ?(?:[WDL10½]|0?[.,]5)",
}
_SECOND_LINES = {Layout.US_CHESS: second_lines.us_chess, Layout.WALL_CHART: second_lines.wall_chart}


def _round_cells(table: Table) -> list[Sequence[str]]:
    """Each player's cells, in the order of the rounds."""
    if not (columns := table.all(Role.ROUND)):
        return list(zip(*gathering.joined_columns(table), strict=True))
    numbers = headings.named_rounds([column.title for column in columns])
    if len(numbers) == len(columns):
        columns = [columns[place] for place in sorted(numbers, key=numbers.__getitem__)]
    return list(zip(*(column.cells for column in columns), strict=True))


def _layout(sample: Sequence[str], notation: Notation) -> Layout:
    games = [(cell, parts) for cell in sample if (parts := notation.take_apart(cell)) and parts.opponent]
    if {cell.rstrip("0123456789 ").upper() for cell, _ in games} == {"W", "B"}:
        return Layout.WALL_CHART
    for layout, pattern in _PROGRAMS.items():
        if 2 * sum(bool(re.fullmatch(pattern, cell, re.IGNORECASE)) for cell, _ in games) > len(games):
            return layout
    return Layout.CROSSTABLE


def _rating_system(layout: Layout, text: Text) -> RatingSystem:
    """Clubs anywhere write W4 D2 L1, so that alone does not make the ratings US Chess's."""
    is_american = layout is Layout.WALL_CHART or (layout is Layout.US_CHESS and _SIGNS_OF_US_CHESS.search(text.whole))
    return RatingSystem.US_CHESS if is_american else RatingSystem.FIDE


def _rounds(
    table: Table, rows: Sequence[Sequence[str]], meanings: Meanings
) -> tuple[list[tuple[Round, ...]], list[Note]]:
    rounds = meanings.rounds()
    if notes := meanings.work_out_from_totals(rounds):
        rounds = meanings.rounds()
    unknown = [(row, index) for row, own in enumerate(rounds) for index, played in enumerate(own) if played is None]
    if unknown:
        row, index = unknown[0]
        player = " ".join(column.cells[row] for column in table.all(Role.NUMBER, Role.NAME, Role.SURNAME))
        values = {"text": rows[row][index], "other_text": player, "example": _examples(rows, rounds)}
        fault = Note("bad-round", line=table.lines[row], round=index + 1, **values)
        raise TableError(fault, table, [meanings.code(*place) for place in unknown])
    return [tuple(filter(None, own)) for own in rounds], notes


def _examples(rows: Sequence[Sequence[str]], rounds: Sequence[Sequence[Round | None]]) -> str:
    """Some of the table's own cells, which show how it writes a round."""
    cells = zip(rows[:_ROWS_SAMPLED], rounds, strict=False)
    by_result = {each.result: cell for row, own in cells for cell, each in zip(row, own, strict=True) if each and cell}
    return ", ".join(list(by_result.values())[:3]) or "12w1, 7b½, -1"


def read_crosstable(table: Table, text: Text) -> ParsedEvent:
    rows = _round_cells(table)
    check_size(len(rows), len(rows[0]))
    sample = [cell for row in rows[:_ROWS_SAMPLED] for cell in row]
    notation = likeliest_notation(sample)
    layout = table.layout or _layout(sample, notation)
    if layout is Layout.WALL_CHART:
        # Its W is for White, and not for a win.
        notation = Notation("COR")
    roster = read_roster(table, _rating_system(layout, text))
    meanings = Meanings(rows, notation, roster.numberings, printed_totals(table), text.answers)
    people, (results, notes) = roster.people, _rounds(table, rows, meanings)
    if second_line := _SECOND_LINES.get(layout):
        for place, second in enumerate(table.second_rows or [None] * len(rows)):
            people[place], results[place] = second_line(table.lines[place], second, people[place], results[place])
    listed = zip(people, meanings.numbers, results, strict=True)
    event = Event(padded([person.as_player(number, roster.system, rounds) for person, number, rounds in listed]))
    if meanings.scale:
        win, draw, loss = meanings.scale
        event = replace(event, scoring=Scoring.of(win * POINT, draw * POINT, loss * POINT))
        notes.append(Note("scoring-read", win=win, draw=draw, loss=loss))
    event, stated, on_totals = stated_points(table, event)
    notes = [*table.notes, *roster.notes, *notes, *check_event(event, table.lines, stated), *on_totals]
    is_unnamed = layout is Layout.US_CHESS and roster.system is RatingSystem.FIDE and "fide" not in text.whole.lower()
    notes += note_if(is_unnamed and any(player.rating for player in event.players), "assumed-fide")
    parsed = ParsedEvent(
        event,
        layout,
        dict(zip(meanings.numbers, people, strict=True)),
        roster.system,
        format=title.format_named(table.above) or format_shown(event),
        notes=tuple(notes),
    )
    return legend.with_legend(title.with_title(parsed, table.above), table)
