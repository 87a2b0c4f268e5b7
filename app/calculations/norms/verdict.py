"""Whether an event makes a norm, and what it still takes."""

from dataclasses import dataclass
from fractions import Fraction

from app.calculations.norms.conditions import Figures, judge
from app.calculations.norms.event import Board, CountableGames, Format, NormEvent, readings
from app.calculations.norms.search import Route, Search
from app.calculations.titles import NormStandard

_MIX_CONDITIONS = ("federations", "title_holders", "senior_titles")


@dataclass(frozen=True)
class Norm:
    standard: NormStandard
    # None if only unknown federations stand in the way.
    achieved: bool | None
    reading: CountableGames
    # Over the games that make the norm, or without one over all of them.
    figures: Figures
    ignored: tuple[Board, ...] = ()
    # Unknown federations are taken to be in order here.
    route: Route | None = None
    # Enough from the games still to play, whichever of them bring the points.
    points_in_any_order: Fraction | None = None

    @property
    def points_to_go(self) -> Fraction | None:
        if self.achieved is not False:
            return Fraction(0)
        return self.route.points if self.route else None

    @property
    def games_at_the_board(self) -> int:
        return self.figures.games - self.reading.has_forfeit_as_loss


def _is_field_valid(reading: CountableGames, standard: NormStandard, event: NormEvent) -> bool | None:
    """In a round robin, ignoring wins cannot mend a field that lacks the mix (1.4.1f)."""
    if event.format == Format.SWISS:
        return True
    conditions = judge(reading.boards, standard, event, reading.min_games).conditions
    verdicts = [condition.met for condition in conditions if condition.name in _MIX_CONDITIONS]
    return False if False in verdicts else None if None in verdicts else True


def possible_searches(event: NormEvent, standard: NormStandard) -> list[tuple[CountableGames, bool | None, Search]]:
    """A search for each reading whose field may be valid, with whether it is known to be."""
    return [
        (reading, is_valid, Search(reading.boards, reading.min_games, standard, event))
        for reading in readings(event)
        if (is_valid := _is_field_valid(reading, standard, event)) is not False
    ]


def check_norm(event: NormEvent, standard: NormStandard) -> Norm:
    """Test one title's norm.

    >>> from app.calculations.games import Result
    >>> from app.calculations.norms import NormGame
    >>> from app.calculations.titles import GM
    >>> games = [NormGame(2600, Result.DRAW, "GM")] * 8 + [NormGame(2600, None, "GM")]
    >>> check_norm(NormEvent(games, is_exempt=True), GM).points_to_go
    Fraction(1, 2)
    """
    searches = possible_searches(event, standard)
    doubtful = None
    for reading, is_valid, search in searches:
        boards = search.best_norm()
        if boards is None:
            continue
        is_certain = event.is_exempt or bool(is_valid and event.federation)
        if is_certain and not event.is_exempt and any(board.federation is None for board in boards):
            known = search.best_norm(needs_federations=True)
            boards, is_certain = known or boards, known is not None
        figures = judge(boards, standard, event, reading.min_games)
        ignored = tuple(board for board in reading.boards if board not in boards)
        if is_certain:
            return Norm(standard, True, reading, figures, ignored)
        doubtful = doubtful or Norm(standard, None, reading, figures, ignored)
    if doubtful:
        return doubtful

    plain = readings(event)[0]
    figures = judge(plain.boards, standard, event, plain.min_games)
    ahead = figures.games_to_play
    # With one game ahead, the search itself is as quick as asking whether it is worth making.
    hopeful = [search for _, _, search in searches if ahead == 1 or (ahead and search.can_be_made())]
    routes = list(filter(None, (search.cheapest_route() for search in hopeful)))
    # If it is the cheapest route and counts every game ahead, then it works in any order too.
    is_in_any_order = all(len(route.counted_rounds) == ahead for route in routes)
    any_order = (
        routes if is_in_any_order else filter(None, (each.cheapest_route(in_any_order=True) for each in hopeful))
    )
    return Norm(
        standard,
        False,
        plain,
        figures,
        route=min(routes, key=lambda route: route.points, default=None),
        points_in_any_order=min((route.points for route in any_order), default=None),
    )
