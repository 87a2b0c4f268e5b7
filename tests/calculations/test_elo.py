import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.calculations.elo import expected_score, rate_game

ratings = st.integers(100, 4000)


@pytest.mark.parametrize(("gap", "expected"), [(0, 0.5), (200, 0.7597), (400, 0.9091), (-100, 0.3599)])
def test_the_curve(gap, expected):
    assert expected_score(1500 + gap, 1500) == pytest.approx(expected, abs=5e-5)


def test_a_half_rounds_up_for_both_players():
    game = rate_game(1500, 1500, 1, k=25)
    assert (game.new_rating, game.opponent_new_rating) == (1513, 1488)


@given(ratings, ratings, st.sampled_from([0, 0.5, 1]))
def test_the_opponent_sees_the_mirror_image(rating, opponent, score):
    mirrored = rate_game(opponent, rating, 1 - score)
    assert rate_game(rating, opponent, score).opponent_change == pytest.approx(mirrored.change)


@pytest.mark.parametrize("score", [-1, 0.3, 2])
def test_an_impossible_score_is_refused(score):
    with pytest.raises(ValueError, match="score"):
        rate_game(1500, 1500, score)
