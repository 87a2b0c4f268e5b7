import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.calculations.us_chess import Record, UsPlayer, estimate, estimates

ratings = st.integers(100, 3000)


def test_k_and_the_bonus():
    working = estimate(UsPlayer(1500, 50), [1700] * 9, 7).standard
    assert (working.k, working.bonus) == pytest.approx((31.29, 121.37), abs=0.005)


@pytest.mark.parametrize(
    ("games", "meetings", "has_bonus"), [(2, 1, False), (3, 1, True), (3, 2, False), (4, 2, True), (4, 3, False)]
)
def test_who_can_earn_a_bonus(games, meetings, has_bonus):
    assert bool(estimate(UsPlayer(1500, 50), [1700] * games, games, most_meetings=meetings).standard.bonus) == has_bonus


@pytest.mark.parametrize(("rating", "factor"), [(2200, 1), (2300, 0.75), (2500, 0.25), (2700, 0.25)])
def test_dual_rated_k(rating, factor):
    assert estimate(UsPlayer(rating, 99), [2300], 1, is_dual=True).standard.dual_factor == pytest.approx(factor)


@pytest.mark.parametrize(
    ("player", "opponents", "score", "expected"),
    [
        (UsPlayer(1500, 6), [1400, 1550, 1650], 1.5, 1511),
        (UsPlayer.unrated(), [1000, 1200], 2, 1600),
        (UsPlayer.unrated(10), [1000, 1200], 0, 500),
        (UsPlayer.unrated(), [500, 2000], 1, 1300),
        (UsPlayer(1500, 20, Record.ALL_WINS), [1000], 1, 1500),
        (UsPlayer(900, 20, Record.ALL_LOSSES), [1000], 0, 600),
        (UsPlayer.unrated(), [2600], 1, 2700),
        (UsPlayer(1610, 99, floor=1600), [1600] * 4, 0, 1600),
        (UsPlayer(110, 99), [110] * 4, 0, 100),
    ],
)
def test_the_special_formula_and_the_limits(player, opponents, score, expected):
    assert estimate(player, opponents, score).new_rating == expected


@given(ratings, st.integers(0, 8), st.lists(ratings, min_size=1, max_size=9))
def test_the_special_formula_solves_its_equation_and_rises_with_the_score(rating, games, opponents):
    def ramp(gap):
        return min(1, max(0, 0.5 + gap / 800))

    player, scores = UsPlayer(rating, games), [halves / 2 for halves in range(2 * len(opponents) + 1)]
    solved = [each.before_limits for each in estimates(player, opponents, scores)]
    assert solved == sorted(solved)
    for score, new in zip(scores, solved, strict=True):
        earlier = player.effective_games * (ramp(new - rating) - 0.5)
        assert earlier + sum(ramp(new - opponent) for opponent in opponents) == pytest.approx(score, abs=1e-6)
