"""/lichess: one Lichess game."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from app.calculations import lichess
from app.calculations.lichess import LichessGame, rate_lichess_game
from app.calculators.calculator import Calculator, Example, Related, ResultTable
from app.calculators.elo import OUTCOME_NAMES
from app.display import text
from app.forms.choices import ChoiceField, named_choices
from app.forms.form import QueryForm
from app.forms.number_fields import DecimalNumberField, WholeNumberField
from app.forms.numbers import write_number
from app.forms.validators import RATING_RANGE, InRange, Required
from app.i18n import LazyString, _, lazy_gettext, lazy_pgettext, pgettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.model.cards import Card

_DEVIATION_RANGE = InRange(lichess.LOWEST_RD, lichess.HIGHEST_RD)
_SPEEDS = {
    "ultrabullet": lazy_gettext("Ultrabullet"),
    "bullet": lazy_gettext("Bullet"),
    "blitz": lazy_gettext("Blitz"),
    "rapid": lazy_gettext("Rapid"),
    "classical": lazy_gettext("Classical"),
}


# Lichess shows the question mark above a deviation of 110.
_PROVISIONAL_RD = 150


class LichessForm(QueryForm):
    rating = WholeNumberField(lazy_pgettext("of a system other than Elo", "Your rating"), [Required(), RATING_RANGE])
    opponent = WholeNumberField(
        lazy_pgettext("of a system other than Elo", "Opponent’s rating"), [Required(), RATING_RANGE]
    )
    colour = ChoiceField(
        lazy_gettext("Your colour"),
        choices=named_choices({"white": lazy_gettext("White"), "black": lazy_gettext("Black")}),
        default="white",
    )
    speed = ChoiceField(lazy_gettext("Speed"), choices=named_choices(_SPEEDS), default="blitz")
    rd = DecimalNumberField(
        lazy_gettext("Your deviation"),
        [_DEVIATION_RANGE],
        default=lichess.LOWEST_RD,
        description=lazy_gettext(
            "The deviation says how unsure Lichess is of your rating. Tap the choice that fits you, or type the "
            "number from your rating’s statistics page on Lichess."
        ),
    )
    opponent_rd = DecimalNumberField(
        lazy_gettext("Opponent’s deviation"), [_DEVIATION_RANGE], default=lichess.LOWEST_RD
    )

    def validate(self, extra_validators: Any = None) -> bool:
        """A rating with a question mark is not that of someone who plays often."""
        for rating, deviation in ((self.rating, self.rd), (self.opponent, self.opponent_rd)):
            if rating.raw_text.endswith("?") and not deviation.is_changed:
                deviation.set_text(str(_PROVISIONAL_RD))
        return bool(super().validate(extra_validators))


@dataclass(frozen=True)
class LichessResult:
    rating: int
    opponent: int
    rd: float
    opponent_rd: float
    colour: str
    speed: str
    outcomes: dict[str, LichessGame]

    @property
    def speed_label(self) -> LazyString:
        return _SPEEDS[self.speed]

    @property
    def gain_factor(self) -> float:
        return lichess.GAIN_FACTORS[self.speed]


def compute(form: LichessForm) -> LichessResult:
    rating, opponent, rd, opponent_rd = form.rating.value, form.opponent.value, form.rd.value, form.opponent_rd.value
    colour, speed = form.colour.value, form.speed.value
    outcomes = {
        name: rate_lichess_game(
            rating, opponent, score, rd=rd, opponent_rd=opponent_rd, is_white=colour == "white", speed=speed
        )
        for name, score in OUTCOME_NAMES.items()
    }
    return LichessResult(rating, opponent, rd, opponent_rd, colour, speed, outcomes)


def headline(result: LichessResult) -> str:
    changes = {name: text.signed(game.change) for name, game in result.outcomes.items()}
    return _(
        "For {rating} against {opponent}, a win is worth {win}, a draw {draw} and a loss {loss}",
        rating=result.rating,
        opponent=result.opponent,
        **changes,
    )


def json(result: LichessResult) -> dict[str, object]:
    outcomes = {name: game.change for name, game in result.outcomes.items()}
    return {"outcomes": outcomes, "expected": result.outcomes["win"].expected}


def table(result: LichessResult) -> ResultTable:
    labels, change = {"win": _("Win"), "draw": _("Draw"), "loss": _("Loss")}, _("Change")
    rows = [(labels[name], game.change, game.new_rating) for name, game in result.outcomes.items()]
    return ResultTable(
        (_("Result"), change, pgettext("of a system other than Elo", "New rating")), rows, changes=(change,)
    )


def related(result: LichessResult) -> list[Related]:
    rating, opponent = ("rating", str(result.rating)), str(result.opponent)
    row = [("opp", opponent), ("opp_rd", write_number(result.opponent_rd)), ("res", "")]
    return [
        Related(
            "glicko", _("Compare with the standard Glicko system"), [rating, ("rd", write_number(result.rd)), *row]
        ),
        Related("elo", _("See how the Elo system rates the same game"), [rating, ("opponent", opponent)]),
    ]


def prose_figures() -> dict[str, object]:
    return {"wins": {rd: rate_lichess_game(1500, 1500, 1, rd=rd).change for rd in (45, 110, 500)}}


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    return prefill.last_game(card, has_result=False)


CALCULATOR = Calculator(
    slug="lichess",
    name=lazy_gettext("Lichess rating"),
    title=lazy_gettext("Lichess rating calculator"),
    question=lazy_gettext("What is this Lichess game worth?"),
    definition=lazy_gettext(
        "Your Lichess rating measures your strength on Lichess. The less sure Lichess is of it, the further each "
        "game moves it."
    ),
    summary=lazy_gettext("See how many points a win, a draw or a loss is worth on Lichess, with White or with Black."),
    form=LichessForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    prose_figures=prose_figures,
    examples=(
        Example(
            lazy_gettext("Two regular players, rated 1750 and 1830"),
            "rating=1750&opponent=1830",
            lazy_gettext("A regular player rated 1750 meets one rated 1830."),
        ),
        Example(
            lazy_gettext("Against an opponent who is new to Lichess"),
            "rating=2000&opponent=1700&opponent_rd=150&speed=bullet",
        ),
        Example(
            lazy_gettext("A new account’s first game"), "rating=1500&opponent=1500&rd=500&colour=black&speed=rapid"
        ),
    ),
)
