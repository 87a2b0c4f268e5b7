import pytest

from tests.pages import words

FIVE = "/tpr?opponents=1850+1920+1780+1880+1900&score=4"


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        (FIVE, "3½ out of 5 2015 4 out of 5 2106 4½ out of 5 2232"),
        (f"{FIVE}&rating=2006", "100 points above a rating of 2006. Most players would call that good"),
        (f"{FIVE}&rating=1906", "call that excellent"),
        (f"{FIVE}&rating=1806", "call that outstanding"),
        (f"{FIVE}&rating=2206", "100 points below a rating of 2206. That is a weaker result"),
        ("/tpr?average=1866&games=5&score=4&rating=1900", "From an average, the FIDE rating goes to about"),
        ("/tpr?average=1800&games=4&score=2", "fewer than 5 games"),
        ("/tpr?average=1800&games=5&score=0", "FIDE takes 800 off"),
        ("/tpr?opponents=1800+0&score=1", "Opponent 2 is unrated and counted as 1400"),
        ("/tpr?average=2434&games=9&score=6.5", "enough for the GM norm"),
        ("/tpr?average=2433&games=9&score=6.5", "enough for the IM norm"),
    ],
)
def test_what_the_answer_says(client, address, expected):
    assert expected in words(client, address, "#answer") + words(client, address, "#working")


def test_eight_games_are_not_at_norm_level(client):
    assert "norm" not in words(client, "/tpr?average=2600&games=8&score=6", "#working")


def test_the_visitors_row_of_the_dp_table_is_marked(client):
    assert words(client, "/tpr?average=2000&games=8&score=5", "#dp-table .marked") == "63% (yours)+95"


def test_k_follows_the_rating_unless_it_is_typed(answer):
    assert [answer(f"{FIVE}&{own}")["k"] for own in ("rating=2399", "rating=2400", "rating=2400&k=40")] == [
        20,
        10,
        40,
    ]


def test_an_unrated_opponent_leaves_the_rating_change_open(answer):
    result = answer("/tpr?opponents=1800+0&score=1&rating=1700")
    assert (result["difference"], result["change"]) == (-100, None)


def test_a_list_must_agree_with_the_other_way_unless_the_switch_chooses(answer, refusal):
    assert set(refusal(f"{FIVE}&average=1700")) == {"opponents"}
    assert set(refusal(f"{FIVE}&games=6")) == {"games"}
    assert answer(f"{FIVE}&average=1700&games=6&by=list")["tpr"] == 2106


def test_the_prose_quotes_the_right_figures(client):
    prose = words(client, FIVE, ".prose")
    for expected in ("1866 + 240 = 2106", "TPR of 3098", "that makes 3000", "is 2193", "falls to 2120"):
        assert expected in prose


def test_a_perfect_score_is_never_called_poor(client):
    assert "below the usual level" not in words(client, "/tpr?average=1400&games=5&score=5&rating=2500", "#answer")
