from fractions import Fraction

import pytest

from app.calculations.fide_rating import rating_change
from app.calculations.fide_tables import dp, expected_hundredths


@pytest.mark.parametrize(
    ("gap", "hundredths"),
    [(3, 50), (4, 51), (197, 75), (198, 76), (391, 91), (392, 92), (735, 99), (736, 100)],
)
def test_band_edges_of_table_8_1_2(gap, hundredths):
    assert (expected_hundredths(gap), expected_hundredths(-gap)) == (hundredths, 100 - hundredths)


def test_each_table_undoes_the_other():
    assert [expected_hundredths(dp(percent)) for percent in range(101)] == list(range(101))


@pytest.mark.parametrize(
    ("rating", "opponent", "change"),
    [(2700, 2200, "0.4"), (2649, 2149, "0.8"), (2800, 2064, "0"), (2200, 2700, "9.2")],
)
def test_the_400_point_rule_stops_at_2650(rating, opponent, change):
    assert rating_change(rating, [opponent], 1, k=10).change == Fraction(change)


def test_the_change_is_rounded_away_from_zero_before_it_is_added():
    result = rating_change(2813, [2620], 0.5, k=10)
    assert (result.change, result.new_rating) == (Fraction(-5, 2), 2810)


def test_k_times_games_stays_within_700():
    assert rating_change(1800, [1800] * 18, 10, k=40).change == 38
