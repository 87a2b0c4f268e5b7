import pytest

from app.model.people import RatingSystem
from tests.readers.reading import card_of


@pytest.mark.parametrize("heading", ["Gegner;DWZ", "Name;DWZ", "Gegner;Gegner-DWZ", "Opponent;Opponent DWZ"])
def test_a_sheet_with_only_dwzs(heading):
    card = card_of(f"{heading};Ergebnis\nJo;1650;1\nAl;1720;0,5")
    assert (card.system, [game.opponent for game in card.games]) == (RatingSystem.DWZ, [1650, 1720])
    assert "assumed-fide" not in [note.code for note in card.notes]


def test_an_elo_beside_the_dwz_is_preferred():
    card = card_of("Gegner;DWZ;Elo;Ergebnis\nJo;1650;1850;1")
    assert (card.system, card.games[0].opponent) == (RatingSystem.FIDE, 1850)


@pytest.mark.parametrize(
    ("text", "own"),
    [
        ("Meine DWZ;Gegner;DWZ;Ergebnis\n1500;Jo;1650;1", 1500),
        ("Meine Elo;Gegner;DWZ;Ergebnis\n1500;Jo;1650;1", None),
        ("My rating: 1500\nGegner;DWZ;Ergebnis\nJo;1650;1", 1500),
        ("FIDE rating: 1500\nGegner;DWZ;Ergebnis\nJo;1650;1", None),
    ],
)
def test_the_players_own_elo_is_not_taken_for_a_dwz(text, own):
    card = card_of(text)
    assert (card.system, card.rating) == (RatingSystem.DWZ, own)
