"""/tpr: tournament performance rating."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from app.calculations import fide_rating, fide_tables, titles
from app.calculations.games import PLAYED_RESULTS
from app.calculations.odd_ratings import odd_places
from app.calculations.performance import (
    Performance,
    exact_performance,
    linear_performance,
    perfect_performance,
    performance,
    performance_from_average,
)
from app.calculations.scores import DRAW
from app.calculators.calculator import Calculator, Cell, Example, Related, ResultTable
from app.calculators.card_links import CardPage, same_names
from app.calculators.related_links import to_planner, to_tournament
from app.display import text
from app.forms.choices import ChoiceField, named_choices
from app.forms.counted import ScoreField
from app.forms.fields import Pairs
from app.forms.form import QueryForm
from app.forms.number_fields import DecimalNumberField, RatingListField, WholeNumberField
from app.forms.numbers import write_number
from app.forms.starred import StarredField
from app.forms.validators import FIDE_K_RANGE, RATING_RANGE, InRange, Required
from app.i18n import _, lazy_gettext, lazy_pgettext, ngettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.limits import MOST_GAMES, MOST_NORM_ROWS
from app.model.cards import Card
from app.model.people import RatingSystem
from app.model.scorecard import Row, Scorecard, rating_in, result_in, with_details
from app.readers.cards import halves_scored

# A rule of thumb, not a rule: the first row whose figure the TPR's lead over the rating reaches.
_VERDICTS = ((300, "exceptional"), (200, "excellent"), (100, "good"), (-99, "usual"))

# For each key of the JSON: its column's heading, and what that means where it is jargon.
_COLUMNS = {
    "games": (lazy_gettext("Games"), None),
    "score": (lazy_gettext("Score"), None),
    "average": (lazy_gettext("Average"), lazy_gettext("The opponents’ average rating")),
    "percent": (lazy_gettext("Percent"), None),
    "dp": (
        lazy_pgettext("FIDE’s symbol for a rating difference", "dp"),
        lazy_gettext("What FIDE’s table adds to that average for the percentage scored"),
    ),
    "tpr": (
        lazy_pgettext("abbreviation of tournament performance rating", "TPR"),
        lazy_gettext("Tournament performance rating, by FIDE’s method"),
    ),
    "linear": (
        lazy_pgettext("kind of performance rating", "Linear"),
        lazy_gettext("The average, plus 400 × (wins − losses) ÷ games"),
    ),
    "exact": (
        lazy_pgettext("kind of performance rating", "Exact"),
        lazy_gettext("The rating at which the Elo formula expects exactly this score"),
    ),
    "ptp": (
        lazy_pgettext("abbreviation of perfect tournament performance", "PTP"),
        lazy_gettext("Perfect performance: the lowest rating at which FIDE’s table expects this score"),
    ),
    "difference": (lazy_gettext("Difference"), lazy_gettext("The TPR minus the player’s own rating")),
    "k": (lazy_pgettext("symbol of the K-factor", "K"), lazy_gettext("The most that one game can move the rating")),
    "change": (lazy_gettext("Change"), None),
    "new_rating": (lazy_gettext("New rating"), None),
}


class TprForm(QueryForm):
    by = ChoiceField(
        lazy_gettext("How to enter your opponents"),
        choices=named_choices({"list": lazy_gettext("Each rating"), "average": lazy_gettext("Their average")}),
    )
    opponents = RatingListField(
        lazy_gettext("Opponents’ ratings"),
        description=lazy_gettext(
            "Put a space or a comma between the ratings. Enter 0 for an opponent who has no rating."
        ),
    )
    average = DecimalNumberField(lazy_gettext("Average rating"), [RATING_RANGE])
    games = WholeNumberField(lazy_gettext("Number of games"), [InRange(1, MOST_GAMES)])
    score = ScoreField(
        lazy_gettext("Your score"),
        [Required(), InRange(0, MOST_GAMES)],
        description=lazy_gettext("Enter your points, such as 3.5 or 4/5. Leave out byes and forfeits."),
    )
    rating = WholeNumberField(
        lazy_gettext("Your rating"),
        [RATING_RANGE],
        description=lazy_gettext("Enter it to see your rating change too, or leave this empty."),
    )
    k = WholeNumberField(
        lazy_gettext("K-factor"),
        [FIDE_K_RANGE],
        description=lazy_gettext(
            "K sets how fast your rating moves. Most adults have 20, and juniors 40. If you leave this empty we "
            "use 20, or 10 if you are rated 2400 or more."
        ),
    )
    unrated = WholeNumberField(
        lazy_gettext("An unrated opponent counts as"),
        [RATING_RANGE],
        default=fide_rating.RATING_FLOOR,
        description=lazy_gettext("The lowest FIDE rating is 1400. Before March 2024 it was 1000."),
    )

    starred = StarredField()

    @property
    def odd_ratings(self) -> list[tuple[int, float]]:
        opponents = self.opponents.data or ()
        return [(place, opponents[place - 1] or 0) for place in odd_places(opponents, self.rating.data)]

    @property
    def way(self) -> str:
        """Which side of the switch is on: the one chosen, or else the one that the link uses."""
        if self.by.data:
            return self.by.data
        if self.opponents.raw_text:
            return "list"
        if self.average.raw_text or (self.games.raw_text and self.average.is_sent):
            return "average"
        mentions_average = self.average.is_sent or self.games.is_sent
        return "average" if mentions_average and not self.opponents.is_sent else "list"

    @property
    def set_aside_pairs(self) -> Pairs:
        unused = (self.opponents,) if self.way == "average" else (self.average, self.games)
        pairs = [pair for field in unused for pair in field.draft_pairs()]
        return [("by", self.way), *pairs] if pairs and self.by.data else []

    def press(self, button: str) -> None:
        self.score.move_count_to(self.games)
        super().press(button)

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if self.way == "average":
            self.opponents.set_aside()
            self.average.require()
            self.score.fill_in(self.games)
        else:
            self._check_list()
        self.starred.keep_only(self.opponents.data or ())
        games = len(self.opponents.data) if self.opponents.data else self.games.data
        if self.score.disagrees_with(games):
            self.score.add_error(
                _(
                    "your score is out of {out_of}, but the number of games above is {games}. Correct one of the two.",
                    out_of=self.score.games,
                    games=games,
                )
            )
        elif games and self.score.data is not None and self.score.data > games:
            self.score.add_error(
                ngettext(
                    "nobody can score {points} in {count} game. Enter {count} at most, leaving out byes and forfeits.",
                    "nobody can score {points} in {count} games. Enter {count} at most, leaving out byes and forfeits.",
                    games,
                    points=text.points_with_unit(self.score.data),
                )
            )
        return not self.errors

    def _check_list(self) -> None:
        self.opponents.require()
        listed = len(self.opponents.data or ())
        if self.by.data:
            # A browser sends the hidden side of the switch too; the switch says which one is meant.
            self.average.set_aside()
            self.games.set_aside()
        elif self.average.raw_text:
            self.opponents.add_error(
                _("the link gives an average as well. Enter the ratings or their average, not both.")
            )
        elif listed and self.games.data not in (None, listed):
            self.games.add_error(
                ngettext(
                    "the list has {count} rating, not {games}. Enter one rating for each game, or leave this empty.",
                    "the list has {count} ratings, not {games}. Enter one rating for each game, or leave this empty.",
                    listed,
                    games=self.games.data,
                )
            )

    def share_pairs(self) -> list[tuple[str, str]]:
        unused = ("by", "games") if self.opponents.data else ("by",) if self.average.data else ()
        return [pair for pair in super().share_pairs() if pair[0] not in unused]


@dataclass(frozen=True)
class AgainstOwnRating:
    rating: int
    k: int
    difference: int
    # None when an opponent is unrated: FIDE leaves that game out, and its result is not known here.
    change: fide_rating.RatingChange | None
    is_k_assumed: bool

    @property
    def usual_k(self) -> int:
        return fide_rating.usual_k(self.rating)

    @property
    def verdict(self) -> str:
        return next((code for lead, code in _VERDICTS if self.difference >= lead), "below")


@dataclass(frozen=True)
class TprResult:
    performance: Performance
    # Empty when only the average is known.
    opponents: tuple[int, ...]
    neighbours: tuple[Performance, ...]
    linear: int
    exact: int | None
    ptp: int | None
    norm_level: titles.NormStandard | None
    own: AgainstOwnRating | None = None
    unrated_places: tuple[int, ...] = ()
    unrated_counts_as: int = fide_rating.RATING_FLOOR

    @property
    def total(self) -> int:
        return sum(self.opponents)

    @property
    def dp_rows(self) -> list[tuple[int, int]]:
        return _dp_rows(self.performance.percent)

    @property
    def places_below_fide_floor(self) -> list[int]:
        """Empty where FIDE would rate none of the games."""
        places = [place for place, rating in enumerate(self.opponents, 1) if rating < fide_rating.RATING_FLOOR]
        is_listed = not self.own or self.own.rating >= fide_rating.RATING_FLOOR
        return places if is_listed and len(places) < len(self.opponents) else []

    @property
    def is_below_fide_floor(self) -> bool:
        ratings = [*(self.opponents or [self.performance.average]), *([self.own.rating] if self.own else [])]
        return min(ratings) < fide_rating.RATING_FLOOR


def _dp_rows(*own_percent: int) -> list[tuple[int, int]]:
    """Table 8.1.1 at every tenth percentage, and at the visitor's own."""
    percents = sorted({*range(0, 101, 10), *own_percent}, reverse=True)
    return [(percent, fide_tables.dp(percent)) for percent in percents]


def work_out(main: Performance, opponents: tuple[int, ...]) -> TprResult:
    """With no rating of one's own, and no unrated opponent."""
    score = main.score
    return TprResult(
        performance=main,
        opponents=opponents,
        neighbours=tuple(
            performance_from_average(main.unrounded_average, main.games, nearby)
            for nearby in (score - DRAW, score, score + DRAW)
            if 0 <= nearby <= main.games
        ),
        linear=linear_performance(main.unrounded_average, main.games, score),
        exact=exact_performance(opponents, score) if opponents else None,
        ptp=perfect_performance(opponents, score) if opponents else None,
        norm_level=titles.norm_level(main.tpr, main.games),
    )


def compute(form: TprForm) -> TprResult:
    score, entered = form.score.value, form.opponents.data or ()
    opponents = tuple(rating or form.unrated.value for rating in entered)
    unrated_places = tuple(place for place, rating in enumerate(entered, 1) if rating is None)
    if opponents:
        main = performance(opponents, score)
    else:
        main = performance_from_average(form.average.value, form.games.value, score)
    own = None
    if rating := form.rating.data:
        field = opponents or (main.average,) * main.games
        k = form.k.data or fide_rating.usual_k(rating)
        change = None if unrated_places else fide_rating.rating_change(rating, field, score, k=k)
        own = AgainstOwnRating(rating, k, main.tpr - rating, change, is_k_assumed=form.k.data is None)
    return replace(
        work_out(main, opponents), own=own, unrated_places=unrated_places, unrated_counts_as=form.unrated.value
    )


def headline(result: TprResult) -> str:
    main = result.performance
    return _(
        "Scoring {score} out of {games} against an average of {average} is a performance of {performance}",
        performance=text.fixed(main.tpr),
        score=text.points(main.score),
        games=main.games,
        average=main.average,
    )


def json(result: TprResult) -> dict[str, Cell]:
    main, own = result.performance, result.own
    change = own.change if own else None
    return {
        "games": main.games,
        "score": main.score,
        "average": main.average,
        "percent": main.percent,
        "dp": main.dp,
        "tpr": main.tpr,
        "linear": result.linear,
        "exact": result.exact,
        "ptp": result.ptp,
        "difference": own.difference if own else None,
        "k": change.k if change else None,
        "change": change.change if change else None,
        "new_rating": change.new_rating if change else None,
    }


def table(result: TprResult) -> ResultTable:
    figures = json(result)
    return ResultTable(
        [str(_COLUMNS[key][0]) for key in figures],
        [list(figures.values())],
        [(str(heading), str(meaning)) for heading, meaning in _COLUMNS.values() if meaning],
        changes=(_("Change"),),
    )


def related(result: TprResult) -> list[Related]:
    main, links = result.performance, []
    if result.opponents and result.norm_level and main.games <= MOST_NORM_ROWS:
        links.append(Related("norm", _("Check these games for a title norm")))
    if result.opponents and not result.is_below_fide_floor:
        links.append(Related("fide", _("Enter each result, and see the FIDE rating change game by game")))
    at_own_k = prefill.known(rating=result.own.rating, k=result.own.k) if result.own else []
    one_more = Related(
        "elo", _("See how many rating points one more game is worth"), [*at_own_k, ("opponent", str(main.average))]
    )
    return [*links, *to_planner(main.games, float(main.score)), one_more][:3] + to_tournament(len(result.opponents))


def _played(card: Scorecard) -> Scorecard:
    """The games that a performance rests on."""
    return Scorecard({}, [row for row in card.rows if rating_in(row) and result_in(row) in PLAYED_RESULTS])


def fill_from(card: Scorecard) -> Pairs:
    """The planner may know of more rounds than the card has. Its score then waits for their opponents."""
    games = _played(card)
    is_whole = card.values.get("played", str(len(card.results))) == str(len(card.results))
    own = prefill.known(opponents=" ".join(map(rating_in, games.rows)), score=write_number(games.score))
    if not (games.rows and is_whole):
        own = prefill.known(by="list", score=card.values.get("score"))
    return [*own, *prefill.known(starred=card.values.get("starred"))]


def card_rows(values: Row, _rows: Sequence[Row], carried: Scorecard) -> Sequence[Row]:
    """A total does not say who was beaten, so the results are known only while they still add up to it."""
    listed = [{"opp": each} for each in values.get("opponents", "").split()]
    known = Scorecard({}, with_details(listed, _played(carried).rows))
    score, unknown = Fraction(values.get("score", 0)), len(listed) - len(known.results)
    if not known.score <= score <= known.score + unknown:
        return [{**row, "res": ""} for row in known.rows]
    return carried.rows if known.rows == _played(carried).rows else known.rows


def prose_figures() -> dict[str, object]:
    return {
        "worked": performance([1850, 1920, 1780, 1880, 1900], 4),
        "half_less": performance([1850, 1920, 1780, 1880, 1900], 3.5),
        "before_win": performance([2000] * 4, 3),
        "after_win": performance([2000] * 4 + [1400], 4),
        "perfect": performance_from_average(2200, 9, 9),
        "caruana": performance([2877, 2772, 2768, 2805, 2787] * 2, Fraction(17, 2)),
        "dp_rows": _dp_rows(),
        "gm": titles.GM,
        "im": titles.IM,
    }


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    games, notes = prefill.played(card)
    opponents = " ".join(str(game.opponent or 0) for game in games) if card.has_ratings and games else None
    pairs = prefill.known(opponents=opponents, score=write_number(halves_scored(games) / 2))
    notes += prefill.rating_notes(card) + [note for note in prefill.row_notes(card.games) if note.code == "starred"]
    if card.system in (RatingSystem.US_CHESS, RatingSystem.ONLINE):
        return Prefill(pairs, notes)
    k, pairs = prefill.k_as_a_number(card), [*pairs, *prefill.starred(games)]
    notes += [note for note in card.notes if note.code == "national"]
    return Prefill([*pairs, *prefill.known(rating=card.rating), *k.pairs], [*notes, *k.notes])


CALCULATOR = Calculator(
    slug="tpr",
    name=lazy_gettext("Performance rating"),
    title=lazy_gettext("Tournament performance rating calculator"),
    question=lazy_gettext("How well did I play in this tournament?"),
    definition=lazy_gettext("Your tournament performance rating (TPR) is the rating that you played like."),
    summary=lazy_gettext(
        "Work out your tournament performance rating (TPR) as FIDE does, and see how your own rating changes."
    ),
    form=TprForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    card_page=CardPage(same_names("rating", "k", "starred"), fill=fill_from, rows=card_rows),
    prose_figures=prose_figures,
    examples=(
        Example(
            lazy_gettext("4 out of 5 at a weekend tournament"),
            "opponents=1850+1920+1780+1880+1900&score=4",
            lazy_gettext("A player scores 4 points against opponents rated 1850, 1920, 1780, 1880 and 1900."),
        ),
        Example(
            lazy_gettext("The same, by a player rated 1900"), "opponents=1850+1920+1780+1880+1900&score=4&rating=1900"
        ),
        Example(lazy_gettext("6½ out of 9 against an average of 2290"), "average=2290&games=9&score=6.5"),
        Example(lazy_gettext("A perfect score of 7 out of 7"), "opponents=1708+1881+1933+2224+2088+2344+2188&score=7"),
        Example(lazy_gettext("With an unrated opponent"), "opponents=1620+0+1710+1580+1655&score=3.5"),
        Example(
            lazy_gettext("Caruana, Sinquefield Cup 2014"),
            "opponents=2877+2772+2768+2805+2787+2877+2772+2768+2805+2787&score=8.5&rating=2801",
        ),
    ),
)
