import pytest

from tests.pages import link, words

CHASE = "/planner?rounds=9&played=6&score=4&target=6.5"


def test_the_answer_gives_the_rate_both_ways_and_the_next_round(client):
    answer = words(client, CHASE, "#answer")
    for expected in ("You need 2½ points from your last 3 games.", "83%", "I lost The target would be out of reach."):
        assert expected in answer


@pytest.mark.parametrize(("report", "needed"), [("I won", 1.5), ("I drew", 2), ("I lost", 2.5)])
def test_reporting_a_result_advances_the_plan(client, answer, report, needed):
    result = answer(link(client, CHASE, report))
    assert (result["rounds_left"], result["points_needed"]) == (2, needed)


def test_a_lost_target_can_be_reset_to_the_best_score(client, answer):
    result = answer(link(client, "/planner?rounds=9&played=6&score=3&target=12", "Reset the target to 6"))
    assert (result["status"], result["required_rate"]) == ("reachable", 1)


@pytest.mark.parametrize(("button", "needed"), [("target:up", 3), ("score:up", 2), ("score:down", 3)])
def test_a_stepper_moves_half_a_point(answer, button, needed):
    assert answer(f"{CHASE}&press={button}")["points_needed"] == needed


def test_impossible_combinations_name_their_field(refusal):
    assert set(refusal("/planner?rounds=5&played=6&score=7&target=4")) == {"played", "score"}


def test_reporting_a_result_moves_on_to_the_next_opponent(client, answer):
    address = f"{CHASE}&rating=2000&opponents=1800+2000+2000"
    assert answer(link(client, address, "I drew"))["probability"] == pytest.approx(0.3125**2)
    assert "I drew You would then need 2 points from 2 games. The chance would be 10%." in words(
        client, address, "#answer"
    )


@pytest.mark.parametrize(
    ("ratings", "wrong"),
    [("rating=2000", "opponents"), ("opponents=2000", "rating"), ("rating=2000&opponents=0", "opponents")],
)
def test_chances_need_every_rating(refusal, ratings, wrong):
    assert set(refusal(f"{CHASE}&{ratings}")) == {wrong}
