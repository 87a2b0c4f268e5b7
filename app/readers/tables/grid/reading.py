"""A grid's results, and whether they are a round robin's or a Swiss's."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from app.calculations.events import POINT, Event, Player, Round
from app.calculations.games import Result
from app.calculations.norms import Format
from app.model.events import ParsedEvent
from app.model.layouts import Layout
from app.model.notes import Note, ReadError, check_size, listing, note_if
from app.readers.answers import Answers
from app.readers.cards import halves_scored
from app.readers.checks import can_both_be, check_event, is_short_point, mark, padded
from app.readers.roles import Role
from app.readers.tables.players import legend, title
from app.readers.tables.players.roster import read_roster
from app.readers.tables.players.totals import printed_totals, stated_points
from app.readers.tables.table import Table, TableError
from app.readers.text.results import HALF, LETTERS, game_result
from app.readers.text.rows import Text

# By the two rows' places.
_Games = dict[tuple[int, int], list[Result | None]]
RESULT = re.compile(rf"{HALF}|[10](?:[.,]0+)?|[-+]|[WDL][wb]?(?![^\W\dWDL])")
_TWO_RESULTS = re.compile(rf"({RESULT.pattern})\s*[/;,&]?\s*({RESULT.pattern})")
# A Swiss has far fewer rounds than players.
_MOST_PAIRS_MET_IN_A_SWISS = 2 / 3


def _results(cell: str) -> list[Result | None] | None:
    """`None` if the cell is not one result, or in a double round robin two."""
    if cell in ("", "."):
        return []
    if RESULT.fullmatch(cell):
        parts: Sequence[str] = [cell]
    else:
        parts = match.groups() if (match := _TWO_RESULTS.fullmatch(cell)) else ()
    return [LETTERS.get(part[0].lower()) or game_result(part) for part in parts] or None


def _games(table: Table, players: Sequence[Player], answers: Answers) -> _Games:
    columns = table.all(Role.AGAINST)
    if len(columns) != len(players):
        raise ReadError("grid-not-square", rows=len(players), cells=len(columns))
    games, unknown = {}, []
    for own in range(len(players)):
        for other, cell in enumerate(column.cells[own] for column in columns):
            if own == other:
                results: list[Result | None] | None = []
            elif answers.explains(cell):
                results = [meaning] if (meaning := answers.meaning(cell)) and not meaning.is_bye else []
            else:
                results = _results(cell)
            if results is None:
                names = {"name": players[own].name, "other": players[other].name}
                unknown.append(Note("bad-grid-cell", line=table.lines[own], text=cell, **names))
            games[own, other] = results or []
    if unknown:
        raise TableError(unknown[0], table, [str(note.values["text"]) for note in unknown])
    # A spreadsheet turns 01 into 1, and 00 into 0.
    for (own, other), results in games.items():
        if columns[other].cells[own] + columns[own].cells[other] in ("110", "011") and len(results) == 1:
            results.insert(0, Result.LOSS)
    return games


def _dashes_for_no_game(games: _Games, size: int) -> _Games:
    """Double forfeits are rare. Where there would be as many as a round has games, the players have not met."""
    dashed = [pair for pair, results in games.items() if results == games[pair[::-1]] == [Result.FORFEIT_LOSS]]
    return {pair: [] for pair in dashed} if len(dashed) >= max(6, size - 1) else {}


def _check_games(table: Table, games: _Games, players: Sequence[Player], totals: Sequence[int | None]) -> list[Note]:
    def has_wrong_total(place: int) -> bool:
        return totals[place] not in (None, halves_scored(players[place].rounds) * POINT // 2)

    odd = []
    for (own, other), results in games.items():
        for both in zip([*results, None, None][:2], [*games[other, own], None, None][:2], strict=True):
            if both[0] is None and both[1]:
                names = {"name": players[own].name, "other": players[other].name}
                raise ReadError("grid-result-missing", line=table.lines[own], other_result=mark(both[1]), **names)
            if both[1] and not can_both_be(*both) and has_wrong_total(own) >= has_wrong_total(other):
                raise ReadError(
                    "wrong-grid-result" if has_wrong_total(own) > has_wrong_total(other) else "grid-results-differ",
                    line=table.lines[own],
                    name=players[own].name,
                    result=mark(both[0]),
                    other=players[other].name,
                    other_line=table.lines[other],
                    other_result=mark(both[1]),
                )
            if own < other and is_short_point(*both):
                odd.append(Note("game", name=players[own].name, other=players[other].name))
    has_dashes = any(Result.FORFEIT_LOSS in set(each) & set(games[other, own]) for (own, other), each in games.items())
    return listing("short-point", odd) + note_if(has_dashes, "double-forfeit")


def _byes(players: Sequence[Player], totals: Sequence[int | None]) -> dict[int, list[Round]]:
    """By number, the byes that would explain each total, if every total can be explained so."""
    rounds, byes = max(len(player.rounds) for player in players), {}
    for player, total in zip(players, totals, strict=True):
        halves = 0 if total is None else 2 * total // POINT - halves_scored(player.rounds)
        own = [Round(Result.BYE)] * (halves // 2) + [Round(Result.HALF_BYE)] * (halves % 2)
        if halves < 0 or len(own) > rounds - len(player.rounds):
            return {}
        byes[player.number] = own
    return byes if any(byes.values()) else {}


def _format(table: Table, event: Event, byes: Mapping[int, Sequence[Round]]) -> Format:
    if event.share_of_pairs_met == 1:
        return Format.ROUND_ROBIN
    counts = [sum(bool(each.opponent) for each in player.rounds) for player in event.players]
    is_even = 3 * sum(count >= max(counts) - 1 for count in counts) > 2 * len(counts) and max(counts) > 2
    is_swiss = byes or (is_even and event.share_of_pairs_met <= _MOST_PAIRS_MET_IN_A_SWISS)
    return title.format_named(table.above) or (Format.SWISS if is_swiss else Format.ROUND_ROBIN)


def read_grid(table: Table, text: Text) -> ParsedEvent:
    roster = read_roster(table)
    players = [person.as_player(number, roster.system) for number, person in enumerate(roster.people, 1)]
    games, size = _games(table, players, text.answers), len(players)
    games |= (unmet := _dashes_for_no_game(games, size))
    players = [
        replace(player, rounds=tuple(Round(each, other + 1) for other in range(size) for each in games[own, other]))
        for own, player in enumerate(players)
    ]
    check_size(size, max(len(player.rounds) for player in players))
    totals = printed_totals(table)
    notes = roster.notes + note_if(bool(unmet), "dashes-unplayed") + _check_games(table, games, players, totals)
    event, byes = Event(padded(players), has_round_order=False), _byes(players, totals)
    kind = _format(table, event, byes)
    if kind is Format.SWISS:
        players = [replace(each, rounds=(*each.rounds, *byes.get(each.number, ()))) for each in players]
        event = Event(padded(players), has_round_order=False)
        granted = [Note("name", name=each.name) for each in players if byes.get(each.number)]
        notes += [Note("swiss-grid"), *listing("byes-from-totals", granted)]
    elif unplayed := (sum(not results for results in games.values()) - size) // 2:
        notes.append(Note("grid-incomplete", count=unplayed))
    event, stated, doubts = stated_points(table, event)
    notes += check_event(event, table.lines, stated) + doubts
    layout = Layout.SWISS_GRID if kind is Format.SWISS else Layout.GRID
    parsed = ParsedEvent(
        event, layout, dict(enumerate(roster.people, 1)), roster.system, format=kind, notes=tuple(notes)
    )
    parsed = title.with_title(parsed, table.above)
    return legend.with_legend(parsed, table)
