"""One player's event, as the other calculators see it. No rule is applied here."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import ceil, floor

from app.calculations.fide_period import PeriodGame, rate_period
from app.calculations.first_rating import EventGame
from app.calculations.first_rating import first_rating as rate_first
from app.calculations.games import PLAYED_RESULTS, Game, Result
from app.calculations.norms import Format, Norm, NormEvent, NormGame
from app.calculations.performance import Performance, performance
from app.calculations.planner import plan
from app.calculations.rating_target import RatingTarget
from app.calculations.rounding import half_up
from app.calculations.tiebreaks import OwnRound, Tiebreak, Working, own_tiebreaks
from app.calculations.tiebreaks.codes import Rules
from app.calculations.titles import GM, IM, TITLE_HOLDERS, NormStandard
from app.calculators import fide, first_rating, norm, planner, tiebreaks, tpr
from app.calculators.tournament.form import TournamentForm
from app.display import text
from app.display.charts import Chart, Plot, whole_axis
from app.display.notation import title_name
from app.forms.games import Unknown
from app.i18n import _, pgettext
from app.limits import MOST_NORM_ROWS

_IM_RATING = 2400  # B.01 1.5.3
_MAIN_TIEBREAKS = tuple(map(Tiebreak.parse, ("BH", "BH/C1", "SB")))


@dataclass(frozen=True)
class Listed(NormGame):
    """A round in the table."""

    name: str | None = None
    opponent_score: Fraction | None = None
    # None until the visitor, or the whole event's table, has said.
    missed: int | None = None
    # Nobody has said how this round without a game ended. Meanwhile it scores nothing.
    is_unknown: bool = False

    @property
    def described(self) -> str:
        rating = self.opponent or (
            "–" if self.result and not self.result.is_played else pgettext("in place of a rating", "unrated")
        )
        return " ".join(filter(None, (title_name(self.title), self.name, str(rating))))

    @property
    def is_rated(self) -> bool:
        return self.result is not None and self.left_out is None


@dataclass(frozen=True)
class ScorecardRow:
    """A round on the scorecard."""

    number: int
    game: Listed
    score: Fraction
    change: Fraction | None
    # Unrounded, and only for a rated player.
    rating: Fraction | None


@dataclass(frozen=True)
class NextResult:
    """What a result in the next round would bring."""

    result: Result
    score: Fraction
    change: Fraction | None = None
    rating: int | None = None


@dataclass(frozen=True)
class TournamentResult:
    """Each part is worked out when it is first asked for, since a page shows only those that apply."""

    heading: str
    rating: int | None
    rounds: int
    games: tuple[Listed, ...]
    # What the visitor takes the opponents who are not yet known for, if they have said.
    stated_field: int | None
    target_score: Fraction | None
    target_rating: int | None
    rating_settings: fide.RatingSettings
    # The event as a norm sees it, and the title that the player is after.
    norm_event: NormEvent
    aim: NormStandard | None
    tiebreak_rules: Rules
    # The settings as they were given, for the links to /fide, /norm and /tpr.

    @cached_property
    def finished(self) -> list[Listed]:
        return [game for game in self.games if game.result]

    @cached_property
    def score(self) -> Fraction:
        return Fraction(sum(game.result.halves for game in self.games if game.result), 2)

    @property
    def unknown_rounds(self) -> list[int]:
        return [number for number, game in enumerate(self.games, 1) if game.is_unknown]

    @property
    def highest_score(self) -> Fraction:
        """If each unknown round was a whole point."""
        return self.score + len(self.unknown_rounds)

    @property
    def unpaired_rounds(self) -> int:
        return self.rounds - len(self.games)

    @property
    def rounds_left(self) -> int:
        return self.rounds - len(self.finished)

    @cached_property
    def field(self) -> int | None:
        listed = [game.opponent for game in self.games if game.opponent and not (game.result and game.result.is_bye)]
        return self.stated_field or (half_up(Fraction(sum(listed), len(listed))) if listed else self.rating)

    @cached_property
    def whole_event(self) -> list[Game]:
        """With a game to play against the field for each round that is not listed."""
        return [*self.games, *[Game(self.field, None)] * self.unpaired_rounds]

    @cached_property
    def fide(self) -> fide.FideResult | None:
        if self.rating is None:
            return None
        games = [PeriodGame(game.opponent, game.result) for game in self.whole_event]
        return fide.work_out(self.rating, games, self.rating_settings, self.target_rating)

    @cached_property
    def open_target(self) -> RatingTarget | None:
        """The target rating, while it depends on opponents who are not known yet."""
        now = self.fide
        if not (now and now.target and self.unpaired_rounds):
            return None
        games = [PeriodGame(game.opponent, game.result) for game in self.games]
        return RatingTarget(
            now.target, now.rating, games, self.unpaired_rounds, now.listed_k, now.speed, now.other_games
        )

    @cached_property
    def first_rating(self) -> first_rating.FirstRatingResult | None:
        games = (EventGame(game.opponent, game.result) for game in self.whole_event)
        return None if self.rating else first_rating.work_out(tuple(games))

    @cached_property
    def _rated_opponents(self) -> tuple[int, ...]:
        return tuple(game.opponent for game in self.games if game.is_rated and game.opponent)

    @cached_property
    def so_far(self) -> Performance | None:
        halves = sum(game.result.halves for game in self.games if game.is_rated and game.result)
        return performance(self._rated_opponents, Fraction(halves, 2)) if self._rated_opponents else None

    @cached_property
    def performance(self) -> tpr.TprResult | None:
        return tpr.work_out(self.so_far, self._rated_opponents) if self.so_far else None

    @property
    def opponents_ahead(self) -> tuple[int, ...]:
        ahead = (game.opponent or self.field for game in self.whole_event if game.result is None)
        return tuple(filter(None, ahead)) or tuple(filter(None, [self.field]))

    @cached_property
    def plan(self) -> planner.PlannerResult | None:
        if self.target_score is None or self.unknown_rounds:
            return None
        now = plan(rounds=self.rounds, played=len(self.finished), score=self.score, target=self.target_score)
        return planner.work_out(now, self.rating, self.opponents_ahead)

    @cached_property
    def norms(self) -> norm.NormResult | None:
        if len(self.games) > MOST_NORM_ROWS or not any(game.title for game in self.games):
            return None
        return norm.NormResult(
            self.norm_event, self.aim, self.rounds if self.rounds <= MOST_NORM_ROWS else None, self.rating
        )

    @property
    def is_norm_thinkable(self) -> bool:
        """Half the opponents must hold titles (1.4.5a), so a third of them is the least that is worth a word."""
        holders = sum(game.title in TITLE_HOLDERS for game in self.games)
        if self.norms is None or not (self.aim or 3 * holders >= len(self.games) > 0):
            return False
        return bool(self.norms_in_view)

    @property
    def norms_in_view(self) -> list[Norm]:
        """The title aimed for. Else the one next above the player's rating, and the other if that one is settled.

        A norm that is possible only on paper is not mentioned unless it was asked for.
        """
        norms = self.norms
        assert norms
        if norms.aim:
            return [norms.norm_for(norms.aim)]
        if (self.rating or 0) >= _IM_RATING:
            higher = norms.norm_for(GM)
            found = [higher] if norms.is_in_reach(higher) else [higher, norms.norm_for(IM)]
        else:
            lower = norms.norm_for(IM)
            found = [lower] if lower.points_to_go != 0 else [norms.norm_for(GM), lower]
        return [norm for norm in found if norms.is_in_reach(norm) or not norms.is_alive(norm)]

    @cached_property
    def _own_rounds(self) -> tuple[OwnRound, ...]:
        """Empty until every opponent met has a score, and every round is known."""
        if self.unknown_rounds:
            return ()
        rounds = tuple(
            OwnRound(game.result, game.opponent_score, game.missed or 0) for game in self.games if game.result
        )
        return () if any(each.result.is_played and each.opponent_score is None for each in rounds) else rounds

    @property
    def _is_swiss(self) -> bool:
        return self.norm_event.format is Format.SWISS

    @cached_property
    def tiebreaks(self) -> tiebreaks.TiebreaksResult | None:
        rounds = self._own_rounds
        return tiebreaks.work_out(rounds, self.tiebreak_rules, is_swiss=self._is_swiss) if rounds else None

    @property
    def rounds_with_doubtful_opponent(self) -> list[int]:
        """A Swiss counts the rounds after a withdrawal as draws, and a player's card does not show who withdrew."""
        games = enumerate(self.games if self._is_swiss else (), 1)
        return [number for number, game in games if game.result in PLAYED_RESULTS and game.missed is None]

    @cached_property
    def main_tiebreaks(self) -> list[tuple[Tiebreak, Working]]:
        """The few that the page shows."""
        if not self._own_rounds:
            return []
        workings = own_tiebreaks(
            self._own_rounds, rules=self.tiebreak_rules, is_swiss=self._is_swiss, sums=_MAIN_TIEBREAKS
        ).workings
        return [(each, workings[each]) for each in _MAIN_TIEBREAKS if workings[each].value is not None]

    @cached_property
    def next_round(self) -> int | None:
        return next((number for number, game in enumerate(self.whole_event, 1) if game.result is None), None)

    @cached_property
    def outcomes(self) -> list[NextResult]:
        """A win, a draw and a loss in the next round."""
        if self.next_round is None:
            return []
        opponent = self.whole_event[self.next_round - 1].opponent
        return (
            [self._outcome(opponent, result) for result in PLAYED_RESULTS[::-1]]
            if not self.fide
            else self._rated(opponent)
        )

    def _outcome(self, opponent: int | None, result: Result) -> NextResult:
        games = [*(EventGame(game.opponent, game.result) for game in self.finished), EventGame(opponent, result)]
        then = rate_first(games)
        return NextResult(result, self.score + result.points, rating=then.rating if then.published else None)

    def _rated(self, opponent: int | None) -> list[NextResult]:
        now = self.fide
        assert now
        games = [*(row.game for row in now.period.games if row.game.result), PeriodGame(opponent, None)]
        then = now.period
        if self.rounds_left > 1:
            then = rate_period(now.rating, games, k=now.listed_k, speed=now.speed, other_games=now.other_games)
        totals = [each.total for each in then.outlook] or [then.total] * 3
        return [
            NextResult(result, self.score + result.points, total.change - now.period.total.change, total.new_rating)
            for result, total in zip(PLAYED_RESULTS[::-1], totals[::-1], strict=True)
        ]

    @cached_property
    def scorecard(self) -> list[ScorecardRow]:
        lines, halves, rating = [], 0, Fraction(self.rating) if self.rating else None
        for place, game in enumerate(self.games):
            change = self.fide.period.games[place].change if self.fide else None
            halves += game.result.halves if game.result else 0
            rating = rating + change if rating and change else rating
            lines.append(ScorecardRow(place + 1, game, Fraction(halves, 2), change, rating))
        return lines

    @property
    def chart(self) -> Chart | None:
        if not self.rating or not self.so_far:
            return None
        points = [(0, float(self.rating))]
        points += [(line.number, float(line.rating)) for line in self.scorecard if line.game.result and line.rating]
        low, high = (pick(rating for _round, rating in points) for pick in (min, max))
        plot = Plot(
            whole_axis(_("Round"), 0, self.rounds, text.fixed),
            whole_axis(_("Rating"), 10 * floor((low - 1) / 10), 10 * ceil((high + 1) / 10), text.fixed),
        )
        return Chart(
            plot, (plot.line(_("Rating"), "main", points),), plot.marker(points[-1], text.fixed(points[-1][1]))
        )

    @cached_property
    def best_win(self) -> Listed | None:
        wins = [game for game in self.games if game.result is Result.WIN and game.opponent]
        return max(wins, key=lambda game: game.opponent or 0, default=None)


def compute(form: TournamentForm) -> TournamentResult:
    results = [Result.ZERO_BYE if isinstance(each, Unknown) else each for each in form.res.data]
    details = (column.data for column in (form.title, form.opp_fed, form.name, form.pts, form.missed))
    games = tuple(map(Listed, form.opp.data, results, *details, (each is Unknown.ROUND for each in form.res.data)))
    without = form.norm_without.data or ()
    norm_games = tuple(NormGame(None, Result.ZERO_BYE) if n in without else game for n, game in enumerate(games, 1))
    return TournamentResult(
        heading=form.heading.data or "",
        rating=form.rating.value or None,
        rounds=form.rounds.value,
        games=games,
        stated_field=form.field.data,
        target_score=form.target_score.data,
        target_rating=form.target_rating.data,
        rating_settings=fide.RatingSettings.from_form(form),
        norm_event=NormEvent(norm_games, form.fed.data, form.format.value, form.exempt.value, form.min_games.value),
        aim=form.aim.data,
        tiebreak_rules=form.tiebreak_rules.value,
    )
