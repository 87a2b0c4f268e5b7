"""An event up to some round, and every player's value for any tiebreak that does not depend on who is tied."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property

from app.calculations.events import POINT, Round, Scoring
from app.calculations.games import Result
from app.calculations.performance import perfect_performance, performance
from app.calculations.rounding import half_up
from app.calculations.tiebreaks import buchholz, own_results, us_chess
from app.calculations.tiebreaks.codes import Rules, Tiebreak
from app.calculations.tiebreaks.working import Working, cut_ends, kept, summed

Column = dict[int, Working]


@dataclass(frozen=True)
class Field:
    # By player's number, and already cut to the rounds being ranked.
    rounds: Mapping[int, Sequence[Round]]
    ratings: Mapping[int, int]
    scoring: Scoring
    rules: Rules
    is_swiss: bool
    is_after_final_round: bool
    has_round_order: bool
    _columns: dict[Tiebreak, Column] = field(default_factory=dict, init=False)
    _cards: dict[bool, dict[int, buchholz.CountedRounds]] = field(default_factory=dict, init=False)

    @cached_property
    def _points_by_round(self) -> dict[int, list[int]]:
        return {number: self.scoring.row(rounds) for number, rounds in self.rounds.items()}

    @cached_property
    def points(self) -> dict[int, int]:
        return {number: sum(row) for number, row in self._points_by_round.items()}

    def column(self, tiebreak: Tiebreak) -> Column:
        if tiebreak not in self._columns:
            work_out = self._method(tiebreak)
            self._columns[tiebreak] = {number: work_out(number) for number in self.rounds}
        return self._columns[tiebreak]

    def _method(self, tiebreak: Tiebreak) -> Callable[[int], Working]:
        name, rounds, scoring = tiebreak.name, self.rounds, self.scoring
        match name:
            case "BH" | "SB":
                cards = self._cards_for(tiebreak.forfeits_as_played)
                return lambda number: buchholz.opponents_sum(cards[number], tiebreak)
            case "FB":
                return self._with_final_round_drawn.column(replace(tiebreak, name="BH")).__getitem__
            case "AOB":  # 8.2
                values = self._values(Tiebreak("FB" if tiebreak.is_fore else "BH"), POINT)
                return lambda number: _mean(self._of_opponents(number, values), POINT)
            case "KS":
                return self._koya(tiebreak.limit)
            case "PS":
                return lambda number: own_results.progressive(rounds[number], scoring, tiebreak.cut_low)
            case "STD":
                return self._standard_points
            case "TPN":  # 7.8
                return Working
            case "RTNG":  # 10.6
                return lambda number: Working(self.ratings[number])
            case "ARO":  # 10.1
                return lambda number: _rounded_mean(self._of_opponents(number, self.ratings), tiebreak)
            case "TPR" | "PTP":
                return lambda number: self._performance(number, is_perfect=name == "PTP")
            case "APRO" | "APPO":  # 10.4, 10.5
                values = self._values(Tiebreak("TPR" if name == "APRO" else "PTP"))
                return lambda number: _rounded_mean(self._of_opponents(number, values), tiebreak)
            case "solkoff" | "median" | "modified-median":
                opposition = self._opposition(us_chess.adjusted_score)
                return lambda number: us_chess.opponents_sum(name, rounds[number], opposition(number), scoring)
            case "cumulative":
                return lambda number: us_chess.cumulative(rounds[number], scoring)
            case "opposition-cumulative":  # 34E9
                values = self._values(Tiebreak("cumulative"), POINT)
                return lambda number: summed(self._of_opponents(number, values), POINT)
            case "WIN" | "WON" | "BPG" | "BWG" | "REP":
                return lambda number: own_results.count(name, rounds[number], scoring, self._points_by_round[number])
        raise ValueError(f"{name} has no value of its own")

    def _values(self, tiebreak: Tiebreak, scale: int = 1) -> dict[int, int]:
        return {number: int((working.value or 0) * scale) for number, working in self.column(tiebreak).items()}

    def _of_opponents(self, number: int, values: Mapping[int, int]) -> list[int | None]:
        return [values[played.opponent] if played.is_played else None for played in self.rounds[number]]

    def _opposition(
        self, adjust: Callable[[Sequence[Round], Scoring], int]
    ) -> Callable[[int], list[buchholz.Opposition]]:
        scores = {number: (self.points[number], adjust(rounds, self.scoring)) for number, rounds in self.rounds.items()}
        return lambda number: [scores.get(played.opponent) for played in self.rounds[number]]

    def _cards_for(self, forfeits_as_played: bool) -> dict[int, buchholz.CountedRounds]:
        if forfeits_as_played not in self._cards:
            opposition = self._opposition(buchholz.adjusted_score)
            self._cards[forfeits_as_played] = {
                number: buchholz.card(
                    *(rounds, opposition(number), self.scoring),
                    rules=self.rules,
                    is_swiss=self.is_swiss,
                    forfeits_as_played=forfeits_as_played,
                    points=self._points_by_round[number],
                )
                for number, rounds in self.rounds.items()
            }
        return self._cards[forfeits_as_played]

    @cached_property
    def _with_final_round_drawn(self) -> "Field":
        """8.3. Before the final round, Fore Buchholz is plain Buchholz."""
        if not self.is_after_final_round:
            return self
        drawn = {
            number: [*earlier, final._replace(result=Result.DRAW) if final.opponent else final]
            for number, (*earlier, final) in self.rounds.items()
        }
        return replace(self, rounds=drawn)

    def _koya(self, limit: int) -> Callable[[int], Working]:
        """9.2: points against those who reached half the maximum, which in a round robin goes by games, not rounds."""
        games = max(sum(self.is_swiss or bool(each.opponent) for each in rounds) for rounds in self.rounds.values())
        qualified = {n for n, points in self.points.items() if 2 * points >= self.scoring.win * games + limit * POINT}
        return lambda number: summed(
            [self.scoring.points(played) if played.opponent in qualified else None for played in self.rounds[number]],
            POINT,
        )

    def _standard_points(self, number: int) -> Working:
        """7.7: 1 for outscoring the opponent and ½ for equalling them; when unplayed, measured against a draw."""
        terms: list[int | None] = []
        for index, played in enumerate(self.rounds[number]):
            own, other = self.scoring.points(played), self.scoring.draw
            if played.is_played and self.has_round_order:
                reply = self.rounds[played.opponent][index]
                other = self.scoring.points(reply)
            terms.append(None if played.result is None else (own > other) + (own >= other))
        return summed(terms, 2)

    def _performance(self, number: int, *, is_perfect: bool) -> Working:
        """10.2 and 10.3, over the games played."""
        terms = self._of_opponents(number, self.ratings)
        opponents = kept(terms, {})
        score = sum(each.result.halves for each in self.rounds[number] if each.result and each.is_played) / 2
        if not opponents:
            return Working(None, terms)
        return Working(
            perfect_performance(opponents, score) if is_perfect else performance(opponents, score).tpr, terms
        )


def _mean(terms: Sequence[int | None], scale: int) -> Working:
    counted = kept(terms, {})
    return Working(Fraction(sum(counted), scale * len(counted)) if counted else None, terms, scale)


def _rounded_mean(terms: Sequence[int | None], tiebreak: Tiebreak) -> Working:
    cuts = cut_ends(terms, tiebreak.cut_low, tiebreak.cut_high) if tiebreak.cut_low else {}
    counted = kept(terms, cuts)
    return Working(half_up(Fraction(sum(counted), len(counted))) if counted else None, terms, 1, cuts)
