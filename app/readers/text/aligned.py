"""A table in fixed-width text, where a cell may be empty or have spaces in it."""

import re
from collections.abc import Sequence

from app.limits import MOST_CELLS
from app.readers.roles import Role
from app.readers.text import headings

_LONGEST_ROW = 500
_ROUND_WORD = re.compile(rf"(?:{headings.ROUND})\.?", re.IGNORECASE)


def _is_heading(text: str) -> bool:
    if "  " not in text.strip() or len(text) > _LONGEST_ROW or re.search("[\t;]", text):
        return False
    words = text.replace("|", " ").split()
    counted = headings.counted_columns(words) or headings.counted_columns(words, has_letters=True)
    return len(counted) > 1 and any(map(headings.is_name, words))


def _is_one_title(text: str) -> bool:
    if "  " in text.strip():
        return False
    words = text.split()
    if len(words) < 2 or (len(words) == 2 and _ROUND_WORD.fullmatch(words[0]) and words[1].isdecimal()):
        return True
    is_known = headings.is_name(text) or headings.rating_rank(text) or words[1:] in (["ID"], ["Id"])
    return bool(is_known) or headings.role(text) in (Role.FIRST_NAME, Role.SURNAME)


def _spans(heading: str, rows: Sequence[str]) -> list[tuple[int, int]]:
    """Columns end where every line has a space, unless that is just the one between two words."""
    width = max(map(len, (heading, *rows)))
    places = zip(*(row.ljust(width) for row in (heading, *rows)), strict=True)
    inked = "".join("x" if "".join(place).strip() else " " for place in places)
    spans: list[tuple[int, int]] = []
    for match in re.finditer("x+", inked):
        start, end = match.span()
        if spans and start == spans[-1][1] + 1 and _is_one_title(heading[spans[-1][0] : end]):
            before = heading[slice(*spans[-1])].strip()
            if before and (heading[start:end].strip() or headings.role(before) in headings.FREE_TEXT):
                start = spans.pop()[0]
        spans.append((start, end))
    return spans


def aligned_cells(lines: Sequence[tuple[int, str]], most_above: int) -> list[tuple[int, list[str]]]:
    """Each line's number and cells. Empty unless there is a heading with the rows lined up under it."""
    first = next((place for place, (_, text) in enumerate(lines[:most_above]) if _is_heading(text)), None)
    if first is None:
        return []
    heading = lines[first][1].replace("|", " ")
    rows = {
        line: text.replace("|", " ")
        for line, text in lines[first + 1 :]
        if len(text) <= _LONGEST_ROW and "  " in text.strip() and re.search("[0-9½]", text)
    }
    spans = _spans(heading, list(rows.values()))
    if len(rows) * len(spans) > MOST_CELLS or not all(_is_one_title(heading[start:end]) for start, end in spans):
        return []
    rows[lines[first][0]] = heading
    return [
        (line, [rows[line][start:end].strip() for start, end in spans] if line in rows else [text.strip()])
        for line, text in lines
    ]
