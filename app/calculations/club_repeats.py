"""Which of some pasted games a club's ledger holds already, as it will when a growing sheet is pasted again."""

from collections import Counter, defaultdict, deque
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from datetime import date

from app.calculations.club_list import ClubGame

# Fewer games than this in the same order may well have been played again.
SHORTEST_RUN = 3


class _Matching:
    def __init__(self, held: Sequence[ClubGame], pasted: Sequence[ClubGame], days: Mapping[str, date]) -> None:
        self.held, self.pasted, self._days = held, pasted, days
        # The place in the ledger of each pasted game that it holds.
        self.found: dict[int, int] = {}
        self._taken: set[int] = set()

    def _match(self, pasted: int, held: int) -> None:
        self.found[pasted] = held
        self._taken.add(held)

    def by_day(self, key: Callable[[ClubGame], Hashable], held: Iterable[int]) -> None:
        """Copy for copy, so that two games between the same players on one evening stay two."""
        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for place in held:
            if place not in self._taken and (day := self._days.get(self.held[place].date)):
                waiting[day, key(self.held[place])].append(place)
        for place, game in enumerate(self.pasted):
            if place not in self.found and (copies := waiting.get((self._days.get(game.date), key(game)))):
                self._match(place, copies.popleft())

    def _may_be(self, pasted: int, held: int, *, with_result: bool = True) -> bool:
        """Two games that both have a date have been settled by it."""
        if not (0 <= pasted < len(self.pasted) and 0 <= held < len(self.held)):
            return False
        one, other = self.pasted[pasted], self.held[held]
        is_open = pasted not in self.found and held not in self._taken
        is_same = one[:2] == other[:2] and (one.result is other.result or not (with_result or other.is_deleted))
        return is_open and is_same and not (one.date in self._days and other.date in self._days)

    def _follow(self, pasted: int, held: int, step: int) -> None:
        """Go along a run. A result that differs is a part of it only if the run is at its end or goes on after."""
        while self._may_be(pasted, held, with_result=False):
            is_last = not 0 <= held + step < len(self.held)
            if not (self._may_be(pasted, held) or is_last or self._may_be(pasted + step, held + step)):
                return
            self._match(pasted, held)
            pasted, held = pasted + step, held + step

    def by_runs(self, length: int, starts: Iterable[int]) -> None:
        def run(games: Sequence[ClubGame], start: int) -> Hashable:
            return tuple(game[:3] for game in games[start : start + length])

        waiting: dict[Hashable, deque[int]] = defaultdict(deque)
        for start in starts:
            waiting[run(self.held, start)].append(start)
        for place in range(len(self.pasted) - length + 1):
            copies = waiting.get(run(self.pasted, place)) if place not in self.found else None
            while copies and not self._taken.isdisjoint(range(copies[0], copies[0] + length)):
                copies.popleft()
            if copies and all(self._may_be(place + step, copies[0] + step) for step in range(length)):
                start = copies.popleft()
                self._follow(place, start, 1)
                self._follow(place - 1, start - 1, -1)

    def as_the_last_batch(self) -> None:
        last = [place for place, game in enumerate(self.held) if game.is_latest]
        if last and len(last) < SHORTEST_RUN:
            self.by_runs(len(last), last[:1])
        if not self.found and Counter(game[:3] for game in self.pasted) == Counter(self.held[n][:3] for n in last):
            places: dict[Hashable, list[int]] = defaultdict(list)
            for place in last:
                places[self.held[place][:3]].append(place)
            for place, game in enumerate(self.pasted):
                if self._may_be(place, own := places[game[:3]].pop()):
                    self._match(place, own)


def held_games(held: Sequence[ClubGame], pasted: Sequence[ClubGame], days: Mapping[str, date]) -> dict[int, int]:
    """For each pasted game that is among `held`, perhaps with another result, its place there.

    `held` has the deleted games too, and `days` each date that can be read.
    """
    matching, everyone = _Matching(held, pasted, days), range(len(held))
    counted_first = sorted(everyone, key=lambda place: held[place].is_deleted)
    matching.by_day(lambda game: game[:3], counted_first)
    matching.by_day(lambda game: game[:2], (place for place in everyone if not held[place].is_deleted))
    matching.by_runs(SHORTEST_RUN, range(len(held) - SHORTEST_RUN + 1))
    matching.as_the_last_batch()
    return matching.found
