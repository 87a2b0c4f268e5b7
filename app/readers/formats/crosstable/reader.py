"""A crosstable in any of `DIALECTS`, with any separator."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise

from app.calculations.events import Event, Round
from app.model.events import ParsedEvent
from app.model.layouts import Layout
from app.model.notes import Note, ReadError
from app.model.people import RatingSystem
from app.readers.checks import check_event, format_shown, padded
from app.readers.formats.crosstable import legend, table, title
from app.readers.formats.crosstable.dialects import DIALECTS, Dialect
from app.readers.formats.crosstable.roster import read_roster
from app.readers.text import headings
from app.readers.text.rows import ALIGNED, GAPS, SPACE, Row, Text, rejoined, split

_SAMPLED_LINES = 400
_SPACE_IN_HEADING = rf"(?<![\w.])({headings.ROUND})\.? (?=[0-9]{{1,2}}\b)"
# No rating is lower, so such a number beside a result is an opponent's.
_SURELY_AN_OPPONENT = 100
# The federation's name, its own table's "R: 1532", a provisional rating, a member's id, or SwissSys's heading.
_SIGNS_OF_US_CHESS = re.compile(
    r"\bUSCF|\bUS ?Chess|\bR: *(?:[0-9]|Unr)|\b[0-9]{3,4}[P/][0-9]{1,2}\b(?!/)|\b[123][0-9]{7}\b|\bRtng\b",
    re.IGNORECASE,
)


@dataclass(frozen=True)
class _Attempt:
    dialect: Dialect
    separator: str
    read: table.Read
    sample: Sequence[Row]

    @property
    def games(self) -> tuple[int, int]:
        """How many it reads, and how many of those with a result."""
        found = [each for row in self.sample for each in map(self.read, row.cells) if each and each.opponent]
        return len(found), sum(each.result is not None for each in found)

    @property
    def is_unmistakable(self) -> bool:
        """Whether it is a crosstable even if it cannot be read. "W 850" and "+5 =3 -1" turn up in other texts."""
        full_cells = bare_rows = 0
        for row in self.sample:
            games = {
                place: (cell, each)
                for place, cell in enumerate(row.cells)
                if (each := self.read(cell)) and 0 < each.opponent < _SURELY_AN_OPPONENT
            }
            beside = [cell for place, (cell, _) in games.items() if place + 1 in games]
            if any(map(str.isalpha, "".join(beside))):
                return True
            full_cells += sum(bool(each.colour and each.result) for _, each in games.values())
            bare_rows += len(beside) > 1
        return full_cells > 1 or bare_rows > 1


def _rows(text: Text, dialect: Dialect, separator: str, most: int | None = None) -> Sequence[Row] | None:
    if separator in (SPACE, GAPS):
        inner = re.compile(dialect.inner_spaces or "(?!)", re.IGNORECASE)
        lines = [(line, inner.sub("", each)) for line, each in text.lines[:most]]
        lines[:60] = [(line, re.sub(_SPACE_IN_HEADING, r"\1", each, flags=re.I)) for line, each in lines[:60]]
        rows = split(lines, separator)
    else:
        rows = text.rows(separator)[:most]
    gathered = dialect.gather(rows)
    return gathered and rejoined(gathered, table.is_continued)


def _attempts(text: Text, separator: str) -> Iterator[_Attempt]:
    for dialect in DIALECTS:
        if sample := _rows(text, dialect, separator, _SAMPLED_LINES):
            yield _Attempt(dialect, separator, cache(dialect.read_cell), sample)


def _with_colours(results: list[tuple[Round, ...]]) -> list[tuple[Round, ...]]:
    """Beside a w, b is for black; beside an n, it is for blancas or blancs."""
    letters = {played.colour for rounds in results for played in rounds} - {""}
    if letters <= {"w", "b"}:
        return results
    white = next((letter for letter in "wbб" if letter in letters), None)  # noqa: RUF001
    colours = {"": "", **{letter: "" if white is None else "w" if letter == white else "b" for letter in letters}}
    return [tuple(played._replace(colour=colours[played.colour]) for played in rounds) for rounds in results]


def _numbers(numberings: Sequence[list[int]], results: Sequence[Sequence[Round]]) -> list[int]:
    """Opponents are named by a column of numbers or by a row's position: whichever makes the rows agree."""

    def agreement(numbers: list[int]) -> tuple[int, bool]:
        rounds = dict(zip(numbers, results, strict=True))
        agreeing = sum(
            played.opponent in rounds
            and [each.opponent for each in rounds[played.opponent][index : index + 1]] == [number]
            for number, own in rounds.items()
            for index, played in enumerate(own[:6])
        )
        return agreeing, len(rounds) == len(numbers)

    distinct = list({tuple(each): each for each in (*numberings, list(range(1, len(results) + 1)))}.values())
    return distinct[0] if len(distinct) == 1 else max(distinct, key=agreement)


def _second_event(players: Sequence[Row], heading: table.Heading, rows: Sequence[Row]) -> int | None:
    """The line at which the numbers start again, or failing numbers the heading comes again."""
    numbers = [(row.line, int(match[0])) for row in players if (match := re.match(r"[0-9]{1,4}\b", row.text))]
    if numbers and numbers[0][1] == 1:
        return next((line for (_, earlier), (line, number) in pairwise(numbers) if number == 1 and earlier > 2), None)
    return next((row.line for row in rows if row.cells == heading.row.cells and row.line > players[0].line), None)


def _rating_system(dialect: Dialect, text: Text) -> RatingSystem:
    """Clubs anywhere write W4 D2 L1, so that alone does not make the ratings US Chess's."""
    is_shown = dialect.layout is not Layout.US_CHESS or _SIGNS_OF_US_CHESS.search(text.whole)
    return dialect.system if is_shown else RatingSystem.FIDE


def _source(
    text: Text, rows: Sequence[Row], heading: table.Heading, players: Sequence[Row], attempt: _Attempt
) -> ParsedEvent:
    dialect, is_spaced = attempt.dialect, attempt.separator == SPACE
    entries, results, notes = table.read_rounds(players, heading, attempt.read, dialect.example, is_spaced=is_spaced)
    usual = _rating_system(dialect, text)
    roster = read_roster(entries, heading.before, heading.after, text.wanted, is_spaced=is_spaced, usual=usual)
    people = roster.people
    if dialect.second_line:
        following = {row.line: after for row, after in pairwise(rows)}
        for place, row in enumerate(players):
            people[place], results[place] = dialect.second_line(
                row, following.get(row.line), people[place], results[place]
            )
    results = _with_colours(results)
    numbers = _numbers(roster.numberings, results)
    listed = zip(people, numbers, results, strict=True)
    event = Event(padded([person.as_player(number, roster.system, rounds) for person, number, rounds in listed]))
    stated, doubts = roster.stated_points(event)
    notes += roster.notes + check_event(event, [entry.line for entry in entries], stated) + doubts
    is_rated = any(player.rating for player in event.players)
    if (
        is_rated
        and usual is not dialect.system
        and roster.system is RatingSystem.FIDE
        and "fide" not in text.whole.lower()
    ):
        notes.append(Note("assumed-fide"))
    parsed = ParsedEvent(
        event, dialect.layout, dict(zip(numbers, people, strict=True)), roster.system, notes=tuple(notes)
    )
    above = [row for row in rows if row.line < players[0].line]
    parsed = title.with_title(replace(parsed, format=title.format_named(above) or format_shown(event)), above)
    below = [row for row in rows[-60:] if row.line > players[-1].line]
    return legend.with_legend(parsed, [*above[-20:], *below], roster.columns)


def _read(text: Text, attempt: _Attempt) -> ParsedEvent | None:
    rows, is_spaced = _rows(text, attempt.dialect, attempt.separator) or [], attempt.separator == SPACE
    heading = table.find_heading(rows, attempt.read, is_spaced=is_spaced)
    if not heading.is_in_order and not is_spaced:
        rows = [heading.reordered(row) if row.line >= heading.row.line else row for row in rows]
        heading = heading.with_rounds_last()
    players = table.players_rows(rows, heading, attempt.read, is_spaced=is_spaced)
    is_even = {len(row.cells) for row in players} == {len(heading.row.cells)}
    # Wide gaps are separators only where they make every row as wide as the heading.
    if not players or (attempt.separator in (ALIGNED, GAPS) and not is_even):
        return None
    try:
        parsed = _source(text, rows, heading, players, attempt)
    except ReadError:
        if line := _second_event(players, heading, rows):
            raise ReadError("several-events", line=line) from None
        raise
    # One column of signed numbers may well be rating changes that happen to name each other's rows.
    is_one_column = parsed.event.paired_rounds == 1 and parsed.layout is Layout.CROSSTABLE
    return None if is_one_column and not headings.named_rounds(heading.row.cells) else parsed


def read_crosstable(text: Text) -> ParsedEvent | None:
    first_fault, is_crosstable = None, False
    for separator in (*text.separators[:-1], ALIGNED, GAPS, SPACE):
        attempt = max(_attempts(text, separator), key=lambda each: each.games, default=None)
        if attempt is None or attempt.games[0] < 2 or (first_fault and separator in (ALIGNED, GAPS, SPACE)):
            continue
        is_crosstable |= attempt.is_unmistakable
        try:
            if parsed := _read(text, attempt):
                return parsed
        except ReadError as fault:
            if attempt.is_unmistakable and separator not in (ALIGNED, GAPS):
                first_fault = first_fault or fault
    if is_crosstable:
        raise first_fault or ReadError("part-of-crosstable")
    return None
