"""Changes to a club's list. Each gives a new list, whose table is as if the ledger had always been so."""

from bisect import bisect_right
from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import accumulate

from app.calculations.club_list import ClubGame, ClubList, Entry, Member, NewRating, rate_ledger
from app.calculations.games import Result


def _with_games(club: ClubList, change: Callable[[ClubGame], ClubGame]) -> ClubList:
    return replace(club, ledger=tuple(change(each) if isinstance(each, ClubGame) else each for each in club.ledger))


def corrected(club: ClubList, results: Mapping[int, Result], deleted: Collection[int] = ()) -> ClubList:
    """The games are named by their numbers, counted from 1."""
    numbers = iter(range(1, len(club.games) + 1))

    def change(game: ClubGame) -> ClubGame:
        if game.is_deleted:
            return game
        number = next(numbers)
        return game._replace(result=results.get(number, game.result), is_deleted=number in deleted)

    return _with_games(club, change) if results or deleted else club


def with_latest(club: ClubList, is_latest: Callable[[ClubGame], bool]) -> ClubList:
    """Say which games the members' `change` is from."""
    club = replace(club, members=tuple(member._replace(change=0.0) for member in club.members))
    return _with_games(club, lambda game: game._replace(is_latest=is_latest(game)))


def with_games(club: ClubList, games: Sequence[ClubGame], days: Mapping[str, date] | None) -> ClubList:
    """With the day of every date, a game that was reported late goes after the last one that is not later."""
    held = [(place, each) for place, each in enumerate(club.ledger) if isinstance(each, ClubGame)]
    if days is None or not held:
        return replace(club, ledger=(*club.ledger, *games))
    latest_so_far = list(accumulate((days[game.date] for _place, game in held), max))
    ends = [0, *(place + 1 for place, _game in held[:-1]), len(club.ledger)]
    keyed: list[tuple[float, Entry]] = list(enumerate(club.ledger))
    for game in sorted(games, key=lambda game: days[game.date]):
        keyed.append((ends[bisect_right(latest_so_far, days[game.date])] - 0.5, game))
    return replace(club, ledger=tuple(entry for _key, entry in sorted(keyed, key=lambda each: each[0])))


def in_order_of(club: ClubList, days: Mapping[str, date]) -> ClubList:
    games = iter(sorted((each for each in club.ledger if isinstance(each, ClubGame)), key=lambda game: days[game.date]))
    return _with_games(club, lambda _game: next(games))


def _rearranged(club: ClubList, members: Sequence[Member], places: Mapping[int, int]) -> ClubList:
    """The same list with other members. `places` says where each old one now is."""

    def moved(entry: Entry) -> Entry:
        if isinstance(entry, ClubGame):
            return entry._replace(white=places[entry.white], black=places[entry.black])
        return entry._replace(member=places[entry.member]) if isinstance(entry, NewRating) else entry

    return replace(
        club,
        members=tuple(members),
        ledger=tuple(map(moved, club.ledger)),
        leavers=frozenset(places[each] for each in club.leavers),
        former_names={name: places[each] for name, each in club.former_names.items()},
    )


def renamed(club: ClubList, place: int, name: str) -> ClubList:
    members = tuple(each._replace(name=name) if own == place else each for own, each in enumerate(club.members))
    return replace(club, members=members, former_names={**club.former_names, club.members[place].name: place})


def merged(club: ClubList, misspelt: int, right: int) -> ClubList:
    """One member with the games of both, who starts where the earlier of the two did.

    Games in the opening table cannot be rated again. Of those, only the record and the last movement are passed on.
    """
    double, own = club.members[misspelt], club.members[right]
    if double.games and own.games:
        record = (one + other for one, other in zip(own.record, double.record, strict=True))
        opening = Member(own.name, own.rating + double.change, own.change + double.change, *record)
    else:
        is_double_first = bool(double.games) or (not own.games and misspelt < right)
        opening = double._replace(name=own.name) if is_double_first else own
    kept, gone = sorted((misspelt, right))
    members = [opening if place == kept else each for place, each in enumerate(club.members) if place != gone]
    places = {place: kept if place == gone else place - (place > gone) for place in range(len(club.members))}
    has_left = {misspelt, right} <= club.leavers
    club = replace(
        club,
        leavers=club.leavers if has_left else club.leavers - {misspelt, right},
        former_names={**club.former_names, double.name: right},
    )
    return _rearranged(club, members, places)


def folded(club: ClubList, count: int) -> ClubList:
    """The list with the first `count` entries of its ledger taken into the opening table."""
    old = replace(club, ledger=club.ledger[:count])
    members, _working = rate_ledger(club.members, old.ledger, k=club.opening_k)
    club = replace(
        club,
        ledger=club.ledger[count:],
        opening_k=old.k,
        folded_games=club.folded_games + len(old.games),
        folded_until=next((game.date for game in reversed(old.games) if game.date), club.folded_until),
    )
    # Ratings that fall down the table pack best. Those who have not played yet keep their order of joining.
    order = sorted(range(len(members)), key=lambda n: (0, -members[n].rating) if members[n].games else (1, n))
    return _rearranged(club, [members[each] for each in order], {each: place for place, each in enumerate(order)})
