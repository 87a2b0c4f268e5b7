import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.calculations.elo import expected_score
from app.calculations.odds import score_chances

ratings = st.integers(100, 4000)


@given(ratings, st.lists(ratings, max_size=20))
def test_the_chances_add_up_to_one_and_to_elos_expectation(rating, opponents):
    chances = score_chances(rating, opponents)
    assert min(chances) >= 0
    assert sum(chances) == pytest.approx(1)
    mean = sum(halves / 2 * chance for halves, chance in enumerate(chances))
    assert mean == pytest.approx(sum(expected_score(rating, opponent) for opponent in opponents))
