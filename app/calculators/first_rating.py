"""/first-rating: a first FIDE rating."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from app.calculations.fide_rating import RATING_FLOOR
from app.calculations.first_rating import GAMES_REQUIRED, EventGame, FirstRating, Outlook, first_rating, outlook
from app.calculations.games import LeftOut, Result
from app.calculations.performance import performance
from app.calculators.calculator import Calculator, Cell, Example, Related, ResultTable
from app.calculators.card_links import CardPage
from app.calculators.related_links import to_performance, to_planner_after
from app.display import text
from app.display.rated_games import reason_cell, result_cell, with_games_to_play
from app.forms.choices import FIDE_RULES, ChoiceField
from app.forms.games import GamesForm, event_column, event_numbers, opponent_column, result_column
from app.i18n import _, lazy_gettext, ngettext, pgettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.model.cards import Card


class FirstRatingForm(GamesForm):
    blank_rows = GAMES_REQUIRED
    # A new event would end the first, which is then dropped if it has no points.
    adds_to_last_event = True

    opp = opponent_column()
    res = result_column()
    event = event_column()
    rules = ChoiceField(lazy_gettext("Rules"), choices=FIDE_RULES, default="fide-2026")


@dataclass(frozen=True)
class FirstRatingResult:
    games: tuple[EventGame, ...]
    so_far: FirstRating
    outlook: Outlook | None

    @property
    def total(self) -> int:
        return sum(self.so_far.opponents)

    @cached_property
    def _pointless_event(self) -> int | None:
        reasons = zip(self.games, self.so_far.left_out, strict=True)
        return next((game.event for game, reason in reasons if reason is LeftOut.POINTLESS_FIRST_EVENT), None)

    @property
    def has_pointless_event(self) -> bool:
        return self._pointless_event is not None

    @property
    def rows_to_play_in_first_event(self) -> list[int]:
        first = min((game.event for game in self.games if not game.left_out), default=None)
        games = enumerate(self.games, 1)
        return [row for row, game in games if game.event == first and game.result is None and not game.left_out]

    @property
    def is_first_event_open(self) -> bool:
        """It has no points yet, but nothing says that it is over: a game is left in it, or no later one is listed."""
        if self._pointless_event is None:
            return False
        return bool(self.rows_to_play_in_first_event) or all(game.event <= self._pointless_event for game in self.games)

    @property
    def games_to_play(self) -> int:
        return sum(game.result is None and not game.left_out for game in self.games)

    @property
    def rows_below_floor(self) -> list[int]:
        rows = enumerate(self.games, 1)
        return [row for row, game in rows if game.opponent and game.opponent < RATING_FLOOR and not game.left_out]

    @property
    def has_events(self) -> bool:
        return any(game.event != 1 for game in self.games)


def work_out(games: tuple[EventGame, ...]) -> FirstRatingResult:
    return FirstRatingResult(games, first_rating(games), outlook(games))


def compute(form: FirstRatingForm) -> FirstRatingResult:
    return work_out(tuple(map(EventGame, form.opp.data, form.res.data, event_numbers(form.event))))


def headline(result: FirstRatingResult) -> str:
    so_far = result.so_far
    if result.is_first_event_open:
        return _("The first event only counts with at least half a point")
    if so_far.games_needed:
        return ngettext(
            "A first FIDE rating needs {count} more game",
            "A first FIDE rating needs {count} more games",
            so_far.games_needed,
        )
    figures = {"rating": so_far.rating, "score": text.points(so_far.score), "games": len(so_far.opponents)}
    if so_far.published:
        return with_games_to_play(
            _("Scoring {score} out of {games} gives a first FIDE rating of {rating}", **figures), result.games_to_play
        )
    return with_games_to_play(
        _("Scoring {score} out of {games} gives {rating}, below the 1400 needed for a FIDE rating", **figures),
        result.games_to_play,
    )


def json(result: FirstRatingResult) -> dict[str, object]:
    so_far = result.so_far
    return {
        "rating": so_far.rating,
        "published": so_far.published,
        "games_needed": so_far.games_needed,
        "games": len(so_far.opponents),
        "score": so_far.score,
        "score_for_1400": so_far.score_for_floor,
    }


def table(result: FirstRatingResult) -> ResultTable:
    so_far = result.so_far
    rows: list[list[Cell]] = [
        [number, game.event, game.opponent, result_cell(game.result), reason_cell(reason), None, None, None]
        for number, (game, reason) in enumerate(zip(result.games, so_far.left_out, strict=True), 1)
    ]
    is_listed = _("yes") if so_far.published else _("no")
    rows.append([_("Total"), None, None, so_far.score, None, so_far.rating, is_listed, so_far.games_needed])
    opponent, published = _("Opponent"), pgettext("of a rating", "Published")
    return ResultTable(
        (_("Row"), _("Event"), opponent, _("Result"), _("Not counted"), _("Rating"), published, _("Games needed")),
        rows,
        ((opponent, _("The opponent’s rating")), (published, _("Whether FIDE would publish this rating"))),
    )


def related(result: FirstRatingResult) -> list[Related]:
    so_far = result.so_far
    counted = [game for game, reason in zip(result.games, so_far.left_out, strict=True) if not reason]
    links = [*to_performance(counted), *(() if result.has_events else to_planner_after(result.games))]
    if so_far.published and not result.games_to_play:
        start = [("rating", str(so_far.rating)), ("career_games", str(len(so_far.opponents)))]
        links.append(Related("fide", _("See how later games will change this rating"), start, carries_card=False))
    return links


def prose_figures() -> dict[str, object]:
    strong_field = [1300, 2000, 2100, 2200, 2300]
    results = [Result.WIN] * 3 + [Result.LOSS] * 2
    return {
        "worked": first_rating([EventGame(1500 + 50 * place, each) for place, each in enumerate(results)]),
        "perfect": first_rating([EventGame(opponent, Result.WIN) for opponent in strong_field]),
        "perfect_tpr": performance(strong_field, 5).tpr,
    }


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    card = prefill.without_dwzs(card)
    return prefill.for_fide(card, prefill.for_rating(card), event=prefill.event_numbers(card))


CALCULATOR = Calculator(
    slug="first-rating",
    name=lazy_gettext("First FIDE rating"),
    title=lazy_gettext("First FIDE rating calculator"),
    question=lazy_gettext("When do I get a FIDE rating, and what will it be?"),
    definition=lazy_gettext(
        "To get a first FIDE rating, you need at least five games against players who already have one."
    ),
    summary=lazy_gettext(
        "See what your first rating will be, how many more games you need, and what you must score in them."
    ),
    form=FirstRatingForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    card_page=CardPage(),
    prose_figures=prose_figures,
    examples=(
        Example(
            lazy_gettext("3 out of 5 in a first event"),
            "opp=1500&res=1&opp=1550&res=1&opp=1600&res=1&opp=1650&res=0&opp=1700&res=0",
            lazy_gettext("A new player beats opponents rated 1500, 1550 and 1600, and loses to 1650 and 1700."),
        ),
        Example(
            lazy_gettext("Three games played, and two more needed"), "opp=1500&res=1&opp=1550&res=0&opp=1600&res=0"
        ),
        Example(
            lazy_gettext("A score that is too low for a rating"),
            "opp=1450&res=0.5&opp=1480&res=0&opp=1420&res=0&opp=1510&res=0&opp=1440&res=0",
        ),
        Example(
            lazy_gettext("A first event with no points"),
            "opp=1900&res=0&event=1&opp=1750&res=0&event=1&opp=1620&res=1&event=2&opp=1710&res=0.5&event=2"
            "&opp=1680&res=0&event=2&opp=1590&res=1&event=2&opp=1740&res=&event=2",
        ),
    ),
)
