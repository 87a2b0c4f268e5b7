"""/streak: a run of results, rated after every game."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from app.calculations import elo, fide_rating
from app.calculations.games import PLAYED_RESULTS, Game
from app.calculations.streak import Streak, rate_streak
from app.calculators.calculator import Calculator, Example, Related, ResultTable
from app.calculators.related_links import fide_k_for, to_fide, to_performance
from app.display import text
from app.display.charts import Chart, Plot, whole_axis
from app.forms.choices import ChoiceField, named_choices
from app.forms.fields import Pairs
from app.forms.form import QueryForm
from app.forms.number_fields import DecimalNumberField, WholeNumberField
from app.forms.numbers import write_number
from app.forms.result_run import ResultRunField, RunNotation
from app.forms.validators import ELO_K_RANGE, RATING_RANGE, Required
from app.i18n import _, lazy_gettext
from app.i18n.languages import get_language
from app.importing import prefill
from app.importing.prefill import Prefill
from app.limits import MOST_GAMES
from app.model.cards import Card
from app.readers.text.vocabulary import BY_CODE

_RUN = RunNotation()


class StreakForm(QueryForm):
    rating = WholeNumberField(lazy_gettext("Starting rating"), [Required(), RATING_RANGE])
    opponent = WholeNumberField(
        lazy_gettext("Opponents’ rating"),
        [RATING_RANGE],
        description=lazy_gettext("Leave this empty if they have the same rating as you."),
    )
    results = ResultRunField(
        lazy_gettext("Results"),
        description=lazy_gettext("Tap the buttons, or type W for a win, D for a draw and L for a loss, such as WWDL."),
    )
    k = DecimalNumberField(
        lazy_gettext("K-factor"),
        [ELO_K_RANGE],
        default=elo.DEFAULT_K,
        description=lazy_gettext("K sets how fast your rating moves. FIDE uses 20 for most adults and 40 for juniors."),
    )
    letters = ChoiceField(
        lazy_gettext("Language of the result letters"), choices=named_choices({code: code for code in BY_CODE})
    )

    def process(self, formdata: Any = None, *args: Any, **options: Any) -> None:
        """D is a draw in English and a defeat in French, so `letters` is read before the results."""
        self.letters.process(formdata)
        self.results.notation = RunNotation(BY_CODE.get(self.letters.data or ""))
        super().process(formdata, *args, **options)

    @property
    def letters_to_send(self) -> str:
        """Results that could be read are shown as numbers, so any letters typed next are the page's own."""
        return self.letters.data if self.results.errors and self.letters.data else get_language().code

    def share_pairs(self) -> Pairs:
        return [pair for pair in super().share_pairs() if pair[1] and pair[0] != "letters"]


@dataclass(frozen=True)
class StreakResult:
    rating: int
    opponent: int
    k: float
    scores: tuple[Fraction, ...]
    streak: Streak
    # The same games within one FIDE period; None where FIDE could not rate them.
    fide: fide_rating.RatingChange | None

    def followed_by(self, result: str) -> str:
        return f"{_RUN.write(self.scores)} {result}".strip()

    @property
    def change_at_fide_k(self) -> float:
        """Game by game, at the K of FIDE's figure, so that the two differ only in their method."""
        assert self.fide
        return rate_streak(self.rating, self.opponent, self.scores, k=self.fide.k).change

    @property
    def rows(self) -> list[tuple[int, Fraction, float, float]]:
        """Each game's number, score, change and the rating after it."""
        steps = zip(self.scores, self.streak.ratings, self.streak.ratings[1:], strict=False)
        return [(number, score, after - before, after) for number, (score, before, after) in enumerate(steps, 1)]

    @property
    def chart(self) -> Chart:
        ratings, level, games = self.streak.ratings, self.streak.level, len(self.scores)
        heights = [*ratings, *([] if level is None else [level])]
        margin = max(5.0, (max(heights) - min(heights)) / 12)
        plot = Plot(
            whole_axis(_("Games"), 0, games, text.fixed),
            whole_axis(_("Rating"), min(heights) - margin, max(heights) + margin, text.fixed),
        )
        lines = [plot.line(_("Rating"), "main", enumerate(ratings))]
        if level is not None:
            lines.append(
                plot.line(
                    _("Where these results lead: {rating}", rating=text.fixed(level)),
                    "level",
                    [(0, level), (games, level)],
                )
            )
        return Chart(plot, tuple(lines), plot.marker((games, ratings[-1]), ""))


def follow(rating: int, opponent: int, scores: tuple[Fraction, ...], k: float) -> StreakResult:
    streak = rate_streak(rating, opponent, scores, k=k)
    fide = None
    if scores and min(rating, opponent) >= fide_rating.RATING_FLOOR:
        fide = fide_rating.rating_change(rating, [opponent] * len(scores), streak.score, k=fide_k_for(k, rating))
    return StreakResult(rating, opponent, k, scores, streak, fide)


def compute(form: StreakForm) -> StreakResult:
    return follow(form.rating.value, form.opponent.data or form.rating.value, form.results.data or (), form.k.value)


def headline(result: StreakResult) -> str:
    streak = result.streak
    return _(
        "Scoring {score} out of {games} against {opponent} takes a rating from {rating} to {new_rating}",
        rating=result.rating,
        new_rating=text.fixed(streak.new_rating),
        score=text.points(streak.score),
        games=len(result.scores),
        opponent=result.opponent,
    )


def json(result: StreakResult) -> dict[str, object]:
    streak = result.streak
    return {"ratings": streak.ratings, "new_rating": streak.new_rating, "level": streak.level}


def table(result: StreakResult) -> ResultTable:
    rows = [(number, score, round(change, 2), round(after, 2)) for number, score, change, after in result.rows]
    header = (_("Game"), _("Result"), _("Change"), _("Rating"))
    return ResultTable(header, [(0, None, None, result.rating), *rows], changes=(_("Change"),))


def related(result: StreakResult) -> list[Related]:
    both = [("rating", str(result.rating)), ("opponent", str(result.opponent))]
    one_game = Related("elo", _("See one such game in detail"), [*both, ("k", write_number(result.k))])
    if len(result.scores) > MOST_GAMES:
        return [one_game]
    games = [Game(result.opponent, PLAYED_RESULTS[int(2 * score)]) for score in result.scores]
    by_fide = [to_fide(games, result.rating, result.k, result.fide)] if result.fide else []
    return [*by_fide, *to_performance(games, result.rating, result.fide), one_game]


def prose_figures() -> dict[str, object]:
    return {
        "five_wins": follow(1800, 1900, _RUN.read("WWWWW"), 40),
        "steady": {games: follow(1500, 1500, _RUN.read("WD" * (games // 2)), 32).streak for games in (10, 50)},
    }


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    games, notes = prefill.played(card)
    rated = [game.opponent for game in games if game.opponent]
    run = _RUN.write(tuple(game.result.points for game in games if game.result))
    pairs = prefill.known(rating=card.rating, opponent=round(sum(rated) / len(rated)) if rated else None, results=run)
    return Prefill(pairs, notes + prefill.rating_notes(card, needs_own=True))


CALCULATOR = Calculator(
    slug="streak",
    name=lazy_gettext("Streaks"),
    title=lazy_gettext("Rating streak calculator"),
    question=lazy_gettext("Where would a run of results take my rating?"),
    definition=lazy_gettext(
        "A streak is a run of results. See where your rating goes when it changes after every game."
    ),
    summary=lazy_gettext("Add wins, draws and losses one by one, and watch your rating rise and fall."),
    form=StreakForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    prose_figures=prose_figures,
    examples=(
        Example(
            lazy_gettext("A good month against players of the same rating"),
            "rating=1500&results=1+1+½+0+1+½+1+1+0+1+½+1",
            lazy_gettext(
                "A player rated 1500 wins seven games, draws three and loses two, against opponents with the same "
                "rating."
            ),
        ),
        Example(lazy_gettext("Five wins over stronger players"), "rating=1800&opponent=1900&results=1+1+1+1+1&k=40"),
        Example(lazy_gettext("Scoring 75% over sixty games"), "rating=1500&results=" + "+".join("1½" * 30)),
        Example(lazy_gettext("A bad run"), "rating=2000&opponent=1950&results=0+0+½+0+1+0+½+0&k=20"),
    ),
)
