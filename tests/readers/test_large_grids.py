"""A grid's limit is on the games that each player has, and not on its columns."""

import pytest

from app.readers import read_event
from tests import made_up
from tests.readers.reading import refusal


def test_a_swiss_grid_may_have_more_columns_than_an_event_may_have_rounds():
    players = read_event(made_up.swiss_grid(56, 4)).event.players
    assert (len(players), {len(each.rounds) for each in players}) == (56, {8})


@pytest.mark.parametrize(("players", "cycles", "rounds"), [(56, 1, 55), (30, 2, 58)])
def test_a_round_robin_with_too_many_games_is_refused_for_that(players, cycles, rounds):
    grid = made_up.as_grid(made_up.round_robin(1, players, cycles, forfeits=0))
    assert f"there are {rounds} rounds, and 40 is the most" in refusal(read_event, grid)
