"""An event's games in version 2 of its token, each stored once. docs/stored-formats.md defines the order."""

import re
from bisect import bisect_left
from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import Any

from app.calculations.events import Mark, Player, Round
from app.calculations.games import Result
from app.tokens.checks import typed
from app.tokens.event_v1 import LETTERS
from app.tokens.packing import read_column, read_numbers, write_column, write_numbers

_LETTER_FOR = {meaning: letter for letter, meaning in LETTERS.items()}
_SIDES = {(*meaning, colour): letter + colour for meaning, letter in _LETTER_FOR.items() for colour in ("", "w", "b")}
_side_of = attrgetter("result", "mark", "colour")
# A player's side; then after a slash the opponent's, and how many rounds later that stands in their own row.
_OUTCOME = re.compile(r"(.)([wb]?)(/(?:(.)([wb]?)(?::([1-9][0-9]?))?)?)?")

_Side = tuple[Result | None, str, Mark]


def write_games(players: Sequence[Player]) -> dict[str, object]:
    place_of = {player.number: place for place, player in enumerate(players)}
    rounds = len(players[0].rounds)
    sides = [list(map(_SIDES.__getitem__, map(_side_of, each.rounds))) for each in players]
    # For each round, the places of the players whose entry is still to be written.
    waiting = [list(range(len(players))) for _ in range(rounds)]
    outcomes, opponents = [], []
    for index, queue in enumerate(waiting):
        while queue:
            place = queue.pop(0)
            player, own = players[place], sides[place][index]
            if not (opponent := player.rounds[index].opponent):
                outcomes.append(own)
                continue
            other = place_of[opponent]
            # The round in the opponent's row that has this game, and where they stand among those waiting in it.
            for then in range(index, rounds):
                if players[other].rounds[then].opponent == player.number:
                    position = bisect_left(waiting[then], other)
                    if position < len(waiting[then]) and waiting[then][position] == other:
                        del waiting[then][position]
                        later = f":{then - index}" if then > index else ""
                        outcomes.append(f"{own}/{sides[other][then]}{later}")
                        opponents.append(position)
                        break
            else:
                outcomes.append(f"{own}/")
                opponents.append(other)
    return {"rounds": rounds, "outcomes": write_column(outcomes), "opponents": write_numbers(opponents)}


def _outcome(written: object) -> tuple[_Side, bool, _Side | None, int]:
    match = _OUTCOME.fullmatch(typed(written, str))
    if not match:
        raise ValueError(written)

    def side(letter: str, colour: str) -> _Side:
        return LETTERS[letter][0], colour, LETTERS[letter][1]

    return side(match[1], match[2]), bool(match[3]), side(match[4], match[5]) if match[4] else None, int(match[6] or 0)


def read_games(content: Mapping[str, Any], numbers: Sequence[int], rounds: int) -> list[tuple[Round, ...]]:
    """Each player's rounds."""
    outcomes, opponents = read_column(content["outcomes"], _outcome)[::-1], read_numbers(content["opponents"])[::-1]
    waiting = [list(range(len(numbers))) for _ in range(rounds)]
    rows = [[Round(None)] * rounds for _ in numbers]
    for index, queue in enumerate(waiting):
        while queue:
            place, opponent = queue.pop(0), 0
            own, has_opponent, reply, later = outcomes.pop()
            if reply:
                other = waiting[index + later].pop(opponents.pop())
                rows[other][index + later] = Round(reply[0], numbers[place], reply[1], reply[2])
                opponent = numbers[other]
            elif has_opponent:
                opponent = numbers[opponents.pop()]
            rows[place][index] = Round(own[0], opponent, own[1], own[2])
    if outcomes or opponents:
        raise ValueError("more games than rounds")
    return list(map(tuple, rows))
