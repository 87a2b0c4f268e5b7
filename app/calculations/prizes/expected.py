"""A player's average prize over the ways in which a round can end, when players who are level share equally."""

import random
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import chain, product
from math import prod, sqrt
from statistics import fmean, pvariance

from app.calculations.last_round import Board
from app.calculations.prizes.categories import Entrant
from app.calculations.prizes.effort import Effort
from app.calculations.prizes.payout import PrizeList
from app.calculations.prizes.pooling import LevelGroup, Offer, best_first

_MOST_COMBINATIONS = 3**7
_SAMPLES_AT_A_TIME = 500
# As a share of the largest prize. The 2% that is promised is four times this.
_STANDARD_ERROR = 0.005

# The places of the lists that someone can win. Players who have the same are interchangeable.
_Lists = frozenset[int]
_Finishers = Iterable[tuple[int, _Lists]]
_Group = frozenset[tuple[_Lists, int]]


class _Fund:
    """Settles only those who finish level with the player or ahead, and only while a prize is left for them."""

    def __init__(self, entrants: Mapping[int, Entrant], lists: Sequence[PrizeList], player: int) -> None:
        self._lists, self._effort = lists, Effort()
        self._offers = tuple(best_first(lists))
        self.lists_of = {
            number: frozenset(place for place, each in enumerate(lists) if each.category.admits(entrant))
            for number, entrant in entrants.items()
        }
        self._own = self.lists_of[player]
        self._someone_with = {self.lists_of[number]: entrant for number, entrant in entrants.items()}
        self._settled: dict[tuple[tuple[Offer, ...], _Group], tuple[tuple[Offer, ...], float]] = {}

    def _settle(self, offers: tuple[Offer, ...], group: _Group) -> tuple[tuple[Offer, ...], float]:
        """The prizes that a group leaves, and the share of one in it who can win what the player can."""
        if (offers, group) not in self._settled:
            kinds = [lists for lists, count in sorted(group, key=lambda each: sorted(each[0])) for _ in range(count)]
            members = [replace(self._someone_with[lists], number=number) for number, lists in enumerate(kinds)]
            left = list(offers)
            awards = [
                each for tie in LevelGroup(members, self._lists, left, self._effort).settle() for each in tie.awards
            ]
            own = next((float(award.share) for award in awards if kinds[award.number] == self._own), 0.0)
            self._settled[offers, group] = tuple(left), own
        return self._settled[offers, group]

    def prize(self, finishers: _Finishers) -> float:
        groups: dict[int, list[tuple[_Lists, int]]] = {}
        for (points, lists), count in Counter(finishers).items():
            groups.setdefault(points, []).append((lists, count))
        offers, share = self._offers, 0.0
        for points in sorted(groups, reverse=True):
            unwon = {offer.list_index for offer in offers}
            if self._own.isdisjoint(unwon):
                return 0.0
            offers, share = self._settle(offers, frozenset(each for each in groups[points] if each[0] & unwon))
        return share


def expected_prize(
    boards: Sequence[Board], entrants: Mapping[int, Entrant], lists: Sequence[PrizeList], player: int
) -> float:
    """In cents. The player's own board must have one ending. It is exact unless many boards matter."""
    points = next(board[0].points[player] for board in boards if player in board[0].points)
    fund = _Fund(entrants, lists, player)
    certain: list[tuple[int, _Lists]] = []
    # For each board that matters, the chance of each way in which it can put players in front or level.
    varying: list[dict[tuple[tuple[int, _Lists], ...], float]] = []
    for board in boards:
        ways: dict[tuple[tuple[int, _Lists], ...], float] = {}
        for ending in board:
            way = tuple((own, fund.lists_of[n]) for n, own in ending.points.items() if own >= points)
            ways[way] = ways.get(way, 0) + ending.chance
        if len(ways) > 1:
            varying.append(ways)
        else:
            certain += next(iter(ways))

    if prod(map(len, varying)) <= _MOST_COMBINATIONS:
        return sum(
            prod(map(dict.__getitem__, varying, chosen)) * fund.prize(chain(certain, *chosen))
            for chosen in product(*varying)
        )
    generator, prizes = random.Random(0), list[float]()
    largest = max(amount for each in lists for amount in each.amounts)
    while not prizes or sqrt(pvariance(prizes) / len(prizes)) > _STANDARD_ERROR * largest:
        drawn = (generator.choices(list(ways), list(ways.values()), k=_SAMPLES_AT_A_TIME) for ways in varying)
        prizes += (fund.prize(chain(certain, *chosen)) for chosen in zip(*drawn, strict=True))
    return fmean(prizes)
