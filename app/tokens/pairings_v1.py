"""The token that carries a list of pairings: a one-round event, with points and boards. See docs/stored-formats.md."""

from collections.abc import Mapping
from typing import Any

from app.model.pairings import Pairings
from app.tokens import event_v3
from app.tokens.checks import whole
from app.tokens.envelope import unseal
from app.tokens.packing import read_column, seal_in_blocks, write_column

VERSION = "p1"
_MOST_POINTS, _HIGHEST_BOARD, _HIGHEST_ROUND = 100_000, 9999, 9999


def is_pairings(token: str) -> bool:
    return token.startswith(f"{VERSION}.")


def pack(pairings: Pairings) -> str:
    """`pairings` must be a list, and not a whole event."""
    players = pairings.parsed.event.players
    own = {
        "points": write_column([pairings.points_before(each) for each in players]),
        "boards": write_column([pairings.boards.get(each.number, 0) for each in players]),
        "round": pairings.round or 0,
    }
    return seal_in_blocks(VERSION, event_v3.write(pairings.parsed) | own)


def _read(content: Mapping[str, Any]) -> Pairings:
    parsed = event_v3.read(content)
    if content["rounds"] != 1 or not parsed.event.has_round_order:
        raise ValueError("rounds")

    def by_number(key: str, highest: int) -> dict[int, int]:
        values = read_column(content[key], lambda each: whole(each, 0, highest))
        return dict(zip(parsed.event.by_number, values, strict=True))

    boards = {number: board for number, board in by_number("boards", _HIGHEST_BOARD).items() if board}
    return Pairings(
        parsed, by_number("points", _MOST_POINTS), whole(content["round"], 0, _HIGHEST_ROUND) or None, boards
    )


def unpack(token: str) -> Pairings:
    return unseal(token, {VERSION: _read})
