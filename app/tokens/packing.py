"""Columns of values in the few bytes that a link has room for. Version 2 of the event's token rests on all of it."""

import base64
import json
import zlib
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from typing import TypeVar

from app.tokens.checks import typed

T = TypeVar("T")

_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_VALUES = {digit: value for value, digit in enumerate(_DIGITS)}
# A block of its own costs a table of about 40 bytes, which a shorter piece does not win back.
_SHORTEST_BLOCK = 200


def write_numbers(numbers: Sequence[int]) -> list[str]:
    """From 0 to 4095, as a text of high digits and one of low digits. The first is empty if it would be all zeros."""
    high = "".join([_DIGITS[number >> 6] for number in numbers])
    return [high if high.strip(_DIGITS[0]) else "", "".join([_DIGITS[number & 63] for number in numbers])]


def read_numbers(written: object) -> list[int]:
    high, low = (typed(each, str) for each in typed(written, list))
    return [_VALUES[one] << 6 | _VALUES[other] for one, other in zip(high or _DIGITS[0] * len(low), low, strict=True)]


def write_column(values: Sequence[Hashable]) -> list[object]:
    """Each value once, and then the place of each entry among those."""
    places = {value: place for place, value in enumerate(dict.fromkeys(values))}
    return [list(places), write_numbers([places[value] for value in values])]


def read_column(written: object, read: Callable[[object], T]) -> list[T]:
    distinct, places = typed(written, list)
    values = list(map(read, typed(distinct, list)))
    return [values[place] for place in read_numbers(places)]


def _pieces(value: object) -> Iterator[str]:
    """The JSON, cut wherever a text of another kind may begin."""
    if isinstance(value, Mapping):
        for place, (key, each) in enumerate(value.items()):
            yield f"{',' if place else '{'}{json.dumps(key)}:"
            yield from _pieces(each)
        yield "}" if value else "{}"
    elif isinstance(value, list) and len(value) == 2:
        for mark, each in zip("[,", value, strict=True):
            yield mark
            yield from _pieces(each)
        yield "]"
    else:
        yield json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def seal_in_blocks(version: str, content: Mapping[str, object]) -> str:
    """What `envelope.seal` makes, but smaller: each long column is compressed by a table of its own characters."""
    packer, packed, pending = zlib.compressobj(strategy=zlib.Z_FILTERED), b"", 0
    for piece in _pieces(content):
        is_long = len(piece) >= _SHORTEST_BLOCK
        if is_long and pending >= _SHORTEST_BLOCK:
            packed, pending = packed + packer.flush(zlib.Z_BLOCK), 0
        packed += packer.compress(piece.encode())
        pending += len(piece)
    return f"{version}.{base64.urlsafe_b64encode(packed + packer.flush()).decode().rstrip('=')}"
