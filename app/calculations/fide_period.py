"""One monthly period of FIDE rating, game by game (B.02, and its rapid and blitz chapter)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache

from app.calculations.fide_rating import RatingChange, Speed, counted_gap, total_change
from app.calculations.fide_tables import expected_hundredths
from app.calculations.games import Game, LeftOut
from app.calculations.performance import Performance, performance

# Rapid and blitz 7.3.1, from 1 December 2024.
_UNRATED_GAP = 600
_UNRATED_GAP_APPLIES_ABOVE = 2600


@dataclass(frozen=True)
class PeriodGame(Game):
    # The player's rating when this game's event began, if it was not the latest one.
    own: int | None = None
    event: int = 1


@dataclass(frozen=True)
class GameWorking:
    game: PeriodGame
    left_out: LeftOut | None
    gap: int | None = None
    is_gap_capped: bool = False
    expected: Fraction | None = None
    # None unless the game counts and has been played.
    change: Fraction | None = None


@dataclass(frozen=True)
class Prospect:
    """The period's total if the games still to play bring these points."""

    points: Fraction
    total: RatingChange


@dataclass(frozen=True)
class EventTotal:
    """One event's share of a period, at the period's K. Only the period's sum is rounded (8.3.4)."""

    event: int
    change: Fraction
    performance: Performance | None


@dataclass(frozen=True)
class Period:
    total: RatingChange
    games: tuple[GameWorking, ...]
    performance: Performance | None
    outlook: tuple[Prospect, ...]

    @property
    def games_to_play(self) -> int:
        return len(self.outlook) // 2

    @cached_property
    def events(self) -> list[EventTotal]:
        by_event: dict[int, list[GameWorking]] = {}
        for row in self.games:
            by_event.setdefault(row.game.event, []).append(row)
        return [_event_total(event, by_event[event]) for event in sorted(by_event)]

    def points_for(self, target: int) -> Fraction | None:
        """The fewest points from the games still to play that end the period on `target` or more."""
        return next((each.points for each in self.outlook if each.total.new_rating >= target), None)


@lru_cache(maxsize=4096)
def _in_hundredths(hundredths: int) -> Fraction:
    """Fractions are slow to make, and the table has only so many values."""
    return Fraction(hundredths, 100)


def _event_total(event: int, rows: Sequence[GameWorking]) -> EventTotal:
    rated = [row.game for row in rows if row.change is not None]
    opponents = [game.opponent for game in rated if game.opponent]
    score = Fraction(sum(game.result.halves for game in rated if game.result), 2)
    change = sum((row.change for row in rows if row.change), Fraction(0))
    return EventTotal(event, change, performance(opponents, score) if opponents else None)


def _left_out(game: PeriodGame, rating: int, speed: Speed) -> LeftOut | None:
    if (reason := game.left_out) or game.opponent is None or speed == Speed.STANDARD:
        return reason
    is_wide = abs(rating - game.opponent) >= _UNRATED_GAP
    return LeftOut.WIDE_GAP if is_wide and max(rating, game.opponent) > _UNRATED_GAP_APPLIES_ABOVE else None


def period_total(
    rating: int, games: Sequence[PeriodGame], *, k: int, speed: Speed = Speed.STANDARD
) -> tuple[RatingChange, Performance | None]:
    """The `total` and `performance` of `rate_period` alone, for when a whole field is rated and no working is shown."""
    opponents, halves, expected = [], 0, 0
    for game in games:
        if game.opponent and game.result and not _left_out(game, own := game.own or rating, speed):
            opponents.append(game.opponent)
            halves += game.result.halves
            expected += expected_hundredths(counted_gap(own, game.opponent, speed=speed))
    total = total_change(rating, halves, expected, k=k, games=len(opponents))
    return total, performance(opponents, total.score) if opponents else None


def rate_period(
    rating: int, games: Sequence[PeriodGame], *, k: int, speed: Speed = Speed.STANDARD, other_games: int = 0
) -> Period:
    """Rate a period's games. `other_games` are rated in it too, and count only toward the 700 limit.

    >>> from app.calculations.games import Result
    >>> games = [PeriodGame(1654, Result.WIN), PeriodGame(1939, Result.WIN), PeriodGame(1823, None)]
    >>> [float(each.total.change) for each in rate_period(1682, games, k=20).outlook]
    [19.4, 29.4, 39.4]
    """
    reasons = [_left_out(game, game.own or rating, speed) for game in games]
    gaps: dict[int, int] = {}
    opponents, halves, expected, expected_ahead = [], 0, 0, 0
    for row, game in enumerate(games):
        if reasons[row] or game.opponent is None:
            continue
        gaps[row] = counted_gap(game.own or rating, game.opponent, speed=speed)
        if game.result is None:
            expected_ahead += expected_hundredths(gaps[row])
        else:
            opponents.append(game.opponent)
            halves += game.result.halves
            expected += expected_hundredths(gaps[row])
    total = total_change(rating, halves, expected, k=k, games=len(opponents) + other_games)

    def working(row: int, game: PeriodGame) -> GameWorking:
        if row not in gaps or game.opponent is None:
            return GameWorking(game, reasons[row])
        hundredths = expected_hundredths(gaps[row])
        change = _in_hundredths(total.k * (50 * game.result.halves - hundredths)) if game.result else None
        is_capped = gaps[row] != (game.own or rating) - game.opponent
        return GameWorking(game, None, gaps[row], is_capped, _in_hundredths(hundredths), change)

    def prospect(more: int) -> Prospect:
        ahead = total_change(rating, halves + more, expected + expected_ahead, k=k, games=len(gaps) + other_games)
        return Prospect(Fraction(more, 2), ahead)

    to_play = len(gaps) - len(opponents)
    return Period(
        total=total,
        games=tuple(working(row, game) for row, game in enumerate(games)),
        performance=performance(opponents, total.score) if opponents else None,
        outlook=tuple(map(prospect, range(2 * to_play + 1))) if to_play else (),
    )


def ratings_for_whole_events(owns: Sequence[int | None], events: Sequence[int]) -> list[int | None]:
    """The player's own rating for each game. One that is missing is the nearest given in its event, above first.

    >>> ratings_for_whole_events([None, 1850, None, None], [1, 1, 1, 2])
    [1850, 1850, 1850, None]
    """
    given = [(event, own) for event, own in zip(events, owns, strict=True) if own]
    nearest, filled = dict(reversed(given)), []
    for event, own in zip(events, owns, strict=True):
        if own:
            nearest[event] = own
        filled.append(nearest.get(event))
    return filled
