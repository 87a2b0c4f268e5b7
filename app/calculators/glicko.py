"""/glicko: one rating period."""

from collections.abc import Mapping
from dataclasses import dataclass

from app.calculations import glicko
from app.calculations.elo import whole_rating
from app.calculations.games import LeftOut, left_out
from app.calculations.glicko import GlickoGame, GlickoRating
from app.calculators.calculator import Calculator, Example, Related, ResultTable
from app.calculators.elo import OUTCOME_NAMES
from app.display import text
from app.display.rated_games import with_games_to_play
from app.forms.choices import ChoiceField, named_choices
from app.forms.column import Column
from app.forms.games import GamesForm, opponent_column, result_column
from app.forms.number_fields import DecimalNumberField, DecimalOpponentField
from app.forms.validators import RATING_RANGE, InRange, Required
from app.i18n import _, lazy_gettext, lazy_pgettext, pgettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.model.cards import Card
from app.model.notes import Note

_DEVIATION_RANGE = InRange(1, 1000)
_SYSTEMS = {"glicko-2": "Glicko-2", "glicko-1": "Glicko-1"}


# The deviation of someone who plays often.
REGULAR_RD = 50


class GlickoForm(GamesForm):
    blank_rows = 1

    rating = DecimalNumberField(lazy_pgettext("of a system other than Elo", "Your rating"), [Required(), RATING_RANGE])
    rd = DecimalNumberField(
        lazy_gettext("Your deviation (RD)"),
        [Required(), _DEVIATION_RANGE],
        default=REGULAR_RD,
        description=lazy_gettext(
            "This says how uncertain your rating is. It is about 50 if you play often, and 350 if you are new."
        ),
    )
    opp = opponent_column(DecimalOpponentField)
    res = result_column()
    opp_rd = Column(DecimalNumberField(lazy_gettext("Opponent’s deviation"), [_DEVIATION_RANGE]), is_below=True)
    system = ChoiceField(lazy_pgettext("rating system", "System"), choices=named_choices(_SYSTEMS), default="glicko-2")
    volatility = DecimalNumberField(
        lazy_gettext("Volatility"),
        [InRange(0.001, 1)],
        default=glicko.DEFAULT_VOLATILITY,
        description=lazy_gettext(
            "This says how much your results swing up and down. Leave it as it is if you do not know."
        ),
    )
    tau = DecimalNumberField(
        lazy_gettext("Tau"),
        [InRange(0.01, 5)],
        default=glicko.DEFAULT_TAU,
        description=lazy_gettext(
            "This limits how fast the volatility can change. Leave it as it is if you do not know."
        ),
    )

    @property
    def deviations(self) -> list[float]:
        return [deviation or REGULAR_RD for deviation in self.opp_rd.data]

    @property
    def rows_without_deviation(self) -> list[int]:
        rows = zip(self.row_numbers, self.opp.data, self.opp_rd.data, strict=True)
        return [number for number, opponent, deviation in rows if opponent and not deviation]


@dataclass(frozen=True)
class GlickoResult:
    rating: float
    rd: float
    system: str
    # For each row: its game, why it does not count, or None while it is still to play.
    rows: tuple[GlickoGame | LeftOut | None, ...]
    new: GlickoRating
    # The period's end after each result, where just one game is still to play and its deviation is known.
    outcomes: dict[str, GlickoRating] | None

    @property
    def rows_to_play(self) -> list[int]:
        return [number for number, row in enumerate(self.rows, 1) if row is None]

    @property
    def games(self) -> list[GlickoGame]:
        return [row for row in self.rows if isinstance(row, GlickoGame)]

    @property
    def change(self) -> float:
        return self.new.rating - self.rating


def compute(form: GlickoForm) -> GlickoResult:
    rows = tuple(
        GlickoGame(opponent, deviation, result.points)
        if opponent and deviation and result and result.is_played
        else left_out(opponent, result)
        for opponent, deviation, result in zip(form.opp.data, form.deviations, form.res.data, strict=True)
    )
    rating, rd, games = form.rating.value, form.rd.value, [row for row in rows if isinstance(row, GlickoGame)]

    def after(period: list[GlickoGame]) -> GlickoRating:
        if form.system.value == "glicko-1":
            return glicko.glicko_1(rating, rd, period)
        return glicko.glicko_2(rating, rd, period, volatility=form.volatility.value, tau=form.tau.value)

    ahead = [(form.opp.data[place], form.deviations[place]) for place, row in enumerate(rows) if row is None]
    opponent, deviation = ahead[0] if len(ahead) == 1 else (None, None)
    outcomes = None
    if opponent and deviation:
        outcomes = {
            name: after([*games, GlickoGame(opponent, deviation, score)]) for name, score in OUTCOME_NAMES.items()
        }
    return GlickoResult(rating, rd, _SYSTEMS[form.system.value], rows, after(games), outcomes)


def headline(result: GlickoResult) -> str:
    rating, new = text.trimmed(result.rating), result.new
    if result.outcomes and not result.games:
        win, draw, loss = (text.signed(each.rating - result.rating, 1) for each in result.outcomes.values())
        return _(
            "At a rating of {rating}, a win is worth {win}, a draw {draw} and a loss {loss}",
            rating=rating,
            win=win,
            draw=draw,
            loss=loss,
        )
    so_far = _(
        "The Glicko rating goes from {rating} to {new_rating}, with a deviation of {deviation}",
        rating=rating,
        new_rating=text.fixed(new.rating),
        deviation=text.fixed(new.rd),
    )
    return with_games_to_play(so_far, len(result.rows_to_play))


def json(result: GlickoResult) -> dict[str, object]:
    new = result.new
    return {
        "new_rating": new.rating,
        "new_rd": new.rd,
        "new_volatility": new.volatility,
        "change": result.change,
        "range": new.interval,
        "outcomes": result.outcomes and {name: each.rating - result.rating for name, each in result.outcomes.items()},
    }


def table(result: GlickoResult) -> ResultTable:
    new = result.new
    figures = (round(figure, 2) for figure in (new.rating, result.change, new.rd, *new.interval))
    system, change, deviation = pgettext("rating system", "System"), _("Change"), _("New RD")
    low, high, volatility = _("Range from"), _("Range to"), _("New volatility")
    return ResultTable(
        (
            system,
            _("Games"),
            pgettext("of a system other than Elo", "New rating"),
            change,
            deviation,
            low,
            high,
            volatility,
        ),
        [(result.system, len(result.games), *figures, new.volatility and round(new.volatility, 6))],
        (
            (deviation, _("The rating deviation, which says how uncertain the new rating is")),
            (low, _("The player’s true strength is 95% likely to lie between this and “Range to”")),
            (volatility, _("How much the player’s results swing up and down, in Glicko-2")),
        ),
        changes=(change,),
    )


def related(result: GlickoResult) -> list[Related]:
    first = [("opponent", str(whole_rating(game.opponent))) for game in result.games[:1]]
    pair = [("rating", str(whole_rating(result.rating))), *first]
    return [
        Related("lichess", _("See how Lichess rates one game"), pair),
        Related("elo", _("See how the Elo system rates one game"), pair),
    ]


def prose_figures() -> dict[str, object]:
    return {"wins": {rd: glicko.glicko_1(1500, rd, [GlickoGame(1500, 50, 1)]).rating - 1500 for rd in (50, 350)}}


_EVENINGS_GAMES = "rating=1240&rd=60&opp=1210&opp_rd=50&res=1&opp=1300&opp_rd=70&res=0&opp=1275&opp_rd=55&res=1"


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    games, deviation = prefill.for_rating(card), REGULAR_RD
    pairs = [
        *prefill.known(rating=card.rating, rd=deviation),
        *prefill.rows(card, games, opp_rd=[deviation] * len(games)),
    ]
    return Prefill(pairs, [*prefill.rating_notes(card, needs_own=True), *prefill.row_notes(games), Note("deviations")])


CALCULATOR = Calculator(
    slug="glicko",
    name=lazy_gettext("Glicko (Chess.com)"),
    title=lazy_gettext("Glicko rating calculator"),
    question=lazy_gettext("How does a Glicko rating move, as on Chess.com?"),
    definition=lazy_gettext(
        "Glicko is the rating system that Chess.com uses. The less sure it is of your strength, the further your "
        "rating moves."
    ),
    summary=lazy_gettext("Work out your new Glicko-1 or Glicko-2 rating after some games, and see how certain it is."),
    form=GlickoForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    prose_figures=prose_figures,
    examples=(
        Example(
            lazy_gettext("Three games in one evening"),
            _EVENINGS_GAMES,
            lazy_gettext("A player rated 1240 beats opponents rated 1210 and 1275, and loses to one rated 1300."),
        ),
        Example(lazy_gettext("The same in Glicko-1"), f"{_EVENINGS_GAMES}&system=glicko-1"),
        Example(
            lazy_gettext("A newcomer wins twice"),
            "rating=1500&rd=350&opp=1480&opp_rd=60&res=1&opp=1720&opp_rd=55&res=1",
        ),
    ),
)
