"""/fide: FIDE's rating change for one monthly period."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from fractions import Fraction
from functools import cached_property
from typing import Any, Protocol

from app.calculations import elo
from app.calculations.fide_k import KRule, is_junior_age, k_rule
from app.calculations.fide_period import Period, PeriodGame, rate_period, ratings_for_whole_events
from app.calculations.fide_rating import RATING_FLOOR, Speed, limited_k, rating_change
from app.calculations.games import LeftOut
from app.calculators.calculator import Calculator, Cell, Example, Related, ResultTable
from app.calculators.card_links import FIDE_VALUES, CardPage, same_names, without_value
from app.calculators.related_links import to_norm, to_performance, to_planner_after, to_tournament
from app.display import text
from app.display.rated_games import reason_cell, result_cell
from app.forms.choices import FIDE_RULES, YES_OR_NO, ChoiceField, named_choices
from app.forms.column import Column
from app.forms.fields import Pairs
from app.forms.games import GamesForm, event_column, event_numbers, opponent_column, result_column
from app.forms.number_fields import WholeNumberField
from app.forms.starred import StarredField
from app.forms.validators import FIDE_K_RANGE, RATING_RANGE, InRange, Required
from app.i18n import _, lazy_gettext, lazy_pgettext, ngettext, pgettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.model.cards import Card
from app.model.scorecard import Scorecard

_YEAR_RANGE = InRange(1900, 2200)
_SPEEDS = {
    Speed.STANDARD: lazy_pgettext("rating list", "Standard"),
    Speed.RAPID: lazy_pgettext("rating list", "Rapid"),
    Speed.BLITZ: lazy_pgettext("rating list", "Blitz"),
}


class RatingFields(Protocol):
    """The fields that settle K and the rating list, in any form that has them."""

    k: WholeNumberField
    speed: ChoiceField[Speed]
    junior: ChoiceField[bool]
    born: WholeNumberField
    career_games: WholeNumberField
    peak: WholeNumberField
    year: WholeNumberField
    other_games: WholeNumberField


@dataclass(frozen=True)
class RatingSettings:
    """What the visitor has said about K and the rating list."""

    k: int | None
    speed: Speed
    is_junior: bool | None
    career_games: int | None
    peak: int | None
    other_games: int

    @classmethod
    def from_form(cls, form: RatingFields) -> "RatingSettings":
        answers = form.junior.data, form.career_games.data, form.peak.data
        return cls(form.k.data, form.speed.value, *answers, form.other_games.value)


def settle_junior(form: RatingFields) -> None:
    """A year of birth is taken only for the answer that it gives, so that no link has to hold it."""
    born, year = form.born.data, form.year.data
    if not (born and year) or form.junior.raw_text:
        return
    if born > year:
        form.born.add_error(_("that is later than the year of these games. Enter {year} or earlier.", year=year))
    else:
        form.junior.set_text(YES_OR_NO.write(is_junior_age(year - born)))


class FideForm(GamesForm):
    rating = WholeNumberField(
        lazy_gettext("Your rating"),
        [Required(), RATING_RANGE],
        description=lazy_gettext("Enter your rating on FIDE’s latest list."),
    )
    k = WholeNumberField(
        lazy_gettext("K-factor"),
        [FIDE_K_RANGE],
        description=lazy_gettext(
            "K sets how fast your rating moves. Most adults have 20, and juniors 40. Leave this empty and we will work "
            "it out."
        ),
    )
    speed = ChoiceField(lazy_gettext("Rating list"), choices=named_choices(_SPEEDS), default=Speed.STANDARD)
    opp = opponent_column()
    res = result_column()
    event = event_column()
    own = Column(WholeNumberField(lazy_gettext("Your rating at the time"), [RATING_RANGE]), group="own")
    target = WholeNumberField(
        lazy_gettext("Target rating"),
        [RATING_RANGE],
        description=lazy_gettext("Enter a rating to see what you need from your remaining games, or leave this empty."),
    )
    junior = ChoiceField(
        lazy_gettext("Are you a junior?"),
        choices=YES_OR_NO,
        description=lazy_gettext("You are a junior until the end of the year in which you turn 18."),
    )
    born = WholeNumberField(lazy_gettext("Year of birth"), [_YEAR_RANGE], is_shared=False)
    career_games = WholeNumberField(lazy_gettext("Rated games so far"), [InRange(0, 100_000)])
    peak = WholeNumberField(lazy_gettext("Highest rating ever"), [RATING_RANGE])
    year = WholeNumberField(lazy_gettext("Year of these games"), [_YEAR_RANGE], default=lambda: date.today().year)
    other_games = WholeNumberField(
        lazy_gettext("Other games this month"),
        [InRange(0, 500)],
        default=0,
        description=lazy_gettext(
            "Count your rated games this month that you have not entered here. Playing a lot of games can lower your K."
        ),
    )
    starred = StarredField()
    rules = ChoiceField(lazy_gettext("Rules"), choices=FIDE_RULES, default="fide-2026")

    @property
    def is_unrated(self) -> bool:
        return self.rating.raw_text.strip().lower() in ("0", "unrated")

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if self.is_unrated:
            self.rating.errors = []
            self.rating.add_error(
                _("an unrated player has no rating to change. Enter a rating, or use the first FIDE rating calculator.")
            )
        settle_junior(self)
        self.starred.keep_only(self.opp.data)
        return not self.errors

    def share_pairs(self) -> Pairs:
        # A result keeps its year. An empty form on a club's site must move on with the calendar.
        keeps_year = bool(self.filled_rows) or self.year.is_changed
        return [pair for pair in super().share_pairs() if keeps_year or pair[0] != "year"]


@dataclass(frozen=True)
class FideResult:
    rating: int
    speed: Speed
    period: Period
    listed_k: int
    is_k_typed: bool
    # What the visitor's rating and answers lead to, whether or not K was typed.
    k_rule: KRule
    # Whether they answered any of the questions that settle K.
    has_k_answers: bool
    # At or above it, a junior's K no longer applies.
    is_past_junior_rating: bool
    # Of `junior`, `career_games` and `peak`: what would matter but was not given.
    k_assumptions: tuple[str, ...]
    other_games: int
    target: int | None

    @property
    def points_for_target(self) -> Fraction | None:
        return self.period.points_for(self.target) if self.target else None

    @cached_property
    def left_out_rows(self) -> list[int]:
        return [number for number, row in enumerate(self.period.games, 1) if row.left_out]

    @property
    def has_wide_gap(self) -> bool:
        return any(row.left_out is LeftOut.WIDE_GAP for row in self.period.games)

    @property
    def has_capped_gap(self) -> bool:
        return any(row.is_gap_capped for row in self.period.games)

    @cached_property
    def has_events(self) -> bool:
        return len({row.game.event for row in self.period.games}) > 1

    @property
    def is_below_floor(self) -> bool:
        return self.rating < RATING_FLOOR

    @property
    def rows_below_floor(self) -> list[int]:
        rows = enumerate(self.period.games, 1)
        return [n for n, row in rows if row.game.opponent and row.game.opponent < RATING_FLOOR and not row.left_out]

    @property
    def is_typed_k_doubtful(self) -> bool:
        return self.is_k_typed and self.has_k_answers and self.k_rule.k != self.listed_k


def work_out(rating: int, games: Sequence[PeriodGame], settings: RatingSettings, target: int | None) -> FideResult:
    peak = max(rating, settings.peak or 0, *(game.own or 0 for game in games))
    rule = k_rule(peak, career_games=settings.career_games, is_junior=bool(settings.is_junior))
    k, would_be_junior = settings.k or rule.k, k_rule(peak, is_junior=True) is KRule.JUNIOR
    unknowns = {
        "junior": settings.is_junior is None and rule is KRule.ESTABLISHED and would_be_junior,
        "career_games": settings.career_games is None and rule is KRule.ESTABLISHED,
        "peak": settings.peak is None and rule in (KRule.ESTABLISHED, KRule.JUNIOR),
    }
    return FideResult(
        rating=rating,
        speed=settings.speed,
        period=rate_period(rating, games, k=k, speed=settings.speed, other_games=settings.other_games),
        listed_k=k,
        is_k_typed=bool(settings.k),
        k_rule=rule,
        has_k_answers=(settings.is_junior, settings.career_games, settings.peak) != (None, None, None),
        is_past_junior_rating=not would_be_junior,
        k_assumptions=tuple(name for name, is_assumed in unknowns.items() if is_assumed and not settings.k),
        other_games=settings.other_games,
        target=target,
    )


def compute(form: FideForm) -> FideResult:
    events = event_numbers(form.event)
    owns = ratings_for_whole_events(form.own.data, events) if any(form.event.data) else form.own.data
    games = list(map(PeriodGame, form.opp.data, form.res.data, owns, events))
    return work_out(form.rating.value, games, RatingSettings.from_form(form), form.target.data)


def headline(result: FideResult) -> str:
    total, performance = result.period.total, result.period.performance
    if performance is None:
        if to_play := result.period.games_to_play:
            return ngettext(
                "The rating is {rating}, with {count} game still to play",
                "The rating is {rating}, with {count} games still to play",
                to_play,
                rating=result.rating,
            )
        return _("The rating stays at {rating}, because none of these games is rated", rating=result.rating)
    if result.is_below_floor:
        return _("FIDE’s formula gives {rating}, but its ratings start at 1400", rating=text.fixed(total.new_rating))
    return _(
        "Scoring {score} out of {games} takes a FIDE rating from {rating} to {new_rating} ({change})",
        rating=result.rating,
        new_rating=text.fixed(total.new_rating),
        change=text.fide_change(total.change),
        score=text.points(performance.score),
        games=performance.games,
    )


def json(result: FideResult) -> dict[str, object]:
    period = result.period
    return {
        "k": period.total.k,
        "change": period.total.change,
        "new_rating": period.total.new_rating,
        "becomes_unrated": period.total.becomes_unrated,
        "tpr": period.performance.tpr if period.performance else None,
        "games": [
            {
                "counted": row.change is not None,
                "expected": row.expected,
                "change": row.change,
                "left_out": row.left_out,
            }
            for row in period.games
        ],
        "outlook": [
            {"points": each.points, "change": each.total.change, "new_rating": each.total.new_rating}
            for each in period.outlook
        ],
        "points_for_target": result.points_for_target,
        "events": [
            {"event": each.event, "change": each.change, "tpr": each.performance and each.performance.tpr}
            for each in period.events
        ],
    }


def table(result: FideResult) -> ResultTable:
    total = result.period.total
    rows: list[list[Cell]] = [
        [
            *(number, row.game.opponent, result_cell(row.game.result), row.expected),
            *(None if row.change is None else total.k, row.change, None, reason_cell(row.left_out)),
        ]
        for number, row in enumerate(result.period.games, 1)
    ]
    rows += [
        [
            _("Event {number}", number=each.event),
            None,
            each.performance.score if each.performance else None,
            None,
            total.k,
            each.change,
            None,
            None,
        ]
        for each in (result.period.events if result.has_events else ())
    ]
    rows.append([_("Total"), None, total.score, total.expected, total.k, total.change, total.new_rating, None])
    rows += [
        [
            pgettext("points from the games to play", "With {score} more", score=text.points(each.points)),
            None,
            now.score,
            now.expected,
            now.k,
            now.change,
            now.new_rating,
            None,
        ]
        for each in result.period.outlook
        for now in [each.total]
    ]
    opponent, expected, change = _("Opponent"), pgettext("expected score", "Expected"), _("Change")
    k = pgettext("symbol of the K-factor", "K")
    legend = (
        (opponent, _("The opponent’s rating")),
        (expected, _("The score that FIDE’s table expects from the two ratings")),
        (k, _("The most that one game can move the rating")),
    )
    header = (_("Row"), opponent, _("Result"), expected, k, change, _("New rating"), _("Not counted"))
    return ResultTable(header, rows, legend, changes=(change,))


def related(result: FideResult) -> list[Related]:
    period = result.period
    games = [row.game for row in period.games]
    links = to_performance(
        [row.game for row in period.games if not row.left_out], result.rating, period.total, period.performance
    )
    if not result.has_events:
        links += [
            *(() if any(game.own for game in games) else to_tournament(len(games))),
            *to_planner_after(games),
            *(to_norm(games) if result.speed is Speed.STANDARD else ()),
        ]
    return links


def prose_figures() -> dict[str, object]:
    games = ((1798, 1), (1801, 0), (1897, 1))
    return {
        "by_table": rating_change(1922, [opponent for opponent, _score in games], 2, k=40),
        "by_formula": sum(elo.rate_game(1922, opponent, score, k=40).change for opponent, score in games),
        "capped": rating_change(2649, [2149], 1, k=10),
        "uncapped": rating_change(2700, [2200], 1, k=10),
        "k_for_18_games": limited_k(40, 18),
    }


def adapt_card(card: Scorecard) -> Scorecard:
    """An unrated player has no rating to change."""
    return without_value(card, "rating") if card.values.get("rating") == "0" else card


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    card = prefill.without_dwzs(card)
    games, k = prefill.for_rating(card), prefill.fide_k(card)
    # An empty cell takes the rating that another row gives for its event, so such an event has them all filled in.
    differing = {game.event for game in games if game.own not in (None, card.rating)}
    own = [game.own if game.event in differing else None for game in games]
    table = prefill.for_fide(card, games, needs_own=True, own=own, event=prefill.event_numbers(card))
    pairs = [*prefill.known(rating=card.rating), *k.pairs, *prefill.known(speed=card.speed), *table.pairs]
    return Prefill(pairs, [*table.notes, *k.notes])


CALCULATOR = Calculator(
    slug="fide",
    name=lazy_gettext("FIDE rating change"),
    title=lazy_gettext("FIDE rating change calculator"),
    question=lazy_gettext("What will my next FIDE rating be?"),
    definition=lazy_gettext(
        "Your FIDE rating is your international chess rating. It changes once a month, when FIDE adds up your games."
    ),
    summary=lazy_gettext(
        "See the rating change that FIDE will publish, game by game, and what your remaining games are worth."
    ),
    form=FideForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    card_page=CardPage(same_names(*FIDE_VALUES) | {"target": "target_rating"}, adapt_card),
    prose_figures=prose_figures,
    examples=(
        Example(
            lazy_gettext("Three games played, and one to go"),
            "rating=1682&opp=1654&res=1&opp=1790&res=0&opp=1605&res=1&opp=1723&res=",
            lazy_gettext(
                "A player rated 1682 has beaten 1654 and 1605, has lost to 1790, and plays someone rated 1723 next."
            ),
        ),
        Example(
            lazy_gettext("A junior’s three games, with K = 40"),
            "rating=1922&k=40&opp=1798&res=1&opp=1801&res=0&opp=1897&res=1",
        ),
        Example(lazy_gettext("A grandmaster beats someone rated 500 lower"), "rating=2700&opp=2200&res=1"),
        Example(
            lazy_gettext("A bye, an unrated opponent and a target of 1850"),
            "rating=1830&target=1850&opp=&res=half-bye&opp=0&res=1&opp=1905&res=1&opp=1860&res=0.5&opp=2010&res=&opp=1880&res=",
        ),
    ),
)
