"""One player's event, and which of its rounds are games for a norm."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from app.calculations.games import Game, Result
from app.calculations.titles import NORM_GAMES

UNRATED_COUNTS_AS = 1400  # 1.4.6d
_DOUBLE_ROUND_ROBIN_GAMES = 10  # 1.4.5f: six players or more


class Format(StrEnum):
    SWISS = "swiss"
    ROUND_ROBIN = "round-robin"
    DOUBLE_ROUND_ROBIN = "double-round-robin"


@dataclass(frozen=True)
class NormGame(Game):
    title: str | None = None
    federation: str | None = None


@dataclass(frozen=True)
class NormEvent:
    games: Sequence[NormGame]
    federation: str | None = None
    format: Format = Format.SWISS
    # From the federation rules, 1.4.3 and 1.4.4.
    is_exempt: bool = False
    min_games: int = NORM_GAMES


class Board(NamedTuple):
    """A game at the board, played or still to play."""

    round: int
    rating: int
    title: str | None
    federation: str | None
    halves: int | None


@dataclass(frozen=True)
class CountableGames:
    """The games that an event offers toward a norm, and how many of them it takes."""

    boards: tuple[Board, ...]
    min_games: int
    # 1.4.1c: a forfeit win or a pairing-allocated bye stands in for the ninth game.
    has_free_point: bool = False
    # 1.4.2c: the last-round forfeit is among the boards, as a loss.
    has_forfeit_as_loss: bool = False


def _board(number: int, game: NormGame, halves: int | None) -> Board:
    return Board(number, game.opponent or UNRATED_COUNTS_AS, game.title, game.federation, halves)


def readings(event: NormEvent) -> list[CountableGames]:
    """The plain reading, and after it any that a last-round forfeit allows."""
    games, fewest = event.games, event.min_games
    boards = tuple(
        _board(number, game, game.result.halves if game.result else None)
        for number, game in enumerate(games, 1)
        if game.result is None or game.result.is_played
    )
    if event.format == Format.DOUBLE_ROUND_ROBIN and len(games) < _DOUBLE_ROUND_ROBIN_GAMES:
        return [CountableGames(boards, _DOUBLE_ROUND_ROBIN_GAMES)]
    is_one_short = len(boards) == fewest - 1
    has_free_point = any(game.result in (Result.FORFEIT_WIN, Result.BYE) for game in games)
    if is_one_short and has_free_point and len(games) == fewest == NORM_GAMES:
        found = [CountableGames(boards, len(boards), has_free_point=True)]
    else:
        found = [CountableGames(boards, fewest)]
    if is_one_short and games[-1].result == Result.FORFEIT_WIN:
        found.append(CountableGames((*boards, _board(len(games), games[-1], 0)), fewest, has_forfeit_as_loss=True))
    return found
