"""An earlier list, carried on by what was sent: changes of name, starting ratings, games and a removal."""

import hashlib
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from typing import NamedTuple

from app.calculations.club_list import ClubGame, ClubList, Member, RatedClubGame, highest_first, ranks, rate_batch
from app.calculations.elo import whole_rating
from app.display.reader_words import format_note
from app.limits import MOST_CLUB_GAMES_SHOWN
from app.model.close_names import NameIndex
from app.model.names import member_key
from app.model.notes import Note, ReadError, check_size, listing
from app.readers.club_games import Batch
from app.readers.start_list import Start
from app.readers.text.written_dates import DateOrder, read_date

_MOST_CLOSE_NAMES_IN_A_WARNING = 20


class Renaming(NamedTuple):
    """If someone has the new name already, the two become one member."""

    old: str
    new: str


@dataclass(frozen=True)
class ClubUpdate:
    batch: Batch = field(default_factory=Batch)
    starts: Sequence[Start] = ()
    start_notes: Sequence[Note] = ()
    renamings: Sequence[Renaming] = ()
    removed: str = ""


@dataclass(frozen=True)
class ClubResult:
    club: ClubList
    batch: Batch
    games: Sequence[RatedClubGame]
    # As they stood before their first game.
    newcomers: Sequence[Member]
    # The merges to offer.
    close_names: Sequence[Renaming]
    is_repeat: bool
    notes: Sequence[Note]
    most_games_shown: int = MOST_CLUB_GAMES_SHOWN

    @cached_property
    def ranked(self) -> list[tuple[int, Member]]:
        return list(zip(ranks(self.club.members), self.club.members, strict=True))

    @property
    def leaders(self) -> list[Member]:
        return [member for rank, member in self.ranked if rank == 1]

    @cached_property
    def warnings(self) -> list[str]:
        return list(map(format_note, self.notes))


class _Roster:
    """The members by key, under the names that they have after the renamings."""

    def __init__(self, earlier: ClubList, renamings: Sequence[Renaming]) -> None:
        self.members = {member_key(member.name): member for member in earlier.members}
        self.notes: list[Note] = []
        self._new_names: dict[str, str] = {}
        self.key = cache(lambda name: member_key(self.name(name)))
        for old, new in renamings:
            is_respelling = member_key(old) == member_key(new)
            self._rename(self.name(old), new if is_respelling else self.name(new))

    def name(self, written: str) -> str:
        return self._new_names.get(member_key(written), written)

    def _rename(self, old: str, new: str) -> None:
        old_key, new_key = member_key(old), member_key(new)
        self._new_names.update({key: new for key, name in self._new_names.items() if name == old}, **{old_key: new})
        if (member := self.members.pop(old_key, None)) is None:
            return
        if kept := self.members.get(new_key):
            self.members[new_key] = merged = kept.merged_with(member)
            self.notes.append(
                Note("merged-members", name=member.name, other=kept.name, rating=whole_rating(merged.rating))
            )
        else:
            self.members[new_key] = member._replace(name=new)

    def admit(self, update: ClubUpdate, initial: float) -> None:
        """A newcomer starts at their starting rating, else the rating beside their first game, else `initial`."""
        names = {self.key(start.name): start.name for start in update.starts}
        beside: dict[str, float] = {}
        have_played: set[str] = set()
        for entry in update.batch.entries:
            for side in entry.sides:
                names.setdefault(key := self.key(side.name), side.name)
                if side.rating and key not in have_played:
                    beside.setdefault(key, side.rating)
                if entry.result:
                    have_played.add(key)
        for key, name in names.items():
            self.members.setdefault(key, Member(self.name(name), float(beside.get(key, initial))))
        for start in update.starts:
            if start.rating is not None:
                self.members[self.key(start.name)] = self.members[self.key(start.name)]._replace(rating=start.rating)
        check_size(len(self.members), 0)

    def games(self, batch: Batch) -> Iterator[ClubGame]:
        for entry in batch.entries:
            if entry.result:
                white, black = (side.name for side in entry.sides)
                if member_key(white) == member_key(black):
                    raise ReadError("both-colours", line=entry.line, name=white)
                if self.key(white) == self.key(black):
                    raise ReadError("merged-opponents", name=white, other=black)
                yield ClubGame(self.key(white), self.key(black), entry.result, entry.date)


def _digest(batch: Batch) -> str:
    """The same for the same games, whatever their order, the file's format or the capitals."""
    key, day = cache(member_key), cache(lambda text: str(read_date(text, DateOrder.DAY_FIRST) or text))
    games = ([*(key(side.name) for side in each.sides), each.result or "", day(each.date)] for each in batch.entries)
    return hashlib.sha256("\n".join(sorted(map("\t".join, games))).encode()).hexdigest()[:12]


def _close_names(
    members: Mapping[str, Member], newcomers: Sequence[str], games: Sequence[ClubGame], distinct: set[str]
) -> Iterator[Renaming]:
    """Of two newcomers, the one with fewer games is the likelier slip. Two who have met are two people."""
    if not newcomers:
        return
    index, met = NameIndex(), {frozenset(game[:2]) for game in games}
    counts = Counter(key for game in games for key in game[:2])
    for key in sorted(members.keys() - set(newcomers)):
        index.add(members[key].name)
    for key in sorted(newcomers, key=lambda key: (key not in distinct, -counts[key])):
        name = members[key].name
        for other in index.close_to(name):
            if (pair := frozenset((key, member_key(other)))) not in met and not pair <= distinct:
                yield Renaming(name, other)
                break
        index.add(name)


def apply_update(earlier: ClubList, update: ClubUpdate) -> ClubResult:
    """`earlier` has the settings to rate by. Raises `ReadError` where what was sent does not fit together."""
    roster, batch = _Roster(earlier, update.renamings), update.batch
    started = {roster.key(start.name) for start in update.starts}
    # Where the starting ratings are all that there is of a list, they are its known members.
    known = set(roster.members) or started
    roster.admit(update, earlier.initial)
    before, games = roster.members, list(roster.games(batch))
    after, working = rate_batch(before, games, k=earlier.k) if batch.entries else (dict(before), [])
    if update.removed:
        del after[roster.key(update.removed)]
        if not after:
            raise ReadError("last-member", name=update.removed)
    newcomers = [key for key in after if key not in known]
    in_event = {roster.key(side.name) for entry in batch.entries for side in entry.sides} if batch.has_roster else set()
    close_names = list(_close_names(after, newcomers, games, in_event or started))
    digest = _digest(batch) if batch.entries else earlier.last_batch
    is_repeat = bool(batch.entries) and digest == earlier.last_batch
    alike = [Note("close-name", name=old, other=new) for old, new in close_names]
    notes = [
        *roster.notes,
        *update.start_notes,
        *batch.notes,
        *listing("close-names", alike, _MOST_CLOSE_NAMES_IN_A_WARNING),
    ]
    return ClubResult(
        replace(earlier, members=highest_first(after.values()), last_batch=digest),
        batch,
        working,
        [before[key] for key in newcomers],
        close_names,
        is_repeat,
        [Note("same-batch"), *notes] if is_repeat else notes,
    )
