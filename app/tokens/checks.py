"""What the released tokens may hold. Each check raises `ValueError` or `TypeError`.

The readers and the site's limits have checks like these. They are not shared on purpose: a stricter reader or a
lower limit must never make a link that someone has kept read as damaged. These may only ever become more lenient.
"""

import unicodedata
from collections.abc import Sequence
from typing import TypeVar

from app.calculations.events import Event, Player, Round
from app.calculations.games import Result

T = TypeVar("T")

MOST_PLAYERS, MOST_ROUNDS = 3000, 40
LONGEST_NAME = 100
LOWEST_RATING, HIGHEST_RATING = 100, 4000

_TWO_SIDES_OF_A_GAME = {
    frozenset(sides)
    for sides in (
        (None, None),
        (Result.WIN, Result.LOSS),
        (Result.DRAW, Result.DRAW),
        (Result.DRAW, Result.LOSS),
        (Result.LOSS, Result.LOSS),
        (Result.FORFEIT_WIN, Result.FORFEIT_LOSS),
        (Result.FORFEIT_LOSS, Result.FORFEIT_LOSS),
    )
}


def typed(value: object, kind: type[T]) -> T:
    if type(value) is not kind:
        raise TypeError(kind)
    return value


def whole(value: object, lowest: int, highest: int) -> int:
    if not lowest <= (number := typed(value, int)) <= highest:
        raise ValueError(number)
    return number


def flag(value: object) -> bool | None:
    return None if value is None else typed(value, bool)


def printable(value: object) -> str:
    """The text of a name or a heading, without whatever could not be shown."""
    words = typed(value, str)[: 4 * LONGEST_NAME].split()
    return "".join(filter(str.isprintable, " ".join(words)))[:LONGEST_NAME]


def federation(value: object) -> str | None:
    code = typed(value, str)
    return code.upper() if len(code) == 3 and code.isascii() and code.isalpha() else None


def check_distinct(names: Sequence[str]) -> None:
    """A club's members must differ in more than capitals, spaces and commas."""
    keys = {"".join(unicodedata.normalize("NFC", name).casefold().replace(",", " ").split()) for name in names}
    if len(keys) < len(names):
        raise ValueError("two members have one name")


def check_size(players: int, rounds: int) -> None:
    if players > MOST_PLAYERS or rounds > MOST_ROUNDS:
        raise ValueError("too large")


def check_event(event: Event) -> None:
    """The players of an event must agree with each other."""
    if len(event.by_number) < len(event.players) or not event.paired_rounds:
        raise ValueError("a number is used twice, or no round is paired")
    for player in event.players:
        for index, played in enumerate(player.rounds):
            if not _is_possible(event, player, index, played):
                raise ValueError(f"round {index + 1} of player {player.number}")


def _is_possible(event: Event, player: Player, index: int, played: Round) -> bool:
    result = played.result
    if not played.opponent:
        return result is not None and not result.is_played
    if played.opponent == player.number or played.opponent not in event.by_number or (result and result.is_bye):
        return False
    if not event.has_round_order:
        return True
    reply = event.by_number[played.opponent].rounds[index]
    if played.colour and played.colour == reply.colour and result and result.is_played:
        return False
    return reply.opponent == player.number and {result, reply.result} in _TWO_SIDES_OF_A_GAME
