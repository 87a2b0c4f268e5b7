"""A club's list, carried on by what was sent: corrections, changes of name, starting ratings, games and leavers."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from app.calculations import club_edits
from app.calculations.club_list import ClubGame, ClubList, Entry, Member, NewK, NewRating
from app.calculations.club_repeats import held_games
from app.calculations.games import Result
from app.limits import MOST_CLUB_GAMES
from app.model.names import member_key, tidy_name
from app.model.notes import Note, ReadError, check_size
from app.readers.club_games import Batch, BatchGame
from app.readers.date_order import Days, days_of
from app.readers.start_list import Start
from app.readers.text.written_dates import DateOrder, read_date, without_time


class Renaming(NamedTuple):
    """If someone has the new name already, the two become one member."""

    old: str
    new: str


class Differing(StrEnum):
    """What is to become of a pasted game that the list holds with another result."""

    CORRECT = "correct"
    ADD = "add"
    LEAVE = "leave"


class Clash(NamedTuple):
    number: int
    white: str
    black: str
    held: ClubGame
    pasted: Result


class ClashError(ValueError):
    def __init__(self, clashes: Sequence[Clash]) -> None:
        self.clashes = clashes


@dataclass(frozen=True)
class ClubUpdate:
    batch: Batch = field(default_factory=Batch)
    # Those of the entry rows, which always count.
    typed: Sequence[BatchGame] = ()
    starts: Sequence[Start] = ()
    start_notes: Sequence[Note] = ()
    renamings: Sequence[Renaming] = ()
    leavers: Sequence[str] = ()
    corrections: Mapping[int, Result] = field(default_factory=dict)
    deletions: Sequence[int] = ()
    k: float | None = None
    adds_again: bool = False
    # By the held game's number, and under 0 for all the others.
    differing: Mapping[int, Differing] = field(default_factory=dict)
    # The batch is a followed file, whose members' `change` is from its last date.
    is_whole_file: bool = False


def days_in(club: ClubList, more: Sequence[ClubGame] = ()) -> Days:
    dates = [each.date for each in (*club.ledger, *more) if isinstance(each, ClubGame)]
    return days_of(
        [*dates, *filter(None, [club.folded_until])], DateOrder(club.date_order) if club.date_order else None
    )


def _digest(batch: Batch) -> str:
    """What a version 1 link holds of its last games."""
    key, day = cache(member_key), cache(lambda text: str(read_date(text, DateOrder.DAY_FIRST) or text))
    games = ([*(key(side.name) for side in each.sides), each.result or "", day(each.date)] for each in batch.entries)
    return hashlib.sha256("\n".join(sorted(map("\t".join, games))).encode()).hexdigest()[:12]


class Updating:
    """One update. Its steps change `club`, and leave what there is to say about them."""

    def __init__(self, club: ClubList, update: ClubUpdate) -> None:
        self.club, self.update = club, update
        self.notes: list[Note] = []
        self.added = self.repeats = 0
        self.known_names = {member_key(name) for name in (*(each.name for each in club.members), *club.former_names)}
        self._key = cache(member_key)

    def _places(self) -> dict[str, int]:
        former = {self._key(name): place for name, place in self.club.former_names.items()}
        return former | {self._key(member.name): place for place, member in enumerate(self.club.members)}

    def apply(self) -> None:
        """Raises `ReadError` or `ClashError` where what was sent does not fit together."""
        update = self.update
        self.club = club_edits.corrected(self.club, update.corrections, update.deletions)
        if update.k is not None and update.k != self.club.k:
            is_empty = not self.club.ledger
            self.club = replace(self.club, opening_k=update.k) if is_empty else self._with(NewK(update.k))
        self._admit()
        for old, new in update.renamings:
            self._rename(old, new)
        self._add_games()
        places = self._places()
        leavers = self.club.leavers | {places[key] for key in map(self._key, update.leavers) if key in places}
        if len(leavers) == len(self.club.members):
            raise ReadError("last-member", name=update.leavers[-1])
        self.club = replace(self.club, leavers=leavers)

    def _with(self, *entries: Entry) -> ClubList:
        return replace(self.club, ledger=(*self.club.ledger, *entries))

    def _admit(self) -> None:
        """A newcomer starts at their starting rating, else the rating beside their first game, else `initial`."""
        starts = {self._key(start.name): start for start in self.update.starts}
        # A name that is given a rating is somebody's own again.
        former = {name: place for name, place in self.club.former_names.items() if self._key(name) not in starts}
        self.club = replace(self.club, former_names=former)
        places, names = self._places(), {key: start.name for key, start in starts.items()}
        beside: dict[str, float] = {}
        have_played: set[str] = set()
        for entry in (*self.update.batch.entries, *self.update.typed):
            for side in entry.sides:
                names.setdefault(key := self._key(side.name), side.name)
                if side.rating and key not in have_played:
                    beside.setdefault(key, side.rating)
                if entry.result:
                    have_played.add(key)
        members, given = list(self.club.members), {key: each.rating for key, each in starts.items() if each.rating}
        for key, name in names.items():
            if key not in places:
                places[key] = len(members)
                members.append(Member(name, float(given.get(key) or beside.get(key, self.club.initial))))
        check_size(len(members), 0)
        changes = [NewRating(places[key], rating) for key, rating in given.items()]
        if not self.club.ledger:
            for place, rating in changes:
                members[place] = members[place]._replace(rating=rating)
        leavers = self.club.leavers - {places[key] for key in starts}
        self.club = replace(self._with(*(changes if self.club.ledger else ())), members=tuple(members), leavers=leavers)

    def _rename(self, old: str, new: str) -> None:
        places = self._places()
        if (misspelt := places.get(self._key(old))) is None:
            return
        right = places.get(self._key(new), misspelt)
        if right == misspelt:
            self.club = club_edits.renamed(self.club, misspelt, new)
            return
        double, own = self.club.members[misspelt], self.club.members[right]
        if any({misspelt, right} == set(game[:2]) for game in self.club.games):
            raise ReadError("merged-opponents", name=double.name, other=own.name)
        self.club = club_edits.merged(self.club, misspelt, right)
        is_exact = not (double.games and own.games)
        self.notes.append(Note("merged-exactly" if is_exact else "merged-members", name=double.name, other=own.name))

    def _as_games(self, entries: Sequence[BatchGame]) -> list[ClubGame]:
        places, games, day = self._places(), [], cache(lambda text: tidy_name(without_time(text)))
        for entry in entries:
            if entry.result:
                white, black = (side.name for side in entry.sides)
                if self._key(white) == self._key(black):
                    raise ReadError("both-colours", line=entry.line, name=white)
                game = ClubGame(places[self._key(white)], places[self._key(black)], entry.result, day(entry.date), True)
                if game.white == game.black:
                    raise ReadError("merged-opponents", name=white, other=black)
                games.append(game)
        return games

    def _without_folded(self, games: list[ClubGame], found: Mapping[int, int], days: Days) -> set[int]:
        """The places of the pasted games that the opening table has taken in."""
        if until := days.by_text.get(self.club.folded_until):
            dated = ((place, days.by_text.get(game.date)) for place, game in enumerate(games))
            if old := {place for place, day in dated if day and day <= until and place not in found}:
                return old
        # Without dates, they are those that stand just above the first game that the ledger still has.
        first = next((place for place, held in found.items() if held == 0), 0)
        return set(range(max(0, first - self.club.folded_games), first)) - found.keys()

    def _new_among(self, games: list[ClubGame], days: Days) -> list[ClubGame]:
        if self.club.last_batch and games:
            is_last_batch = _digest(self.update.batch) == self.club.last_batch
            self.notes.append(Note("old-list"))
            if is_last_batch and not self.update.adds_again:
                self.repeats = len(games)
                return []
            self.club = replace(self.club, last_batch="")
        if self.update.adds_again:
            return games
        held = [each for each in self.club.ledger if isinstance(each, ClubGame)]
        found = held_games(held, games, days.by_text)
        old = self._without_folded(games, found, days)
        self.notes += [Note("folded-left-out", count=len(old))] if old else []
        differing = {place: own for place, own in found.items() if games[place].result is not held[own].result}
        added = self._settle({place: (own, games[place]) for place, own in differing.items()}, held)
        self.repeats = len(found) - len(differing)
        return [
            added.get(place, game)
            for place, game in enumerate(games)
            if place in added or not (place in found or place in old)
        ]

    def _settle(self, differing: Mapping[int, tuple[int, ClubGame]], held: Sequence[ClubGame]) -> dict[int, ClubGame]:
        """Do what the visitor has said about games with another result. Those to be added are given back."""
        counted = (place for place, game in enumerate(held) if not game.is_deleted)
        numbers = {place: number for number, place in enumerate(counted, 1)}
        added, results, clashes = {}, {}, []
        for place, (own, game) in differing.items():
            choice = self.update.differing.get(numbers[own]) or self.update.differing.get(0)
            if choice is Differing.CORRECT:
                results[numbers[own]] = game.result
            elif choice is Differing.ADD:
                added[place] = game
            elif choice is Differing.LEAVE and game.date:
                # It is remembered as deleted, so that the next paste does not ask again.
                added[place] = game._replace(is_deleted=True, is_latest=False)
            elif choice is None:
                names = (self.club.members[each].name for each in game[:2])
                clashes.append(Clash(numbers[own], next(names), next(names), held[own], game.result))
        if clashes:
            raise ClashError(clashes)
        self.club = club_edits.corrected(self.club, results)
        return added

    def _add_games(self) -> None:
        pasted, typed = self._as_games(self.update.batch.entries), self._as_games(self.update.typed)
        days = days_in(self.club, [*pasted, *typed])
        games = [*self._new_among(pasted, days), *typed]
        self.notes += [Note("games-held", count=self.repeats)] if self.repeats else []
        counted = [game for game in games if not game.is_deleted]
        self.added = len(counted)
        if len(self.club.ledger) + len(games) > MOST_CLUB_GAMES:
            raise ReadError("too-many-club-games", most=MOST_CLUB_GAMES)
        if counted:
            # An evening that is typed in several goes is one evening.
            evening = {days.by_text.get(game.date) for game in typed} - {None}
            self.club = club_edits.with_latest(self.club, lambda game: days.by_text.get(game.date) in evening)
        self.club = club_edits.with_games(self.club, games, days.by_text if days.are_comparable else None)
        self.club = replace(self.club, leavers=self.club.leavers - {each for game in counted for each in game[:2]})
        if self.update.is_whole_file and counted and (last := days.by_text.get(self.club.games[-1].date)):
            self.club = club_edits.with_latest(self.club, lambda game: days.by_text.get(game.date) == last)
