"""Whether a norm that is still possible is realistically in reach. This is a rule of thumb, and none of FIDE's."""

from fractions import Fraction

from app.calculations.norms.event import NormEvent, readings
from app.calculations.norms.unpaired import Unpaired
from app.calculations.norms.verdict import Norm
from app.calculations.odds import chance_of_at_least
from app.calculations.performance import performance

_LEAST_CHANCE = 0.03
# A few games say little about a player, so their performance is steadied by draws at their own level.
# Without a rating that level is their opponents' average, which deserves less weight.
_DRAWS_AT_OWN_RATING, _DRAWS_AT_THE_AVERAGE = 12, 4
# Later opponents may be this much stronger than any so far.
_ROOM_ABOVE_THE_STRONGEST = 150
# The first half of a Swiss does not show how strong its top players are.
_STRONGEST_IN_AN_OPEN = 2600
_FIELDS_TRIED, _STEP = 6, 100


def _strength(event: NormEvent, rating: int | None) -> int:
    boards = readings(event)[0].boards
    level = rating or sum(board.rating for board in boards) // len(boards)
    played = [board for board in boards if board.halves is not None]
    draws = _DRAWS_AT_OWN_RATING if rating else _DRAWS_AT_THE_AVERAGE
    halves = sum(board.halves or 0 for board in played) + draws
    return performance([board.rating for board in played] + [level] * draws, Fraction(halves, 2)).tpr


def is_too_early(event: NormEvent, unpaired_rounds: int) -> bool:
    return len(event.games) < unpaired_rounds


def is_in_reach(event: NormEvent, norm: Norm, unpaired_rounds: int = 0, rating: int | None = None) -> bool:
    """Whether the player has a fair chance, against opponents whom the event is likely to offer."""
    boards = readings(event)[0].boards
    if norm.achieved is not False or not boards:
        return norm.achieved is not False or bool(unpaired_rounds)
    strength, paired = _strength(event, rating), [board.rating for board in boards if board.halves is None]
    if norm.route and chance_of_at_least(norm.route.points, strength, paired) >= _LEAST_CHANCE:
        return True
    strongest = max(board.rating for board in boards) + _ROOM_ABOVE_THE_STRONGEST
    if is_too_early(event, unpaired_rounds):
        strongest = max(strongest, _STRONGEST_IN_AN_OPEN)
    unpaired = Unpaired(event, norm.standard, unpaired_rounds)
    for field in range(strongest, strongest - _FIELDS_TRIED * _STEP, -_STEP) if unpaired_rounds else ():
        if (points := unpaired.points_against(field)) is None:
            return False
        if chance_of_at_least(points, strength, [*paired, *[field] * unpaired_rounds]) >= _LEAST_CHANCE:
            return True
    return False
