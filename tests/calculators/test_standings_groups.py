"""The standings' groups, and two players side by side."""

import pytest

from app.calculators.standings import SWISS_EXAMPLE
from tests.pages import link, parse, words


@pytest.fixture(scope="module")
def address(send):
    return send("/standings.json", SWISS_EXAMPLE.replace("Alder", "Łukasz Müller")).json["url"]


def first_cells(client, address):
    rows = parse(client.get(address)).select(".standings tr:not(.opened)")[1:]
    return [" ".join(f"{row.td.text} {row.th.text}".split()) for row in rows]


def test_one_tap_shows_a_rating_band_with_its_own_places(client, address):
    band = link(client, address, "U1800")
    assert first_cells(client, band)[:2] == ["1 (4) Hazel", "2 (5) Larch"]
    assert len(first_cells(client, link(client, band, "Everyone"))) == 8


@pytest.mark.parametrize("name", ["Lukasz", "mueller", "Muller, Lukasz"])
def test_a_name_matches_without_its_special_letters(client, address, name):
    assert first_cells(client, f"{address}&only={name}") == ["1 Łukasz Müller"]


def test_two_level_players_are_compared_with_the_deciding_tiebreak_and_what_a_bye_did(client, address):
    compared = words(client, f"{address}&compare=2&compare=4", "#compared")
    assert "Both have 2½. Birch is ahead on Buchholz Cut 1" in compared
    assert "Forfeit win against Willow. It counts as" in words(client, f"{address}&compare=6+7", "#compared")
    assert "has more points" in words(client, f"{address}&compare=1+8", "#compared")


def test_one_players_tiebreaks_offer_the_comparison(send, client):
    tiebreaks = send("/import", SWISS_EXAMPLE, player="Hazel", to="tiebreaks").location
    assert "Birch and Hazel" in words(client, link(client, tiebreaks, "Compare with").split("#")[0], "#compared")
