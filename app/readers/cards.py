"""One player's games, as every reader of them returns them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from app.calculations.events import POINT
from app.calculations.games import Game, Result
from app.readers.notes import Note
from app.readers.source import Layout


class Pool(Enum):
    """Whose ratings they are."""

    FIDE = "fide"
    US_CHESS = "us-chess"
    ONLINE = "online"


@dataclass(frozen=True)
class CardGame(Game):
    title: str | None = None
    federation: str | None = None
    # The player's own rating at the time, and which event it was, where a source has several.
    own: int | None = None
    event: int = 1
    # In half points, with the rounds that FIDE's tiebreaks count as draws.
    opponent_halves: int | None = None
    opponent_missed: int = 0


@dataclass(frozen=True)
class Card:
    layout: Layout
    games: tuple[CardGame, ...]
    rating: int | None = None
    # The source says so, rather than just not giving a rating.
    is_unrated: bool = False
    pool: Pool = Pool.FIDE
    k: int | None = None
    speed: str | None = None
    federation: str | None = None
    career_games: int | None = None
    is_round_robin: bool = False
    notes: tuple[Note, ...] = ()

    @property
    def has_ratings(self) -> bool:
        return any(game.opponent for game in self.games)


class Candidate(NamedTuple):
    number: int
    name: str


def halves_scored(games: Sequence[CardGame]) -> int:
    return sum(game.result.halves for game in games if game.result)


def as_bye(result: Result) -> Result:
    return (Result.ZERO_BYE, Result.HALF_BYE, Result.BYE)[result.halves]


def as_forfeit(result: Result | None) -> Result | None:
    """A draw cannot be one, and stays as it is."""
    return result and {Result.WIN: Result.FORFEIT_WIN, Result.LOSS: Result.FORFEIT_LOSS}.get(result, result)


def total_notes(stated: int | None, games: Sequence[CardGame]) -> list[Note]:
    """A note if the source's own total, in hundredths, is not what the games make."""
    is_right = stated is not None and 2 * stated == halves_scored(games) * POINT
    return [] if stated is None or is_right else [Note("total-differs", (2 * stated // POINT, halves_scored(games)))]
