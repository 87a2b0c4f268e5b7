"""Tiebreaks and standings: FIDE's C.07 of March 2026 and of 2024, and US Chess's rule 34E."""

from app.calculations.tiebreaks.codes import Rules, Tiebreak, usual_order
from app.calculations.tiebreaks.one_player import OwnRound, OwnTiebreaks, own_tiebreaks
from app.calculations.tiebreaks.ranking import Standing, rank
from app.calculations.tiebreaks.working import Cut, StandIn, Working

__all__ = [
    "Cut",
    "OwnRound",
    "OwnTiebreaks",
    "Rules",
    "StandIn",
    "Standing",
    "Tiebreak",
    "Working",
    "own_tiebreaks",
    "rank",
    "usual_order",
]
