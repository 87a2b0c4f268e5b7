"""A TRF's player lines, record 001."""

import re
from functools import lru_cache
from typing import NamedTuple

from app.calculations.events import Mark, Round
from app.calculations.games import Result
from app.limits import MOST_ROUNDS
from app.model.names import tidy_name
from app.model.notes import ReadError, check_size
from app.model.people import Person, RatingSystem, rated
from app.readers.text import dates, values

_ROUNDS_START, _ROUND_WIDTH = 89, 10
_LINED_UP = re.compile(r"001 [ 0-9]{4} .{38} [ 0-9]{4}(?: .{26} [ 0-9.,-]{4} [ 0-9]{4})")
_CELL = re.compile(r"  ([ 0-9]{4}) ([WBwb -]) (.)")
_ANY_CELL = re.compile(f".{{{_ROUND_WIDTH}}}", re.DOTALL)

# Each result, and what it means when there is no opponent.
RESULTS: dict[str, tuple[Result | None, Result | None, Mark]] = {
    "1": (Result.WIN, Result.BYE, Mark.NONE),
    "=": (Result.DRAW, Result.HALF_BYE, Mark.NONE),
    "½": (Result.DRAW, Result.HALF_BYE, Mark.NONE),
    "0": (Result.LOSS, Result.ZERO_BYE, Mark.NONE),
    "W": (Result.WIN, Result.WIN, Mark.UNRATED_GAME),
    "D": (Result.DRAW, Result.DRAW, Mark.UNRATED_GAME),
    "L": (Result.LOSS, Result.LOSS, Mark.UNRATED_GAME),
    "+": (Result.FORFEIT_WIN, Result.BYE, Mark.NONE),
    "-": (Result.FORFEIT_LOSS, Result.ZERO_BYE, Mark.NONE),
    "U": (Result.BYE, Result.BYE, Mark.ALLOCATED_BYE),
    "F": (Result.BYE, Result.BYE, Mark.NONE),
    "H": (Result.HALF_BYE, Result.HALF_BYE, Mark.NONE),
    # Lichess writes a game in progress as Z with an opponent.
    "Z": (None, Result.ZERO_BYE, Mark.NONE),
    # FIDE's checker reads this as absent.
    "A": (Result.FORFEIT_LOSS, Result.ZERO_BYE, Mark.NONE),
    " ": (None, Result.ZERO_BYE, Mark.NONE),
    "*": (None, None, Mark.NONE),
    # FIDE's checker takes these for an unknown result.
    **dict.fromkeys("?X", (None, Result.ZERO_BYE, Mark.NONE)),
}


class PlayerLine(NamedTuple):
    number: int
    person: Person
    rounds: tuple[Round, ...]
    # In hundredths.
    points: int | None
    rank: int | None
    # The rounds whose result is given as unknown.
    unknown: list[int]


def _lined_up(line: int, text: str) -> tuple[str, str]:
    """The line with every field in its columns, and the name. Vega pads names by bytes, not by letters."""
    if _LINED_UP.match(text.ljust(_ROUNDS_START)) and _are_cells(text):
        return text, text[14:47]
    by_bytes = text.encode(errors="replace").decode("latin-1")
    if _LINED_UP.match(by_bytes.ljust(_ROUNDS_START)) and not text.isascii():
        return by_bytes, by_bytes[14:47].encode("latin-1").decode(errors="ignore")
    if _LINED_UP.match(text.ljust(_ROUNDS_START)):
        return text, text[14:47]
    raise ReadError("trf-columns", line=line)


def _are_cells(text: str) -> bool:
    return text.isascii() or all(map(_CELL.fullmatch, _cells(text)))


def _cells(text: str) -> list[str]:
    starts = range(_ROUNDS_START, len(text), _ROUND_WIDTH)
    check_size(0, len(starts) if len(starts) > MOST_ROUNDS + 1 else 0)
    return _ANY_CELL.findall(text[_ROUNDS_START:].ljust(_ROUND_WIDTH * len(starts)))


@lru_cache(maxsize=256)
def _outcome(written: str) -> tuple[Result | None, str, Round] | None:
    """From a cell's last four characters: the result and colour with an opponent, and the round without one."""
    match = _CELL.fullmatch(f"     0{written.upper()}")
    if not match or match[3] not in RESULTS:
        return None
    with_opponent, alone, mark = RESULTS[match[3]]
    return with_opponent, match[2].strip(" -").lower(), Round(alone, 0, "", mark)


@lru_cache(maxsize=4096)
def _opponent(written: str) -> int | None:
    """From a cell's first six characters. 0 is nobody."""
    number = written[2:].strip(" ") or "0"
    return int(number) if written[:2] == "  " and number.isdecimal() and number.isascii() else None


def _round(cell: str) -> Round | None:
    outcome, opponent = _outcome(cell[6:]), _opponent(cell[:6])
    if not outcome or opponent is None:
        return None
    result, colour, alone = outcome
    return Round(result, opponent, colour, alone.mark) if opponent else alone


def read_player(line: int, text: str, known: dict[str, Round | None], system: RatingSystem) -> PlayerLine:
    """`known` holds the cells read so far, most of which come again."""
    text, name = _lined_up(line, text)
    number, rating = text[4:8].strip(), text[48:52].strip()
    if not number.isdecimal() or not int(number):
        raise ReadError("trf-number", line=line)
    if not (values.read_rating(rating) or values.means_no_rating(rating)):
        raise ReadError("bad-rating", line=line, text=rating)
    cells = _cells(text)
    found = [known.get(cell) or known.setdefault(cell, _round(cell)) for cell in cells]
    rounds = tuple(filter(None, found))
    if len(rounds) < len(found):
        place = found.index(None)
        raise ReadError("trf-round", line=line, number=int(number), round=place + 1, text=cells[place].upper().strip())
    person = Person(
        tidy_name(name),
        rated(system, values.read_rating(rating)),
        values.read_title(text[10:13]),
        values.read_federation(text[53:56]),
        sex=values.read_sex(text[9:10]),
        born=dates.year_in(text[69:79]),
    )
    unknown = [n for n, cell in enumerate(cells, 1) if cell[-1] in "?Xx"]
    points, rank = values.read_points(text[80:84].strip()), text[85:89].strip()
    return PlayerLine(int(number), person, rounds, points, int(rank) if rank.isdecimal() else None, unknown)
