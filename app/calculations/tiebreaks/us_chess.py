"""US Chess's tiebreaks (rule 34E, 7th edition)."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction

from app.calculations.events import POINT, Round, Scoring
from app.calculations.tiebreaks.buchholz import Opposition
from app.calculations.tiebreaks.own_results import progressive
from app.calculations.tiebreaks.working import StandIn, Working, cut_ends, summed

_ROUNDS_FOR_DOUBLE_CUTS = 9


def adjusted_score(rounds: Sequence[Round], scoring: Scoring) -> int:
    """A score as opponents count it: every unplayed round is a draw."""
    return sum(scoring.points(played) if played.is_played else scoring.draw for played in rounds if played.result)


def opponents_sum(name: str, rounds: Sequence[Round], opposition: Sequence[Opposition], scoring: Scoring) -> Working:
    """Solkoff (34E2), Median (34E4) or Modified Median (34E1). A player's own unplayed rounds count as 0."""
    terms: list[int | None] = []
    stand_ins = {}
    for index, (played, opponent) in enumerate(zip(rounds, opposition, strict=True)):
        if played.is_played and opponent:
            terms.append(opponent[1])
            if opponent[1] != opponent[0]:
                stand_ins[index] = (StandIn.ADJUSTED_SCORE, Fraction(opponent[1], POINT))
        elif played.result:
            terms.append(0)
            stand_ins[index] = (StandIn.NOTHING, Fraction(0))
        else:
            terms.append(None)
    each_end = 0 if name == "solkoff" else 2 if len(rounds) >= _ROUNDS_FOR_DOUBLE_CUTS else 1
    above_even = 0 if name == "median" else 2 * sum(map(scoring.points, rounds)) - scoring.win * len(rounds)
    return summed(terms, POINT, cut_ends(terms, each_end * (above_even >= 0), each_end * (above_even <= 0)), stand_ins)


def cumulative(rounds: Sequence[Round], scoring: Scoring) -> Working:
    """34E3: the running scores, less the points that came without play."""
    running = progressive(rounds, scoring)
    unplayed = Fraction(sum(scoring.points(played) for played in rounds if not played.is_played), POINT)
    return replace(running, value=(running.value or 0) - unplayed, deduction=unplayed)
