from itertools import permutations
from urllib.parse import urlencode

import pytest

from app.web.rating_switch import NAMES
from tests.pages import parse, submitted

CARD = "/fide?rating=1800&k=40&opp=1700&res=1&opp=&res=bye&opp=1900&res=0.5"


def switched(client, address, slug):
    return parse(client.get(address)).select_one("#which-rating").find("a", string=NAMES[slug])["href"]


@pytest.mark.parametrize(("first", "second"), permutations([slug for slug in NAMES if slug != "fide"], 2))
def test_the_games_come_back_whole_from_any_other_ratings(client, answer, first, second):
    there = switched(client, switched(client, CARD, first), second)
    assert answer(switched(client, there, "fide")) == answer(CARD)


def test_a_page_for_one_game_shows_the_last_and_carries_a_change_to_it_back(client, answer):
    form = dict(submitted(parse(client.get(switched(client, CARD, "elo"))).select_one("#form")))
    assert (form["rating"], form["opponent"], form["result"]) == ("1800", "1900", "0.5")
    back = switched(client, f"/elo?{urlencode({**form, 'result': '1'})}", "fide")
    assert answer(back) == answer(CARD.replace("0.5", "1"))


def test_a_page_for_one_game_says_that_there_are_more(client):
    assert parse(client.get(switched(client, CARD, "elo"))).select_one("#one-game")
    assert not parse(client.get(switched(client, "/fide?rating=1800&opp=1700&res=1", "elo"))).select_one("#one-game")


def test_a_k_that_was_typed_goes_both_ways_between_elo_and_fide(client, answer):
    assert dict(submitted(parse(client.get(switched(client, CARD, "elo"))).select_one("#form")))["k"] == "40"
    game = "/elo?rating=1500&opponent=1600&result=1&k="
    assert [answer(switched(client, f"{game}{k}", "fide"))["k"] for k in (40, 32)] == [40, 20]
