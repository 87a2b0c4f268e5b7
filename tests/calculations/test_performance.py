import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.calculations import performance as methods

# Caruana's opponents at the Sinquefield Cup 2014.
SINQUEFIELD = [2877, 2772, 2768, 2805, 2787] * 2


def test_each_method_gives_its_own_figure_for_one_event():
    assert methods.performance(SINQUEFIELD, 8.5).tpr == 3098
    assert methods.perfect_performance(SINQUEFIELD, 8.5) == 3101
    assert methods.exact_performance(SINQUEFIELD, 8.5) == 3106
    assert methods.linear_performance(2801.8, 10, 8.5) == 3082


@pytest.mark.parametrize(("score", "dp"), [(5, 95), (3, -87), (8, 800), (0, -800)])
def test_the_percentage_rounds_half_up(score, dp):
    assert methods.performance_from_average(2000, 8, score).dp == dp


def test_the_ends_of_the_scale():
    assert methods.perfect_performance([1500, 2000], 2) == 2736
    assert methods.perfect_performance([1500, 2000], 0) == 700
    assert methods.exact_performance([1500, 2000], 2) is None


@given(st.lists(st.integers(1000, 2900), min_size=2, max_size=12), st.integers(1000, 2900), st.data())
def test_a_win_never_lowers_the_exact_or_perfect_figure(opponents, beaten, data):
    score = data.draw(st.integers(1, 2 * len(opponents) - 1)) / 2
    for method in (methods.exact_performance, methods.perfect_performance):
        assert method([*opponents, beaten], score + 1) >= method(opponents, score)
