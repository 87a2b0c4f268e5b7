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
    assert "Forfeit win against Willow. This round counts as" in words(client, f"{address}&compare=6+7", "#compared")
    assert "has more points" in words(client, f"{address}&compare=1+8", "#compared")


def test_one_players_tiebreaks_offer_the_comparison(send, client):
    tiebreaks = send("/import", SWISS_EXAMPLE, player="Hazel", to="tiebreaks").location
    assert "Birch and Hazel" in words(client, link(client, tiebreaks, "Compare with").split("#")[0], "#compared")


def test_the_first_three_and_the_visitor_are_marked(client, address):
    page = parse(client.get(address.replace("view=standings", "view=ratings&me=5")))
    assert [each.text for each in page.select(".place-1, .place-2, .place-3")] == ["1", "2", "3"]
    assert [each.th.text for each in page.select(".is-me")] == ["Larch"]


def test_a_crosstable_can_show_the_rating_changes(client, address):
    changes = link(client, address.replace("view=standings", "view=crosstable"), "Show the rating changes")
    assert "+13.6" in words(client, changes, ".rounds")
    assert "+13.6" not in words(client, link(client, changes, "Hide the rating changes"), ".rounds")


def test_a_grids_columns_have_their_own_numbers_when_places_are_shared(send):
    grid = parse(send("/standings", "No.;Name;1;2;3\n1;Ann;*;½;½\n2;Ben;½;*;½\n3;Cy;½;½;*", view="crosstable"))
    assert [each.text for each in grid.select(".grid .place")] == ["1", "1", "1"]
    assert [each.text for each in grid.select("th.game")] == [each.text for each in grid.select("td.aside")] == [*"123"]
