"""Links between the calculators that take the same games. A link carries all that its figure needs."""

from collections.abc import Sequence

from app.calculations.fide_rating import RatingChange, rating_change, usual_k
from app.calculations.games import Game
from app.calculations.performance import Performance, performance
from app.calculations.rounding import half_up
from app.calculations.titles import NORM_GAMES, WIM
from app.calculators.calculator import Related
from app.display import text
from app.forms.fields import Pairs
from app.forms.games import games_pairs
from app.forms.numbers import write_number
from app.i18n import _
from app.importing.prefill import known
from app.limits import MOST_NORM_ROWS, MOST_PLANNED_ROUNDS, MOST_TOURNAMENT_ROUNDS

_FIDE_KS = (10, 20, 40)


def fide_k_for(k: float, rating: int) -> int:
    """The K at which a plain Elo page quotes FIDE: its own if FIDE has it, or else the usual one for the rating."""
    return int(k) if k in _FIDE_KS else usual_k(rating)


def fide_pairs(rating: int, k: float) -> Pairs:
    """A K that the page only assumed is left for /fide to work out, so that it does not arrive as entered."""
    return [("rating", str(rating)), ("k", str(int(k)))] if k in _FIDE_KS else [("rating", str(rating))]


def _rated(games: Sequence[Game]) -> tuple[list[int], float]:
    """The opponents and the score of the games that a performance rests on."""
    played = [(game.opponent, game.result) for game in games if game.opponent and game.result and game.result.is_played]
    return [opponent for opponent, _ in played], sum(result.halves for _, result in played) / 2


def performance_pairs(games: Sequence[Game]) -> Pairs:
    return _performance_pairs(*_rated(games))


def _performance_pairs(opponents: Sequence[int], score: float) -> Pairs:
    return [("opponents", " ".join(map(str, opponents))), ("score", write_number(score))] if opponents else []


def to_performance(
    games: Sequence[Game],
    rating: int | None = None,
    total: RatingChange | None = None,
    known: Performance | None = None,
) -> list[Related]:
    """/tpr quotes a change for any rating, so the rating goes along only where that change would be `total`'s."""
    opponents, score = _rated(games)
    if not opponents:
        return []
    pairs = _performance_pairs(opponents, score)
    if rating and total and total.k and rating_change(rating, opponents, score, k=total.k).change == total.change:
        pairs.append(("rating", str(rating)))
        if total.k != usual_k(rating):
            pairs.append(("k", str(total.k)))
    return [
        Related(
            "tpr",
            _(
                "See why the performance is {performance}",
                performance=text.fixed((known or performance(opponents, score)).tpr),
            ),
            pairs,
        )
    ]


def to_fide(games: Sequence[Game], rating: int, k: float, total: RatingChange) -> Related:
    label = _("See how FIDE works out {change}, with K = {k}", change=text.fide_change(total.change), k=total.k)
    return Related("fide", label, [*fide_pairs(rating, k), *games_pairs(games)])


def to_planner(played: int, score: float, rounds: int | None = None) -> list[Related]:
    so_far = known(rounds=rounds, played=played, score=write_number(score))
    return [Related("planner", _("Plan the rounds that are left"), so_far)] if 0 < played < MOST_PLANNED_ROUNDS else []


def to_planner_after(games: Sequence[Game], rounds: int | None = None) -> list[Related]:
    results = [game.result for game in games if game.result]
    return to_planner(len(results), sum(result.halves for result in results) / 2, rounds)


def to_tournament(rounds: int) -> list[Related]:
    return (
        [Related("tournament", _("Follow the whole event, round by round"))] if rounds <= MOST_TOURNAMENT_ROUNDS else []
    )


def to_norm(games: Sequence[Game]) -> list[Related]:
    """Only for an event that is well under way, and at the level of the lowest norm."""
    opponents, score = _rated(games)
    if not NORM_GAMES // 2 < len(opponents) <= len(games) <= MOST_NORM_ROWS:
        return []
    is_strong = half_up(sum(opponents) / len(opponents)) >= WIM.lowest_average
    is_thinkable = is_strong and performance(opponents, score).tpr >= WIM.performance
    return [Related("norm", _("Check these games for a title norm"))] if is_thinkable else []
