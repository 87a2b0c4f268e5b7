"""A club's own Elo list: an opening table and a ledger of games, from which today's table is always worked out."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from app.calculations.elo import DEFAULT_K, rate_game
from app.calculations.games import Result

DEFAULT_INITIAL = 1500
# Ratings that differ only by floating-point noise share a place.
_LEVEL_DECIMALS = 6


class Member(NamedTuple):
    name: str
    rating: float
    # From the latest games.
    change: float = 0.0
    wins: int = 0
    draws: int = 0
    losses: int = 0

    @property
    def record(self) -> tuple[int, int, int]:
        return self.wins, self.draws, self.losses

    @property
    def games(self) -> int:
        return sum(self.record)

    def after(self, change: float, halves: int, *, is_latest: bool) -> "Member":
        record = self.wins + (halves == 2), self.draws + (halves == 1), self.losses + (halves == 0)
        return Member(self.name, self.rating + change, self.change + change if is_latest else self.change, *record)


class ClubGame(NamedTuple):
    # Each is a place in the list's `members`.
    white: int
    black: int
    # White's.
    result: Result
    # As it was written.
    date: str = ""
    # Whether it is among the games that a member's `change` is from.
    is_latest: bool = False
    # A deleted game keeps its place, so that the next paste does not bring it back.
    is_deleted: bool = False


class NewK(NamedTuple):
    k: float


class NewRating(NamedTuple):
    member: int
    rating: float


Entry = ClubGame | NewK | NewRating


class Movement(NamedTuple):
    name: str
    before: float
    after: float


class RatedClubGame(NamedTuple):
    # Counted from 1 in the order rated.
    number: int
    game: ClubGame
    white: Movement
    black: Movement


@dataclass(frozen=True)
class ClubList:
    # The opening table: everyone as they stood before the ledger, or as they joined, in the order of joining.
    members: tuple[Member, ...] = ()
    ledger: tuple[Entry, ...] = ()
    opening_k: float = DEFAULT_K
    initial: float = DEFAULT_INITIAL
    heading: str = ""
    # How the club writes dates such as 03/04/2026, once it has said.
    date_order: str = ""
    # Those who have left. Their games still count for their opponents.
    leavers: frozenset[int] = frozenset()
    # Names that were merged or changed, which the club's sheet may still have, with the member that each means.
    former_names: Mapping[str, int] = field(default_factory=dict)
    # How many old games the opening table has taken in, and the date of the last of them.
    folded_games: int = 0
    folded_until: str = ""
    # A version 1 link holds no games, but only this digest of its last ones.
    last_batch: str = ""

    @property
    def k(self) -> float:
        return next((entry.k for entry in reversed(self.ledger) if isinstance(entry, NewK)), self.opening_k)

    @cached_property
    def games(self) -> list[ClubGame]:
        """Those that count."""
        return [entry for entry in self.ledger if isinstance(entry, ClubGame) and not entry.is_deleted]


def rate_ledger(
    members: Sequence[Member], ledger: Iterable[Entry], *, k: float = DEFAULT_K
) -> tuple[list[Member], list[RatedClubGame]]:
    """The members afterwards, in the same order, and each game's working.

    >>> after, _ = rate_ledger([Member("Ann", 1500), Member("Ben", 1600)], [ClubGame(0, 1, Result.WIN)])
    >>> [(each.name, round(each.rating, 2), each.wins) for each in after]
    [('Ann', 1520.48, 1), ('Ben', 1579.52, 0)]
    """
    now, working = list(members), list[RatedClubGame]()
    for entry in ledger:
        if isinstance(entry, NewK):
            k = entry.k
        elif isinstance(entry, NewRating):
            now[entry.member] = now[entry.member]._replace(rating=entry.rating)
        elif not entry.is_deleted:
            white, black, halves = now[entry.white], now[entry.black], entry.result.halves
            rated = rate_game(white.rating, black.rating, halves / 2, k=k)
            now[entry.white] = white.after(rated.change, halves, is_latest=entry.is_latest)
            now[entry.black] = black.after(rated.opponent_change, 2 - halves, is_latest=entry.is_latest)
            white_moved = Movement(white.name, white.rating, now[entry.white].rating)
            black_moved = Movement(black.name, black.rating, now[entry.black].rating)
            working.append(RatedClubGame(len(working) + 1, entry, white_moved, black_moved))
    return now, working


def _level(member: Member) -> float:
    return round(member.rating, _LEVEL_DECIMALS)


def highest_first(members: Iterable[Member]) -> tuple[Member, ...]:
    return tuple(sorted(members, key=lambda member: (-_level(member), member.name.casefold())))


def ranks(members: Sequence[Member]) -> list[int]:
    """For members who stand highest first.

    >>> ranks([Member("Ann", 1516), Member("Ben", 1516), Member("Cai", 1484)])
    [1, 1, 3]
    """
    first_at: dict[float, int] = {}
    return [first_at.setdefault(_level(member), place) for place, member in enumerate(members, 1)]
