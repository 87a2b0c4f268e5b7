"""A player's details where only spaces separate them, gathered into cells."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from app.model.notes import ReadError
from app.readers.roles import Role
from app.readers.tables.players.cells import Entry, is_code, is_rating, rating_in
from app.readers.tables.table import TableColumn
from app.readers.text import headings, values
from app.readers.text.headings import FREE_TEXT

_LONGEST_DETAILS = 200
# The heading that is given to figures that have none. They are neither names nor ratings.
FIGURES = "TB0"
_TITLE = r"(?:W?[GIFC]M|[gmfc]f|(?-i:w?[gmfc])|A[CFIG]M|W?NM|I{1,3}|IV)"
_PATTERNS = {
    **dict.fromkeys((Role.NUMBER, Role.RANK, Role.K), r"[0-9]+\.?"),
    **dict.fromkeys((Role.NAME, Role.SURNAME), r"\S(?:(?! [0-9]{3}).)*?"),
    Role.CLUB: r"\S.*?",
    Role.FIRST_NAME: r"\S+",
    Role.TITLE: _TITLE,
    Role.RATING: r"[0-9]{3,4}(?:[P/][0-9]+| [FNER])?|0|-+|unr\S*",
    Role.FEDERATION: "[A-Z]{3}",
    Role.SEX: "[MWF]",
    Role.BORN: r"[0-9./-]{4,10}",
    Role.CATEGORY: r"[A-Z+]{0,4}[0-9]{1,2}|[A-Z]{3}[MF]",
    Role.IGNORED: r"[-+0-9.,½]+|[A-Z]{2,3}",
}
_FIGURE = "[-+0-9.,½]+"


def _titles(words: Sequence[str]) -> list[str]:
    """Some headings have two words."""
    titles: list[str] = []
    for word in words:
        both = f"{titles[-1]} {word}" if titles else ""
        is_one = headings.role(both) in (Role.FIRST_NAME, Role.SURNAME, Role.NAME) or headings.rating_rank(both)
        if titles and word.isalpha() and is_one and len(titles[-1]) > 1:
            titles[-1] = both
        else:
            titles.append(word)
    return titles


def _by_headings(rows: Sequence[Sequence[str]], titles: Sequence[str], line: int) -> list[TableColumn] | None:
    roles = list(map(headings.role, titles))
    for (first, second), (title, other) in zip(pairwise(roles), pairwise(titles), strict=True):
        if first in FREE_TEXT and second in FREE_TEXT:
            raise ReadError("columns-run-together", line=line, text=title, other_text=other)
    if sum(role in FREE_TEXT for role in roles) > 2 or len(roles) > 16:
        return None
    # A title stands before the name without a heading of its own.
    if Role.NAME in roles and Role.TITLE not in roles:
        place = roles.index(Role.NAME)
        titles, roles = [*titles[:place], "Title", *titles[place:]], [*roles[:place], Role.TITLE, *roles[place:]]
    always = (Role.NAME, Role.FIRST_NAME, Role.SURNAME, Role.NUMBER, Role.POINTS)
    usually = (*always, Role.RATING, Role.FEDERATION, Role.RANK, Role.UNKNOWN, Role.IGNORED)
    patterns = [
        re.compile(
            "".join(f"(?:({_PATTERNS.get(role, _FIGURE)}) ){'' if role in needed else '?'}" for role in roles), re.I
        )
        for needed in (usually, always)
    ]
    cells = []
    for row in rows:
        text = "".join(f"{word} " for word in row)[:_LONGEST_DETAILS]
        match = patterns[0].fullmatch(text) or patterns[1].fullmatch(text)
        if not match:
            return None
        cells.append(match.groups(""))
    return [TableColumn(title, list(column)) for title, column in zip(titles, zip(*cells, strict=True), strict=True)]


def _by_shape(rows: Sequence[Sequence[str]], heading: Sequence[str]) -> list[TableColumn]:
    """Numbers and a title, then the name, then the ratings and the federation."""
    rating_headings = [word for word in heading if headings.rating_rank(word) or headings.is_not_rating(word)]
    parts = []
    for row in rows:
        names = (n for n, word in enumerate(row) if any(map(str.isalpha, word)) and not values.is_title(word))
        start = next(names, len(row))
        words = row[start:]
        first = next((place for place, word in enumerate(words) if place and is_rating(word)), len(words))
        end = next((place for place in range(first, len(words)) if not is_rating(words[place])), len(words))
        parts.append((row[:start], words, first, end))
    usual = Counter(end - first for _, _, first, end in parts).most_common(1)[0][0]
    count = min(usual, len(rating_headings)) if heading else usual
    coded = sum(any(map(is_code, words[1:])) for _, words, _, _ in parts) >= 0.6 * len(parts)
    leading = min(3, max(sum(not values.is_title(word) for word in opening) for opening, _, _, _ in parts))
    cells = []
    for opening, words, first, end in parts:
        has_ratings = bool(count) and end - first >= count
        # A score of 0 after the ratings, or a number that ends a name, can lengthen the run.
        start = end - count if has_ratings and rating_in(words[end - 1]) else first
        ratings = words[start : start + count] if has_ratings else [""] * count
        codes = [place for place, word in enumerate(words) if coded and place and is_code(word)]
        name = list(words[: min([start if has_ratings else len(words), *codes[-1:]])])
        while name[1:] and (values.is_title(name[-1]) or re.fullmatch(r"[0-9]+[.,][0-9]+|[0-9]*½", name[-1])):
            name.pop()
        title = next(filter(values.is_title, [*opening, *words[len(name) :]]), "")
        numbers = ([""] * leading + [word for word in opening if not values.is_title(word)])[-leading or len(opening) :]
        code, last = words[codes[-1]] if codes else "", words[-1] if words[1:] else ""
        cells.append([*numbers[:leading], " ".join(name), *ratings, title, code, "" if last in ratings else last])
    titles = [*[""] * leading, "Name", *(rating_headings[:count] if heading else [""] * count), "Title", "FED", FIGURES]
    return [TableColumn(title, list(column)) for title, column in zip(titles, zip(*cells, strict=True), strict=True)]


def spaced_columns(
    entries: Sequence[Entry], before: Sequence[str], after: Sequence[str]
) -> tuple[list[TableColumn], list[TableColumn]]:
    """`before` and `after` are the heading's words on either side of the rounds."""
    sides = ([each.before for each in entries], _titles(before)), ([each.after for each in entries], _titles(after))
    is_named = any(headings.role(title) in (Role.NAME, Role.SURNAME) for _, titles in sides for title in titles)
    left, right = (_by_headings(*side, entries[0].line) if is_named and side[1] else None for side in sides)
    if left is None:
        roles = [role for role in map(headings.role, _titles(before)) if role not in (Role.NUMBER, Role.RANK)]
        if is_named and {Role.CLUB, Role.FEDERATION, Role.SEX, Role.RATING} & set(roles[:1]):
            raise ReadError("columns-unclear", line=entries[0].line)
        left = _by_shape(sides[0][0], before)
    if right is None:
        right = [
            TableColumn(FIGURES, [each.after[place] if each.after[place:] else "" for each in entries])
            for place in range(4)
        ]
    return left, [column for column in right if column.filled]
