"""Links from a tournament to the calculators that it is made of, each with all that its figure needs."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from app.calculations.norms import Format
from app.calculators.related_links import performance_pairs
from app.forms.fields import Pairs
from app.forms.games import games_pairs
from app.forms.numbers import write_number
from app.importing import prefill
from app.limits import MOST_NORM_ROWS

if TYPE_CHECKING:
    from app.calculators.tournament.result import TournamentResult

_FIDE_SETTINGS = ("k", "speed", "junior", "career_games", "peak", "year", "other_games", "rules", "starred")
_NORM_SETTINGS = ("fed", "aim", "format", "exempt", "min_games", "rules", "starred")


@dataclass(frozen=True)
class Onward:
    result: "TournamentResult"

    def _settings(self, names: tuple[str, ...]) -> Pairs:
        return [pair for name in names for pair in self.result.form[name].share_pairs()]  # type: ignore[attr-defined]

    @property
    def fide(self) -> Pairs:
        own = prefill.known(rating=self.result.rating, target=self.result.form.target_rating.data)
        return [*own, *self._settings(_FIDE_SETTINGS), *games_pairs(self.result.whole_event)]

    @property
    def another_event(self) -> Pairs:
        rows = [pair for game in self.result.games for pair in (*games_pairs([game]), ("event", "1"))]
        rating = self.result.rating
        return [("rating", str(rating)), *self._settings(_FIDE_SETTINGS), *rows] if rating else rows

    @property
    def first_rating(self) -> Pairs:
        return games_pairs(self.result.whole_event)

    @property
    def performance(self) -> Pairs:
        return [*performance_pairs(self.result.games), *self.result.form.starred_pairs]

    @property
    def plan(self) -> Pairs:
        result = self.result
        pairs = prefill.known(rounds=result.rounds, played=len(result.finished), score=write_number(result.score))
        ratings = [("rating", str(result.rating)), ("opponents", " ".join(map(str, result.opponents_ahead)))]
        return [*pairs, ("target", write_number(result.form.target_score.value)), *ratings * bool(result.rating)]

    @property
    def norms(self) -> Pairs:
        rows = [
            pair
            for game in self.result.norm_games
            for pair in (*games_pairs([game]), ("title", game.title or ""), ("opp_fed", game.federation or ""))
        ]
        rounds = prefill.known(rounds=self.result.rounds if self.result.rounds <= MOST_NORM_ROWS else None)
        return [*rounds, *self._settings(_NORM_SETTINGS), *rows]

    @property
    def tiebreaks(self) -> Pairs:
        kind = "swiss" if self.result.form.format.value is Format.SWISS else "round-robin"
        rows = [
            pair
            for game in self.result.finished
            for pair in (
                ("res", str(game.result)),
                ("pts", "" if game.opponent_score is None else write_number(game.opponent_score)),
                ("missed", "" if game.missed is None else str(game.missed)),
            )
        ]
        return [("rules", self.result.form.tiebreak_rules.value), ("format", kind), *rows]
