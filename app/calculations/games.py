"""One player's rounds: who was met, and how each ended."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction


class Result(StrEnum):
    """How a round ended.

    >>> Result("half-bye").points, Result.FORFEIT_WIN.is_played
    (Fraction(1, 2), False)
    """

    halves: int
    points: Fraction
    is_played: bool
    is_forfeit: bool
    is_bye: bool

    WIN = "1", 2, True
    DRAW = "0.5", 1, True
    LOSS = "0", 0, True
    FORFEIT_WIN = "forfeit-win", 2
    FORFEIT_LOSS = "forfeit-loss", 0
    BYE = "bye", 2
    HALF_BYE = "half-bye", 1
    ZERO_BYE = "zero-bye", 0

    def __new__(cls, token: str, halves: int = 0, is_played: bool = False) -> "Result":
        member = str.__new__(cls, token)
        member._value_ = token
        member.halves, member.points, member.is_played = halves, Fraction(halves, 2), is_played
        member.is_forfeit, member.is_bye = token.startswith("forfeit"), token.endswith("bye")
        return member


# Indexed by half points.
PLAYED_RESULTS = (Result.LOSS, Result.DRAW, Result.WIN)


class LeftOut(StrEnum):
    """Why a round does not count toward a rating."""

    BYE = "bye"
    FORFEIT = "forfeit"
    UNRATED = "unrated opponent"
    WIDE_GAP = "600-point rule"
    POINTLESS_FIRST_EVENT = "pointless first event"


@dataclass(frozen=True)
class Game:
    # None for an unrated opponent, or for none at all.
    opponent: int | None
    # None while the game is still to play.
    result: Result | None

    @property
    def left_out(self) -> LeftOut | None:
        return left_out(self.opponent, self.result)


def left_out(opponent: float | None, result: Result | None) -> LeftOut | None:
    """No system rates a bye, a forfeit or a game against an unrated player."""
    if result is not None and not result.is_played:
        return LeftOut.FORFEIT if result.is_forfeit else LeftOut.BYE
    return LeftOut.UNRATED if opponent is None else None
