"""One module for each calculator page. The menu, the routes and the contract tests all follow `MENU`."""

from typing import Any, NamedTuple

from app.calculators import (
    club_ratings,
    dwz,
    elo,
    fide,
    first_rating,
    glicko,
    last_round,
    lichess,
    norm,
    planner,
    standings,
    streak,
    tiebreaks,
    tournament,
    tpr,
    us_chess,
)
from app.calculators.calculator import Calculator
from app.i18n import LazyString, lazy_gettext


class Group(NamedTuple):
    title: LazyString
    calculators: tuple[Calculator[Any, Any], ...]


MENU = (
    Group(
        lazy_gettext("My rating"),
        (
            elo.CALCULATOR,
            fide.CALCULATOR,
            first_rating.CALCULATOR,
            us_chess.CALCULATOR,
            dwz.CALCULATOR,
            lichess.CALCULATOR,
            glicko.CALCULATOR,
            streak.CALCULATOR,
        ),
    ),
    Group(
        lazy_gettext("My tournament"),
        (
            tournament.CALCULATOR,
            planner.CALCULATOR,
            tpr.CALCULATOR,
            last_round.CALCULATOR,
            tiebreaks.CALCULATOR,
            norm.CALCULATOR,
        ),
    ),
    Group(lazy_gettext("Clubs and organisers"), (standings.CALCULATOR, club_ratings.CALCULATOR)),
)
MOST_USED = (elo.CALCULATOR, planner.CALCULATOR, tpr.CALCULATOR, tournament.CALCULATOR)
CALCULATORS = tuple(calculator for group in MENU for calculator in group.calculators)
BY_SLUG = {calculator.slug: calculator for calculator in CALCULATORS}
