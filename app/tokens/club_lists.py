"""The token that carries a club's list in a link. docs/club-ratings.md defines it."""

from app.calculations.club_list import ClubList
from app.model.notes import ReadError
from app.tokens import club_v1
from app.tokens.club_v1 import pack
from app.tokens.envelope import unseal

__all__ = ["pack", "unpack"]


def unpack(token: str) -> ClubList:
    try:
        return unseal(token, {club_v1.VERSION: club_v1.read})
    except ReadError as fault:
        # The envelope's own advice is to paste the event again, which cannot bring back a list.
        raise (ReadError("newer-list") if fault.note.code == "newer-token" else ReadError("damaged-list")) from None
