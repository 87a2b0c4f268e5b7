"""Version 1 of a club list's token. It is frozen: docs/club-ratings.md defines it."""

import base64
import json
import string
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate, pairwise
from operator import sub
from typing import Any

from app.calculations.club_list import ClubList, Member, highest_first
from app.limits import LONGEST_LINK
from app.tokens.checks import (
    HIGHEST_RATING,
    LONGEST_NAME,
    LOWEST_RATING,
    MOST_PLAYERS,
    check_distinct,
    typed,
    whole,
)

VERSION = "1"

# Ratings keep the most decimals that the link has room for. Two hold a season to well within 0.1.
_DECIMALS = (7, 4, 3, 2)
_ROOM = LONGEST_LINK - 200
# Far beyond what games can lead to, and well short of where Elo's formula overflows.
_FURTHEST_RATING = 50_000
_MOST_GAMES = 10**9
_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"
_DIGIT_BITS, _MOST_DIGITS = 6, 8
_WORTH_A_BLOCK = 150
_STAND_INS = string.ascii_letters + string.digits + "!#$%&*+<=>?@^_`|~"
# A letter that comes less often saves less than it costs to list.
_OFTEN = 5
_DATE_ORDERS = ("", "day-first", "month-first", "year-first")
_RECORD = ("wins", "draws", "losses")


def _seal_in_blocks(content: Mapping[str, object]) -> str:
    """What `envelope.seal` writes, with a compressed block for each long string: names and digits pack better apart."""
    packer, packed = zlib.compressobj(zlib.Z_BEST_COMPRESSION), b""
    for piece in json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).iterencode(content):
        packed += packer.compress(piece.encode())
        if len(piece) > _WORTH_A_BLOCK:
            packed += packer.flush(zlib.Z_BLOCK)
    return f"{VERSION}.{base64.urlsafe_b64encode(packed + packer.flush()).decode().rstrip('=')}"


def _column(numbers: Sequence[int]) -> list[int | str]:
    """The lowest, then a string for each digit of what the numbers have above it. This packs better than a list."""
    lowest = min(numbers, default=0)
    shifts = range(0, (max(numbers, default=0) - lowest).bit_length(), _DIGIT_BITS)
    return [lowest, *("".join(_DIGITS[((n - lowest) >> shift) % len(_DIGITS)] for n in numbers) for shift in shifts)]


def _read_column(written: object, count: int) -> list[int]:
    lowest, *digits = typed(written, list)
    if len(digits) > _MOST_DIGITS:
        raise ValueError("digits")
    numbers = [typed(lowest, int)] * count
    for place, row in enumerate(digits):
        values = (_DIGITS.index(digit) << (_DIGIT_BITS * place) for digit in typed(row, str))
        numbers = [number + value for number, value in zip(numbers, values, strict=True)]
    return numbers


def _stand_ins(names: str) -> tuple[str, str]:
    """Letters of another alphabet, and the unused ASCII ones that take their place, at half the bytes."""
    counts = Counter(names)
    letters = [letter for letter, count in counts.most_common() if count >= _OFTEN and not letter.isascii()]
    unused = "".join(letter for letter in _STAND_INS if letter not in counts)
    return "".join(letters[: len(unused)]), unused[: len(letters)]


def _content(club: ClubList, decimals: int) -> dict[str, object]:
    members, scale = club.members, 10**decimals
    ratings = [round(member.rating * scale) for member in members]
    names = "\t".join(member.name for member in members)
    letters, stand_ins = _stand_ins(names)
    return {
        "k": club.k,
        "initial": club.initial,
        "heading": club.heading,
        "dates": club.date_order,
        "batch": club.last_batch,
        "decimals": decimals,
        "letters": letters,
        "stand_ins": stand_ins,
        "names": names.translate(str.maketrans(letters, stand_ins)),
        "top": ratings[0],
        "gaps": _column([higher - lower for higher, lower in pairwise(ratings)]),
        "changes": _column([round(member.change * scale) for member in members]),
        **{column: _column([getattr(member, column) for member in members]) for column in _RECORD},
    }


def pack(club: ClubList) -> str:
    for decimals in _DECIMALS:
        if len(token := _seal_in_blocks(_content(club, decimals))) <= _ROOM:
            break
    return token


def _number(value: Any, lowest: int, highest: int) -> float:
    if type(value) not in (int, float) or not lowest <= value <= highest:
        raise ValueError(value)
    return float(value)


def _text(value: object) -> str:
    if not (text := typed(value, str)).isprintable() or len(text) > LONGEST_NAME:
        raise ValueError(text)
    return text


def read(content: Mapping[str, Any]) -> ClubList:
    real_letters = str.maketrans(typed(content["stand_ins"], str), typed(content["letters"], str))
    names = typed(content["names"], str).translate(real_letters).split("\t", MOST_PLAYERS)
    if len(names) > MOST_PLAYERS or not all(map(_text, names)):
        raise ValueError("names")
    check_distinct(names)
    scale = 10 ** whole(content["decimals"], 0, max(_DECIMALS))
    furthest = _FURTHEST_RATING * scale
    ratings = accumulate(_read_column(content["gaps"], len(names) - 1), sub, initial=typed(content["top"], int))
    changes = _read_column(content["changes"], len(names))
    columns = (
        *((whole(each, -furthest, furthest) / scale for each in column) for column in (ratings, changes)),
        *([whole(each, 0, _MOST_GAMES) for each in _read_column(content[column], len(names))] for column in _RECORD),
    )
    return ClubList(
        highest_first(map(Member._make, zip(names, *columns, strict=True))),
        _number(content["k"], 1, 200),
        _number(content["initial"], LOWEST_RATING, HIGHEST_RATING),
        _text(content["heading"]),
        _DATE_ORDERS[_DATE_ORDERS.index(content["dates"])],
        _text(content["batch"]),
    )
