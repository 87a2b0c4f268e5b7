from itertools import product

import pytest

from app.calculations.planner import Status, Way, plan


@pytest.mark.parametrize(("left", "halves"), list(product(range(6), range(13))))
def test_the_ways_agree_with_trying_every_result(left, halves):
    result = plan(rounds=left + 1, played=1, score=0, target=halves / 2)
    fewest_draws = {}
    for wins in range(left + 1):
        enough = [draws for draws in range(left - wins + 1) if 2 * wins + draws >= halves]
        if enough and halves and 0 not in fewest_draws.values():
            fewest_draws[wins] = enough[0]
    assert result.ways == tuple(Way(wins, draws, left - wins - draws) for wins, draws in fewest_draws.items())
    assert (result.status is Status.REACHABLE) == bool(fewest_draws)


def test_a_finished_event_has_no_rate():
    result = plan(rounds=5, played=5, score=3, target=4)
    assert (result.required_rate, result.status) == (None, Status.OUT_OF_REACH)


def test_a_passed_target_needs_nothing():
    result = plan(rounds=9, played=6, score=5, target=4)
    assert (result.points_needed, result.status) == (0, Status.REACHED)
