from dataclasses import replace
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.calculations.fide_k import k_rule
from app.calculations.fide_period import PeriodGame, rate_period
from app.calculations.fide_rating import Speed
from app.calculations.games import PLAYED_RESULTS, Result

ratings = st.integers(1400, 2900)
games = st.lists(st.builds(PeriodGame, st.none() | ratings, st.sampled_from([None, *Result])), max_size=25)


@pytest.mark.parametrize(
    ("peak", "career_games", "age", "k"),
    [
        (1700, 29, 40, 40),
        (1700, 30, 40, 20),
        (2299, 99, 18, 40),
        (2299, 99, 19, 20),
        (2300, 99, 15, 20),
        (2400, 5, 15, 10),
    ],
)
def test_k(peak, career_games, age, k):
    assert k_rule(peak, career_games=career_games, age=age).k == k


@pytest.mark.parametrize(
    ("rating", "opponent", "change"),
    [(2601, 2001, 0), (2001, 2601, 0), (2601, 2002, "0.8"), (2600, 1900, "0.8"), (2700, 2200, "0.8")],
)
def test_rapid_has_the_600_point_rule_and_no_2650_rule(rating, opponent, change):
    period = rate_period(rating, [PeriodGame(opponent, Result.WIN)], k=10, speed=Speed.RAPID)
    assert period.total.change == Fraction(change)


def test_games_to_play_count_toward_the_700_limit_only_in_the_outlook():
    period = rate_period(1800, [PeriodGame(1800, Result.WIN), PeriodGame(1800, None)], k=40, other_games=16)
    assert (period.total.k, period.outlook[0].total.k) == (40, 38)


@given(ratings, games, ratings, st.sampled_from(Speed))
def test_a_better_result_never_lowers_the_change(rating, others, opponent, speed):
    changes = [
        rate_period(rating, [*others, PeriodGame(opponent, result)], k=40, speed=speed).total.change
        for result in PLAYED_RESULTS
    ]
    assert changes == sorted(changes)


@given(ratings, games)
def test_the_rows_add_up_and_the_outlook_comes_true(rating, rows):
    period = rate_period(rating, rows, k=40)
    assert sum(row.change or 0 for row in period.games) == period.total.change
    drawn = rate_period(rating, [replace(game, result=game.result or Result.DRAW) for game in rows], k=40)
    assert drawn.total == (period.outlook[period.games_to_play].total if period.outlook else period.total)
