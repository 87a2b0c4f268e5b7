"""What both versions of a club list's token are made of. Links rest on all of it, so none of it may change."""

import base64
import json
import string
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from app.tokens.checks import LONGEST_NAME, typed

_DIGIT_BITS, _MOST_DIGITS = 6, 8
_DIGITS = string.ascii_uppercase + string.ascii_lowercase + string.digits + "-_"


_STAND_INS = string.ascii_letters + string.digits + "!#$%&*+<=>?@^_`|~"


# A letter that comes less often saves less than it costs to list.
_OFTEN = 5


_WORTH_A_BLOCK = 150


def seal_in_blocks(version: str, content: Mapping[str, object]) -> str:
    """What `envelope.seal` writes, with a compressed block for each long string: names and digits pack better apart."""
    packer, packed = zlib.compressobj(zlib.Z_BEST_COMPRESSION), b""
    for piece in json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).iterencode(content):
        packed += packer.compress(piece.encode())
        if len(piece) > _WORTH_A_BLOCK:
            packed += packer.flush(zlib.Z_BLOCK)
    return f"{version}.{base64.urlsafe_b64encode(packed + packer.flush()).decode().rstrip('=')}"


def write_column(numbers: Sequence[int]) -> list[int | str]:
    """The lowest, then a string for each digit of what the numbers have above it. This packs better than a list."""
    lowest = min(numbers, default=0)
    shifts = range(0, (max(numbers, default=0) - lowest).bit_length(), _DIGIT_BITS)
    return [lowest, *("".join(_DIGITS[((n - lowest) >> shift) % len(_DIGITS)] for n in numbers) for shift in shifts)]


def read_column(written: object, count: int) -> list[int]:
    lowest, *digits = typed(written, list)
    if len(digits) > _MOST_DIGITS:
        raise ValueError("digits")
    numbers = [typed(lowest, int)] * count
    for place, row in enumerate(digits):
        values = (_DIGITS.index(digit) << (_DIGIT_BITS * place) for digit in typed(row, str))
        numbers = [number + value for number, value in zip(numbers, values, strict=True)]
    return numbers


def stand_ins_for(names: str) -> tuple[str, str]:
    """Letters of another alphabet, and the unused ASCII ones that take their place, at half the bytes."""
    counts = Counter(names)
    letters = [letter for letter, count in counts.most_common() if count >= _OFTEN and not letter.isascii()]
    unused = "".join(letter for letter in _STAND_INS if letter not in counts)
    return "".join(letters[: len(unused)]), unused[: len(letters)]


def number_within(value: Any, lowest: int, highest: int) -> float:
    if type(value) not in (int, float) or not lowest <= value <= highest:
        raise ValueError(value)
    return float(value)


def short_text(value: object) -> str:
    if not (text := typed(value, str)).isprintable() or len(text) > LONGEST_NAME:
        raise ValueError(text)
    return text


# Far beyond what games can lead to, and well short of where Elo's formula overflows.
FURTHEST_RATING = 50_000


MOST_GAMES = 10**9


DATE_ORDERS = ("", "day-first", "month-first", "year-first")


RECORD = ("wins", "draws", "losses")
