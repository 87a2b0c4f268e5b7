"""/planner: what is needed from the rounds left."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from app.calculations import odds
from app.calculations.planner import Plan, Status, plan
from app.calculations.scores import DRAW, LOSS, WIN
from app.calculators.calculator import Calculator, Example, Related, ResultTable
from app.calculators.card_links import CardPage, same_names
from app.calculators.related_links import to_tournament
from app.display import text
from app.display.charts import Axis, Chart, Plot, whole_axis
from app.forms.counted import ScoreField
from app.forms.fields import Pairs
from app.forms.form import QueryForm
from app.forms.number_fields import RatingListField, WholeNumberField
from app.forms.numbers import write_number
from app.forms.validators import RATING_RANGE, InRange, Required
from app.i18n import LazyString, _, lazy_gettext, lazy_pgettext, ngettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.limits import MOST_PLANNED_ROUNDS
from app.model.cards import Card
from app.model.scorecard import Row, Scorecard
from app.readers.cards import halves_scored

MOST_ROUNDS = MOST_PLANNED_ROUNDS

_OUTCOMES = (
    ("win", lazy_gettext("Win"), lazy_gettext("I won"), WIN),
    ("draw", lazy_gettext("Draw"), lazy_gettext("I drew"), DRAW),
    ("loss", lazy_gettext("Loss"), lazy_gettext("I lost"), LOSS),
)
_STATUSES = {
    Status.REACHED: lazy_pgettext("of a target", "reached"),
    Status.REACHABLE: lazy_pgettext("of a target", "reachable"),
    Status.OUT_OF_REACH: lazy_pgettext("of a target", "out of reach"),
}


class PlannerForm(QueryForm):
    rounds = WholeNumberField(lazy_gettext("Total rounds"), [InRange(1, MOST_ROUNDS)])
    played = WholeNumberField(lazy_gettext("Rounds played"), [InRange(0, MOST_ROUNDS)])
    score = ScoreField(
        lazy_gettext("Score so far"),
        [Required(), InRange(0, MOST_ROUNDS)],
        description=lazy_gettext("Count 1 point for each win and ½ for each draw."),
    )
    target = ScoreField(
        lazy_gettext("Target score"),
        [Required(), InRange(0, 10_000)],
        description=lazy_gettext("Enter the points that you want to finish with, such as 6 or 6.5."),
    )

    rating = WholeNumberField(lazy_gettext("Your rating"), [RATING_RANGE])
    opponents = RatingListField(
        lazy_gettext("Your next opponents’ ratings"),
        description=lazy_gettext("Enter a rating for each round that is left, or one rating for all of them."),
    )

    def press(self, button: str) -> None:
        """A stepper moves one number, so a score such as 3.5/5 first becomes two."""
        self.score.move_count_to(self.played)
        self.target.move_count_to(self.rounds)
        super().press(button)

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self.target.fill_in(self.rounds)
        self.score.fill_in(self.played)
        self._check_progress()
        self._check_ratings()
        return not self.errors

    def _check_ratings(self) -> None:
        opponents, rounds, played = self.opponents.data, self.rounds.data, self.played.data
        for field, other in ((self.rating, self.opponents), (self.opponents, self.rating)):
            if other.raw_text and not field.raw_text:
                field.add_error(
                    _(
                        "we need this to work out your chances. {advice} Or leave “{other_field}” empty too.",
                        other_field=other.label.text,
                        advice=field.advice,
                    )
                )
        if opponents and None in opponents:
            self.opponents.add_error(
                _("opponent {number} is unrated. Enter your best guess instead.", number=opponents.index(None) + 1)
            )
        elif (
            opponents
            and rounds
            and played is not None
            and played <= rounds
            and len(opponents) not in (1, rounds - played)
        ):
            self.opponents.add_error(
                ngettext(
                    "there are {found} ratings for {count} round left. Enter one for each round, or one for them all.",
                    "there are {found} ratings for {count} rounds left. Enter one for each round, or one for them all.",
                    rounds - played,
                    found=len(opponents),
                )
            )

    def _check_progress(self) -> None:
        rounds, played, score = self.rounds.data, self.played.data, self.score.data
        if self.target.disagrees_with(rounds):
            self.target.add_error(
                _(
                    "your target is out of {games}, but “Total rounds” is {rounds}. Correct one of the two.",
                    games=self.target.games,
                    rounds=rounds,
                )
            )
        if played is None:
            return
        if rounds is not None and played > rounds:
            self.played.add_error(
                ngettext(
                    "the event has {count} round. Enter {count} or fewer.",
                    "the event has {count} rounds. Enter {count} or fewer.",
                    rounds,
                )
            )
        if self.score.disagrees_with(played):
            self.score.add_error(
                _(
                    "your score is out of {games}, but “Rounds played” is {played}. Correct one of the two.",
                    games=self.score.games,
                    played=played,
                )
            )
        elif score is not None and score > played:
            self.score.add_error(
                ngettext(
                    "nobody can score {points} in {count} round. Enter {count} at most, or correct the rounds played.",
                    "nobody can score {points} in {count} rounds. Enter {count} at most, or correct the rounds played.",
                    played,
                    points=text.points_with_unit(score),
                )
            )


@dataclass(frozen=True)
class NextRound:
    name: str
    label: LazyString
    report: LazyString
    plan: Plan
    # With ratings: the chance of this result, and of the target after it.
    chance: float | None = None
    probability: float | None = None


@dataclass(frozen=True)
class Forecast:
    rating: int
    # As entered: one for each round left, or one for them all.
    opponents: tuple[int, ...]
    probability: float
    final_scores: tuple[tuple[Fraction, float], ...]

    @property
    def later_opponents(self) -> str:
        return " ".join(map(str, self.opponents[1:] or self.opponents))


@dataclass(frozen=True)
class PlannerResult:
    plan: Plan
    forecast: Forecast | None

    @cached_property
    def next_round(self) -> list[NextRound]:
        results = _OUTCOMES if self.plan.rounds_left else ()
        outcomes = [NextRound(name, label, report, self.plan.after(score)) for name, label, report, score in results]
        if self.forecast is None:
            return outcomes
        rating, field = self.forecast.rating, _each_round(self.forecast.opponents, self.plan)
        return [
            replace(
                each,
                chance=getattr(odds.game_chances(rating, field[0]), each.name),
                probability=odds.chance_of_at_least(each.plan.points_needed, rating, field[1:]),
            )
            for each in outcomes
        ]

    @property
    def likely_target(self) -> Fraction | None:
        """6½ for a target of 65 in nine rounds: a number pad makes it easy to miss the point."""
        tenth = self.plan.target / 10
        return tenth if self.plan.target > self.plan.rounds >= tenth and tenth.denominator == 2 else None

    @property
    def forecast_chart(self) -> Chart:
        assert self.forecast
        # Scores too unlikely to draw would only squeeze the rest.
        shown = [(float(score), 100 * chance) for score, chance in self.forecast.final_scores if chance > 0.0005]
        low, high = shown[0][0], shown[-1][0]
        step = 0.5 if high - low <= 4 else whole_axis("", low, high, text.points).step
        plot = Plot(
            Axis(_("Final score"), low - 0.3, high + 0.3, step, text.points),
            whole_axis(_("Chance in %"), 0, max(chance for _score, chance in shown), text.fixed),
        )
        bars = (plot.bar(point, 0.4, "main" if point[0] >= self.plan.target else "other") for point in shown)
        return Chart(plot, (), bars=tuple(bars))

    @property
    def chart(self) -> Chart:
        now = self.plan
        score, target, best = float(now.score), float(now.target), float(now.best_score)
        plot = Plot(
            whole_axis(_("Round"), now.played, now.rounds, text.fixed),
            whole_axis(_("Score"), min(score, target), max(best, target), text.fixed),
        )
        lines = [
            plot.line(_("Target"), "level", [(now.played, target), (now.rounds, target)]),
            plot.line(_("Best case"), "other", [(now.played, score), (now.rounds, best)]),
        ]
        if now.status is Status.REACHABLE:
            lines.append(plot.line(_("Points needed"), "main", [(now.played, score), (now.rounds, target)]))
        return Chart(plot, tuple(lines), plot.marker((now.played, score), ""))


def _each_round(entered: tuple[int, ...], now: Plan) -> tuple[int, ...]:
    return entered * now.rounds_left if len(entered) == 1 else entered


def work_out(now: Plan, rating: int | None, entered: tuple[int, ...]) -> PlannerResult:
    """`entered` has an opponent for each round left, or one for them all."""
    if rating is None:
        return PlannerResult(now, None)
    field = _each_round(entered, now)
    totals = enumerate(odds.score_chances(rating, field))
    final_scores = tuple((now.score + Fraction(halves, 2), chance) for halves, chance in totals)
    probability = odds.chance_of_at_least(now.points_needed, rating, field)
    return PlannerResult(now, Forecast(rating, entered, probability, final_scores))


def compute(form: PlannerForm) -> PlannerResult:
    now = plan(rounds=form.rounds.value, played=form.played.value, score=form.score.value, target=form.target.value)
    return work_out(now, form.rating.data, tuple(filter(None, form.opponents.data or ())))


def headline(result: PlannerResult) -> str:
    now = result.plan
    target = text.points_with_unit(now.target)
    if now.status is Status.REACHED:
        return _("You have reached your target of {points_with_unit}", points_with_unit=target)
    if now.status is Status.OUT_OF_REACH:
        return _("Your target of {points_with_unit} is out of reach", points_with_unit=target)
    figures = {"points_with_unit": text.points_with_unit(now.points_needed), "target": text.points(now.target)}
    if not now.played:
        return ngettext(
            "You need {points_with_unit} from {count} game",
            "You need {points_with_unit} from {count} games",
            now.rounds_left,
            **figures,
        )
    return ngettext(
        "You need {points_with_unit} from your last game to reach {target}",
        "You need {points_with_unit} from your last {count} games to reach {target}",
        now.rounds_left,
        **figures,
    )


def json(result: PlannerResult) -> dict[str, object]:
    now = result.plan
    return {
        "rounds_left": now.rounds_left,
        "points_needed": now.points_needed,
        "required_rate": now.required_rate,
        "best_score": now.best_score,
        "status": now.status,
        "probability": result.forecast.probability if result.forecast else None,
        "final_scores": [{"score": score, "probability": chance} for score, chance in result.forecast.final_scores]
        if result.forecast
        else None,
        "ways": [asdict(way) for way in now.ways],
        "next_round": {each.name: each.plan.status for each in result.next_round} or None,
    }


def table(result: PlannerResult) -> ResultTable:
    now = result.plan
    rate = None if now.required_rate is None else round(now.required_rate, 4)
    summary = (str(_STATUSES[now.status]), now.rounds_left, now.points_needed, rate, now.best_score)
    chance = round(result.forecast.probability, 4) if result.forecast else None
    required_rate, wins, probability = _("Required rate"), _("Wins"), _("Probability")
    return ResultTable(
        (
            *(_("Status"), _("Rounds left"), _("Points needed"), required_rate, _("Best score")),
            *(wins, _("Draws"), _("Losses"), probability),
        ),
        [(*summary, way.wins, way.draws, way.losses, chance) for way in now.ways]
        or [(*summary, None, None, None, chance)],
        (
            (required_rate, _("The points that you need per game, on average")),
            (wins, _("One way to reach the target, together with the draws and losses beside it")),
            (probability, _("The estimated chance of reaching the target, from 0 to 1")),
        ),
    )


def card_rows(values: Row, _rows: Sequence[Row], carried: Scorecard) -> Sequence[Row]:
    """The planner has only a total. The rounds that came with it stay for as long as they can be a part of that."""
    played, score = int(values.get("played", 0)), Fraction(values.get("score", 0))
    return carried.rows if len(carried.results) <= played and carried.score <= score else ()


def fill_from(card: Scorecard) -> Pairs:
    return prefill.known(rounds=card.values.get("rounds"), target=card.values.get("target_score"))


def related(result: PlannerResult) -> list[Related]:
    now, forecast, links = result.plan, result.forecast, []
    own = [("rating", str(forecast.rating))] if forecast else []
    if now.rounds_left:
        field = forecast.opponents[0] if forecast and len(forecast.opponents) == 1 else None
        links += [replace(link, pairs=prefill.known(field=field)) for link in to_tournament(now.rounds)]
    if now.played:
        links.append(Related("tpr", _("Work out your performance rating so far"), own))
    if now.rounds_left:
        next_game = [*own, ("opponent", str(forecast.opponents[0]))] if forecast else [("blank", "1")]
        links.append(Related("elo", _("See how many rating points your next game is worth"), next_game))
    if now.rounds_left <= 1:
        links.append(Related("last-round", _("See what you need for a place or a prize"), carries_card=False))
        links.append(Related("tiebreaks", _("Work out your tiebreaks")))
    return links


def prose_figures() -> dict[str, object]:
    return {
        "for_seven": plan(rounds=9, played=6, score=4, target=7),
        "for_six_and_a_half": plan(rounds=9, played=6, score=4, target=Fraction(13, 2)),
    }


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    finished = [game for game in card.rounds if game.result]
    rounds = card.announced_rounds if len(card.rounds) <= card.announced_rounds <= MOST_ROUNDS else None
    # A round that the text lacks may have brought points, so the score is then left for the visitor to enter.
    score = None if card.gaps else write_number(halves_scored(finished) / 2)
    return Prefill(prefill.known(rounds=rounds, played=len(finished), score=score))


CALCULATOR = Calculator(
    slug="planner",
    name=lazy_gettext("Tournament planner"),
    title=lazy_gettext("Tournament planner"),
    question=lazy_gettext("What do I need from my remaining games?"),
    definition=lazy_gettext(
        "Choose the score that you want to finish on, and see how many wins and draws you still need."
    ),
    summary=lazy_gettext(
        "See how many points you still need to reach your target, and which wins and draws get you there."
    ),
    form=PlannerForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    card_page=CardPage(
        same_names("rating", "rounds", "played", "score") | {"target": "target_score"}, fill=fill_from, rows=card_rows
    ),
    prose_figures=prose_figures,
    examples=(
        Example(
            lazy_gettext("2½ points after 4 rounds, aiming for 6"),
            "rounds=9&played=4&score=2.5&target=6",
            lazy_gettext("A player has 2½ points after 4 of 9 rounds, and wants to finish with 6."),
        ),
        Example(lazy_gettext("4 points after 6 rounds, aiming for 7"), "rounds=9&played=6&score=4&target=7"),
        Example(lazy_gettext("4 points after 6 rounds, aiming for 6½"), "rounds=9&played=6&score=4&target=6.5"),
        Example(
            lazy_gettext("The chance of scoring 3½ out of 5"),
            "rounds=5&played=0&score=0&target=3.5&rating=1800&opponents=1650+1750+1820+1900+2000",
        ),
        Example(lazy_gettext("A weekend tournament, before round one"), "rounds=5&played=0&score=0&target=4"),
        Example(lazy_gettext("A target that is out of reach"), "rounds=9&played=6&score=3&target=7"),
    ),
)
