"""Version 2 of a club list's token, which holds the ledger. docs/stored-formats.md defines it."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import accumulate, groupby, pairwise
from typing import Any

from app.calculations.club_list import ClubGame, ClubList, Entry, Member, NewK, NewRating
from app.calculations.games import Result
from app.tokens.checks import HIGHEST_RATING, LOWEST_RATING, MOST_PLAYERS, check_distinct, typed, whole
from app.tokens.club_columns import (
    DATE_ORDERS,
    FURTHEST_RATING,
    MOST_GAMES,
    RECORD,
    number_within,
    read_column,
    seal_in_blocks,
    short_text,
    stand_ins_for,
    write_column,
)

VERSION = "2"
_RESULTS = (Result.LOSS, Result.DRAW, Result.WIN)
_MOST_DECIMALS, _MOST_ENTRIES = 7, 200_000


def _write_ratings(members: Sequence[Member], decimals: int | None) -> dict[str, object]:
    if decimals is None:
        return {"ratings": [each.rating for each in members], "changes": [each.change for each in members]}
    if all(float(each.rating).is_integer() and not each.change for each in members):
        decimals = 0
    ratings = [round(each.rating * 10**decimals) for each in members]
    return {
        "decimals": decimals,
        "top": ratings[0],
        "gaps": write_column([above - below for above, below in pairwise(ratings)]),
        "changes": write_column([round(each.change * 10**decimals) for each in members]),
    }


def _write_ledger(ledger: Sequence[Entry]) -> dict[str, object]:
    games = [each for each in ledger if isinstance(each, ClubGame)]
    runs = [(key, len(list(run))) for key, run in groupby(games, lambda game: (game.date, game.is_latest))]
    return {
        "games": len(games),
        "whites": write_column([game.white for game in games]),
        "blacks": write_column([game.black for game in games]),
        "results": write_column([game.result.halves + 3 * game.is_deleted for game in games]),
        "days": [day for (day, _is_latest), _length in runs],
        "lengths": write_column([length for _key, length in runs]),
        "latest": write_column([int(is_latest) for (_day, is_latest), _length in runs]),
        "settings": [[place, *each] for place, each in enumerate(ledger) if not isinstance(each, ClubGame)],
    }


def pack(club: ClubList, decimals: int | None) -> str:
    """The opening ratings keep so many decimals, or with None all that they have."""
    names = "\t".join(member.name for member in club.members)
    letters, stand_ins = stand_ins_for(names)
    optional = {
        "heading": club.heading,
        "dates": club.date_order,
        "leavers": sorted(club.leavers),
        "former": club.former_names,
        "folded": club.folded_games and [club.folded_games, club.folded_until],
        "batch": club.last_batch,
        "letters": letters and [letters, stand_ins],
    }
    content = {
        "k": club.opening_k,
        "initial": club.initial,
        **{key: value for key, value in optional.items() if value},
        "names": names.translate(str.maketrans(letters, stand_ins)),
        **_write_ratings(club.members, decimals),
        **{column: write_column([getattr(member, column) for member in club.members]) for column in RECORD},
        **_write_ledger(club.ledger),
    }
    return seal_in_blocks(VERSION, content)


def _rating(value: Any) -> float:
    return number_within(value, -FURTHEST_RATING, FURTHEST_RATING)


def _read_members(content: Mapping[str, Any]) -> tuple[Member, ...]:
    letters, stand_ins = (typed(each, str) for each in typed(content.get("letters", ["", ""]), list))
    names = typed(content["names"], str).translate(str.maketrans(stand_ins, letters)).split("\t", MOST_PLAYERS)
    if len(names) > MOST_PLAYERS or not all(map(short_text, names)):
        raise ValueError("names")
    check_distinct(names)
    if "decimals" in content:
        scale = 10 ** whole(content["decimals"], 0, _MOST_DECIMALS)
        top = whole(content["top"], -FURTHEST_RATING * scale, FURTHEST_RATING * scale)
        falling = accumulate(read_column(content["gaps"], len(names) - 1), lambda above, gap: above - gap, initial=top)
        changes = (whole(each, -(10**15), 10**15) for each in read_column(content["changes"], len(names)))
        figures = [
            [_rating(whole(each, -(10**15), 10**15) / scale) for each in column] for column in (falling, changes)
        ]
    else:
        figures = [list(map(_rating, typed(content[key], list))) for key in ("ratings", "changes")]
    records = ([whole(each, 0, MOST_GAMES) for each in read_column(content[key], len(names))] for key in RECORD)
    return tuple(map(Member._make, zip(names, *figures, *records, strict=True)))


def _read_games(content: Mapping[str, Any], last_member: int) -> Iterator[ClubGame]:
    count, days = whole(content["games"], 0, _MOST_ENTRIES), list(map(short_text, typed(content["days"], list)))
    lengths, latest = (read_column(content[key], len(days)) for key in ("lengths", "latest"))
    if sum(whole(length, 1, count) for length in lengths) != count:
        raise ValueError("lengths")
    runs = ((day, bool(flag)) for day, flag, length in zip(days, latest, lengths, strict=True) for _ in range(length))
    columns = (read_column(content[key], count) for key in ("whites", "blacks", "results"))
    for white, black, code, (day, is_latest) in zip(*columns, runs, strict=True):
        is_deleted, halves = divmod(whole(code, 0, 5), 3)
        if white == black and not is_deleted:
            raise ValueError("a game's players")
        players = whole(white, 0, last_member), whole(black, 0, last_member)
        yield ClubGame(*players, _RESULTS[halves], day, is_latest, bool(is_deleted))


def _read_ledger(content: Mapping[str, Any], last_member: int) -> tuple[Entry, ...]:
    settings: dict[int, Entry] = {}
    for place, *values in typed(content["settings"], list)[:_MOST_ENTRIES]:
        if len(values) == 1:
            settings[typed(place, int)] = NewK(number_within(values[0], 1, 200))
        else:
            member, rating = values
            settings[typed(place, int)] = NewRating(whole(member, 0, last_member), _rating(rating))
    games = list(_read_games(content, last_member))[::-1]
    return tuple(settings.get(place) or games.pop() for place in range(len(games) + len(settings)))


def read(content: Mapping[str, Any]) -> ClubList:
    members = _read_members(content)
    last = len(members) - 1
    folded_games, folded_until = typed(content.get("folded", [0, ""]), list)
    leavers = frozenset(whole(each, 0, last) for each in typed(content.get("leavers", []), list))
    if len(leavers) == len(members):
        raise ValueError("leavers")
    return ClubList(
        members,
        _read_ledger(content, last),
        opening_k=number_within(content["k"], 1, 200),
        initial=number_within(content["initial"], LOWEST_RATING, HIGHEST_RATING),
        heading=short_text(content.get("heading", "")),
        date_order=DATE_ORDERS[DATE_ORDERS.index(content.get("dates", ""))],
        leavers=leavers,
        former_names={
            short_text(name): whole(n, 0, last) for name, n in typed(content.get("former", {}), dict).items()
        },
        folded_games=whole(folded_games, 1, MOST_GAMES) if "folded" in content else 0,
        folded_until=short_text(folded_until),
        last_batch=short_text(content.get("batch", "")),
    )
