"""Players who are level pool the best prizes that they can win, as in US Chess's rule 32B, known from quotations."""

from collections.abc import Callable, Iterator, Sequence, Sized
from fractions import Fraction
from itertools import groupby
from typing import NamedTuple

from app.calculations.prizes.categories import Entrant
from app.calculations.prizes.effort import Effort
from app.calculations.prizes.payout import Award, PrizeList, Settlement, Tie

# By number.
_Players = frozenset[int]


class Offer(NamedTuple):
    """A prize that has not been won yet."""

    list_index: int
    place: int
    amount: int


def _cost_of_set(players: Sized) -> int:
    """The steps that one operation on a set of these players counts for. Each step covers about ten of them."""
    return 1 + len(players) // 10


def _share(offers: Sequence[Offer], players: _Players) -> Fraction:
    return Fraction(sum(offer.amount for offer in offers), len(players))


class LevelGroup:
    """Players who are level. Settling them takes what they win out of `offers`."""

    def __init__(self, members: Sequence[Entrant], lists: Sequence[PrizeList], offers: list[Offer], effort: Effort):
        self.lists, self.offers, self.effort = lists, offers, effort
        self.numbers = [each.number for each in members]
        largest = {offer.list_index: offer.amount for offer in reversed(offers)}
        self.eligible = {
            index: frozenset(each.number for each in members if lists[index].category.admits(each)) for index in largest
        }
        self.limits = {
            number: max((amount for index, amount in largest.items() if number in self.eligible[index]), default=0)
            for number in self.numbers
        }

    def _brought(self, players: _Players, rivals: _Players = frozenset()) -> list[Offer]:
        """The most that these players can bring in at one prize each, of the prizes that no rival can win."""
        self.effort.spend(len(self.offers) + len(self.eligible) * _cost_of_set(self.numbers))
        open_lists = {index: players & who for index, who in self.eligible.items() if who.isdisjoint(rivals)}
        list_of: dict[int, int] = {}

        def find_player(index: int, tried: set[int]) -> bool:
            """A free one, or one whose own prize can be handed to somebody else."""
            tried.add(index)
            self.effort.spend(_cost_of_set(open_lists[index]) + 5)
            found = min(open_lists[index] - list_of.keys(), default=None)
            if found is None:
                movable = (n for n in open_lists[index] if list_of[n] not in tried and find_player(list_of[n], tried))
                found = next(movable, None)
            if found is not None:
                list_of[found] = index
            return found is not None

        brought, full = [], set()
        for offer in self.offers:
            if offer.list_index in open_lists and offer.list_index not in full:
                if find_player(offer.list_index, set()):
                    brought.append(offer)
                else:
                    full.add(offer.list_index)
        return brought

    def _circles(self, pool: _Players) -> list[_Players]:
        """Each part of the pool that has prizes of its own: one list's players, or those of lists that overlap."""
        single = list(dict.fromkeys(part for who in self.eligible.values() if (part := who & pool) and part != pool))
        circles, seen = list(single), {pool, *single}
        for circle in circles:
            self.effort.spend(len(single) * _cost_of_set(pool))
            for joined in (circle | other for other in single if not circle.isdisjoint(other)):
                if joined not in seen:
                    seen.add(joined)
                    circles.append(joined)
        return circles

    def _pay(self, players: _Players, offers: Sequence[Offer], pool_share: Fraction | None = None) -> Tie:
        """Equally, but nobody gets more than the largest prize that they could have won alone."""
        left, awards = Fraction(sum(offer.amount for offer in offers)), {}
        for paid, number in enumerate(sorted(players, key=self.limits.__getitem__)):
            equal, limit = left / (len(players) - paid), self.limits[number]
            awards[number] = Award(number, min(equal, Fraction(limit)), is_held=limit < equal)
            left -= awards[number].share
        for offer in offers:
            self.offers.remove(offer)
        prizes = tuple(self.lists[offer.list_index].prize(offer.place) for offer in sorted(offers))
        return Tie(prizes, tuple(awards[number] for number in self.numbers if number in players), pool_share)

    def settle(self) -> Iterator[Tie]:
        pool = frozenset(number for number in self.numbers if self.limits[number])
        while pool and (pooled := self._brought(pool)):
            options = [(circle, self._brought(circle, pool - circle)) for circle in self._circles(pool)]
            circle, own = max(options, key=lambda option: _share(option[1], option[0]), default=(pool, pooled))
            if _share(own, circle) <= _share(pooled, pool):
                yield self._pay(pool, pooled)
                return
            yield self._pay(circle, own, _share(pooled, pool))
            pool -= circle


def best_first(lists: Sequence[PrizeList]) -> list[Offer]:
    offers = (
        Offer(index, place, amount) for index, each in enumerate(lists) for place, amount in enumerate(each.amounts, 1)
    )
    return sorted(offers, key=lambda offer: (-offer.amount, lists[offer.list_index].category.precedence))


def settle(
    entrants: Sequence[Entrant], lists: Sequence[PrizeList], level_by: Callable[[Entrant], object], effort: Effort
) -> Settlement:
    """Work down the table. Neighbours for whom `level_by` gives the same value are level."""
    offers = best_first(lists)
    ties: list[Tie] = []
    for _, members in groupby(entrants, key=level_by):
        if offers:
            ties += LevelGroup(list(members), lists, offers, effort).settle()
    return Settlement(tuple(ties))
