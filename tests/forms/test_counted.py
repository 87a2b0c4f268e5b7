import pytest

from tests.pages import link

TPR = "/tpr?opponents=1850+1920+1780+1880+1900&score="
PLAN = "/planner?rounds=9&played=6"


@pytest.mark.parametrize(
    ("typed", "score"), [("4/5", 4), ("3½/5", 3.5), ("3,5 / 5", 3.5), ("3 1/2/5", 3.5), ("1/2", 0.5), ("3 1/2", 3.5)]
)
def test_a_score_may_carry_its_games(answer, typed, score):
    assert answer(TPR + typed)["score"] == score


def test_the_planner_takes_both_scores_with_their_games(answer):
    assert answer(f"{PLAN}&score=4/6&target=6½/9") == answer(f"{PLAN}&score=4&target=6.5")


@pytest.mark.parametrize(
    ("address", "name", "reason"),
    [
        (TPR + "4/6", "score", "out of 6"),
        (TPR + "6/5", "score", "nobody can score"),
        (TPR + "31/2", "score", "could mean"),
        ("/tpr?average=1800&games=5&score=4/6", "score", "out of 6"),
        (f"{PLAN}&score=4/5&target=6", "score", "out of 5"),
        (f"{PLAN}&score=4&target=6/7", "target", "out of 7"),
    ],
)
def test_games_that_disagree_are_refused(refusal, address, name, reason):
    assert reason in refusal(address)[name]


def test_one_of_two_is_offered_where_a_half_may_not_be_meant(client, answer):
    assert answer(link(client, "/tpr?opponents=1800+1900&score=1/2", "1 out of 2"))["score"] == 1


def test_a_target_of_65_is_out_of_reach_and_asked_about(client, answer):
    address = f"{PLAN}&score=4&target=65"
    assert answer(address)["status"] == "out_of_reach"
    assert answer(link(client, address, "Was 65 meant to be 6.5?"))["points_needed"] == 2.5
