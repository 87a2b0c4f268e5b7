"""Links from a tournament to the calculators that it is made of, with what their figures need beside the card."""

from dataclasses import dataclass

from app.calculations.norms import Format
from app.calculators.related_links import performance_pairs
from app.calculators.tournament.result import TournamentResult
from app.forms.fields import Pairs
from app.forms.games import games_pairs
from app.forms.numbers import write_number
from app.importing import prefill


@dataclass(frozen=True)
class Onward:
    result: TournamentResult

    @property
    def whole_event(self) -> Pairs:
        """The rounds that are not listed are games against the assumed field, and are marked as such."""
        result = self.result
        unlisted = len(result.whole_event) - len(result.games)
        assumed = [("assumed_opp", f"{result.field or 0} {unlisted}")] if unlisted else []
        return [*assumed, *games_pairs(result.whole_event)]

    @property
    def another_event(self) -> Pairs:
        return [pair for game in self.result.games for pair in (*games_pairs([game]), ("event", "1"))]

    @property
    def performance(self) -> Pairs:
        return performance_pairs(self.result.games)

    @property
    def plan(self) -> Pairs:
        result = self.result
        pairs = prefill.known(rounds=result.rounds, played=len(result.finished), score=write_number(result.score))
        ratings = [("rating", str(result.rating)), ("opponents", " ".join(map(str, result.opponents_ahead)))]
        pairs.append(("target", write_number(result.target_score or 0)))
        return pairs + ratings if result.rating else pairs

    @property
    def norms(self) -> Pairs:
        return [
            pair
            for game in self.result.norm_event.games
            for pair in (*games_pairs([game]), ("title", game.title or ""), ("opp_fed", game.federation or ""))
        ]

    @property
    def tiebreaks(self) -> Pairs:
        kind = "swiss" if self.result.norm_event.format is Format.SWISS else "round-robin"
        rows = [
            pair
            for game in self.result.finished
            for pair in (
                ("res", str(game.result)),
                ("pts", "" if game.opponent_score is None else write_number(game.opponent_score)),
                ("missed", "" if game.missed is None else str(game.missed)),
            )
        ]
        return [("rules", self.result.tiebreak_rules), ("format", kind), *rows]
