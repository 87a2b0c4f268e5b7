"""What a target score demands of the rounds that are left."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction

from app.calculations.scores import Score, half_points


class Status(StrEnum):
    REACHED = "reached"
    REACHABLE = "reachable"
    OUT_OF_REACH = "out_of_reach"


@dataclass(frozen=True)
class Way:
    """Results from the rounds left, in any order, that reach the target."""

    wins: int
    draws: int
    losses: int

    @property
    def points(self) -> Fraction:
        return Fraction(2 * self.wins + self.draws, 2)


@dataclass(frozen=True)
class Projection:
    """The score after one round: at the pace needed, and with every game won."""

    round: int
    on_pace: Fraction
    best: Fraction


@dataclass(frozen=True)
class Plan:
    rounds: int
    played: int
    score: Fraction
    target: Fraction
    rounds_left: int
    points_needed: Fraction
    required_rate: Fraction | None
    best_score: Fraction
    status: Status

    @property
    def points_to_spare(self) -> Fraction:
        """What can be dropped with the target still possible; negative when it is out of reach."""
        return self.best_score - self.target

    @property
    def ways(self) -> tuple[Way, ...]:
        """For each number of wins the fewest draws that will do, up to the first way with no draw."""
        if self.status is not Status.REACHABLE:
            return ()
        halves = half_points(self.points_needed)
        ways = []
        for wins in range(max(0, halves - self.rounds_left), (halves + 1) // 2 + 1):
            draws = max(0, halves - 2 * wins)
            ways.append(Way(wins, draws, self.rounds_left - wins - draws))
        return tuple(ways)

    @property
    def projection(self) -> tuple[Projection, ...]:
        """From the round just played to the last."""
        rate = self.required_rate or 0
        return tuple(
            Projection(self.played + ahead, self.score + rate * ahead, self.score + ahead)
            for ahead in range(self.rounds_left + 1)
        )

    def after(self, result: Score) -> "Plan":
        """The plan once the next round has ended in `result`."""
        score = self.score + Fraction(half_points(result, games=1), 2)
        return plan(rounds=self.rounds, played=self.played + 1, score=score, target=self.target)


def plan(*, rounds: int, played: int, score: Score, target: Score) -> Plan:
    """Work out what is still needed.

    >>> chase = plan(rounds=9, played=6, score=4, target=6.5)
    >>> chase.required_rate, chase.ways[0]
    (Fraction(5, 6), Way(wins=2, draws=1, losses=0))
    """
    if not 0 <= played <= rounds:
        raise ValueError(f"{played} of {rounds} rounds cannot have been played")
    scored, wanted = half_points(score, games=played), half_points(target)
    rounds_left = rounds - played
    needed = max(0, wanted - scored)
    if needed == 0:
        status = Status.REACHED
    elif needed <= 2 * rounds_left:
        status = Status.REACHABLE
    else:
        status = Status.OUT_OF_REACH
    return Plan(
        rounds=rounds,
        played=played,
        score=Fraction(scored, 2),
        target=Fraction(wanted, 2),
        rounds_left=rounds_left,
        points_needed=Fraction(needed, 2),
        required_rate=Fraction(needed, 2 * rounds_left) if rounds_left else None,
        best_score=Fraction(scored + 2 * rounds_left, 2),
        status=status,
    )
