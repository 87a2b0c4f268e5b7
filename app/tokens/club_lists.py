"""The token that carries a club's list in a link or a file. docs/stored-formats.md defines it."""

import re
from bisect import bisect_left
from itertools import pairwise

from app.calculations.club_edits import folded
from app.calculations.club_list import ClubGame, ClubList
from app.limits import LONGEST_LINK
from app.model.notes import ReadError
from app.tokens import club_v1, club_v2
from app.tokens.envelope import unseal

# This leaves room in a link for the site's address.
_ROOM = LONGEST_LINK - 200
# Opening ratings keep the most decimals that there is room for. Two hold a season to well within 0.1.
_DECIMALS = (7, 4, 2)
# No link has room for more games than this, even among a handful of members.
_MOST_GAMES_IN_A_LINK = 5000
_FILE_START = "Halfpoint club list"
_FILE = re.compile(rf"\s*(?:{_FILE_START}\s+|\S*[?&]list=)?([0-9]+\.e[\w\s-]+)(?:[&#]\S*\s*)?", re.ASCII)


def unpack(token: str) -> ClubList:
    try:
        return unseal(token, {club_v1.VERSION: club_v1.read, club_v2.VERSION: club_v2.read})
    except ReadError as fault:
        # The envelope's own advice is to paste the event again, which cannot bring back a list.
        raise (ReadError("newer-list") if fault.note.code == "newer-token" else ReadError("damaged-list")) from None


def _short_token(club: ClubList, decimals: tuple[int, ...] = _DECIMALS) -> str | None:
    return next((token for each in decimals if len(token := club_v2.pack(club, each)) <= _ROOM), None)


def _places_to_fold_at(club: ClubList) -> list[int]:
    """A day is folded whole, so that its date says which games the opening table has."""
    games = [(place, each.date) for place, each in enumerate(club.ledger) if isinstance(each, ClubGame)]
    games = games[-_MOST_GAMES_IN_A_LINK - 1 :]
    starts = [place for (_, earlier), (place, day) in pairwise(games) if day != earlier or not day]
    return [*starts, len(club.ledger)]


def fitted(club: ClubList) -> tuple[ClubList, str]:
    """The list with as few of its oldest games folded as a link needs, and its token.

    A club that no link can hold stays whole, and its token is then only for forms and files.
    """
    if len(club.ledger) <= _MOST_GAMES_IN_A_LINK and (token := _short_token(club, _DECIMALS[:2])):
        return club, token
    places = _places_to_fold_at(club)
    # Rating the oldest games once spares each try from doing so.
    shorter, places = folded(club, places[0]), [place - places[0] for place in places]
    first = bisect_left(places, True, key=lambda place: bool(_short_token(folded(shorter, place), _DECIMALS[1:2])))
    shortest = folded(shorter, places[min(first, len(places) - 1)])
    return (shortest, token) if (token := _short_token(shortest)) else (club, exact_token(club))


def exact_token(club: ClubList) -> str:
    return club_v2.pack(club, None)


def as_file(club: ClubList) -> str:
    return f"{_FILE_START}\n{exact_token(club)}\n"


def token_in(text: str) -> str | None:
    """The token of a downloaded list or a pasted link, if that is what a text is."""
    match = _FILE.fullmatch(text.removeprefix("\ufeff"))
    return match and "".join(match[1].split())
