"""Buchholz and Sonneborn-Berger, with FIDE's handling of unplayed rounds (C.07 8, 9.1, 14 to 16)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from app.calculations.events import POINT, Round, Scoring
from app.calculations.games import PLAYED_RESULTS, Result
from app.calculations.tiebreaks.codes import Rules, Tiebreak
from app.calculations.tiebreaks.working import Cut, StandIn, Working, shared_fraction, summed

# 16.1.2: the voluntary unplayed rounds.
VOLUNTARY = frozenset({Result.HALF_BYE, Result.ZERO_BYE, Result.FORFEIT_LOSS})

_PLAYED = frozenset(PLAYED_RESULTS)

# An opponent's real score and adjusted score; None where there is no opponent, or none is known.
Opposition = tuple[int, int] | None


def adjusted_score(rounds: Sequence[Round], scoring: Scoring) -> int:
    """A score as opponents count it: requested byes with no round attended after them are draws (16.3)."""
    total = sum(scoring.row(rounds))
    for played in reversed(rounds):
        if played.result not in VOLUNTARY:
            break
        if played.result is not Result.FORFEIT_LOSS:
            total += scoring.draw - scoring.points(played)
    return total


@dataclass(slots=True)
class CountedRounds:
    """For each of one player's rounds: the score that it counts as, and the points taken from it."""

    scores: list[int | None]
    points: list[int]
    voluntary: list[int]
    stand_ins: dict[int, tuple[StandIn, Fraction]]


def card(
    rounds: Sequence[Round],
    opposition: Sequence[Opposition],
    scoring: Scoring,
    *,
    rules: Rules,
    is_swiss: bool,
    forfeits_as_played: bool = False,
    points: list[int] | None = None,
) -> CountedRounds:
    """`points` spares working out each round's again."""
    points = points or scoring.row(rounds)
    found = CountedRounds([0] * len(rounds), points, [], {})
    scores = found.scores
    for index, (played, opponent) in enumerate(zip(rounds, opposition, strict=True)):
        if opponent and opponent[0] == opponent[1] and played.result in _PLAYED:
            scores[index] = opponent[0]
            continue
        stand_in = None
        if played.result is None:
            score = None
        elif not is_swiss:  # 15.2: a forfeit is a game like any other, and a free round is nothing
            score = opponent[0] if opponent else None
        elif opponent and (played.result.is_played or forfeits_as_played):
            score = opponent[1]
            stand_in = StandIn.ADJUSTED_SCORE if score != opponent[0] else None
        else:  # 16.4: a dummy with the player's own score, capped since 2026
            score, stand_in = sum(points), StandIn.OWN_SCORE
            cap = opponent[1] if opponent else scoring.draw * len(rounds)
            if cap < score and rules != Rules.FIDE_2024:
                score, stand_in = cap, StandIn.CAPPED_BY_OPPONENT if opponent else StandIn.CAPPED_AT_DRAWS
            if played.result in VOLUNTARY:
                found.voluntary.append(index)
        scores[index] = score
        if stand_in and score is not None:
            found.stand_ins[index] = (stand_in, shared_fraction(score, POINT))
    return found


def _cuts(own: CountedRounds, terms: Sequence[int | None], low: int, high: int) -> dict[int, Cut]:
    entries = zip(own.scores, terms, range(len(terms)), strict=True)
    left: list[Any] = sorted(entries if None not in own.scores else [each for each in entries if each[0] is not None])
    cuts = {}
    for _ in range(min(low, len(left))):
        dropped = weakest = left[0]
        # 16.5.1: a voluntary unplayed round goes first, unless it brings less than the weakest opponent does.
        if own.voluntary and (voluntary := [entry for entry in left if entry[2] in own.voluntary]):
            least = min(voluntary, key=lambda entry: entry[1])
            dropped = least if least[1] >= weakest[1] else weakest
        cuts[dropped[2]] = Cut.LOWEST if dropped is weakest else Cut.VOLUNTARY
        left.remove(dropped)
    return cuts | {index: Cut.HIGHEST for _, _, index in left[::-1][:high]} if high else cuts


def opponents_sum(own: CountedRounds, tiebreak: Tiebreak) -> Working:
    """Buchholz adds up the scores; Sonneborn-Berger weights each by the points taken from it."""
    terms, scale = own.scores, POINT
    if tiebreak.name == "SB":
        pairs = zip(own.scores, own.points, strict=True)
        terms, scale = [None if score is None else score * points for score, points in pairs], POINT * POINT
    cuts = _cuts(own, terms, tiebreak.cut_low, tiebreak.cut_high) if tiebreak.cut_low else None
    return summed(terms, scale, cuts, own.stand_ins)
