"""/first-rating: a first FIDE rating."""

from dataclasses import dataclass

from app.calculations.first_rating import EventGame, FirstRating, Outlook, first_rating, outlook
from app.calculations.games import LeftOut, Result
from app.calculations.performance import performance
from app.calculators.calculator import Calculator, Cell, Example, Related, Table
from app.calculators.with_games import with_same_games
from app.display import text
from app.forms.fields import Parameter
from app.forms.games import opponent_column, result_column
from app.forms.kinds import FIDE_RULES, Whole
from app.forms.table import Column, TableForm


class FirstRatingForm(TableForm):
    opp = opponent_column()
    res = result_column()
    event = Column("Event number", Whole(1, 200), blank="1", is_rare=True)
    rules = Parameter("Rules", FIDE_RULES, default="fide-2026")

    def check_together(self) -> None:
        latest = 1
        for row, event in zip(self.filled_rows, self.event.values, strict=True):
            if event is None and latest > 1:
                self.event.refuse_row(row, f"enter it, since the row above is from event {latest}.")
            latest = event or latest


@dataclass(frozen=True)
class FirstRatingResult:
    games: tuple[EventGame, ...]
    so_far: FirstRating
    outlook: Outlook | None

    @property
    def total(self) -> int:
        return sum(self.so_far.opponents)

    @property
    def is_first_event_open(self) -> bool:
        """It has no points yet, but a game is left in which to save it."""
        dropped = zip(self.games, self.so_far.left_out, strict=True)
        events = {game.event for game, reason in dropped if reason is LeftOut.POINTLESS_FIRST_EVENT}
        return any(game.event in events and game.result is None and not game.left_out for game in self.games)

    @property
    def has_events(self) -> bool:
        return any(game.event != 1 for game in self.games)


def compute(form: FirstRatingForm) -> FirstRatingResult:
    games = tuple(map(EventGame, form.opp.values, form.res.values, (event or 1 for event in form.event.values)))
    return FirstRatingResult(games, first_rating(games), outlook(games))


def headline(result: FirstRatingResult) -> str:
    so_far = result.so_far
    if result.is_first_event_open:
        return "Half a point needed for the first event to count"
    if so_far.games_needed:
        return f"{text.counted(so_far.games_needed, 'more game')} needed for a first rating"
    score = f"{text.points(so_far.score)}/{len(so_far.opponents)}"
    return (
        f"First rating {so_far.rating} for {score}" if so_far.published else f"{so_far.rating} for {score}: below 1400"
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


def table(result: FirstRatingResult) -> Table:
    so_far = result.so_far
    rows: list[list[Cell]] = [
        [number, game.event, game.opponent, game.result or "to play", reason, None, None, None]
        for number, (game, reason) in enumerate(zip(result.games, so_far.left_out, strict=True), 1)
    ]
    published = "yes" if so_far.published else "no"
    rows.append(["Total", None, None, so_far.score, None, so_far.rating, published, so_far.games_needed])
    return Table(("Row", "Event", "Opponent", "Result", "Not counted", "Rating", "Published", "Games needed"), rows)


def related(result: FirstRatingResult) -> list[Related]:
    return with_same_games("first-rating", result.games)


def prose_figures() -> dict[str, object]:
    strong_field = [1300, 2000, 2100, 2200, 2300]
    results = [Result.WIN] * 3 + [Result.LOSS] * 2
    return {
        "worked": first_rating([EventGame(1500 + 50 * place, each) for place, each in enumerate(results)]),
        "perfect": first_rating([EventGame(opponent, Result.WIN) for opponent in strong_field]),
        "perfect_tpr": performance(strong_field, 5).tpr,
    }


CALCULATOR = Calculator(
    slug="first-rating",
    name="First FIDE rating",
    title="First FIDE rating calculator",
    question="When do I get a FIDE rating, and what will it be?",
    summary="Your first rating by the rules of 2024, how many games you still need, and what to score in them.",
    form=FirstRatingForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    prose_figures=prose_figures,
    examples=(
        Example(
            "3/5 in a first event",
            "opp=1500&res=1&opp=1550&res=1&opp=1600&res=1&opp=1650&res=0&opp=1700&res=0",
        ),
        Example("1/3, and two games short", "opp=1500&res=1&opp=1550&res=0&opp=1600&res=0"),
        Example("Not yet 1400", "opp=1450&res=0.5&opp=1480&res=0&opp=1420&res=0&opp=1510&res=0&opp=1440&res=0"),
        Example(
            "A first event with no points",
            "opp=1900&res=0&event=1&opp=1750&res=0&event=1&opp=1620&res=1&event=2&opp=1710&res=0.5&event=2"
            "&opp=1680&res=0&event=2&opp=1590&res=1&event=2&opp=1740&res=&event=2",
        ),
    ),
)
