import pytest

from tests.pages import link, words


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
        ("rating=1610&career_games=99&floor=1600&opp=1200&res=0", "your floor holds you at 1600"),
        ("rating=1610&career_games=99&opp=0&res=1", "US Chess does rate them"),
    ],
)
def test_what_the_answer_says(client, query, expected):
    assert expected in words(client, f"/us-chess?{query}", "#answer")


@pytest.mark.parametrize("text", ["US Chess estimate", "on Lichess", "by Glicko"])
def test_elo_links_on_with_the_same_ratings(client, text):
    page = client.get(link(client, "/elo?rating=1512&opponent=1634&result=1", text)).text
    assert 'value="1512"' in page
    assert 'value="1634"' in page
