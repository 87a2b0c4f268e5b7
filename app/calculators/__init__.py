"""One module for each calculator page. The menu, the routes and the contract tests all follow this list."""

from typing import Any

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

CALCULATORS: tuple[Calculator[Any, Any], ...] = (
    elo.CALCULATOR,
    planner.CALCULATOR,
    tpr.CALCULATOR,
    tournament.CALCULATOR,
    fide.CALCULATOR,
    first_rating.CALCULATOR,
    norm.CALCULATOR,
    streak.CALCULATOR,
    last_round.CALCULATOR,
    tiebreaks.CALCULATOR,
    standings.CALCULATOR,
    club_ratings.CALCULATOR,
    us_chess.CALCULATOR,
    dwz.CALCULATOR,
    lichess.CALCULATOR,
    glicko.CALCULATOR,
)
BY_SLUG = {calculator.slug: calculator for calculator in CALCULATORS}
