"""Starting ratings: a name and a rating on each line, or a table with headings, such as a club list's own CSV."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from app.limits import HIGHEST_RATING, LOWEST_RATING
from app.model.names import member_key, tidy_name
from app.model.notes import Note, ReadError, about, check_size
from app.readers.roles import Role
from app.readers.text import headings, values
from app.readers.text.rows import Lines, Row, Text
from app.readers.text.vocabulary import any_of

_LONGEST_LINE = 250
_PLAIN = r"-?[0-9]{1,5}(?:\.[0-9]{1,15}|,[0-9]{1,2})?"
_THOUSANDS = r"(?P<thousands>[1-3])[.,' ](?P<rest>[0-9]{3})(?:[.,](?P<decimals>[0-9]{1,2}))?"
_UNRATED = any_of(lambda each: each.unrated)
_RATING = rf"(?:[1-3][.,']|(?<=[\t;|])[1-3] )[0-9]{{3}}(?:[.,][0-9]{{1,2}})?|{_PLAIN}|(?i:{_UNRATED}|nc)"
_PLACE = re.compile(r"^(?:[0-9]{1,3}[.)\t;, ] ?(?=\W?[^\W\d])|[-*•] )")
_GAP = ' \t,;|:="('
_RATING_LAST = re.compile(rf"(?<=[{_GAP}])({_RATING})\)?$")
_RATING_FIRST = re.compile(rf"({_RATING})[-{_GAP}]+([^\W\d].*)")
_SPLIT_RATING = re.compile(r" [1-3] [0-9]{3}\W*$")
_NUMBERED_NAME = re.compile(r"[0-9] [0-9]{3,4}\W*$")
# A second column of figures, or a second member on the same line.
_STRAY_NUMBER = re.compile(r"[\t;|,] ?[-+]?[0-9]|[0-9]{3}[,;\t ]| [12][0-9]{3}$")


class Start(NamedTuple):
    name: str
    # None for a member who is listed as having none.
    rating: float | None
    line: int


def _rating(cell: str, line: int, *, is_ranking: bool = False) -> float | None:
    """Games can take a member outside the usual range, so a ranking may hold any rating."""
    if values.means_no_rating(cell):
        return None
    if match := re.fullmatch(_THOUSANDS, cell):
        return float(f"{match['thousands']}{match['rest']}.{match['decimals'] or 0}")
    if re.fullmatch(rf"{_PLAIN}|[0-9]{{3,4}},[0-9]{{3,15}}", cell):
        rating = float(cell.replace(",", "."))
        if LOWEST_RATING <= rating <= HIGHEST_RATING or (is_ranking and abs(rating) <= 2 * HIGHEST_RATING):
            return rating
    raise ReadError("bad-rating", line=line, text=cell)


def _start(name: str, rating: float | None, line: int) -> Start:
    if not member_key(tidied := tidy_name(name).strip()):
        raise ReadError("start-without-name", line=line)
    return Start(tidied, rating, line)


def _rows(text: Text, separator: str, width: int) -> Iterator[Row]:
    """A comma before a word is usually taken for part of a name. In a row that then falls short, it is none."""
    lines = dict(text.lines)
    for row in text.rows(separator):
        is_short = separator == "," and len(row.cells) < width
        cells = next(csv.reader([lines[row.line]], skipinitialspace=True)) if is_short else []
        if any(map(str.isalnum, row.text)):
            yield Row(row.line, [cell.strip() for cell in cells]) if len(cells) == width else row


def _from_table(heading: Row, roles: Sequence[Role], rows: Iterator[Row]) -> Iterator[Start]:
    if roles.count(Role.RATING) > 1:
        raise ReadError("start-two-ratings", line=heading.line)
    parts = [roles.index(role) for role in (Role.FIRST_NAME, Role.SURNAME, Role.NAME) if role in roles][:2]
    for row in rows:
        if row.line <= heading.line or row.cells == heading.cells:
            continue
        if any(row.cells[len(roles) :]):
            raise ReadError("extra-cells", line=row.line, cells=len(row.cells), headings=len(roles))
        if len(row.cells) == 1:
            yield _from_line(row.line, row.text)
            continue
        cells = [*row.cells, *[""] * len(roles)]
        rating = _rating(cells[roles.index(Role.RATING)], row.line, is_ranking=Role.RANK in roles)
        yield _start(" ".join(cells[place] for place in parts), rating, row.line)


def _name_and_rating(text: str) -> tuple[str, str] | None:
    if match := _RATING_LAST.search(text):
        return _PLACE.sub("", text[: match.start()].rstrip(_GAP).removesuffix(" -").rstrip(_GAP)), match[1]
    match = _RATING_FIRST.fullmatch(text)
    return (match[2], match[1]) if match else None


def _from_line(line: int, text: str) -> Start:
    found = _name_and_rating(text.strip(' \t;,|"')) if len(text) <= _LONGEST_LINE else None
    if not found or _STRAY_NUMBER.search(found[0]):
        raise ReadError("bad-start", line=line, text=text)
    return _start(re.sub(r'[\t;|]|""|^"', " ", found[0]), _rating(found[1], line), line)


def _refuse_split_rating(lines: Lines) -> None:
    """The line "Ann 1 650" may mean 1650, unless others show that the club numbers its names, as in "Pupil 7 650"."""
    numbered = [(line, text) for line, text in lines if _NUMBERED_NAME.search(text[:_LONGEST_LINE])]
    if numbered and all(_SPLIT_RATING.search(text[:_LONGEST_LINE]) for _, text in numbered):
        raise ReadError("start-split-rating", line=numbered[0][0], text=numbered[0][1])


def _is_heading(line: str) -> bool:
    """Such as "Name Rating", with nothing but a space to show its columns."""
    roles = set(map(headings.role, headings.words(line).split()))
    return not (re.search("[0-9]", line) or _RATING_LAST.search(line[:_LONGEST_LINE])) and bool(
        roles & {Role.NAME, Role.RATING}
    )


def _read(text: Text) -> tuple[Iterator[Start], list[int]]:
    for row, separator in text.possible_headings:
        roles = headings.roles(row.cells)
        if Role.RATING in roles and {Role.NAME, Role.SURNAME, Role.FIRST_NAME} & set(roles):
            above = [line for line, each in text.lines if line < row.line and any(map(str.isalnum, each))]
            return _from_table(row, roles, _rows(text, separator, len(roles))), above
    lines = [(line, each) for line, each in text.lines if any(map(str.isalnum, each))]
    _refuse_split_rating(lines)
    return (_from_line(*each) for each in lines[bool(lines) and _is_heading(lines[0][1]) :]), []


def read_starts(whole: str) -> tuple[list[Start], list[Note]]:
    starts: dict[str, Start] = {}
    found, above = _read(Text(whole))
    for start in found:
        first = starts.setdefault(member_key(start.name), start)
        if first.rating != start.rating:
            raise ReadError("start-twice", line=start.line, other_line=first.line, name=start.name)
        check_size(len(starts), 0)
    if not starts:
        raise ReadError("no-starts")
    return list(starts.values()), about("start-lines-left-out", above)
