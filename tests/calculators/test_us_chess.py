import pytest

from tests.pages import link, parse, words


def test_losing_a_third_game_can_beat_not_playing_it(answer):
    result = answer("/us-chess?rating=1500&career_games=50&opp=1654&res=1&opp=1939&res=1&opp=1823&res=")
    assert result["outlook"][0]["new_rating"] > result["new_rating"]


def test_an_unrated_player_sends_both_fields_empty(answer, refusal):
    result = answer("/us-chess?rating=&career_games=&opp=1000&res=1&opp=1200&res=0")
    assert (result["change"], result["k"], result["new_rating"]) == (None, None, 1100)
    assert set(refusal("/us-chess?rating=1500&career_games=&opp=1000&res=1")) == {"career_games"}


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("rating=1610&career_games=99&floor=1600&opp=1200&res=0", "cannot fall below 1600"),
        ("rating=1610&career_games=99&opp=0&res=1", "US Chess rates those games"),
    ],
)
def test_what_the_answer_says(client, query, expected):
    assert expected in words(client, f"/us-chess?{query}", "#answer")


@pytest.mark.parametrize("text", ["US Chess estimate", "on Lichess", "such games in a row"])
def test_elo_links_on_with_the_same_ratings(client, text):
    page = client.get(link(client, "/elo?rating=1312&opponent=1634&result=1", text)).text
    assert 'value="1312"' in page
    assert 'value="1634"' in page


@pytest.mark.parametrize("rating", ["1532P12", "1532/12", "1532 p12", "1532 (P12)", "1532P12&career_games=12"])
def test_a_provisional_rating_gives_its_games(answer, rating):
    games = "opp=1608&res=1&opp=1685&res=0"
    assert answer(f"/us-chess?rating={rating}&{games}") == answer(f"/us-chess?rating=1532&career_games=12&{games}")


def test_a_provisional_rating_must_agree_with_the_games(refusal):
    assert "number of games as 12" in refusal("/us-chess?rating=1532P12&career_games=50&opp=1608&res=1")["career_games"]


def test_an_unrated_players_age_is_asked_for_beside_the_answer(client):
    address = "/us-chess?rating=&career_games=&opp=500&res=1"
    assert "unrated adult, who starts from 1300" in words(client, address, "#answer")
    assert link(client, address, "Enter the age") == "#age"
    assert not parse(client.get(address)).select("details #age")
    assert words(client, f"{address}&age=8", ".figure") == "900"
