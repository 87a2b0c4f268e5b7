"""Whatever was read, as a batch of games between named people, in the order of play."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from app.calculations.events import Mark, Round
from app.calculations.games import Result
from app.limits import LONGEST_NAME
from app.model.cards import Card
from app.model.events import ParsedEvent
from app.model.layouts import Layout
from app.model.names import member_key, spelling
from app.model.notes import Note, ReadError, about, check_size, listing
from app.readers import read, table_to_ask_about
from app.readers.answers import NO_ANSWERS, Answers
from app.readers.date_order import Dated, chronology
from app.readers.games import GameList
from app.readers.reading import Reading
from app.readers.tables.table import with_table
from app.readers.text.rows import Text
from app.readers.text.written_dates import DateOrder

# These are about an event's ranking or a federation's ratings, or are said here in other words.
_BESIDE_THE_POINT = frozenset(
    {
        *("national", "trf-national", "first-is-white", "unknown-players", "short-point", "unusual-points"),
        *("not-points-first", "unknown-tiebreak", "vague-tiebreak", "unclear-date", "points-unexplained"),
        *("byes-from-totals", "grid-incomplete", "swiss-grid", "groups-apart", "no-rounds", "unknown-results"),
        *("assumed-fide", "ratings-differ"),
    }
)


class NamedPlayer(NamedTuple):
    name: str
    rating: int | None = None


class BatchGame(NamedTuple):
    """A game; or with no result, a bye or a forfeit, which only shows that its players belong to the club."""

    sides: tuple[NamedPlayer, ...]
    # The first side's.
    result: Result | None = None
    date: str = ""
    line: int = 0


@dataclass(frozen=True)
class Batch:
    entries: Sequence[BatchGame] = ()
    notes: Sequence[Note] = ()
    layout: Layout | None = None
    # An event numbers its players, so no two of them are one person misspelt.
    has_roster: bool = False
    other_date_order: DateOrder | None = None


def _told_apart(names: Mapping[int, str]) -> tuple[dict[int, str], list[Note]]:
    """A list knows its members only by name, where a source may have numbers or ids."""
    seen: Counter[str] = Counter()
    distinct, renamed = {}, []
    for number, name in names.items():
        seen[spelling(name)] += 1
        distinct[number] = name.strip()
        if name and (count := seen[spelling(name)]) > 1:
            distinct[number] = f"{name[: LONGEST_NAME - 7].strip()} ({count})"
            renamed.append(Note("name", name=distinct[number]))
    return distinct, listing("namesakes-numbered", renamed)


class _Entries:
    """Sorts games into those that are rated, those that were not played and those that need a word."""

    def __init__(self) -> None:
        self.kept: list[BatchGame] = []
        self._unfinished: list[Note] = []
        self._uneven: list[Note] = []

    def add(self, entry: BatchGame, other_result: Result | None) -> None:
        result, first, last = entry.result, entry.sides[0], entry.sides[-1]
        is_played = len(entry.sides) == 2 and result and other_result and result.is_played and other_result.is_played
        if result and other_result and is_played and result.halves + other_result.halves == 2:
            self.kept.append(entry)
            return
        game = Note("game", name=first.name, other=last.name)
        if result is None and len(entry.sides) == 2:
            self._unfinished.append(game)
            return
        if is_played:
            self._uneven.append(game)
        self.kept.append(entry._replace(result=None))

    @property
    def notes(self) -> list[Note]:
        return listing("unfinished", self._unfinished) + listing("uneven-results", self._uneven)


def _from_list(listed: GameList, date_order: DateOrder | None) -> Batch:
    names, notes = _told_apart({number: person.name for number, person in listed.people.items()})
    entries, nameless = _Entries(), []
    has_times = all(each.game.time and each.game.date for each in listed.meetings)
    for meeting in listed.meetings:
        (white, black, game), results = meeting, meeting.results
        sides = tuple(NamedPlayer(names[n], side.rating) for n, side in ((white, game.white), (black, game.black)) if n)
        if not all(member_key(side.name) for side in sides):
            nameless.append(game.line)
            continue
        date = f"{game.date} {game.time.lstrip('0').zfill(8)}" if has_times else game.date
        entries.add(BatchGame(sides, results[0], date if re.search("[^-?. ]", date) else "", game.line), results[1])
    kept = entries.kept
    found = chronology([Dated(each.line, each.date) for each in kept if each.result], date_order)
    if found.dates:
        last = max(found.dates.values())
        kept.sort(key=lambda each: found.dates.get(each.date, last))
    notes += about("nameless-games", nameless) + about("repeated-games", [each.game.line for each in listed.repeats])
    notes = [*listed.notes, *notes, *entries.notes, *found.notes]
    return Batch(kept, notes, listed.layout, other_date_order=found.alternative)


def _each_game_once(parsed: ParsedEvent) -> Iterator[tuple[int, Round, Round]]:
    """A player's number, their round, and their opponent's. Round by round, or for a grid row by row."""
    event = parsed.event
    meetings: dict[tuple[int, int], list[Round]] = defaultdict(list)
    turns = [(slot, player.number, each) for player in event.players for slot, each in enumerate(player.rounds)]
    for _, number, played in reversed(turns):
        meetings[number, played.opponent].append(played)
    for _, number, played in sorted(turns, key=lambda turn: turn[0]) if event.has_round_order else turns:
        if number < played.opponent:
            replies = meetings[played.opponent, number]
            reply = replies.pop() if replies else Round(Result.FORFEIT_LOSS, number)
            yield (played.opponent, reply, played) if played.colour == "b" else (number, played, reply)


def _from_event(parsed: ParsedEvent) -> Batch:
    players = parsed.event.players
    names, notes = _told_apart({each.number: each.name for each in players})
    entrants = {each.number: NamedPlayer(names[each.number], each.rating) for each in players}
    entries = _Entries()
    for number, played, reply in _each_game_once(parsed):
        result = Result.FORFEIT_LOSS if played.mark is Mark.UNRATED_GAME else played.result
        entries.add(BatchGame((entrants[number], entrants[played.opponent]), result), reply.result)
    if not entries.kept:
        raise ReadError("pairing-list")
    named = {side for entry in entries.kept for side in entry.sides}
    idle = [BatchGame((entrant,)) for entrant in entrants.values() if entrant not in named]
    order = [] if parsed.event.has_round_order else [Note("row-by-row")]
    return Batch([*entries.kept, *idle], [*parsed.notes, *notes, *entries.notes, *order], parsed.layout, True)


def read_for_club(text: str, notes: Sequence[Note] = (), answers: Answers = NO_ANSWERS) -> Reading:
    """Like `read`, but it refuses one player's card."""
    first_line = next(((line, each) for line, each in enumerate(text.split("\n", 100), 1) if each.strip()), (1, ""))
    no_games = Note("no-club-games", line=first_line[0], text=first_line[1][:200])
    try:
        reading = read(text, notes, answers)
    except ReadError as fault:
        if fault.is_about_a_card:
            fault.note = no_games
        raise
    if isinstance(reading.content, Card):
        note = no_games if reading.layout.is_typed else Note("card-for-club")
        raise with_table(ReadError(note.code, **note.values), reading.table or table_to_ask_about(Text(text, answers)))
    return reading


def as_batch(reading: Reading, date_order: DateOrder | None = None) -> Batch:
    content = reading.content
    assert not isinstance(content, Card)
    check_size(len(content.people), 0)
    batch = _from_list(content, date_order) if isinstance(content, GameList) else _from_event(content)
    if not batch.entries:
        raise ReadError("nothing-to-rate")
    relevant = [note for note in (*reading.notes, *batch.notes) if note.code not in _BESIDE_THE_POINT]
    return Batch(batch.entries, relevant, batch.layout, batch.has_roster, batch.other_date_order)
