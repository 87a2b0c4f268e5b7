"""What a reader has to say, as a code and values. `app.display.reader_words` puts words to them.

Codes end up in bookmarks and tokens, so none may change.
"""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from app.limits import MOST_PLAYERS, MOST_ROUNDS

Value: TypeAlias = "str | float | tuple[int, ...] | tuple[Note, ...]"

_MOST_ITEMS = 8
_MOST_NUMBERS = 22


@dataclass(frozen=True, init=False)
class Note:
    code: str
    values: Mapping[str, Value]

    def __init__(self, code: str, /, **values: Value) -> None:
        object.__setattr__(self, "code", code)
        object.__setattr__(self, "values", values)

    @property
    def numbers(self) -> tuple[int, ...]:
        """Rows, rounds or lines; or for a total, two scores in half points."""
        listed = self.values.get("numbers", ())
        return tuple(each for each in listed if isinstance(each, int)) if isinstance(listed, tuple) else ()

    @property
    def token(self) -> str:
        """A note about one player's games has only numbers, so that it can travel in the result's address."""
        return ".".join([self.code, *map(str, self.numbers[:_MOST_NUMBERS])])

    @classmethod
    def from_token(cls, token: str) -> "Note | None":
        match = re.fullmatch(rf"([a-z-]+)((?:\.[0-9]{{1,8}}){{0,{_MOST_NUMBERS}}})", token)
        return cls(match[1], numbers=tuple(map(int, match[2].split(".")[1:]))) if match else None


class ReadError(ValueError):
    """What is wrong with the text, and where."""

    def __init__(self, code: str, /, **values: Value) -> None:
        super().__init__(code, values)
        self.note = Note(code, **values)
        # Whether the text had been taken for one player's games.
        self.is_about_a_card = False

    def about_a_card(self) -> "ReadError":
        self.is_about_a_card = True
        return self


def note_if(condition: bool, code: str) -> list[Note]:
    return [Note(code)] if condition else []


def about(code: str, numbers: Sequence[int]) -> list[Note]:
    """A note about these rows, rounds or lines, if there are any."""
    return [Note(code, numbers=tuple(numbers[:_MOST_NUMBERS]))] if numbers else []


def listing(code: str, items: Sequence[Note], most: int = _MOST_ITEMS) -> list[Note]:
    """A note that lists these, if there are any, and stays short however much is odd."""
    more = [Note("and-more", count=len(items) - most)] if len(items) > most else []
    return [Note(code, items=(*items[:most], *more))] if items else []


def check_size(players: int, rounds: int) -> None:
    if players > MOST_PLAYERS:
        raise ReadError("too-many-players", most=MOST_PLAYERS)
    if rounds > MOST_ROUNDS:
        raise ReadError("too-many-rounds", rounds=rounds, most=MOST_ROUNDS)
