import pytest

from app.calculations.club_list import ClubGame, ClubList, Member, NewK, NewRating
from app.calculations.games import Result
from app.model.notes import ReadError
from app.tokens import club_lists
from app.tokens.envelope import seal

CONTENT = {
    **{"k": 24, "initial": 1200, "heading": "Café", "dates": "month-first", "batch": "0123456789ab", "decimals": 2},
    **{"letters": "ë", "stand_ins": "#", "names": "Zo#\tBen", "top": 121250, "gaps": [2500]},
    "changes": [-1250, "EA", "nA"],  # 4 + 39 × 64 = 2500 above the lowest, and the lowest itself
    **{"wins": [0, "BA"], "draws": [2], "losses": [0, "AB"]},
}
CLUB = ClubList(
    (Member("Zoë", 1212.5, 12.5, 1, 2, 0), Member("Ben", 1187.5, -12.5, 0, 2, 1)),
    opening_k=24,
    initial=1200,
    heading="Café",
    date_order="month-first",
    last_batch="0123456789ab",
)


def test_a_token_written_as_documented_opens():
    assert club_lists.unpack(seal("1", CONTENT)) == club_lists.unpack(club_lists.fitted(CLUB)[1]) == CLUB


def test_a_token_cut_off_anywhere_is_refused():
    token = club_lists.fitted(CLUB)[1]
    for length in range(len(token)):
        with pytest.raises(ReadError, match="damaged-list"):
            club_lists.unpack(token[:length])


@pytest.mark.parametrize(
    "change",
    [
        *({key: odd} for key in CONTENT for odd in (None, True, [], [1, "111"], float("nan"), "a\nb")),
        *({"names": names} for names in ("", "Zoë", "Ben\tben", "Zoë\t" + "x" * 101)),
        *({"top": 10**400}, {"wins": [-1]}, {"wins": [0, "A!"]}, {"k": 0}, {"decimals": 99}, {"dates": "soon"}),
    ],
    ids=lambda change: str(change)[:30],
)
def test_a_token_with_anything_amiss_is_refused(change):
    with pytest.raises(ReadError, match="damaged-list"):
        club_lists.unpack(seal("1", {**CONTENT, **change}))


LEDGER = {
    **{"k": 24, "initial": 1200, "names": "Ann\tBen\tCy", "ratings": [1500.25, 1400, 1300], "changes": [0, 0, 0]},
    **{"wins": [0], "draws": [0], "losses": [0], "leavers": [2], "former": {"Anne": 0}, "folded": [7, "2026-01-05"]},
    **{"games": 2, "whites": [0, "AB"], "blacks": [1, "AB"], "results": [2, "AC"], "days": ["2026-01-12"]},
    **{"lengths": [2], "latest": [1], "settings": [[1, 16], [3, 0, 1600]]},
}


def test_a_version_2_token_written_as_documented_opens():
    club = club_lists.unpack(seal("2", LEDGER))
    games = ClubGame(0, 1, Result.WIN, "2026-01-12", True), ClubGame(1, 2, Result.DRAW, "2026-01-12", True, True)
    assert club.ledger == (games[0], NewK(16), games[1], NewRating(0, 1600))
    assert club_lists.unpack(club_lists.exact_token(club)) == club


@pytest.mark.parametrize(
    "change",
    [
        *({key: odd} for key in LEDGER for odd in (None, True, [0, "!"], float("nan"), "a\nb")),
        *({"games": 3}, {"blacks": [0]}, {"whites": [3]}, {"leavers": [0, 1, 2]}, {"settings": [[9, 16]]}),
    ],
    ids=lambda change: str(change)[:30],
)
def test_a_version_2_token_with_anything_amiss_is_refused(change):
    with pytest.raises(ReadError, match="damaged-list"):
        club_lists.unpack(seal("2", {**LEDGER, **change}))
