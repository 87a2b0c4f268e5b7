"""/norm: GM, IM, WGM and WIM norms."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache

from app.calculations import titles
from app.calculations.federations import FEDERATIONS
from app.calculations.games import Result
from app.calculations.norms import Format, Norm, NormEvent, NormGame, check_norm
from app.calculators.calculator import Calculator, Example, Related, Table
from app.calculators.with_games import MOST_NORM_ROWS, with_same_games
from app.display import text
from app.forms.fields import Parameter
from app.forms.games import TITLE, Federation, opponent_column, result_column
from app.forms.kinds import FIDE_RULES, YES_OR_NO, Choice, Option, named_choice
from app.forms.table import Column, TableForm


class NormForm(TableForm):
    most_rows = MOST_NORM_ROWS
    blank_rows = titles.NORM_GAMES

    fed = Parameter("Your federation", Federation(), hint="Three letters, such as NOR.")
    opp = opponent_column("Rating")
    res = result_column()
    title = Column("Title", TITLE, blank="None")
    opp_fed = Column("Federation", Federation(), heading="Fed.")
    format = Parameter(
        "Format",
        named_choice({each: each.replace("-", " ").capitalize() for each in Format}),
        default=Format.SWISS,
    )
    exempt = Parameter(
        "Exempt from the federation rules?",
        YES_OR_NO,
        default=False,
        hint="Some national championships, zonals and large international Swisses are. Ask the arbiter.",
    )
    min_games = Parameter(
        "Games required",
        Choice(*(Option(str(games), str(games), games) for games in (9, 8, 7))),
        default=titles.NORM_GAMES,
        hint="8 in the World Cup; 7 in world or continental team and club championships of 7 to 9 rounds.",
    )
    rules = Parameter("Rules", FIDE_RULES, default="fide-2026")


@dataclass(frozen=True)
class NormResult:
    event: NormEvent
    norms: tuple[Norm, ...]

    @property
    def lead(self) -> Norm | None:
        """The highest norm that is made or still possible."""
        return next((norm for norm in self.norms if norm.points_to_go is not None), None)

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

    @property
    def doubts(self) -> list[str]:
        """What the verdict rests on, and the arbiter might see differently."""
        games, doubts = self.event.games, []
        codes = {self.event.federation, *(game.federation for game in games)}
        if strange := sorted(code for code in codes if code and code not in FEDERATIONS):
            doubts.append(
                f"Not known as a FIDE code: {text.listed(strange)}. Each was counted as a federation of its own, "
                "so check it. FIDE writes GER, not DEU."
            )
        if not any(game.title for game in games):
            doubts.append("No opponent has a title here. Enter their titles: a norm needs half of them titled.")
        if unrated := [number for number in self.unrated_rounds if games[number - 1].title]:
            doubts.append(
                f"A titled opponent has no rating in {text.rounds(unrated)}, and so counts as 1400. Check it."
            )
        if self.lead and self.lead.reading.has_free_point and any(game.result is Result.BYE for game in games):
            doubts.append(
                "The bye stands in for a ninth game only if the pairing gave it. "
                "One that you asked for does not, and nor does a round robin’s free round."
            )
        return doubts

    @property
    def table_games(self) -> int:
        """The length for which the score-needed table is shown."""
        return max((self.lead or self.norms[0]).figures.games, self.norms[0].reading.min_games)

    @property
    def thresholds(self) -> list[tuple[Fraction, list[int]]]:
        return _thresholds(self.table_games)


_thresholds = cache(titles.thresholds)


def compute(form: NormForm) -> NormResult:
    games = tuple(map(NormGame, form.opp.values, form.res.values, form.title.values, form.opp_fed.values))
    event = NormEvent(games, form.fed.data, form.format.value, form.exempt.value, form.min_games.value)
    return NormResult(event, tuple(check_norm(event, standard) for standard in titles.STANDARDS))


def headline(result: NormResult) -> str:
    lead = result.lead
    if lead is None:
        return "No norm"
    title = lead.standard.title
    if lead.route:
        return f"{title} norm: {text.counted(lead.route.points, 'point')} to go"
    if lead.achieved:
        return f"{title} norm, with a performance of {lead.figures.performance}"
    return f"{title}: federations still to check"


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


def table(result: NormResult) -> Table:
    return Table(
        (
            "Title",
            "Achieved",
            "Games",
            "Score",
            "Average",
            "Performance",
            "Score needed",
            "Points to go",
            "Not met",
        ),
        [
            (
                norm.standard.title,
                {True: "yes", False: "no", None: "federations unknown"}[norm.achieved],
                *(norm.games_at_the_board, figures.score, figures.average, figures.performance),
                *(figures.score_needed, norm.points_to_go),
                ", ".join(each.name.replace("_", " ") for each in figures.conditions if each.met is False),
            )
            for norm in result.norms
            for figures in [norm.figures]
        ],
    )


def related(result: NormResult) -> list[Related]:
    return with_same_games("norm", result.event.games)


def _rows(*rows: str) -> str:
    """Rows written as `rating result title federation`, with a dash for an empty cell."""
    return "&".join("opp={}&res={}&title={}&opp_fed={}".format(*row.replace("-", "").split(" ")) for row in rows)


CALCULATOR = Calculator(
    slug="norm",
    name="Title norms",
    title="Title norm calculator",
    question="Is this a norm, and what do I need for one?",
    summary="GM, IM, WGM and WIM norms at once, with every condition checked and what the last rounds must bring.",
    form=NormForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    prose_figures=lambda: {"standards": titles.STANDARDS, "im": titles.IM},
    examples=(
        Example(
            "5½/8, before the last round",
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
        ),
        Example(
            "The performance, but too few titles",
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
            "An IM norm, once a win is ignored",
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
