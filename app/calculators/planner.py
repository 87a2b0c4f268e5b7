"""/planner: what is needed from the rounds left."""

from dataclasses import asdict, dataclass
from fractions import Fraction

from app.calculations.planner import Plan, Status, plan
from app.calculations.scores import DRAW, LOSS, WIN
from app.calculators.calculator import Calculator, Example, Related, Table
from app.display import text
from app.display.charts import Chart, Plot, whole_axis
from app.forms.fields import Parameter
from app.forms.form import QueryForm
from app.forms.kinds import Points, Whole
from app.forms.numbers import write_number

MOST_ROUNDS = 100


class PlannerForm(QueryForm):
    rounds = Parameter("Total rounds", Whole(1, MOST_ROUNDS), required=True)
    played = Parameter("Rounds played", Whole(0, MOST_ROUNDS), required=True)
    score = Parameter("Score so far", Points(0, MOST_ROUNDS), required=True, hint="1 per win, ½ per draw.")
    target = Parameter(
        "Target score", Points(0, 10_000), required=True, hint="A norm, a prize or a personal goal."
    )

    def check_together(self) -> None:
        rounds, played, score = self.rounds.data, self.played.data, self.score.data
        if played is None:
            return
        if rounds is not None and played > rounds:
            self.played.refuse(f"the event has {text.counted(rounds, 'round')}. Enter {rounds} or fewer.")
        if score is not None and score > played:
            self.score.refuse(
                f"{text.counted(score, 'point')} cannot come from {text.counted(played, 'round')}. "
                f"Enter {played} at most, or correct the rounds played."
            )


@dataclass(frozen=True)
class NextRound:
    name: str
    report: str
    plan: Plan


@dataclass(frozen=True)
class PlannerResult:
    plan: Plan
    next_round: tuple[NextRound, ...]

    @property
    def chart(self) -> Chart:
        now = self.plan
        score, target, best = float(now.score), float(now.target), float(now.best_score)
        plot = Plot(
            whole_axis("Round", now.played, now.rounds, text.fixed),
            whole_axis("Score", min(score, target), max(best, target), text.fixed),
        )
        lines = [
            plot.line("Target", "level", [(now.played, target), (now.rounds, target)]),
            plot.line("Best case", "other", [(now.played, score), (now.rounds, best)]),
        ]
        if now.status is Status.REACHABLE:
            lines.append(plot.line("Needed pace", "main", [(now.played, score), (now.rounds, target)]))
        return Chart(plot, tuple(lines), plot.marker((now.played, score), ""))


def compute(form: PlannerForm) -> PlannerResult:
    now = plan(
        rounds=form.rounds.value, played=form.played.value, score=form.score.value, target=form.target.value
    )
    results = (
        (("win", "I won", WIN), ("draw", "I drew", DRAW), ("loss", "I lost", LOSS)) if now.rounds_left else ()
    )
    return PlannerResult(
        now, tuple(NextRound(name, report, now.after(score)) for name, report, score in results)
    )


def headline(result: PlannerResult) -> str:
    now = result.plan
    goal = f"{text.points(now.target)}/{now.rounds}"
    standing = f"{text.points(now.score)}/{now.played}"
    if now.status is Status.REACHED:
        return f"{goal} reached with {standing}"
    if now.status is Status.OUT_OF_REACH:
        return f"{goal} is out of reach from {standing}"
    return f"{text.points(now.points_needed)} / {now.rounds_left} needed for {goal} from {standing}"


def json(result: PlannerResult) -> dict[str, object]:
    now = result.plan
    return {
        "rounds_left": now.rounds_left,
        "points_needed": now.points_needed,
        "required_rate": now.required_rate,
        "best_score": now.best_score,
        "status": now.status,
        "probability": None,
        "ways": [asdict(way) for way in now.ways],
        "next_round": {each.name: each.plan.status for each in result.next_round} or None,
    }


def table(result: PlannerResult) -> Table:
    now = result.plan
    rate = None if now.required_rate is None else round(now.required_rate, 4)
    summary = (now.status.replace("_", " "), now.rounds_left, now.points_needed, rate, now.best_score)
    return Table(
        ("Status", "Rounds left", "Points needed", "Required rate", "Best score", "Wins", "Draws", "Losses"),
        [(*summary, way.wins, way.draws, way.losses) for way in now.ways] or [(*summary, None, None, None)],
    )


def related(result: PlannerResult) -> list[Related]:
    now = result.plan
    so_far = [("games", str(now.played)), ("score", write_number(now.score))]
    return [
        Related("tpr", "Your performance rating so far", so_far if now.played else []),
        Related("elo", "What the next game is worth"),
    ]


def prose_figures() -> dict[str, object]:
    return {
        "for_seven": plan(rounds=9, played=6, score=4, target=7),
        "for_six_and_a_half": plan(rounds=9, played=6, score=4, target=Fraction(13, 2)),
    }


CALCULATOR = Calculator(
    slug="planner",
    name="Tournament planner",
    title="Tournament planner",
    question="What do I need from the rounds left?",
    summary="The points still needed for your target, and the wins and draws that get you there.",
    form=PlannerForm,
    compute=compute,
    headline=headline,
    json=json,
    table=table,
    related=related,
    prose_figures=prose_figures,
    examples=(
        Example("2½/4, aiming for 6/9", "rounds=9&played=4&score=2.5&target=6"),
        Example("4/6, chasing 7/9", "rounds=9&played=6&score=4&target=7"),
        Example("4/6, chasing 6½/9", "rounds=9&played=6&score=4&target=6.5"),
        Example("A weekend Swiss, before round one", "rounds=5&played=0&score=0&target=4"),
        Example("A target that has gone", "rounds=9&played=6&score=3&target=7"),
    ),
)
