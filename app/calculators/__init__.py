"""One module for each calculator page. The menu, the routes and the contract tests all follow this list."""

from typing import Any

from app.calculators import elo, planner, tpr
from app.calculators.calculator import Calculator

CALCULATORS: tuple[Calculator[Any, Any], ...] = (
    elo.CALCULATOR,
    planner.CALCULATOR,
    tpr.CALCULATOR,
)
BY_SLUG = {calculator.slug: calculator for calculator in CALCULATORS}
