"""/us-chess: a US Chess estimate."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from app.calculations import us_chess
from app.calculations.elo import whole_rating
from app.calculations.games import Game, LeftOut, Result, left_out
from app.calculations.us_chess import Estimate, Record, UsPlayer
from app.calculators.calculator import Calculator, Cell, Example, Related, ResultTable
from app.calculators.related_links import to_performance, to_planner_after
from app.display import text
from app.display.rated_games import with_games_to_play
from app.forms.choices import YES_OR_NO, ChoiceField, named_choices
from app.forms.counted import UsOpponentField, UsRatingField
from app.forms.fields import Pairs
from app.forms.games import GamesForm, opponent_column, result_column
from app.forms.number_fields import WholeNumberField
from app.forms.validators import RATING_RANGE, InRange
from app.i18n import _, lazy_gettext, lazy_pgettext, pgettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.limits import MOST_GAMES
from app.model.cards import Card
from app.model.notes import note_if
from app.model.people import RatingSystem

_RECORDS = {
    Record.MIXED: lazy_pgettext("results of earlier games", "Mixed"),
    Record.ALL_WINS: lazy_gettext("All wins"),
    Record.ALL_LOSSES: lazy_gettext("All losses"),
}


class UsChessForm(GamesForm):
    rating = UsRatingField(
        lazy_pgettext("of a system other than Elo", "Your rating"),
        [RATING_RANGE],
        description=lazy_gettext("Enter your rating from before the event."),
    )
    career_games = WholeNumberField(
        lazy_gettext("Rated games so far"),
        [InRange(0, 100_000)],
        description=lazy_gettext("If you have played more than 50 rated games, just enter 50."),
    )
    opp = opponent_column(UsOpponentField)
    res = result_column()
    dual = ChoiceField(
        lazy_gettext("Is the event dual-rated?"),
        choices=YES_OR_NO,
        default=False,
        description=lazy_gettext(
            "Add each player’s minutes to the seconds of delay per move. From 30 to 65, the event is dual-rated. "
            "This only matters if you are rated above 2200."
        ),
    )
    record = ChoiceField(
        lazy_gettext("Your games before this event"), choices=named_choices(_RECORDS), default=Record.MIXED
    )
    most_meetings = WholeNumberField(
        lazy_gettext("Most games against one opponent"), [InRange(1, MOST_GAMES)], default=1
    )
    floor = WholeNumberField(
        lazy_gettext("Your rating floor"),
        [RATING_RANGE],
        description=lazy_gettext(
            "This is the lowest that your rating can fall. You can find it on your US Chess member page."
        ),
    )
    age = WholeNumberField(
        lazy_gettext("Your age, if you have no rating"),
        [InRange(3, 120)],
        description=lazy_gettext(
            "If you have no rating yet, leave your rating and your number of games empty. Children start with a "
            "lower rating than adults."
        ),
    )
    rules = ChoiceField(
        lazy_gettext("Rules"),
        choices=named_choices({"us-2025": lazy_gettext("US Chess, July 2025")}),
        default="us-2025",
    )

    @cached_property
    def is_unrated(self) -> bool:
        has_no_games = self.career_games.is_sent and (not self.career_games.raw_text or self.career_games.data == 0)
        return self.rating.is_sent and not self.rating.raw_text and has_no_games

    def _take_games_from_rating(self, games: int) -> None:
        if not self.career_games.raw_text:
            self.career_games.imply(games)
        elif self.career_games.data not in (None, games):
            self.career_games.add_error(
                _(
                    "the rating that you entered gives the number of games as {games}. Enter {games}, or leave this "
                    "empty.",
                    games=games,
                )
            )

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if self.rating.games is not None:
            self._take_games_from_rating(self.rating.games)
        for field in () if self.is_unrated else (self.rating, self.career_games):
            if not field.raw_text and field.data is None:
                field.is_missing = True
                field.add_error(
                    _(
                        "it is missing. {advice} If you are unrated, leave rating and games both empty.",
                        advice=field.advice,
                    )
                )
        if self.is_unrated:
            self.career_games.set_aside()
        if self.record.data not in (None, Record.MIXED) and (self.is_unrated or self.career_games.data == 0):
            self.record.add_error(
                _(
                    "there are no earlier games. Choose {option}, or enter how many there were.",
                    option=_RECORDS[Record.MIXED],
                )
            )
        if self.floor.data and (self.is_unrated or self.floor.data > whole_rating(self.rating.data or self.floor.data)):
            self.floor.add_error(_("a floor cannot be above your rating. Enter a lower one, or nothing."))
        return not self.errors

    def _in_link_order(self, by_field: list[Pairs]) -> Pairs:
        """Two empty values say "unrated", once there is anything else to say."""
        is_meant = self.is_unrated and (self.filled_rows or self.age.raw_text)
        pairs = super()._in_link_order(by_field)
        return (
            [("rating", ""), *([] if "career_games" in dict(pairs) else [("career_games", "")]), *pairs]
            if is_meant
            else pairs
        )


@dataclass(frozen=True)
class UsChessResult:
    player: UsPlayer
    is_unrated: bool
    age: int | None
    rounds: tuple[tuple[float | None, Result | None, LeftOut | None], ...]
    games: int
    score: Fraction
    # None until a game counts.
    estimate: Estimate | None
    outlook: tuple[tuple[Fraction, Estimate], ...]

    def change(self, estimate: Estimate | None) -> float | None:
        if self.is_unrated:
            return None
        return estimate.unrounded_rating - self.player.rating if estimate else 0

    @property
    def has_unrated_opponent(self) -> bool:
        return any(reason is LeftOut.UNRATED for _opponent, _result, reason in self.rounds)

    @property
    def new_rating(self) -> int | None:
        if self.estimate:
            return self.estimate.new_rating
        return None if self.is_unrated else whole_rating(self.player.rating)


def compute(form: UsChessForm) -> UsChessResult:
    player = UsPlayer.unrated(form.age.data)
    if not form.is_unrated:
        floor = form.floor.data or us_chess.LOWEST_RATING
        player = UsPlayer(form.rating.value, form.career_games.value, form.record.value, floor)
    rounds = tuple((opp, res, left_out(opp, res)) for opp, res in zip(form.opp.data, form.res.data, strict=True))
    counted = [(opponent, result) for opponent, result, reason in rounds if opponent and not reason]
    played = [opponent for opponent, result in counted if result]
    score = sum((result.points for _opponent, result in counted if result), Fraction(0))

    def estimates(opponents: list[float], scores: list[Fraction]) -> list[Estimate]:
        return us_chess.estimates(
            player, opponents, scores, is_dual=form.dual.value, most_meetings=form.most_meetings.value
        )

    to_play = len(counted) - len(played)
    more = [Fraction(halves, 2) for halves in range(2 * to_play + 1)]
    ahead = estimates([opponent for opponent, _result in counted], [score + each for each in more]) if to_play else []
    so_far = estimates(played, [score])[0] if played else None
    return UsChessResult(
        player,
        form.is_unrated,
        form.age.data,
        rounds,
        len(played),
        score,
        so_far,
        tuple(zip(more, ahead, strict=False)),
    )


def headline(result: UsChessResult) -> str:
    rating = text.trimmed(result.player.rating)
    if result.estimate is None:
        if result.is_unrated:
            return _("There is no US Chess rating until a rated game is played")
        return _("The US Chess rating stays at {rating} until a rated game is played", rating=rating)
    figures = {"new_rating": result.new_rating, "score": text.points(result.score), "games": result.games}
    if result.is_unrated:
        so_far = _("Scoring {score} out of {games} gives a first US Chess rating of about {new_rating}", **figures)
    else:
        so_far = _(
            "Scoring {score} out of {games} takes a US Chess rating from {rating} to about {new_rating}",
            rating=rating,
            **figures,
        )
    return with_games_to_play(so_far, len(result.outlook) // 2)


def json(result: UsChessResult) -> dict[str, object]:
    standard = result.estimate.standard if result.estimate else None
    return {
        "change": result.change(result.estimate),
        "new_rating": result.new_rating,
        "k": standard.k if standard else None,
        "bonus": standard.bonus if standard else None,
        "formula": "special" if result.player.needs_special_formula else "standard",
        "effective_games": result.player.effective_games,
        "outlook": [
            {"points": points, "change": result.change(each), "new_rating": each.new_rating}
            for points, each in result.outlook
        ],
    }


def table(result: UsChessResult) -> ResultTable:
    def row(label: str, score: Fraction, estimate: Estimate | None, new_rating: int | None) -> list[Cell]:
        standard = estimate.standard if estimate else None
        figures = (*((standard.k, standard.bonus) if standard else (None, None)), result.change(estimate))
        return [label, score, *(None if figure is None else round(figure, 2) for figure in figures), new_rating]

    ahead = [
        row(
            pgettext("points from the games to play", "With {score} more", score=text.points(more)),
            result.score + more,
            each,
            each.new_rating,
        )
        for more, each in result.outlook
    ]
    so_far = row(_("Games played"), result.score, result.estimate, result.new_rating)
    k, bonus, change = pgettext("symbol of the K-factor", "K"), _("Bonus"), _("Change")
    legend = (
        (k, _("The most that one game can move the rating")),
        (bonus, _("Extra points for an outstanding event")),
    )
    header = (_("Outcome"), _("Score"), k, bonus, change, pgettext("of a system other than Elo", "New rating"))
    return ResultTable(header, [so_far, *ahead], legend, changes=(change,))


def related(result: UsChessResult) -> list[Related]:
    games = [
        Game(whole_rating(opponent) if opponent else None, outcome) for opponent, outcome, _reason in result.rounds
    ]
    results = [("res", str(game.result)) for game in games if game.result]
    tiebreaks = Related(
        "tiebreaks", _("Add the opponents’ scores, for the tiebreaks"), [("rules", "us-chess"), *results]
    )
    return [*to_performance(games), *to_planner_after(games), tiebreaks]


def prose_figures() -> dict[str, object]:
    return {
        "weights": {rating: UsPlayer(rating, 100).effective_games for rating in (1000, 1800, 2400)},
        "provisional": us_chess.estimate(UsPlayer(1500, 7), [1600, 1200], 2),
        "threshold": us_chess.BONUS_THRESHOLD,
    }


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    card, on_pool = prefill.in_national_system(card, RatingSystem.US_CHESS)
    games, established = prefill.for_rating(card), 50
    is_assumed = bool(card.rating) and card.player.career_games is None
    own = prefill.known(rating=card.rating, career_games=established if is_assumed else card.player.career_games)
    notes = on_pool + prefill.rating_notes(card, needs_own=True) + prefill.row_notes(games)
    notes += note_if(is_assumed, "established") + note_if(card.system is RatingSystem.US_CHESS, "pre-event")
    notes += note_if(
        card.system not in (RatingSystem.US_CHESS, RatingSystem.ONLINE) and not card.layout.is_typed, "not-us"
    )
    unrated = [("rating", ""), ("career_games", "")]
    return Prefill([*(unrated if card.is_unrated else own), *prefill.rows(card, games)], notes)


CALCULATOR = Calculator(
    slug="us-chess",
    name=lazy_gettext("US Chess rating"),
    title=lazy_gettext("US Chess rating estimator"),
    question=lazy_gettext("What will my US Chess rating be?"),
    definition=lazy_gettext(
        "Your US Chess rating is your national rating in the United States. It changes after each event, with a "
        "bonus for a strong result."
    ),
    summary=lazy_gettext(
        "Estimate your new rating with US Chess’s own formula, including bonus points, rating floors and new players."
    ),
    form=UsChessForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    prose_figures=prose_figures,
    examples=(
        Example(
            lazy_gettext("3 out of 5 against stronger players"),
            "rating=1532&career_games=50&opp=1608&res=1&opp=1746&res=1&opp=1691&res=1&opp=1685&res=0&opp=1600&res=0",
            lazy_gettext("A player rated 1532 beats opponents rated 1608, 1746 and 1691, and loses to 1685 and 1600."),
        ),
        Example(
            lazy_gettext("A player with only seven rated games"),
            "rating=1500&career_games=7&opp=1600&res=1&opp=1200&res=1",
        ),
        Example(
            lazy_gettext("An unrated ten-year-old"),
            "rating=&career_games=&age=10&opp=620&res=1&opp=910&res=0&opp=740&res=0.5&opp=805&res=1",
        ),
        Example(
            lazy_gettext("Two games played, and one to go"),
            "rating=1682&career_games=50&opp=1654&res=1&opp=1790&res=0.5&opp=1723&res=",
        ),
    ),
)
