"""/us-chess: a US Chess estimate."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from app.calculations import us_chess
from app.calculations.elo import whole_rating
from app.calculations.games import Game, LeftOut, Result, left_out
from app.calculations.us_chess import Estimate, Record, UsPlayer
from app.calculators.calculator import Calculator, Cell, Example, Related, Table
from app.calculators.related_links import to_performance, to_planner_after
from app.display import text
from app.display.rated_games import with_games_to_play
from app.forms.counted import UsRating
from app.forms.fields import Pairs, Parameter
from app.forms.games import GamesForm, decimal_opponent_column, result_column
from app.forms.kinds import DECIMAL_RATING, RATING, YES_OR_NO, Whole, named_choice
from app.i18n import _, lazy_gettext, lazy_pgettext, pgettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.limits import MOST_GAMES
from app.model.cards import Card
from app.model.notes import Note
from app.model.people import RatingSystem

_RECORDS = {
    Record.MIXED: lazy_pgettext("results of earlier games", "Mixed"),
    Record.ALL_WINS: lazy_gettext("All wins"),
    Record.ALL_LOSSES: lazy_gettext("All losses"),
}


class UsChessForm(GamesForm):
    rating = UsRating(
        lazy_pgettext("of a system other than Elo", "Your rating"),
        DECIMAL_RATING,
        hint=lazy_gettext("Before the event."),
    )
    career_games = Parameter(
        lazy_gettext("Rated games so far"), Whole(0, 100_000), hint=lazy_gettext("Over 50? Enter 50.")
    )
    opp = decimal_opponent_column()
    res = result_column()
    dual = Parameter(
        lazy_gettext("Dual-rated event?"),
        YES_OR_NO,
        default=False,
        hint=lazy_gettext("30 to 65 minutes with delay. It matters above 2200."),
    )
    record = Parameter(
        lazy_gettext("Your games before this event"),
        named_choice(_RECORDS),
        default=Record.MIXED,
    )
    most_meetings = Parameter(lazy_gettext("Most games against one opponent"), Whole(1, MOST_GAMES), default=1)
    floor = Parameter(lazy_gettext("Your rating floor"), RATING, hint=lazy_gettext("It is on your member page."))
    age = Parameter(
        lazy_gettext("Age, if unrated"),
        Whole(3, 120),
        hint=lazy_gettext("Unrated? Leave the two above empty. A child starts lower."),
    )
    rules = Parameter(
        lazy_gettext("Rules"), named_choice({"us-2025": lazy_gettext("US Chess, July 2025")}), default="us-2025"
    )

    @cached_property
    def is_unrated(self) -> bool:
        has_no_games = self.career_games.is_sent and (not self.career_games.typed or self.career_games.data == 0)
        return self.rating.is_sent and not self.rating.typed and has_no_games

    def _take_games_from_rating(self, games: int) -> None:
        if not self.career_games.typed:
            self.career_games.imply(games)
        elif self.career_games.data not in (None, games):
            self.career_games.refuse(_("the rating says {games}. Enter {games}, or leave this empty.", games=games))

    def check_together(self) -> None:
        if self.rating.games is not None:
            self._take_games_from_rating(self.rating.games)
        for field in () if self.is_unrated else (self.rating, self.career_games):
            if not field.typed and field.data is None:
                field.is_missing = True
                field.refuse(
                    _(
                        "it is missing. {advice} If you are unrated, leave rating and games both empty.",
                        advice=field.kind.advice,
                    )
                )
        if self.is_unrated:
            self.career_games.set_aside()
        if self.record.data not in (None, Record.MIXED) and (self.is_unrated or self.career_games.data == 0):
            self.record.refuse(
                _(
                    "there are no earlier games. Choose {option}, or enter how many there were.",
                    option=_RECORDS[Record.MIXED],
                )
            )
        if self.floor.data and (self.is_unrated or self.floor.data > whole_rating(self.rating.data or self.floor.data)):
            self.floor.refuse(_("a floor cannot be above your rating. Enter a lower one, or nothing."))

    def _in_link_order(self, by_field: list[Pairs]) -> Pairs:
        """Two empty values say "unrated", once there is anything else to say."""
        is_meant = self.is_unrated and (self.filled_rows or self.age.typed)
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
    rounds = tuple((opp, res, left_out(opp, res)) for opp, res in zip(form.opp.values, form.res.values, strict=True))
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
            return _("Unrated, with no rated game yet")
        return _("{rating}, with no rated game yet", rating=rating)
    figures = {"new_rating": result.new_rating, "score": text.points(result.score), "games": result.games}
    if result.is_unrated:
        so_far = _("Unrated → about {new_rating} for {score}/{games}", **figures)
    else:
        so_far = _("{rating} → about {new_rating} for {score}/{games}", rating=rating, **figures)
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


def table(result: UsChessResult) -> Table:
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
    return Table(header, [so_far, *ahead], legend, changes=(change,))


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
    notes += [Note("established")] * is_assumed + [Note("pre-event")] * (card.system is RatingSystem.US_CHESS)
    notes += [Note("not-us")] * (
        card.system not in (RatingSystem.US_CHESS, RatingSystem.ONLINE) and not card.layout.is_typed
    )
    unrated = [("rating", ""), ("career_games", "")]
    return Prefill([*(unrated if card.is_unrated else own), *prefill.rows(card, games)], notes)


CALCULATOR = Calculator(
    slug="us-chess",
    name=lazy_gettext("US Chess rating"),
    title=lazy_gettext("US Chess rating estimator"),
    question=lazy_gettext("What will my US Chess rating be?"),
    definition=lazy_gettext("US Chess rates each event by its own formula, with a bonus for a strong result."),
    summary=lazy_gettext("An estimate by the federation’s own paper, with the bonus, floors and provisional ratings."),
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
            lazy_gettext("3/5 against stronger players"),
            "rating=1532&career_games=50&opp=1608&res=1&opp=1746&res=1&opp=1691&res=1&opp=1685&res=0&opp=1600&res=0",
            lazy_gettext("An established 1532 beats 1608, 1746 and 1691, and loses to 1685 and 1600."),
        ),
        Example(lazy_gettext("A provisional rating"), "rating=1500&career_games=7&opp=1600&res=1&opp=1200&res=1"),
        Example(
            lazy_gettext("An unrated ten-year-old"),
            "rating=&career_games=&age=10&opp=620&res=1&opp=910&res=0&opp=740&res=0.5&opp=805&res=1",
        ),
        Example(
            lazy_gettext("Two wins, and a third game to come"),
            "rating=1682&career_games=50&opp=1654&res=1&opp=1939&res=1&opp=1823&res=",
        ),
    ),
)
