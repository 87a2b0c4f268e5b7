"""Finding the rounds' rows on a chess-results player's page, however copying has broken them."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from app.calculations.events import POINT
from app.limits import MOST_ROUNDS
from app.model.notes import ReadError
from app.readers.text import headings, values
from app.readers.text.results import BYE, HALF
from app.readers.text.rows import Row

# A colour, or a dash for none; the score; and K for a forfeit.
RESULT = re.compile(rf"(?:(-|[^\W\d_]) ?)?([10]|{HALF}|[-+])( ?[KК])?", re.IGNORECASE)  # noqa: RUF001
NUMERIC = re.compile(r"[-+]?[0-9]{1,3}(?:[.,][0-9]+)?|[0-9]?½|-")
# Byers and "Bye, Ann" are people.
_BYE = re.compile(
    rf"(?:{BYE}|not paired|nicht ausgelost|libre|no emparejado|non apparié)(?![\w'’,-]| [^\W\d_]{{2}})", re.IGNORECASE
)


@dataclass
class RoundRow:
    line: int
    number: int
    # How many numbers stand before the name.
    leading: int
    is_bye: bool
    title: str | None
    name: str
    # From the cell after the name.
    cells: list[str]
    # Where a result that fell onto the next line went.
    wrapped_at: int | None = None


def _start_of_round(row: Row) -> RoundRow | None:
    """A round's number, one or two more for the board and the opponent, perhaps a title, and a name."""
    cells = row.cells
    name = next((n for n, cell in enumerate(cells) if any(map(str.isalpha, cell)) and not values.is_title(cell)), 0)
    numbers = [cell for cell in cells[:name] if cell and not values.is_title(cell)]
    if not 2 <= len(numbers) <= 3 or not all(re.fullmatch(r"-?[0-9]{0,4}", cell) for cell in numbers):
        return None
    if not numbers[0].isdecimal() or not int(numbers[0]) or len(cells[name]) < 2:
        return None
    later = cells[name + 1 :]
    has_no_opponent = not numbers[-1].isdecimal() or numbers[-1] == "0"
    is_bye = has_no_opponent or bool(_BYE.match(" ".join(cells[name:])) and not any(map(values.read_rating, later)))
    title = next(filter(None, map(values.read_title, cells[:name])), None)
    return RoundRow(row.line, int(numbers[0]), len(numbers), is_bye, title, cells[name], later)


def _is_part_of_name(word: str) -> bool:
    return word[0].isalpha() and not re.fullmatch("[A-Z]{3}", word)


def _regrouped(each: RoundRow, rating_columns: int | None) -> list[str]:
    """With only spaces to go by: two cells of ratings, one for the federation, then the figures at the end."""
    words = re.sub(r"(?<!\S)([-wsb]) ([10½][kK]?)(?!\S)", r"\1\2", " ".join(each.cells), flags=re.IGNORECASE).split()
    coded = [
        n for n in range(1, len(words)) if values.is_rating_or_zero(words[n - 1]) and values.read_federation(words[n])
    ]
    first = next((n for n, word in enumerate(words) if values.is_rating_or_zero(word)), len(words))
    end = coded[0] if coded else min(first + (rating_columns or 1), len(words))
    ratings = list(takewhile(values.is_rating_or_zero, words[:end][::-1]))[:rating_columns][::-1]
    if len(ratings) > 2:
        raise ReadError("unclear-rating", line=each.line)
    rest = words[end:] if ratings else words
    code = next(
        (
            word
            for word in rest[: 1 if ratings else None]
            if re.fullmatch("[A-Z]{3}", word.upper() if ratings else word)
        ),
        "",
    )
    figures: list[str] = []
    while rest and (NUMERIC.fullmatch(rest[-1]) or RESULT.fullmatch(rest[-1]) or rest[-1].upper() == "PGN"):
        figures.insert(0, rest.pop())
    # A number at the end of a club's name is too large for a score, or else it is caught as a shifted row.
    while figures and (values.read_points(figures[0]) or 0) > MOST_ROUNDS * POINT:
        figures.pop(0)
    return [*(ratings + [""] * 2)[:2], code, *figures]


def is_continued(start: Row, rest: Row) -> bool:
    return bool(re.fullmatch("[0-9]{1,2} [0-9]{1,4}( [0-9]{1,4})?", start.text)) and rest.text[0].isalpha()


def rating_headings(heading: Row | None) -> list[str] | None:
    """`None` if there is no heading in a language that is known here."""
    words = heading.cells if heading else []
    found = [word for word in words if headings.rating_rank(word)]
    return found if found or any(map(headings.is_points, words)) else None


def find_rounds(rows: Sequence[Row], *, is_spaced: bool) -> tuple[int, list[RoundRow]]:
    rounds: list[RoundRow] = []
    first, previous = 0, -2
    for place, row in enumerate(rows):
        filled = list(filter(None, row.cells))
        if (found := _start_of_round(row)) and (found.number <= MOST_ROUNDS or not rounds):
            first = first if rounds else place
            if is_spaced:
                named = rating_headings(heading_above(rows, first))
                found.name = " ".join([found.name, *takewhile(_is_part_of_name, found.cells)])
                found.cells = _regrouped(found, None if named is None else len(named))
            rounds.append(found)
        elif place == previous + 1 and rounds[-1].wrapped_at is None and RESULT.fullmatch(row.text):
            cells = rounds[-1].cells
            cells[len(cells) - (cells[-1:] == [""] and not is_spaced) :] = [row.text]
            rounds[-1].wrapped_at = len(cells) - 1
        elif place == previous + 1 and all(NUMERIC.fullmatch(cell) or RESULT.fullmatch(cell) for cell in filled):
            rounds[-1].cells += filled
        else:
            continue
        previous = place
    if rounds[1:] and rounds[0].leading < rounds[1].leading:  # the selection began after the first cell
        rounds[0].number = max(1, rounds[1].number - 1)
    return first, [each for each in rounds if each.number <= MOST_ROUNDS]


def heading_above(rows: Sequence[Row], first: int) -> Row | None:
    above = rows[first - 1] if first else None
    return above if above and len(above.cells) > 4 and not any(cell.isdecimal() for cell in above.cells) else None
