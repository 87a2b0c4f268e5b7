"""A whole tournament: its players, their rounds, and what each result is worth."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from app.calculations.games import Result

# Points are held in hundredths, so that any scoring system adds up exactly.
POINT = 100


class Mark(StrEnum):
    NONE = ""
    ALLOCATED_BYE = "allocated bye"
    UNRATED_GAME = "unrated game"
    # The source says nothing about this round.
    GAP = "gap"


class Round(NamedTuple):
    # None for a game that is paired but not finished.
    result: Result | None
    # A player's number, or 0 for nobody.
    opponent: int = 0
    # "w", "b", or "" if unknown.
    colour: str = ""
    mark: Mark = Mark.NONE

    @property
    def is_played(self) -> bool:
        return self.result is not None and self.result.is_played


ABSENT = Round(Result.ZERO_BYE)
GAP = Round(Result.ZERO_BYE, mark=Mark.GAP)


@dataclass(frozen=True)
class Scoring:
    """Hundredths of a point for each result. Only what differs from 1, ½, 0 need be given."""

    results: Mapping[Result, int] = field(default_factory=dict)
    with_black: Mapping[Result, int] = field(default_factory=dict)
    allocated_bye: int = POINT

    @classmethod
    def of(cls, win: int, draw: int, loss: int) -> "Scoring":
        """A bye scores as a win or a draw does. Only a game that was played earns the points for a loss."""
        usual = cls()
        worth = {
            **dict.fromkeys((Result.WIN, Result.FORFEIT_WIN, Result.BYE), win),
            **dict.fromkeys((Result.DRAW, Result.HALF_BYE), draw),
            Result.LOSS: loss,
        }
        return cls({result: points for result, points in worth.items() if points != usual._worth[result]}, {}, win)

    @property
    def loss(self) -> int:
        return self._worth[Result.LOSS]

    @cached_property
    def _worth(self) -> dict[Result | None, int]:
        return {None: 0, **{result: self.results.get(result, result.halves * POINT // 2) for result in Result}}

    @property
    def win(self) -> int:
        return self._worth[Result.WIN]

    @property
    def draw(self) -> int:
        return self._worth[Result.DRAW]

    def points(self, played: Round) -> int:
        result, _, colour, mark = played
        if mark and mark is Mark.ALLOCATED_BYE:
            return self.allocated_bye
        if self.with_black and colour == "b" and result and result in self.with_black:
            return self.with_black[result]
        return self._worth[result]

    def row(self, rounds: Sequence[Round]) -> list[int]:
        """The points of each round. Most events need no more than a look at the results."""
        if self.with_black:
            return list(map(self.points, rounds))
        worth, allocated = self._worth, Mark.ALLOCATED_BYE
        return [self.allocated_bye if played.mark is allocated else worth[played.result] for played in rounds]


@dataclass(frozen=True)
class Player:
    number: int
    name: str
    rating: int | None
    rounds: tuple[Round, ...]
    title: str | None = None
    federation: str | None = None


@dataclass(frozen=True)
class Event:
    """Every player has the same number of rounds, and every opponent is one of the players."""

    players: tuple[Player, ...]
    scoring: Scoring = field(default_factory=Scoring)
    announced_rounds: int = 0
    # False for a grid or a list of games: each player's rounds are then just their games, in no order.
    has_round_order: bool = True

    @cached_property
    def by_number(self) -> dict[int, Player]:
        return {player.number: player for player in self.players}

    @cached_property
    def paired_rounds(self) -> int:
        """Byes entered ahead of time do not make a round."""
        rounds = range(len(self.players[0].rounds), 0, -1)
        return next((last for last in rounds if any(each.rounds[last - 1].opponent for each in self.players)), 0)

    @cached_property
    def last_complete_round(self) -> int:
        """The latest round with every result in, or failing that the first."""
        if not self.has_round_order:
            return self.paired_rounds
        rounds = range(self.paired_rounds, 0, -1)
        return next((last for last in rounds if all(each.rounds[last - 1].result for each in self.players)), 1)

    @cached_property
    def last_half_played_round(self) -> int:
        """The latest round in which at least half the games have a result, or failing that the first."""

        def is_half_played(index: int) -> bool:
            results = [each.rounds[index].result for each in self.players if each.rounds[index].opponent]
            return 0 < len(results) >= 2 * results.count(None)

        if not self.has_round_order:
            return self.paired_rounds
        return next((last for last in range(self.paired_rounds, 0, -1) if is_half_played(last - 1)), 1)

    def has_met(self, share: float) -> bool:
        """Whether at least this share of all pairs has met. A large Swiss has too few rounds to need counting."""
        return len(self.players[0].rounds) >= share * (len(self.players) - 1) and self.share_of_pairs_met >= share

    @property
    def share_of_pairs_met(self) -> float:
        """1 if everyone has been paired with everyone."""
        met = sum(len({each.opponent for each in player.rounds} - {0}) for player in self.players)
        return met / max(1, len(self.players) * (len(self.players) - 1))
