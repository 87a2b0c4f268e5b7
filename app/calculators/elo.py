"""/elo: one game, plain Elo."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from app.calculations import elo, fide_rating, fide_tables
from app.calculations.games import PLAYED_RESULTS, Game
from app.calculations.scores import DRAW, LOSS, WIN
from app.calculators.calculator import Calculator, Example, Related, ResultTable
from app.calculators.related_links import fide_k_for, fide_pairs, to_fide
from app.display import text
from app.display.charts import Axis, Chart, Line, Plot
from app.forms.choices import RESULT, ChoiceField
from app.forms.form import QueryForm
from app.forms.games import games_pairs
from app.forms.number_fields import DecimalNumberField
from app.forms.numbers import write_number
from app.forms.validators import ELO_K_RANGE, RATING_RANGE, Required
from app.i18n import LazyString, _, lazy_gettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.model.cards import Card

OUTCOME_NAMES = {"win": WIN, "draw": DRAW, "loss": LOSS}
_LABELS = {"win": lazy_gettext("Win"), "draw": lazy_gettext("Draw"), "loss": lazy_gettext("Loss")}


class EloForm(QueryForm):
    rating = DecimalNumberField(lazy_gettext("Your rating"), [Required(), RATING_RANGE])
    opponent = DecimalNumberField(lazy_gettext("Opponent’s rating"), [Required(), RATING_RANGE])
    result = ChoiceField(lazy_gettext("Your result"), choices=RESULT)
    k = DecimalNumberField(
        lazy_gettext("K-factor"),
        [ELO_K_RANGE],
        default=elo.DEFAULT_K,
        description=lazy_gettext(
            "K is the most that one game can change your rating. 32 is a common choice. "
            "FIDE uses 20 for most adults and 40 for juniors."
        ),
    )


@dataclass(frozen=True)
class Outcome:
    name: str
    score: Fraction
    game: elo.RatedGame
    # As FIDE would list them.
    whole_ratings: tuple[int, int]
    fide_k: int

    @property
    def label(self) -> LazyString:
        return _LABELS[self.name]

    @cached_property
    def fide(self) -> fide_rating.RatingChange:
        rating, opponent = self.whole_ratings
        return fide_rating.rating_change(rating, [opponent], self.score, k=self.fide_k)


@dataclass(frozen=True)
class EloResult:
    rating: float
    opponent: float
    k: float
    gap: float
    expected: float
    outcomes: tuple[Outcome, ...]
    played: Outcome | None

    @property
    def is_below_fide_floor(self) -> bool:
        return min(self.rating, self.opponent) < fide_rating.RATING_FLOOR

    @property
    def chart(self) -> Chart:
        plot, curve = _curve(next(reach for reach in (800, 1600, 4000) if abs(self.gap) <= reach))
        marker = plot.marker((self.gap, self.expected), _("This game: {score}", score=text.fixed(self.expected, 2)))
        return Chart(plot, (curve,), marker)

    @property
    def curve_rows(self) -> list[tuple[str, str, bool]]:
        """The gap and the expected score as text, and whether the row is this game's."""
        own = (text.signed(self.gap), text.fixed(self.expected, 2), True)
        return [row for _gap, row in sorted({**_curve_rows(), self.gap: own}.items())]


def _curve_rows() -> dict[float, tuple[str, str, bool]]:
    gaps = (-400, -200, 0, 200, 400)
    return {gap: (text.signed(gap), text.fixed(elo.expected_score(gap, 0), 2), False) for gap in gaps}


def _curve(reach: int) -> tuple[Plot, Line]:
    plot = Plot(
        Axis(_("Rating lead over the opponent"), -reach, reach, reach / 2, text.signed),
        Axis(_("Expected score"), 0, 1, 0.25, text.trimmed),
    )
    gaps = range(-reach, reach + 1, reach // 25)
    return plot, plot.line(_("Expected score"), "main", ((gap, elo.expected_score(gap, 0)) for gap in gaps))


def rate(rating: float, opponent: float, result: Fraction | None, k: float) -> EloResult:
    whole_ratings = elo.whole_rating(rating), elo.whole_rating(opponent)
    fide_k = fide_k_for(k, whole_ratings[0])
    outcomes = tuple(
        Outcome(name, score, elo.rate_game(rating, opponent, score, k=k), whole_ratings, fide_k)
        for name, score in OUTCOME_NAMES.items()
    )
    played = next((outcome for outcome in outcomes if outcome.score == result), None)
    return EloResult(rating, opponent, k, rating - opponent, outcomes[0].game.expected, outcomes, played)


def compute(form: EloForm) -> EloResult:
    return rate(form.rating.value, form.opponent.value, form.result.data, form.k.value)


_HEADLINES = {
    "win": lazy_gettext("A win against {opponent} takes a rating from {rating} to {new_rating} ({change})"),
    "draw": lazy_gettext("A draw against {opponent} takes a rating from {rating} to {new_rating} ({change})"),
    "loss": lazy_gettext("A loss against {opponent} takes a rating from {rating} to {new_rating} ({change})"),
}


def headline(result: EloResult) -> str:
    rating, opponent = text.trimmed(result.rating), text.trimmed(result.opponent)
    if played := result.played:
        new_rating, change = text.fixed(played.game.new_rating), text.signed(played.game.change, 1)
        return _HEADLINES[played.name].format(rating=rating, new_rating=new_rating, change=change, opponent=opponent)
    changes = {each.name: text.signed(each.game.change, 1) for each in result.outcomes}
    return _(
        "For {rating} against {opponent}, a win is worth {win}, a draw {draw} and a loss {loss}",
        rating=rating,
        opponent=opponent,
        **changes,
    )


def json(result: EloResult) -> dict[str, object]:
    played, by_fide = result.played, {outcome.name: outcome.fide.change for outcome in result.outcomes}
    return {
        "expected": result.expected,
        "change": played.game.change if played else None,
        "new_rating": played.game.new_rating if played else None,
        "opponent_change": played.game.opponent_change if played else None,
        "outcomes": {outcome.name: outcome.game.change for outcome in result.outcomes},
        "fide_outcomes": None if result.is_below_fide_floor else by_fide,
    }


def table(result: EloResult) -> ResultTable:
    expected, change, opposite, fide = _("Expected score"), _("Change"), _("Opponent's change"), "FIDE"
    return ResultTable(
        (_("Result"), _("Played"), expected, change, _("New rating"), opposite, fide),
        [
            (
                str(outcome.label),
                _("yes") if outcome is result.played else _("no"),
                round(result.expected, 4),
                round(outcome.game.change, 2),
                outcome.game.new_rating,
                round(outcome.game.opponent_change, 2),
                None if result.is_below_fide_floor else outcome.fide.change,
            )
            for outcome in result.outcomes
        ],
        (
            (expected, _("The share of the points that the two ratings predict")),
            (fide, _("The change that FIDE would give, with a K-factor of {k}", k=result.outcomes[0].fide_k)),
        ),
        changes=(change, opposite),
    )


def related(result: EloResult) -> list[Related]:
    played, k = result.played, result.outcomes[0].fide_k
    rating, opponent = result.outcomes[0].whole_ratings
    game = Game(opponent, PLAYED_RESULTS[int(2 * played.score)] if played else None)
    own, both = ("rating", str(rating)), [("rating", str(rating)), ("opponent", str(opponent))]
    if result.is_below_fide_floor:
        official = Related("us-chess", _("Get the US Chess estimate for this game"), [own, *games_pairs([game])])
    elif played:
        official = to_fide([game], rating, result.k, played.fide)
    else:
        official = Related(
            "fide",
            _("See how FIDE would rate this game, with K = {k}", k=k),
            [*fide_pairs(rating, result.k), *games_pairs([game])],
        )
    return [
        official,
        Related("streak", _("See what several such games in a row would do"), [*both, ("k", write_number(result.k))]),
        Related("lichess", _("See the same game on Lichess"), both),
    ]


def prose_figures() -> dict[str, object]:
    return {
        "curve": {gap: elo.expected_score(gap, 0) for gap in (0, 200, 400)},
        "table_at_400": Fraction(fide_tables.expected_hundredths(400), 100),
        "won": rate(1500, 1600, WIN, elo.DEFAULT_K).played,
        "lost": rate(1500, 1600, LOSS, elo.DEFAULT_K).played,
        "upset": elo.rate_game(1500, 1900, WIN),
        "routine": elo.rate_game(1900, 1500, WIN),
        "games_to_halve_gap": {k: elo.games_to_halve_gap(200, k=k) for k in (20, 40)},
    }


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    return prefill.last_game(card, has_result=True)


CALCULATOR = Calculator(
    slug="elo",
    name=lazy_gettext("Elo change"),
    title=lazy_gettext("Elo rating calculator"),
    question=lazy_gettext("How much does one game move my rating?"),
    definition=lazy_gettext(
        "Your Elo rating is a number that measures your playing strength. See how many points a game wins or loses you."
    ),
    summary=lazy_gettext(
        "See how many rating points you gain or lose with a win, a draw or a loss, and how that is worked out."
    ),
    form=EloForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    prose_figures=prose_figures,
    examples=(
        Example(
            lazy_gettext("1500 beats 1600"),
            "rating=1500&opponent=1600&result=1",
            lazy_gettext("A player rated 1500 beats one rated 1600."),
        ),
        Example(lazy_gettext("Before the game: 1820 plays 1750"), "rating=1820&opponent=1750&k=20"),
        Example(lazy_gettext("A junior beats someone rated 400 higher"), "rating=1450&opponent=1850&result=1&k=40"),
        Example(lazy_gettext("A master draws with a weaker player"), "rating=2450&opponent=2200&result=0.5&k=10"),
    ),
)
