import pytest

from tests.pages import link, words

LAST_ROUND = "/fide?rating=1682&opp=1654&res=1&opp=1939&res=1&opp=1823&res="


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("/fide?rating=1922&k=40&opp=1798&res=1&opp=1801&res=0&opp=1897&res=1", "1928 +5.6"),
        ("/fide?rating=2700&opp=2200&res=1", "K is 10 because you have been listed at 2400"),
        ("/fide?rating=2649&opp=2149&res=1", "* A gap of over 400 counts as 400"),
        (LAST_ROUND, "Win +39.4 to 1721 Draw +29.4 to 1711 Loss +19.4 to 1701"),
        (LAST_ROUND, "assuming that you are an adult, have played 30 rated games and have never been listed at 2400"),
        (f"{LAST_ROUND}&target=1710", "a draw is enough"),
        (f"{LAST_ROUND}&target=1722", "out of reach"),
        (f"{LAST_ROUND}&born=2008&year=2026", "K is 40 until the end of the year in which you turn 18"),
        ("/fide?rating=1800&k=40" + "&opp=1800&res=1" * 18, "It falls to 38"),
        ("/fide?rating=1405&k=40&opp=1405&res=0", "listed as unrated"),
        ("/fide?rating=1800&opp=2000&res=forfeit-win", "Not counted: forfeit"),
        ("/fide?rating=2601&speed=blitz&opp=2001&res=0", "Not counted: 600-point rule"),
    ],
)
def test_what_the_page_says(client, address, expected):
    assert expected in words(client, address)


def test_the_games_carry_over_to_the_other_calculators(client, answer):
    assert answer(link(client, LAST_ROUND, "first FIDE rating from"))["games_needed"] == 3
    assert answer(link(client, LAST_ROUND, "title norm"))["norms"]["GM"]["games"] == 3
    assert answer(link(client, LAST_ROUND, "performance rating in detail"))["tpr"] == answer(LAST_ROUND)["tpr"]
    assert answer(link(client, "/elo?rating=1500&opponent=1600&result=1", "official figure"))["change"] == 12.8


def test_a_result_keeps_its_year_but_an_empty_embed_does_not(client):
    assert "&year=2" in client.get(LAST_ROUND.replace("?", ".json?")).json["url"]
    assert "year" not in words(client, "/embed?calculator=fide", "#wordpress")
