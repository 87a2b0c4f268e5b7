"""Pairings with everyone's points, where only spaces or brackets part the details.

2 5 Noxyar, Ada 2019 3 2½ Penal, Mina 1640 10
Ann Lee (1850 3.5) - Ben Roe (1720 3.0)
"""

import re
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from app.calculations.events import POINT
from app.model.layouts import Layout
from app.model.notes import about
from app.readers.games import is_bye
from app.readers.roles import Role
from app.readers.tables.cutting import occasion_named
from app.readers.tables.games.printed import is_heading_line
from app.readers.tables.table import Occasion, Table, TableColumn
from app.readers.text import values
from app.readers.text.colours import colour_named
from app.readers.text.results import TWO_SCORES, both_results, cell_result
from app.readers.text.rows import MOST_LINES_ABOVE, Row, Text

_LONGEST_LINE, _LOWEST_LIKELY_RATING = 250, 500
_WORD = r"[^\s()\[\]0-9½]*[^\W\d_½][^\s()\[\]0-9½]*"
_NAME = re.compile(rf"(?<![^\s)\]]){_WORD}(?: {_WORD})*(?![^\s(\[])")
# These stand beside a name, and are no part of it.
_NO_NAME = re.compile(r"(?<![^\s(\[])(?:[A-Z]{3}|vs?\.?|gegen|contra|contre|(?i:unr\.?|unrated))(?![^\s)\]])")
_RESULT = re.compile(rf"(?<!\S){TWO_SCORES}(?!\S)")
_BRACKETS = re.compile(r"[(\[]([^()\[\]]*)[)\]]")
_FIGURE = re.compile(r"[0-9]{3,4}|[0-9]{1,2}(?:[.,][0-9]{1,2}(?![0-9])|½)?|½")
_DATE = re.compile("[0-9][-/.][0-9]{1,2}[-/.][0-9]")
# The board, and the player's number.
_MOST_FIGURES_BEFORE = 2
_ROLES = (
    *(Role.IGNORED, Role.NUMBER, Role.WHITE, Role.WHITE_RATING, Role.POINTS, Role.RESULT),
    *(Role.POINTS, Role.BLACK, Role.BLACK_RATING, Role.NUMBER),
)


class _Parts(NamedTuple):
    """A line's two names, and the text around them."""

    before: str
    white: str
    between: str
    black: str
    after: str


def _parts(line: str) -> _Parts | None:
    if len(line) > _LONGEST_LINE:
        return None
    # A surname in capitals, such as LEE, looks like a federation, so one is taken out only beside a figure.
    text = _NO_NAME.sub(lambda word: word[0] if _is_in_a_name(word) else "\t", re.sub('[;|"]', "\t", line))
    names = [each for each in _NAME.finditer(text) if not values.is_title(each[0]) and len(each[0]) > 1]
    if len(names) != 2:
        return None
    white, black = names
    has_date = len(_small(text[: white.start()])) > _MOST_FIGURES_BEFORE or _DATE.search(text)
    is_own_note = not is_bye(black[0]) and any(cell_result(each[0]) or colour_named(each[0]) for each in names)
    if has_date or is_own_note:
        return None
    around = text[: white.start()], text[white.end() : black.start()], text[black.end() :]
    return _Parts(around[0], white[0].strip(","), around[1], black[0].strip(","), around[2])


def _is_in_a_name(word: re.Match[str]) -> bool:
    neighbours = word.string[: word.start()][-2:], word.string[word.end() :][:2]
    return word[0].isupper() and (
        is_bye(word[0])
        or bool(re.fullmatch(r"[^\W\d½],? |, ", neighbours[0]) or re.fullmatch(r" [^\W\d½]", neighbours[1]))
    )


def _is_rating(figure: str) -> bool:
    return (values.read_rating(figure) or 0) >= _LOWEST_LIKELY_RATING


def _small(text: str) -> list[str]:
    return [figure for figure in _FIGURE.findall(text) if not _is_rating(figure)]


def _ratings(parts: _Parts) -> tuple[str, str]:
    """A rating between the names is White's if it comes before the points."""
    before, between, after = map(_FIGURE.findall, (parts.before, parts.between, parts.after))
    runs = [list(run) for _, run in groupby(between, _is_rating)] or [[]]
    white = next(filter(_is_rating, [*before, *runs[0]]), "")
    last = runs[-1] if runs[1:] or any(map(_is_rating, before)) else runs[0][1:]
    return white, next(filter(_is_rating, [*after, *last]), "")


def _in_brackets(text: str) -> list[str]:
    return _small(" ".join(_BRACKETS.findall(text)))


def _points_and_result(parts: _Parts) -> tuple[str, str, str] | None:
    """White's points, the result so far, and Black's points."""
    between, after = parts.between, parts.after
    if is_bye(parts.black):
        figures = _small(between)
        return (figures[0], "".join(figures[1:2]), "") if figures else None
    if bracketed := _in_brackets(between):
        both = [*bracketed, *_in_brackets(after)]
        outside = _BRACKETS.sub("\t", between), _BRACKETS.sub("\t", after)
        result = _RESULT.search("\t".join(outside))
        # Some programs write each player's score before their name.
        scores = [*_small(parts.before)[-1:], *_small(outside[0])]
        if len(both) == 2:
            return both[0], result[0] if result else "-".join(scores) if len(scores) == 2 else "", both[1]
    found = [each for each in _RESULT.finditer(f"{between}\n{after}") if both_results(each[0])]
    # "1 - 0" is a result if both players' points are left without it. If not, it is their points.
    for result in (*found, None):
        rest = f"{between}\n{after}"
        rest = f"{rest[: result.start()]} {rest[result.end() :]}" if result else rest
        inner, outer = map(_small, rest.split("\n"))
        if len(inner) in (2, 4) or (len(inner) == 1 == len(outer)):
            return inner[0], result[0] if result else "", (inner[1:] or outer)[-1]
    return None


def _without_zero_ratings(rows: Sequence[_Parts]) -> list[_Parts]:
    """Where ratings follow the names, a 0 in that place stands for an unrated player, and not for their points."""
    firsts = [_FIGURE.findall(row.between) for row in rows]
    lengths = [len(figures) for figures in firsts if figures and _is_rating(figures[0])]

    def without(text: str) -> str:
        return re.sub(r"^([\s(\[]*)0(?![0-9½.,])", r"\1", text)

    return [
        row._replace(
            between=without(row.between) if lengths and len(figures) >= min(lengths) else row.between,
            after=without(row.after) if lengths and len(_FIGURE.findall(row.after)) > 1 else row.after,
        )
        for row, figures in zip(rows, firsts, strict=True)
    ]


def _cells(parts: _Parts, ratings: tuple[str, str]) -> list[str] | None:
    if (found := _points_and_result(parts)) is None:
        return None
    board, number, *_ = [*_small(parts.before), "", ""]
    last = _small(parts.after) if len(_small(parts.between)) > 1 and not _in_brackets(parts.between) else []
    return [board, number, parts.white, ratings[0], *found, parts.black, ratings[1], "".join(last[-1:])]


def _are_pairings(rows: Sequence[list[str]]) -> bool:
    """Some game must be still to play. Two figures that keep adding up to 1 are a game's scores."""
    games = [dict(zip(("white", "result", "black"), row[4:7], strict=True)) for row in rows if row[6]]
    sums = [sum(values.read_points(game[side]) or 0 for side in ("white", "black")) for game in games]
    return any(not game["result"] for game in games) and 2 * sums.count(POINT) <= len(games) and len(rows) > 1


def cut_pairing_lines(text: Text) -> Table | None:
    found: dict[int, _Parts] = {}
    for count, (line, each) in enumerate(text.lines):
        if (parts := _parts(each)) and re.search("[0-9½]", parts.between) and not occasion_named(each, Occasion()):
            found[line] = parts
        elif count - len(found) > MOST_LINES_ABOVE + len(found) // 5:
            return None
    parted = zip(found, _without_zero_ratings(list(found.values())), strict=True)
    rows = {line: cells for line, parts in parted if (cells := _cells(parts, _ratings(parts)))}
    if not _are_pairings(list(rows.values())):
        return None
    occasions, odd, remarks, occasion = [], [], [], Occasion()
    for line, each in text.lines:
        if line in rows:
            occasions.append(occasion)
        elif named := occasion_named(each.strip()[:_LONGEST_LINE], occasion):
            occasion = named
        elif occasions and re.match(r"\s*[0-9]", each) and line <= max(rows) + 1:
            odd.append(Row(line, [each.strip()]))
        elif occasions and not is_heading_line(each):
            remarks.append(line)
    if len(odd) + len(remarks) > len(rows) + 5 or 2 * len(odd) > len(rows):
        return None
    columns = [TableColumn("", list(cells), role) for role, *cells in zip(_ROLES, *rows.values(), strict=True)]
    has_numbers = all(row[1].isdecimal() and (row[-1].isdecimal() or is_bye(row[7])) for row in rows.values())
    kept = [each for each in columns if (has_numbers if each.role is Role.NUMBER else each.filled)]
    notes = about("lines-left-out", remarks)
    return Table(kept, list(rows), occasions=occasions, odd_lines=odd, layout=Layout.LIST, notes=notes)
