import pytest

from tests.pages import words

START = "/glicko?rating=1200&rd=50&opp=1300&opp_rd=60&res=1&opp=1250&opp_rd=50"


def test_the_outcomes_of_a_game_to_play_are_the_periods_changes(answer):
    played = {name: answer(f"{START}&res={name}")["change"] for name in ("win", "draw", "loss")}
    assert answer(f"{START}&res=")["outcomes"] == pytest.approx(played)


@pytest.mark.parametrize("more", ["res=1", "res=&opp=1300&opp_rd=50&res="])
def test_there_are_no_outcomes_without_just_one_game_to_play(answer, more):
    assert answer(f"{START}&{more}")["outcomes"] is None


def test_before_the_only_game_the_answer_is_what_it_is_worth(client):
    shown = words(client, "/glicko?rating=1200&rd=50&opp=1250&opp_rd=50&res=", "#answer")
    assert "Win +8.3 to 1208 Draw +1.0 to 1201 Loss −6.2 to 1194" in shown
    assert "0.0" not in shown
    assert "Chess.com" in shown
