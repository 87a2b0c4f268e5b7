import pytest

from tests.pages import link, words

LAST_ROUND = "/fide?rating=1682&opp=1654&res=1&opp=1939&res=1&opp=1823&res="


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        ("/fide?rating=1922&k=40&opp=1798&res=1&opp=1801&res=0&opp=1897&res=1", "1928 (+5.6)"),
        ("/fide?rating=2700&opp=2200&res=1", "K is 10, because the rating has reached 2400"),
        ("/fide?rating=2649&opp=2149&res=1", "* A gap of over 400 counts as 400"),
        (LAST_ROUND, "With a win 1721 With a draw 1711 With a loss 1701"),
        (LAST_ROUND, "We assumed 20"),
        (f"{LAST_ROUND}&k=20", "K is 20, as entered"),
        (f"{LAST_ROUND}&target=1710", "a draw is enough"),
        (f"{LAST_ROUND}&target=1722", "cannot reach 1722"),
        (f"{LAST_ROUND}&born=2008&year=2026", "K is 40, for a junior"),
        ("/fide?rating=1800&k=40" + "&opp=1800&res=1" * 18, "K falls from 40 to 38"),
        ("/fide?rating=1405&k=40&opp=1405&res=0", "becomes unrated"),
        ("/fide?rating=1800&opp=2000&res=forfeit-win", "Not counted: forfeit"),
        ("/fide?rating=2601&speed=blitz&opp=2001&res=0", "Not counted: the ratings are 600 or more apart"),
    ],
)
def test_what_the_page_says(client, address, expected):
    assert expected in words(client, address)


def test_an_assumed_k_is_changed_in_one_tap(client, answer):
    assert answer(link(client, LAST_ROUND, "for a junior or a new"))["change"] == 51.2


def test_a_club_player_is_offered_no_first_rating_and_no_norm(client):
    assert "first" not in (offered := words(client, "/fide?rating=1750" + "&opp=1800&res=1" * 9, "#next"))
    assert "norm" not in offered
    assert "norm" in words(client, "/fide?rating=2400" + "&opp=2500&res=0.5" * 7, "#next")


def test_each_event_has_a_subtotal_at_the_periods_k(client, answer):
    address = "/fide?rating=1800&k=40&other_games=17&opp=1800&res=1&event=&opp=1800&res=0&event=2&opp=1800&res=0&event="
    assert answer(address)["events"] == [
        {"event": 1, "change": 17.5, "tpr": 2600},
        {"event": 2, "change": -35, "tpr": 1000},
    ]
    assert "−35.0" in words(client, address, "#events")
    assert answer("/fide?rating=1800&opp=1800&res=")["events"] == [{"event": 1, "change": 0, "tpr": None}]


@pytest.mark.parametrize("rating", ["0", "Unrated"])
def test_a_player_with_no_rating_is_led_to_a_first_one_with_their_games(client, answer, refusal, rating):
    address = f"/fide?rating={rating}&opp=1500&res=1"
    assert "use the first FIDE rating calculator" in refusal(address)["rating"]
    assert answer(link(client, address, "your first rating from"))["games_needed"] == 4


def test_a_result_keeps_its_year_but_an_empty_embed_does_not(client):
    assert "&year=2" in client.get(LAST_ROUND.replace("?", ".json?")).json["url"]
    assert "year" not in words(client, "/embed?calculator=fide&site=wordpress", "#wordpress")
