"""The points that a table prints for each player, in a column or in a list of standings beside it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from app.calculations.events import POINT, Event, Scoring
from app.model.names import spelling
from app.model.notes import Note, note_if
from app.readers.checks import totals_that_fit
from app.readers.roles import Role
from app.readers.tables.table import Table
from app.readers.text import values

# The points for a win, a draw and a loss that clubs use in place of 1, ½ and 0.
OTHER_SCALES = ((3, 1, 0), (2, 1, 0), (3, 2, 1))
_MOST_WORDS_IN_A_NAME, _MOST_FIGURES = 6, 6
_MOST_COLUMNS_TRIED = 20

Totals = Sequence[int | None]


class Stated(NamedTuple):
    # It has the scoring that the totals show.
    event: Event
    # By player's number, in hundredths.
    points: dict[int, int]
    notes: list[Note]


def printed_totals(table: Table) -> Totals:
    return list(map(values.read_points, table.cells(Role.POINTS)))


def _in_standings(table: Table, event: Event) -> Iterator[Totals]:
    """Each column of figures in the lines around the table that begin with a player's name."""
    figures: dict[str, list[int]] = {}
    for row in (*table.above, *table.below):
        words = re.sub(r"^[-=0-9.\s]+(?:W?[GIFC]M )?", "", row.text).split()
        found = [points for word in words if (points := values.read_points(word)) is not None and points < 100 * POINT]
        for count in range(1, min(len(words), _MOST_WORDS_IN_A_NAME + 1)):
            figures.setdefault(spelling("".join(words[:count])), found)
    rows = [figures.get(spelling(player.name), []) for player in event.players]
    for place in range(min(max(map(len, rows)), _MOST_FIGURES)):
        yield [row[place] if place < len(row) else None for row in rows]


def _fitting(event: Event, columns: Sequence[Totals]) -> tuple[int, Totals]:
    """The column that fits the most players' results, and how many those are."""
    possible = [totals_that_fit(event, player) for player in event.players]
    counts = [sum(total in own for total, own in zip(column, possible, strict=True)) for column in columns]
    return max(zip(counts, columns, strict=True), key=lambda each: each[0], default=(0, []))


def stated_points(table: Table, event: Event) -> Stated:
    """A column of totals may be headed TB1, or not at all."""
    headed, size = [column for column in table.all(Role.POINTS) if column.filled], len(event.players)
    columns = headed or [each for each in table.all(Role.TIEBREAK, Role.IGNORED) if each.filled][:_MOST_COLUMNS_TRIED]
    totals: list[Totals] = [list(map(values.read_points, column.cells)) for column in columns]
    if not headed:
        totals += _in_standings(table, event)
    count, best = _fitting(event, totals)
    notes = []
    for win, draw, loss in OTHER_SCALES if headed and 2 * count < size else ():
        scored = replace(event, scoring=Scoring.of(win * POINT, draw * POINT, loss * POINT))
        found = _fitting(scored, totals)
        if found[0] > count and 5 * found[0] >= 4 * size:
            event, (count, best) = scored, found
            notes = [Note("scoring-read", win=win, draw=draw, loss=loss)]
    if 2 * count < size or (not headed and 2 * count == size):
        return Stated(event, {}, note_if(bool(headed), "points-unexplained"))
    points = {player.number: total for player, total in zip(event.players, best, strict=True) if total is not None}
    return Stated(event, points, notes)
