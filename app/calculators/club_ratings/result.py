"""A club's table as it stands, with its games and all that there is to say about the last update."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from app.calculations.club_list import (
    ClubGame,
    ClubList,
    Member,
    NewK,
    NewRating,
    RatedClubGame,
    highest_first,
    ranks,
    rate_ledger,
)
from app.calculators.club_ratings.update import ClubUpdate, Renaming, Updating, days_in
from app.display import charts, text
from app.display.reader_words import format_note
from app.i18n import _
from app.model.close_names import NameIndex
from app.model.names import member_key
from app.model.notes import Note, listing
from app.readers.date_order import Days
from app.readers.text.written_dates import NO_YEAR
from app.tokens import club_lists as tokens

_MOST_CLOSE_NAMES_IN_A_WARNING = 20
# A season with no year is taken to run over one New Year.
_NO_YEARS = (NO_YEAR, NO_YEAR + 1)


class TableRow(NamedTuple):
    rank: int
    member: Member
    # How many places the latest games have moved them up.
    climb: int


@dataclass(frozen=True)
class ClubResult:
    # As its token holds it, and with every game that was known when this page was made.
    club: ClubList
    unfolded: ClubList
    token: str
    update: ClubUpdate
    added: int = 0
    repeats: int = 0
    # As they stood before their first game.
    newcomers: Sequence[Member] = ()
    # The merges to offer.
    close_names: Sequence[Renaming] = ()
    notes: Sequence[Note] = ()

    @cached_property
    def _rated(self) -> tuple[list[Member], list[RatedClubGame]]:
        return rate_ledger(self.club.members, self.club.ledger, k=self.club.opening_k)

    @property
    def ledger(self) -> list[RatedClubGame]:
        return self._rated[1]

    @property
    def whole_token(self) -> str:
        """For the download, which also has the games that have just been folded."""
        return self.token if self.unfolded is self.club else tokens.exact_token(self.unfolded)

    @property
    def games_just_sent(self) -> list[RatedClubGame]:
        if not self.added:
            return []
        whole = self.unfolded
        rated = self.ledger if whole is self.club else rate_ledger(whole.members, whole.ledger, k=whole.opening_k)[1]
        return rated if self.update.is_whole_file else [each for each in rated if each.game.is_latest][-self.added :]

    @cached_property
    def rows(self) -> list[TableRow]:
        members = highest_first(each for place, each in enumerate(self._rated[0]) if place not in self.club.leavers)
        before = highest_first(each._replace(rating=each.rating - each.change) for each in members)
        earlier = dict(zip((each.name for each in before), ranks(before), strict=True))
        # Among members who all began level, nobody had a place to move from.
        had_places = len(set(earlier.values())) > 1
        ranked = zip(ranks(members), members, strict=True)
        return [TableRow(rank, each, earlier[each.name] - rank if had_places else 0) for rank, each in ranked]

    @property
    def leaders(self) -> list[Member]:
        return [row.member for row in self.rows if row.rank == 1]

    @cached_property
    def _days(self) -> Days:
        return days_in(self.club)

    def date_in_words(self, written: str) -> str:
        day = self._days.by_text.get(written)
        return text.day(day, has_year=day.year not in _NO_YEARS) if day else written

    def iso_date(self, written: str) -> str | None:
        day = self._days.by_text.get(written)
        return day.isoformat() if day and day.year not in _NO_YEARS else written or None

    @property
    def runs_to(self) -> str:
        """The date of the last game, in words."""
        last = self.club.games[-1].date if self.club.games else self.club.folded_until
        return self.date_in_words(last)

    @cached_property
    def settings_before(self) -> dict[int, list[str]]:
        """What the ledger records beside its games, by the number of the game that comes next."""
        said: dict[int, list[str]] = {}
        number = 1
        for entry in self.club.ledger:
            if isinstance(entry, NewK):
                said.setdefault(number, []).append(_("From here on, K is {k}.", k=text.trimmed(entry.k)))
            elif isinstance(entry, NewRating):
                values = {"name": self.club.members[entry.member].name, "rating": text.trimmed(entry.rating)}
                said.setdefault(number, []).append(_("The rating of {name} was set to {rating}.", **values))
            elif not entry.is_deleted:
                number += 1
        return said

    def place_of(self, name: str) -> int | None:
        keys = (member_key(member.name) for member in self.club.members)
        return next((place for place, key in enumerate(keys) if key == member_key(name)), None) if name else None

    def games_of(self, place: int) -> list[RatedClubGame]:
        return [each for each in self.ledger if place in each.game[:2]]

    def chart_of(self, place: int) -> charts.Chart | None:
        moves = [each.white if each.game.white == place else each.black for each in self.games_of(place)]
        if not moves:
            return None
        ratings = [moves[0].before, *(move.after for move in moves)]
        plot = charts.Plot(
            charts.whole_axis(_("Games"), 0, len(moves), text.fixed),
            charts.whole_axis(_("Rating"), min(ratings) - 5, max(ratings) + 5, text.fixed),
        )
        line = plot.line(moves[0].name, "main", enumerate(ratings))
        return charts.Chart(plot, (line,), plot.marker((len(moves), ratings[-1]), text.fixed(ratings[-1])))

    @cached_property
    def warnings(self) -> list[str]:
        return list(map(format_note, self.notes))

    @property
    def warnings_for_visitors(self) -> list[str]:
        """Those that a published table must show, since it may lack games."""
        return [format_note(note) for note in self.notes if note.code in ("source-stale", "rows-unread")]


def _close_names(club: ClubList, newcomers: Sequence[int], distinct: set[str]) -> Iterator[Renaming]:
    """Of two newcomers, the one with fewer games is the likelier slip. Two who have met are two people."""
    games: Sequence[ClubGame] = club.games if newcomers else ()
    index, met = NameIndex(), {frozenset(game[:2]) for game in games}
    counts, places = (
        Counter(each for game in games for each in game[:2]),
        {m.name: n for n, m in enumerate(club.members)},
    )
    is_distinct = [member_key(member.name) in distinct for member in club.members]
    for place in sorted(set(places.values()) - set(newcomers)) if newcomers else ():
        index.add(club.members[place].name)
    for place in sorted(newcomers, key=lambda place: (not is_distinct[place], -counts[place])):
        name = club.members[place].name
        for other in index.close_to(name):
            if frozenset((place, places[other])) not in met and not (is_distinct[place] and is_distinct[places[other]]):
                yield Renaming(name, other)
                break
        index.add(name)


def apply_update(
    earlier: ClubList, update: ClubUpdate, *, token: str = "", opened: ClubList | None = None
) -> ClubResult:
    """`token` is the link that `opened` came in. It stays the link for as long as the list is the same."""
    updating = Updating(earlier, update)
    updating.apply()
    whole, started = updating.club, {member_key(start.name) for start in update.starts}
    # Where the starting ratings are all that there is of a list, they are its known members.
    known = updating.known_names or started
    renamed = {place for name, place in whole.former_names.items() if member_key(name) in known}
    new = [n for n, each in enumerate(whole.members) if member_key(each.name) not in known and n not in renamed]
    new = [place for place in new if place not in whole.leavers]
    in_event = {
        member_key(side.name) for each in update.batch.entries for side in each.sides if update.batch.has_roster
    }
    close_names = list(_close_names(whole, new, in_event or started))
    club, token = (whole, token) if update.is_whole_file or whole == opened else tokens.fitted(whole)
    alike = [Note("close-name", name=old, other=right) for old, right in close_names]
    notes = [*updating.notes, *update.start_notes, *update.batch.notes]
    notes += listing("close-names", alike, _MOST_CLOSE_NAMES_IN_A_WARNING)
    if club.folded_games > whole.folded_games:
        notes.append(Note("games-folded", count=club.folded_games - whole.folded_games))
    newcomers = [whole.members[place] for place in new]
    return ClubResult(club, whole, token, update, updating.added, updating.repeats, newcomers, close_names, notes)
