"""Finding a crosstable in a text, whatever separates its cells and however it writes a round."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from itertools import accumulate, pairwise, takewhile

from app.model.events import ParsedEvent
from app.model.layouts import Layout
from app.model.notes import Note, ReadError
from app.readers.roles import Role
from app.readers.tables.crosstable import gathering, rows
from app.readers.tables.crosstable.notation import ORDERS, Notation, Parts, without_opponent
from app.readers.tables.crosstable.reading import read_crosstable
from app.readers.tables.grid.cutting import find_grid
from app.readers.tables.players.roles import columns_around, with_players_roles
from app.readers.tables.table import Table, columns_of, with_table
from app.readers.text import headings
from app.readers.text.rows import ALIGNED, GAPS, SPACE, Lines, Row, Text, rejoined, split

# At each end of the text.
_SAMPLED_CHARACTERS = 8000
_MOST_LINES_CUT_AGAIN = 500
_SPACE_IN_HEADING = rf"(?<![\w.])({headings.ROUND})\.? (?=[0-9]{{1,2}}\b)"
# No rating is lower, so such a number beside a result is an opponent's.
_SURELY_AN_OPPONENT = 100
_COUNTED_HEADING = re.compile(r"^[^0-9]+ 1 2 3\b")
_BOTH_SCORES = re.compile(r"[01½] ?[-:] ?[01½]")
# Each makes one cell of a round that is spread over several, and shows the layout by doing so.
_GATHERERS = (
    (gathering.column_pairs, Layout.CROSSTABLE),
    (gathering.stacked_lines, Layout.VEGA),
    (gathering.cell_on_each_line, None),
)
# A round without an opponent is told from the cells around the rounds only if it is in the style of the games.
_STYLES = (
    ("[0-3½]", r"- ?[0-9½].*"),
    ("[-+=<>]", r"[+=<>].*|-.+"),
    ("[A-Z]?", r"-?[XFBHU](?: *0|-*)"),
)

Gather = Callable[[Sequence[Row]], Sequence[Row] | None]


@dataclass(frozen=True, eq=False)
class _Cut:
    """One way to cut a text into rows that have a cell for each round."""

    text: Text
    separator: str
    notation: Notation
    gather: Gather | None = None
    layout: Layout | None = None
    # How many words a round's cell has, where spaces also part the columns.
    words: int = 1

    def rows_of(self, lines: Lines) -> Sequence[Row]:
        if self.separator in (SPACE, GAPS):
            found = self._spaced_rows(lines)
        else:
            wanted = dict(lines)
            found = [row for row in self.text.rows(self.separator) if row.line in wanted]
        return rejoined((self.gather(found) or []) if self.gather else found, rows.is_continued)

    def _spaced_rows(self, lines: Lines) -> list[Row]:
        lines = [(line, re.sub(_SPACE_IN_HEADING, r"\1", each, flags=re.IGNORECASE)) for line, each in lines]
        found = split(lines, self.separator)
        if self.words == 1:
            parted = cache(self.notation.parted)
            found = [Row(row.line, [cell for word in row.cells for cell in parted(word)]) for row in found]
        if self.separator == GAPS:
            return found
        return [
            row
            if _COUNTED_HEADING.search(row.text)
            else Row(row.line, self.notation.cells_among(row.cells, self.words))
            for row in found
        ]

    @cached_property
    def sample(self) -> Sequence[Row]:
        found = self.rows_of(_sampled(self.text.lines))
        return [row for row in found if not rows.names_rounds(row, self.notation.take_apart)]

    @cached_property
    def fit(self) -> tuple[int, int, int]:
        cells = (cell for row in self.sample for cell in row.cells if not _BOTH_SCORES.fullmatch(cell))
        return self.notation.fit(Counter(cells))

    @cached_property
    def read(self) -> rows.Read:
        mark = self.notation.commonest_mark(cell for row in self.sample for cell in row.cells)
        in_style = next((pattern for marks, pattern in _STYLES if re.fullmatch(marks, mark)), "")
        colours = Counter(
            each.colour for row in self.sample for each in map(self.notation.take_apart, row.cells) if each
        )
        usual = {"", *(letter for letter, _count in colours.most_common(3))}

        @cache
        def read(cell: str) -> Parts | None:
            parts = self.notation.take_apart(cell)
            if parts and parts.opponent and (parts.mark or (parts.colour in usual and (parts.colour or ":" in cell))):
                return parts
            is_in_style = re.fullmatch(rf"{in_style}|--+|.*:.*|.*[^\W\d]{{3}}.*", cell, re.IGNORECASE)
            return Parts() if is_in_style and (parts or without_opponent(cell)) else None

        return read

    @cached_property
    def is_unmistakable(self) -> bool:
        """Whether it is a crosstable even if it cannot be read. "W 850" and "+5 =3 -1" turn up in other texts."""
        full_cells = bare_rows = 0
        for row in self.sample:
            games = {
                place: (cell, each)
                for place, cell in enumerate(row.cells)
                if (each := self.read(cell))
                and 0 < each.opponent < _SURELY_AN_OPPONENT
                and not _BOTH_SCORES.fullmatch(cell)
            }
            beside = [cell for place, (cell, _) in games.items() if place + 1 in games]
            if any(map(str.isalpha, "".join(beside))) and self.words == 1:
                return True
            full_cells += sum(bool(each.colour and each.mark) for _, each in games.values())
            bare_rows += len(beside) > 1 and not re.fullmatch("[0-9 .,]+", "".join(beside))
        return bare_rows > 1 or (full_cells > 1 and self.words == 1)


def _sampled(lines: Lines) -> Lines:
    """The first lines, and the last, as standings may stand above the table."""

    def count(some: Iterable[tuple[int, str]]) -> int:
        sizes = accumulate(len(each) for _, each in some)
        return 1 + len(list(takewhile(lambda size: size <= _SAMPLED_CHARACTERS, sizes)))

    first, last = count(lines), count(reversed(lines))
    return lines if len(lines) <= 2 * (first + last) else [*lines[:first], *lines[-last:]]


def _likely_cuts(text: Text, separator: str) -> list[_Cut]:
    """The best first. Where spaces part the columns, the words of a line can often be grouped in several ways."""
    # A number above the count of lines is a rating, unless the event is very large.
    highest = 9999 if len(text.lines) > 800 else 999
    notations = [Notation(order, highest) for order in ORDERS]
    cuts = [_Cut(text, separator, notations[0], gather, layout) for gather, layout in _GATHERERS]
    best = max([*cuts, *(_Cut(text, separator, each) for each in notations)], key=lambda cut: sum(cut.fit))
    others = [_Cut(text, separator, each, words=n) for n in (2, 3) for each in notations] if separator == SPACE else []
    # Joining words also joins an unfinished last game to a total of 1, so it has to gain more than that could.
    gaining = [cut for cut in others if sum(cut.fit) > sum(best.fit) + len(best.sample) // 4]
    gaining.sort(key=lambda cut: -sum(cut.fit))
    distinct = {str(cut.sample): cut for cut in gaining[::-1]}
    tried = sorted(distinct.values(), key=gaining.index)[: 1 if len(text.lines) > _MOST_LINES_CUT_AGAIN else 3]
    return [cut for cut in (*tried, best) if cut.fit[0] > 1]


def _second_event(players: Sequence[Row], heading: rows.Heading, every_row: Sequence[Row]) -> int | None:
    """The line at which the numbers start again, or failing numbers the heading comes again."""
    numbers = [(row.line, int(match[0])) for row in players if (match := re.match(r"[0-9]{1,4}\b", row.text))]
    if numbers and numbers[0][1] == 1:
        return next((line for (_, earlier), (line, number) in pairwise(numbers) if number == 1 and earlier > 2), None)
    return next((row.line for row in every_row if row.cells == heading.row.cells and row.line > players[0].line), None)


def _table(cut: _Cut, every_row: Sequence[Row], heading: rows.Heading, players: Sequence[Row]) -> Table:
    is_spaced = cut.separator == SPACE
    notes: list[Note] = []
    if heading.is_in_order or is_spaced:
        entries, rounds, notes = rows.cut_rounds(players, heading, cut.read, is_spaced=is_spaced)
        columns = columns_around(entries, heading.before, rounds, heading.after, is_spaced=is_spaced)
    else:
        columns = columns_of(heading.row.cells, [row.cells for row in players])
        columns = [replace(each, role=Role.ROUND) if n in heading.places else each for n, each in enumerate(columns)]
    following = {row.line: after for row, after in pairwise(every_row)}
    return Table(
        columns,
        [row.line for row in players],
        above=[row for row in every_row if row.line < players[0].line],
        below=[row for row in every_row if row.line > players[-1].line],
        second_rows=[following.get(row.line) for row in players],
        layout=cut.layout,
        notes=notes,
        is_guess=not heading.places,
    )


def _read(cut: _Cut) -> tuple[ParsedEvent, Table] | None:
    every_row, is_spaced = cut.rows_of(cut.text.lines), cut.separator == SPACE
    heading = rows.find_heading(every_row, cut.read, is_spaced=is_spaced)
    players = rows.players_rows(every_row, heading, cut.read, is_spaced=is_spaced)
    is_even = {len(row.cells) for row in players} == {len(heading.row.cells)}
    # Wide gaps are separators only where they make every row as wide as the heading.
    if not players or (cut.separator in (ALIGNED, GAPS) and not is_even):
        return None
    table = None
    try:
        table = _table(cut, every_row, heading, players)
        if not table.first(Role.ROUND):
            return None
        table = with_players_roles(table)
        parsed = read_crosstable(table, cut.text)
    except ReadError as fault:
        if line := _second_event(players, heading, every_row):
            raise ReadError("several-events", line=line) from None
        raise with_table(fault, table) from None
    # One column of signed numbers may well be rating changes that happen to name each other's rows.
    is_one_column = parsed.event.paired_rounds == 1 and parsed.layout is Layout.CROSSTABLE
    return None if is_one_column and not headings.named_rounds(heading.row.cells) else (parsed, table)


def find_crosstable(text: Text) -> tuple[ParsedEvent, Table] | None:
    """The first way of cutting the text that reads as an event. The table itself is the test of a cut."""
    faults: list[tuple[_Cut, ReadError]] = []
    is_crosstable = False
    for separator in (*text.separators[:-1], ALIGNED, GAPS, SPACE) if text.lines else ():
        # Spaces would lose a table's empty cells. But commas may be only decimal ones.
        if separator in (ALIGNED, GAPS, SPACE) and any(cut.separator != "," for cut, _fault in faults):
            break
        for cut in _likely_cuts(text, separator):
            is_crosstable |= cut.is_unmistakable
            try:
                if found := _read(cut):
                    return found
            except ReadError as fault:
                if cut.is_unmistakable and separator not in (ALIGNED, GAPS):
                    faults.append((cut, fault))
    # A grid's results can look like games against player 1.
    try:
        if is_crosstable and (grid := find_grid(text)):
            return grid
    except ReadError as fault:
        if fault.note.code == "too-many-rounds":
            raise
    if faults:
        raise max(faults, key=lambda each: sum(each[0].fit))[1]
    if is_crosstable:
        raise ReadError("part-of-crosstable")
    return None
