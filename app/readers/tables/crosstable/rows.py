"""Finding a crosstable's heading, its players' rows and their rounds, among whatever else was selected."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from app.model.notes import Note, ReadError, about, check_size
from app.readers.roles import Role
from app.readers.tables.crosstable.notation import Parts, without_opponent
from app.readers.tables.players.cells import NUMBER, Entry
from app.readers.tables.table import TableColumn, columns_of
from app.readers.text import headings
from app.readers.text.rows import Row

# It gives the parts of a cell that looks like a round.
Read = Callable[[str], Parts | None]


@dataclass(frozen=True)
class Heading:
    row: Row
    # Where each round's column is.
    places: list[int]

    @property
    def before(self) -> list[str]:
        return self.row.cells[: self.places[0]] if self.places else []

    @property
    def after(self) -> list[str]:
        return self.row.cells[self.places[-1] + 1 :] if self.places else []

    @property
    def is_in_order(self) -> bool:
        return all(later == earlier + 1 for earlier, later in pairwise(self.places))

    def reordered(self, row: Row) -> Row:
        """With the rounds last, and in order."""
        if len(row.cells) <= min(self.places):
            return row
        cells, places = [*row.cells, *[""] * (len(self.row.cells) - len(row.cells))], set(self.places)
        others = [cell for place, cell in enumerate(cells[: len(self.row.cells)]) if place not in places]
        return Row(row.line, [*others, *(cells[place] for place in self.places), *cells[len(self.row.cells) :]])

    def with_rounds_last(self) -> "Heading":
        width = len(self.row.cells)
        return Heading(self.reordered(self.row), list(range(width - len(self.places), width)))


NO_HEADING = Heading(Row(0, []), [])


def is_continued(start: Row, rest: Row) -> bool:
    is_only_numbers = len(start.cells) < 5 and re.fullmatch("[0-9]{1,4}( [0-9]{1,4})?", start.text)
    return bool(is_only_numbers) and not next(filter(None, rest.cells)).isdecimal()


def names_rounds(row: Row, read: Read) -> bool:
    """Whether all that looks like a game in a row is a heading that counts the rounds, such as `R1 R2 R3`."""
    games = [cell for cell in row.cells if (each := read(cell)) and each.opponent]
    return bool(games) and len(headings.named_rounds(games)) == len(games) == len(headings.counted_columns(games))


def _has_game(row: Row, read: Read) -> bool:
    return any(each and each.opponent for each in map(read, row.cells)) and not names_rounds(row, read)


def _is_players_row(row: Row, read: Read) -> bool:
    results = list(filter(None, map(read, row.cells)))
    is_numbered = re.match(r"[0-9]{1,4}(\.?0*$| )", next(filter(None, row.cells)))
    # A tied row may have an empty rank.
    games_needed = 0 if is_numbered else 1 if row.cells[0] == "" else 2
    return bool(results) and sum(bool(each.opponent) for each in results) >= games_needed


def find_heading(rows: Sequence[Row], read: Read, *, is_spaced: bool) -> Heading:
    first = next((place for place, row in enumerate(rows) if _has_game(row, read) and len(row.cells) > 1), 0)
    found = [Heading(row, headings.counted_columns(row.cells)) for row in rows[max(0, first - 12) : first][::-1]]
    for each in found:
        named = sorted(headings.named_rounds(each.row.cells).values())
        if len(named) > 1 and (named != list(range(1, len(named) + 1)) or (is_spaced and not each.is_in_order)):
            raise ReadError("round-headings", line=each.row.line)

    def is_heading(each: Heading) -> bool:
        """A player's row with only byes has numbers too, and a title has few words that name a column."""
        others = [cell for place, cell in enumerate(each.row.cells) if cell and place not in each.places]
        is_named = any(headings.role(cell) is not Role.UNKNOWN for cell in others)
        return not any(map(NUMBER.fullmatch, others)) and (len(each.places) > 1 or (is_named and len(others) > 1))

    return max(
        (each for each in found if each.places and is_heading(each)),
        key=lambda each: len(each.places),
        default=NO_HEADING,
    )


def players_rows(rows: Sequence[Row], heading: Heading, read: Read, *, is_spaced: bool) -> list[Row]:
    body = [row for row in rows if row.line > heading.row.line and row.cells != heading.row.cells]
    width = len(heading.row.cells) if heading.places and not is_spaced else 0
    found = {
        place
        for place, row in enumerate(body)
        if _is_players_row(row, read) or (len(row.cells) == width and _has_game(row, read))
    }
    if len(found) < 2:
        return []
    # A row that is numbered and shaped like the others is a player's, even with no result that can be read.
    width = len(body[min(found)].cells)
    roles = list(map(headings.role, heading.row.cells)) if len(heading.row.cells) == width and not is_spaced else []
    number, name = (roles.index(role) if role in roles else 0 for role in (Role.NUMBER, Role.NAME))
    for place in range(0 if roles else min(found), len(body)):
        cells, earlier = body[place].cells, body[place - 1].cells
        is_next = place - 1 in found and _is_number(earlier[0]) and cells[0] == str(int(earlier[0]) + 1)
        is_alike = len(cells) == width
        has_name = is_alike and Role.NAME in roles and re.fullmatch(r"\W*[^\W\d]\D*", cells[name])
        is_named = has_name and any(read(cells[n]) for n in heading.places)
        if (is_next and len(cells) > 2) or (is_alike and _is_number(cells[number])) or is_named:
            found.add(place)
    return [body[place] for place in sorted(found)]


def _is_number(cell: str) -> bool:
    return cell.isdecimal() and len(cell) <= 4


def _longest_run(cells: Sequence[str], read: Read) -> tuple[int, int]:
    """Where the most results stand side by side, and how many."""
    best, length = (0, 0), 0
    for place, cell in enumerate(cells):
        length = length + 1 if read(cell) else 0
        if length > best[1]:
            best = (place + 1 - length, length)
    return best


def _without_stray_letters(table: Sequence[Row], read: Read) -> list[tuple[int, int]]:
    """Each row's run of results. A sex or a class just before it can look like a bye, but nobody has a game there."""
    runs = [_longest_run(row.cells, read) for row in table]
    longest = max(length for _, length in runs)
    firsts = [row.cells[start] for row, (start, length) in zip(table, runs, strict=True) if length == longest]
    if longest > 1 and all(len(cell) == 1 for cell in firsts):
        others = [row.cells[start] for row, (start, length) in zip(table, runs, strict=True) if length == longest - 1]
        if not others or len(others) + len(firsts) > 0.8 * len(table):
            return [(start + 1, length - 1) if length == longest else (start, length) for start, length in runs]
    return runs


def _is_lined_up(table: Sequence[Row], heading: Heading, read: Read) -> bool:
    """Whether every row is as wide as the heading, and the games begin under its first round."""
    if not heading.places or any(len(row.cells) != len(heading.row.cells) for row in table):
        return False
    columns = ([row.cells[place] for row in table[:50]] for place in (heading.places[0], heading.places[0] - 1))
    first, before = (sum(bool(each and each.opponent) for each in map(read, cells)) for cells in columns)
    return first > 1 and (not before or not heading.places[0] or bool(heading.before[-1]))


def _kind_of_word(word: str) -> str:
    return "rating" if re.fullmatch(r"[0-9]{3,4}\S{0,3}", word) else "text" if any(map(str.isalpha, word)) else "figure"


def _bridged(cells: Sequence[str], whole: Sequence[tuple[Sequence[str], int]], count: int, read: Read) -> int | None:
    """Where a spaced row's rounds begin, if some are in a code that is not known, such as "afw" or a bare 1.

    They are then counted from the row's end. `whole` has the rows that need none of this, each with its start.
    """
    if not whole:
        return None
    after = Counter(len(row) - start - count for row, start in whole).most_common(1)[0][0]
    start = len(cells) - after - count
    if start < 1 or any(
        each and each.opponent and each.mark for each in map(read, [*cells[:start], *cells[start + count :]])
    ):
        return None
    codes = [cell for cell in cells[start : start + count] if not read(cell)]
    are_codes = all(
        cell in ("0", "1", "½")
        or (cell.islower() and cell.isalpha())
        or (without_opponent(cell) and cell != "F")
        or not re.search(r"\w", cell)
        for cell in codes
    )
    follows_as_usual = _kind_of_word(cells[start - 1]) in {
        _kind_of_word(row[first - 1]) for row, first in whole if first
    }
    ends_as_usual = list(map(_kind_of_word, cells[start + count :])) in [
        list(map(_kind_of_word, row[first + count :])) for row, first in whole
    ]
    return start if are_codes and follows_as_usual and ends_as_usual else None


def _spans(table: Sequence[Row], heading: Heading, read: Read, *, is_spaced: bool) -> list[tuple[int, int]]:
    """Where each row's rounds begin and end."""
    if not is_spaced and _is_lined_up(table, heading, read):
        return [(heading.places[0], heading.places[-1] + 1)] * len(table)
    runs = _without_stray_letters(table, read)
    lengths = Counter(length for _, length in runs)
    # A rating change of -1 beside the last round looks like a bye, so the longest run alone does not decide.
    with_games = (
        max((n for n in range(length) if (each := read(row.cells[start + n])) and each.opponent), default=-1) + 1
        for row, (start, length) in zip(table, runs, strict=True)
    )
    count = max(len(heading.places), lengths.most_common(1)[0][0], *with_games)
    longest = max(min(length, count) for length in lengths)
    starts = {len(row.cells): start for row, (start, length) in zip(table, runs, strict=True) if length >= longest}
    whole = [(row.cells, start) for row, (start, length) in zip(table, runs, strict=True) if length >= count][:50]
    spans = []
    for row, (start, length) in zip(table, runs, strict=True):
        if length < count and not is_spaced:
            start, length = starts.get(len(row.cells), min(starts.values())), count
        elif length < count and (bridged := _bridged(row.cells, whole, count, read)):
            start, length = bridged, count
        spans.append((start if length or not is_spaced else len(row.cells), start + min(length, count)))
    return spans


def cut_rounds(
    table: Sequence[Row], heading: Heading, read: Read, *, is_spaced: bool
) -> tuple[list[Entry], list[TableColumn], list[Note]]:
    """What stands around each row's rounds, and a column for each round."""
    spans = _spans(table, heading, read, is_spaced=is_spaced)
    longest = max(end - start for start, end in spans)
    check_size(len(table), longest)
    is_headed = len(set(spans)) == 1 and heading.places == list(range(*spans[0]))
    entries, rounds, short = [], [], []
    for row, (start, end) in zip(table, spans, strict=True):
        end = max(start, end)
        if not is_headed:
            _refuse_stray_result(
                row, row.cells[end:] if is_spaced else row.cells[end:] + row.cells[:start], table, read
            )
        if is_spaced and end - start < longest:
            short.append(row.line)
        entries.append(Entry(row.line, row.cells[:start], row.cells[end:]))
        rounds.append(row.cells[start:end])
    titles = [heading.row.cells[place] for place in heading.places] + [""] * longest
    columns = [replace(column, role=Role.ROUND) for column in columns_of(titles[:longest], rounds)]
    return entries, columns, about("short-rows", short)


def _refuse_stray_result(row: Row, outside: Sequence[str], table: Sequence[Row], read: Read) -> None:
    # A signed number there is a rating change, and a letter and a number a category.
    games = (
        cell for cell in outside if (each := read(cell)) and each.opponent and each.mark and re.search("[^-+0-9]", cell)
    )
    if stray := next(games, None):
        example = ", ".join([cell for cell in table[0].cells if read(cell)][:3])
        raise ReadError("stray-result", line=row.line, text=stray, example=example)
