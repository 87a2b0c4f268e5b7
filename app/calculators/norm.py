"""/norm: GM, IM, WGM and WIM norms."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from typing import Any

from app.calculations import titles
from app.calculations.federations import FEDERATIONS
from app.calculations.games import Result
from app.calculations.norms import Format, Norm, NormEvent, NormGame, Unpaired, check_norm, reach
from app.calculators.calculator import Calculator, Example, Related, ResultTable
from app.calculators.card_links import CardPage, without_value
from app.calculators.related_links import to_performance, to_planner_after
from app.display import text
from app.display.notation import TITLE_NAMES, title_name
from app.forms.choices import FIDE_RULES, YES_OR_NO, ChoiceField, Choices, Option, named_choices
from app.forms.column import Column
from app.forms.games import TITLE, FederationField, GamesForm, opponent_column, result_column
from app.forms.number_fields import WholeNumberField
from app.forms.starred import StarredField
from app.forms.validators import InRange
from app.i18n import _, lazy_gettext, lazy_pgettext, ngettext, pgettext
from app.importing import prefill
from app.importing.prefill import Prefill
from app.limits import MOST_NORM_ROWS
from app.model.cards import Card, CardGame, Remark
from app.model.scorecard import Scorecard

_FORMATS = {
    Format.SWISS: lazy_gettext("Swiss"),
    Format.ROUND_ROBIN: lazy_gettext("Round robin"),
    Format.DOUBLE_ROUND_ROBIN: lazy_gettext("Double round robin"),
}
_CONDITIONS = {
    "games": lazy_pgettext("condition of a norm", "games"),
    "federations": lazy_pgettext("condition of a norm", "federations"),
    "title_holders": lazy_pgettext("condition of a norm", "title holders"),
    "senior_titles": lazy_pgettext("condition of a norm", "opponents with a high enough title"),
    "average": lazy_pgettext("condition of a norm", "average"),
    "minimum_score": lazy_pgettext("condition of a norm", "minimum score"),
    "performance": lazy_pgettext("condition of a norm", "performance"),
}
_ACHIEVED = {True: lazy_gettext("yes"), False: lazy_gettext("no"), None: lazy_gettext("federations unknown")}


class NormForm(GamesForm):
    most_rows = MOST_NORM_ROWS

    fed = FederationField(
        lazy_gettext("Your federation"),
        description=lazy_gettext("Enter your country’s three-letter FIDE code, such as NOR."),
    )
    rounds = WholeNumberField(
        lazy_gettext("Total rounds"),
        [InRange(1, MOST_NORM_ROWS)],
        description=lazy_gettext("Count all the rounds of the event, including those still to come."),
    )
    aim = ChoiceField(
        lazy_gettext("The title you are aiming for"),
        choices=Choices(*(Option(each.title, TITLE_NAMES[each.title], each) for each in titles.STANDARDS)),
    )
    opp = opponent_column()
    res = result_column()
    title = Column(
        ChoiceField(lazy_pgettext("chess title", "Title"), choices=TITLE),
        blank=lazy_pgettext("no title", "None"),
        is_below=True,
    )
    opp_fed = Column(FederationField(lazy_gettext("Federation")), is_below=True)
    format = ChoiceField(lazy_gettext("Format"), choices=named_choices(_FORMATS), default=Format.SWISS)
    exempt = ChoiceField(
        lazy_gettext("Is the event excused from the rules on foreign opponents?"),
        choices=YES_OR_NO,
        default=False,
        description=lazy_gettext(
            "Some national championships, zonal tournaments and large international Swiss events are excused. Ask "
            "the arbiter."
        ),
    )
    min_games = ChoiceField(
        lazy_gettext("Games required"),
        choices=Choices(*(Option(str(games), str(games), games) for games in (9, 8, 7))),
        default=titles.NORM_GAMES,
        description=lazy_gettext(
            "A norm usually needs 9 games. It needs 8 in the World Cup, and 7 in world or continental team and "
            "club championships of 7 to 9 rounds."
        ),
    )
    starred = StarredField()
    rules = ChoiceField(lazy_gettext("Rules"), choices=FIDE_RULES, default="fide-2026")

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self.starred.keep_only(self.opp.data)
        if self.rounds.data and self.rounds.data < (rows := len(self.filled_rows)):
            self.rounds.add_error(
                ngettext(
                    "the table has {count} row. Enter {count} or more, or remove a row.",
                    "the table has {count} rows. Enter {count} or more, or remove a row.",
                    rows,
                )
            )
        return not self.errors


@dataclass(frozen=True)
class NormResult:
    event: NormEvent
    aim: titles.NormStandard | None = None
    # Of the whole event, if it was given.
    rounds: int | None = None
    # The player's own, where the page knows it.
    rating: int | None = None
    _checked: dict[str, Norm] = field(default_factory=dict, init=False, compare=False)

    def norm_for(self, standard: titles.NormStandard) -> Norm:
        """Searched for when it is first wanted, since another page may show only some titles."""
        if standard.title not in self._checked:
            self._checked[standard.title] = check_norm(self.event, standard)
        return self._checked[standard.title]

    @cached_property
    def norms(self) -> tuple[Norm, ...]:
        return tuple(map(self.norm_for, titles.STANDARDS))

    @property
    def wanted(self) -> tuple[titles.NormStandard, ...]:
        """A woman's title is only spoken of when it is asked for."""
        return (self.aim,) if self.aim else (titles.GM, titles.IM)

    @property
    def unpaired_rounds(self) -> int:
        return self.rounds - len(self.event.games) if self.rounds else 0

    @cached_property
    def unpaired(self) -> dict[str, Unpaired]:
        """By title, the norms that are not made but that the rounds still to be paired can bring."""
        unmade = [norm.standard for norm in self.norms if norm.achieved is False] if self.unpaired_rounds else []
        outlooks = (Unpaired(self.event, standard, self.unpaired_rounds) for standard in unmade)
        return {each.standard.title: each for each in outlooks if each.is_possible}

    def is_alive(self, norm: Norm) -> bool:
        return norm.points_to_go is not None or norm.standard.title in self.unpaired

    def is_in_reach(self, norm: Norm) -> bool:
        return self.is_alive(norm) and reach.is_in_reach(self.event, norm, self.unpaired_rounds, self.rating)

    @property
    def is_too_early(self) -> bool:
        """Without the player's rating, the first few rounds say little about their chances."""
        return self.rating is None and reach.is_too_early(self.event, self.unpaired_rounds)

    def over_whole_event(self, norm: Norm) -> Norm:
        """With its conditions counted over the rounds that are still to be paired as well."""
        is_open = self.unpaired_rounds and norm.achieved is False
        return Unpaired(self.event, norm.standard, self.unpaired_rounds).so_far if is_open else norm

    @cached_property
    def lead(self) -> Norm | None:
        """The headline: the highest norm that is made or in reach, or else the lowest that is still possible."""
        alive = list(filter(self.is_alive, map(self.norm_for, self.wanted)))
        return next(filter(self.is_in_reach, alive), alive[-1] if alive else None)

    @property
    def made_below_lead(self) -> Norm | None:
        """A lower norm that is safe while the headline is about a higher one."""
        others = (self.norm_for(standard) for standard in self.wanted)
        return next((norm for norm in others if norm.achieved and self.lead and not self.lead.achieved), None)

    @property
    def featured(self) -> Norm:
        """The norm whose conditions are spelt out first."""
        return self.lead or self.norm_for(self.aim or titles.IM)

    @property
    def is_short(self) -> bool:
        """Too few rounds are listed for any norm, and nothing says whether more are coming."""
        return self.rounds is None and len(self.event.games) < self.norms[0].reading.min_games

    @property
    def rounds_to_play(self) -> list[int]:
        return [number for number, game in enumerate(self.event.games, 1) if game.result is None]

    @property
    def unplayed_rounds(self) -> list[int]:
        games = enumerate(self.event.games, 1)
        return [number for number, game in games if game.result and not game.result.is_played]

    @property
    def unrated_rounds(self) -> list[int]:
        return [board.round for board in self.norms[0].reading.boards if not self.event.games[board.round - 1].opponent]

    def doubts(self, row_numbers: Sequence[int]) -> list[str]:
        """What the verdict rests on, and the arbiter might see differently."""
        games, doubts = self.event.games, []
        codes = {self.event.federation, *(game.federation for game in games)}
        if strange := sorted(code for code in codes if code and code not in FEDERATIONS):
            doubts.append(
                _(
                    "We do not know these as FIDE country codes: {codes}. Each was counted as a separate "
                    "federation, so check them. For example, FIDE writes GER, not DEU.",
                    codes=text.listed(strange),
                )
            )
        if not any(game.title for game in games):
            doubts.append(
                _(
                    "None of your opponents has a title here. Enter their titles, because for a norm at least half of "
                    "them must have one."
                )
            )
        if unrated := [row_numbers[number - 1] for number in self.unrated_rounds if games[number - 1].title]:
            doubts.append(
                ngettext(
                    "A titled opponent has no rating in round {rounds}, and so counts as 1400. Check it.",
                    "A titled opponent has no rating in rounds {rounds}, and so counts as 1400. Check it.",
                    len(unrated),
                    rounds=text.listed(unrated),
                )
            )
        if self.lead and self.lead.reading.has_free_point and any(game.result is Result.BYE for game in games):
            doubts.append(
                _(
                    "Your bye only counts as the ninth game if the pairings gave it to you. A bye that you asked "
                    "for does not count, and nor does a free round in a round robin."
                )
            )
        return doubts

    @property
    def table_games(self) -> int:
        """The length for which the score-needed table is shown."""
        return max(self.featured.figures.games + self.unpaired_rounds, self.norms[0].reading.min_games)

    @property
    def thresholds(self) -> list[tuple[Fraction, list[int]]]:
        return titles.thresholds(self.table_games)


def compute(form: NormForm) -> NormResult:
    games = tuple(map(NormGame, form.opp.data, form.res.data, form.title.data, form.opp_fed.data))
    event = NormEvent(games, form.fed.data, form.format.value, form.exempt.value, form.min_games.value)
    return NormResult(event, form.aim.data, form.rounds.data)


def headline(result: NormResult) -> str:
    lead = result.lead
    if result.is_short and lead is None:
        return _(
            "A norm needs {needed} rounds, and this event has {entered} so far",
            entered=len(result.event.games),
            needed=result.featured.reading.min_games,
        )
    if lead is None:
        return (
            _("These games do not make the {title} norm", title=title_name(result.aim.title))
            if result.aim
            else _("These games do not make a GM or IM norm")
        )
    title = title_name(lead.standard.title)
    if lead.standard.title in result.unpaired and not lead.route:
        if result.is_too_early:
            return _("It is too early to say whether the {title} norm is possible", title=title)
        if not result.is_in_reach(lead):
            return _("The {title} norm is very unlikely", title=title)
        return _("The {title} norm is still possible", title=title)
    if lead.route and not lead.route.points:
        return _("The {title} norm only needs the remaining games to be played", title=title)
    if lead.route:
        return _(
            "The {title} norm still needs {points_with_unit}",
            title=title,
            points_with_unit=text.points_with_unit(lead.route.points),
        )
    if lead.achieved:
        return _(
            "These games make the {title} norm, with a performance of {performance}",
            title=title,
            performance=lead.figures.performance,
        )
    return _("For {title}, the opponents’ federations still have to be checked", title=title)


def json(result: NormResult) -> dict[str, object]:
    return {
        "norms": {
            norm.standard.title: {
                "achieved": norm.achieved,
                "ignored_rounds": [board.round for board in norm.ignored],
                "games": norm.games_at_the_board,
                "average": norm.figures.average,
                "performance": norm.figures.performance,
                "score_needed": norm.figures.score_needed,
                "conditions": [{"name": each.name, "met": each.met} for each in norm.figures.conditions],
                "points_to_go": norm.points_to_go,
            }
            for norm in result.norms
        }
    }


def table(result: NormResult) -> ResultTable:
    title, achieved = pgettext("chess title", "Title"), pgettext("of a norm", "Achieved")
    average, needed, to_go, unmet = (
        _("Average"),
        _("Score needed"),
        _("Points to go"),
        pgettext("of a condition", "Not met"),
    )
    return ResultTable(
        (title, achieved, _("Games"), _("Score"), average, _("Performance"), needed, to_go, unmet),
        [
            (
                title_name(norm.standard.title),
                str(_ACHIEVED[norm.achieved]),
                *(norm.games_at_the_board, figures.score, figures.average, figures.performance),
                *(figures.score_needed, norm.points_to_go),
                ", ".join(str(_CONDITIONS[each.name]) for each in figures.conditions if each.met is False),
            )
            for norm in result.norms
            for figures in [norm.figures]
        ],
        (
            (average, _("The opponents’ average rating, after raising the lowest one to the minimum for this title")),
            (needed, _("The lowest score that is enough against that average")),
            (to_go, _("The fewest points that the remaining games must bring for the norm")),
            (unmet, _("The conditions for the norm that are not met")),
        ),
    )


def related(result: NormResult) -> list[Related]:
    games = result.event.games
    by_fide = Related("fide", _("See the FIDE rating change for these games"))
    return [
        by_fide,
        *to_performance(games),
        *(to_planner_after(games, result.rounds) if result.rounds != len(games) else ()),
    ]


def _rows(*rows: str) -> str:
    """Rows written as `rating result title federation`, with a dash for an empty cell."""
    return "&".join("opp={}&res={}&title={}&opp_fed={}".format(*row.replace("-", "").split(" ")) for row in rows)


def games_for_norm(card: Card) -> list[CardGame]:
    return [
        replace(game, result=Result.ZERO_BYE) if game.remark is Remark.SCORELESS else game
        for game in prefill.for_rating(card)
    ]


def adapt_card(card: Scorecard) -> Scorecard:
    rows = [{**row, "res": Result.ZERO_BYE.value} if row.get("no_norm") else row for row in card.rows]
    rounds = card.values.get("rounds", "")
    fits = rounds.isdecimal() and int(rounds) <= MOST_NORM_ROWS
    return Scorecard((card if fits else without_value(card, "rounds")).values, rows)


def from_card(card: Card, page: Mapping[str, str]) -> Prefill:
    card = prefill.without_dwzs(card)
    return prefill.for_fide(card, games_for_norm(card))


CALCULATOR = Calculator(
    slug="norm",
    name=lazy_gettext("Title norms"),
    title=lazy_gettext("Title norm calculator"),
    question=lazy_gettext("Is this a norm, and what do I need for one?"),
    definition=lazy_gettext(
        "A norm is a tournament result that is good enough to count towards a title, such as Grandmaster."
    ),
    summary=lazy_gettext("Check your games for a GM, IM, WGM or WIM norm, and see what you need from the last rounds."),
    form=NormForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    from_card=from_card,
    card_page=CardPage(adapt=adapt_card),
    prose_figures=lambda: {"standards": titles.STANDARDS, "im": titles.IM},
    examples=(
        Example(
            lazy_gettext("5½ out of 8, before the last round"),
            "fed=NOR&"
            + _rows(
                "2470 1 IM GER",
                "2150 1 - FRA",
                "2410 1 IM POL",
                "2570 0.5 GM IND",
                "2340 1 FM GER",
                "2380 0.5 IM FRA",
                "2675 0 GM POL",
                "2540 0.5 GM IND",
                "2695 - GM ESP",
            ),
            lazy_gettext(
                "A player has 5½ points from games against 2470, 2150, 2410, 2570, 2340, 2380, 2675 and 2540, and "
                "plays someone rated 2695 next."
            ),
        ),
        Example(
            lazy_gettext("A good score, but too few titled opponents"),
            "fed=ENG&"
            + _rows(
                "2310 1 - ENG",
                "2405 0.5 IM FRA",
                "2290 1 - ENG",
                "2350 1 CM NED",
                "2480 0.5 GM ESP",
                "2330 1 - ENG",
                "2395 0.5 FM GER",
                "2360 1 - NED",
                "2440 0 IM FRA",
            ),
        ),
        Example(
            lazy_gettext("An IM norm, when one win is left out"),
            "fed=IND&"
            + _rows(
                "1620 1 - IND",
                "1750 1 - IND",
                "2510 0.5 GM UZB",
                "2430 0.5 IM IND",
                "2465 0 IM KAZ",
                "2380 1 FM IND",
                "2540 0.5 GM ARM",
                "2410 0.5 IM IRI",
                "2455 0.5 IM IND",
                "2390 1 FM MGL",
            ),
        ),
    ),
)
