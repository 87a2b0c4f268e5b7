"""Finding a norm by stopping early (1.4.1e) and by ignoring wins (1.4.1f)."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction

from app.calculations.fide_tables import dp
from app.calculations.norms.event import Board, Format, NormEvent
from app.calculations.norms.selection import RatingSystem, strongest_average
from app.calculations.titles import NormStandard, whole_percent

_WIN = 2
_NO_POOL: RatingSystem = ((), 0)


@dataclass(frozen=True)
class Route:
    """Results from the games still to play that make a norm. Better ones do too."""

    # Games that must be won, so that they can be ignored.
    rounds_to_win: tuple[int, ...]
    # Games that count, and the points needed from them in any order. Any later ones are ignored.
    counted_rounds: tuple[int, ...]
    counted_points: Fraction

    @property
    def points(self) -> Fraction:
        return len(self.rounds_to_win) + self.counted_points


@dataclass(frozen=True)
class _Stop:
    """The games up to some round, by what may be done with them."""

    fixed: list[Board]
    wins: list[Board]
    ahead: list[Board]

    def halves(self, wins_kept: int) -> int:
        return sum(board.halves or 0 for board in self.fixed) + _WIN * wins_kept


@dataclass(frozen=True)
class Search:
    boards: Sequence[Board]
    min_games: int
    standard: NormStandard
    event: NormEvent

    def _stops(self) -> Iterator[_Stop]:
        """The whole event first. Stopping just before a win is left out: ignoring that win does the same."""
        ends = [len(self.boards)]
        if self.event.format == Format.SWISS:
            earlier = range(len(self.boards) - 1, self.min_games - 1, -1)
            ends += [end for end in earlier if self.boards[end].halves != _WIN]
        for end in ends:
            boards = self.boards[:end]
            yield _Stop(
                [board for board in boards if board.halves in (0, 1)],
                [board for board in boards if board.halves == _WIN],
                [board for board in boards if board.halves is None],
            )

    def _average(
        self, kept: Sequence[Board], pools: tuple[RatingSystem, RatingSystem], at_least: int | None
    ) -> int | None:
        if at_least is None:
            return None
        return strongest_average(kept, pools, self.standard, self.event, at_least=at_least)

    def _split(
        self, kept: Sequence[Board], pool: RatingSystem, other: RatingSystem, average: int
    ) -> tuple[list[Board], list[Board]]:
        """Which of a pool to keep and which to ignore, ignoring the earliest that still allow `average`."""
        boards, to_keep = pool
        if to_keep == len(boards):
            return list(boards), []
        chosen: list[Board] = []
        for place, board in enumerate(boards):
            rest = (boards[place + 1 :], to_keep - len(chosen))
            if rest[1] and self._average([*kept, *chosen], (rest, other), average) is None:
                chosen.append(board)
        return chosen, [board for board in boards if board not in chosen]

    def best_norm(self, *, needs_federations: bool = False) -> list[Board] | None:
        """The games of the norm with the most of them, then the best performance, then the earliest ignored."""

        def is_usable(board: Board) -> bool:
            return board.federation is not None or not needs_federations

        stops = [stop for stop in self._stops() if not stop.ahead and all(map(is_usable, stop.fixed))]
        for games in range(len(self.boards), self.min_games - 1, -1):
            found = []
            for stop in stops:
                wins = (list(filter(is_usable, stop.wins)), games - len(stop.fixed))
                if 0 <= wins[1] <= len(wins[0]):
                    halves = stop.halves(wins[1])
                    needed = self.standard.average_needed(halves, games)
                    if average := self._average(stop.fixed, (wins, _NO_POOL), needed):
                        found.append((average + dp(whole_percent(halves, games)), average, stop.fixed, wins))
            if found:
                best = max(performance for performance, *_ in found)
                ways = [
                    sorted([*fixed, *self._split(fixed, wins, _NO_POOL, average)[0]])
                    for performance, average, fixed, wins in found
                    if performance == best
                ]
                return min(ways, key=lambda way: [board.round for board in self.boards if board not in way])
        return None

    def cheapest_route(self, *, in_any_order: bool = False) -> Route | None:
        """The fewest points that can make a norm; with `in_any_order`, while counting every game ahead."""
        ahead = sum(board.halves is None for board in self.boards)
        stops = [stop for stop in self._stops() if not in_any_order or len(stop.ahead) == ahead]
        fewest, best = _WIN * ahead + 1, None
        for ignored in range(1 if in_any_order else ahead + 1):
            for stop in stops:
                counted = len(stop.ahead) - ignored
                for wins_kept in range(len(stop.wins), -1, -1):
                    games, so_far = len(stop.fixed) + wins_kept + counted, stop.halves(wins_kept)
                    affordable = min(_WIN * counted, fewest - 1 - _WIN * ignored)
                    if affordable < 0 or games < self.min_games:
                        break
                    pools = (stop.ahead, counted), (stop.wins, wins_kept)
                    needed = self.standard.average_needed(so_far + affordable, games)
                    if average := self._average(stop.fixed, pools, needed):
                        more = max(0, int(2 * (self.standard.score_needed(average, games) or 0)) - so_far)
                        fewest, best = _WIN * ignored + more, (stop.fixed, pools, average, more)
        if best is None:
            return None
        fixed, pools, average, more = best
        counted_games, to_win = self._split(fixed, *pools, average)
        return Route(_rounds(to_win), _rounds(counted_games), Fraction(more, 2))

    def can_be_made(self) -> bool:
        """Whether winning every game ahead would do. It is far quicker to ask than for the cheapest route."""
        all_won = [board._replace(halves=_WIN) if board.halves is None else board for board in self.boards]
        return Search(all_won, self.min_games, self.standard, self.event).best_norm() is not None


def _rounds(boards: Sequence[Board]) -> tuple[int, ...]:
    return tuple(board.round for board in boards)
