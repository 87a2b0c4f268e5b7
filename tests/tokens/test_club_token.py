import pytest

from app.calculations.club_list import ClubList, Member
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
    *(24, 1200, "Café", "month-first", "0123456789ab"),
)


def test_a_token_written_as_documented_opens():
    assert club_lists.unpack(seal("1", CONTENT)) == club_lists.unpack(club_lists.pack(CLUB)) == CLUB


def test_a_token_cut_off_anywhere_is_refused():
    token = club_lists.pack(CLUB)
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
