"""Where a player can finish after a round that has been paired.

Boards are independent, and each puts none, one or two rivals above a score. So every figure takes one pass over them.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple

from app.calculations.games import Result
from app.calculations.odds import WHITES_EDGE, Chances, game_chances

WIN_DRAW_LOSS = (Result.WIN, Result.DRAW, Result.LOSS)
# Two unrated players draw as often as two club players of this rating do.
_USUAL_RATING = 1500


class Ending(NamedTuple):
    """One way in which a board can end."""

    chance: float
    # By player's number, the points after the round.
    points: Mapping[int, int]


# The endings that are still possible. A bye, or a game that is over, has only one.
Board = Sequence[Ending]


def board_chances(first: int | None, second: int | None, *, is_first_white: bool) -> Chances:
    """For the first of two ratings. An unrated player is taken as level with their opponent."""
    edge = WHITES_EDGE if is_first_white else 0
    return game_chances(first or second or _USUAL_RATING, second or first or _USUAL_RATING, edge)


def _added(chances: Sequence[float], counts: Sequence[int], board: Board) -> list[float]:
    """The chance of each number of rivals, with one more board. Numbers beyond the list's end are of no interest."""
    added = [0.0] * len(chances)
    for count, ending in zip(counts, board, strict=True):
        for before, chance in enumerate(chances[: max(0, len(chances) - count)]):
            added[before + count] += chance * ending.chance
    return added


class Above:
    """How many rivals finish with at least so many points, and whether that is fewer than `places`."""

    def __init__(self, boards: Sequence[Board], rivals: Collection[int], points: int, places: int) -> None:
        # For each ending of each board.
        self.counts = [
            [sum(number in rivals and own >= points for number, own in ending.points.items()) for ending in board]
            for board in boards
        ]
        self.fewest, self.most = sum(map(min, self.counts)), sum(map(max, self.counts))
        self.is_possible, self.is_sure = self.fewest < places, self.most < places
        self._room = places - self.fewest
        # By the board's place, how many more than its fewest each ending gives, where that varies and can matter.
        self._extra = {
            place: [count - min(counts) for count in counts]
            for place, counts in enumerate(self.counts)
            if min(counts) < max(counts) and self.is_possible and not self.is_sure
        }
        self._boards = boards

    def _running(self, places: Sequence[int]) -> list[list[float]]:
        """The chance of each number of extra rivals: before these boards, and after each of them."""
        running = [[1.0] + [0.0] * (self._room - 1)]
        for place in places:
            running.append(_added(running[-1], self._extra[place], self._boards[place]))
        return running

    @cached_property
    def chance(self) -> float:
        return min(1.0, sum(self._running(list(self._extra))[-1])) if self._extra else float(self.is_possible)

    def chances_by_ending(self) -> Iterator[tuple[int, list[float]]]:
        """The place of each board that can change `chance`, with what that becomes after each of its endings."""
        places = list(self._extra)
        befores, afters = self._running(places), self._running(places[::-1])[::-1]
        for place, before, after in zip(places, befores, afters[1:], strict=False):
            at_most = list(accumulate(after))
            rooms = (self._room - extra for extra in self._extra[place])
            yield place, [sum(before[n] * at_most[room - 1 - n] for n in range(room)) for room in rooms]

    def allowed_endings(self, place: int) -> list[int]:
        """The endings of a board after which the goal can still be reached."""
        counts = self.counts[place]
        return [ending for ending, count in enumerate(counts) if count - min(counts) < self._room]


@dataclass(frozen=True)
class Prospects:
    """What follows from one result of the player's own. `boards` has only that ending for their board."""

    boards: Sequence[Board]
    rivals: Collection[int]
    points: int
    places: int

    @cached_property
    def ahead(self) -> Above:
        return Above(self.boards, self.rivals, self.points + 1, self.places)

    @cached_property
    def level_or_ahead(self) -> Above:
        return Above(self.boards, self.rivals, self.points, self.places)

    @property
    def best_place(self) -> int:
        return self.ahead.fewest + 1

    @property
    def worst_place(self) -> int:
        return self.level_or_ahead.most + 1

    @cached_property
    def tiebreak_rivals(self) -> list[int]:
        """Those who can finish level with the player, when a tiebreak could then decide the goal."""
        if self.ahead.chance - self.level_or_ahead.chance < 1e-12:
            return []
        level = (
            number
            for place, board in enumerate(self.boards)
            for ending in self.ahead.allowed_endings(place)
            for number, points in board[ending].points.items()
            if points == self.points and number in self.rivals
        )
        return list(dict.fromkeys(level))

    @property
    def deciding_board(self) -> tuple[int, list[int]] | None:
        """The place of a board and its good endings, if a share of the goal depends on that board alone."""
        varying = [place for place, counts in enumerate(self.ahead.counts) if min(counts) < max(counts)]
        if len(varying) != 1 or self.ahead.is_sure or not self.ahead.is_possible:
            return None
        return varying[0], self.ahead.allowed_endings(varying[0])


class Stake(NamedTuple):
    # Among the boards.
    place: int
    best_endings: list[int]


def boards_that_matter(prospects: Sequence[Prospects]) -> list[Stake]:
    """Those that move the chances most come first. Each of the player's own results counts equally."""
    gains: dict[int, list[float]] = {}
    for above in (count for each in prospects for count in (each.ahead, each.level_or_ahead)):
        for place, chances in above.chances_by_ending():
            sums = gains.get(place, [0.0] * len(chances))
            gains[place] = [gain + chance - above.chance for gain, chance in zip(sums, chances, strict=True)]

    def spread(place: int) -> float:
        endings = prospects[0].boards[place]
        return round(sum(each.chance * gain**2 for each, gain in zip(endings, gains[place], strict=True)), 12)

    return [
        Stake(place, [ending for ending, gain in enumerate(gains[place]) if max(gains[place]) - gain < 1e-12])
        for place in sorted(gains, key=lambda place: (-spread(place), place))
        if max(gains[place]) - min(gains[place]) >= 1e-12
    ]
