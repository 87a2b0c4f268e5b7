"""Random events, written in every table layout with the columns shuffled, read back the same."""

import pytest

from app.readers import read_event
from tests import made_up
from tests.readers import tables
from tests.readers.reading import facts

SEEDS = range(45)


def swiss(seed):
    return made_up.swiss(seed, players=8 + seed % 17, round_count=3 + seed % 6)


def check_details(source, event, given, seed):
    by_name = {each.name: each for each in source.people.values()}
    for player in event.players:
        wanted = tables.person(player)
        assert {key: getattr(by_name[player.name], key) for key in given} == {key: wanted[key] for key in given}, seed


@pytest.mark.slow
@pytest.mark.parametrize("layout", [*tables.CELLS, "pairs"])
def test_a_crosstable(layout):
    for seed in SEEDS:
        event, has_colours = swiss(seed), layout in tables.HAVE_COLOURS
        text, given = tables.shuffled_table(event, tables.round_columns(event, layout), seed)
        source = read_event(text)
        assert facts(source.event, has_colours=has_colours) == facts(event, has_colours=has_colours), seed
        assert [each.number for each in source.event.players] == [each.number for each in event.players], seed
        assert {note.code for note in source.notes} <= ({"assumed-fide"} if layout == "us-chess" else set()), seed
        check_details(source, event, given, seed)


@pytest.mark.slow
@pytest.mark.parametrize("diagonal", ["*", "X", ""])
@pytest.mark.parametrize("cycles", [1, 2])
def test_a_grid(diagonal, cycles):
    for seed in SEEDS:
        event = made_up.round_robin(seed, players=4 + seed % 8, cycles=cycles)
        text, given = tables.shuffled_table(event, tables.grid_columns(event, diagonal), seed)
        source = read_event(text)
        assert facts(source.event, is_ordered=False) == facts(event, is_ordered=False), seed
        assert {note.code for note in source.notes} <= {"double-forfeit"}, seed
        assert source.is_swiss is False
        check_details(source, event, given, seed)


def test_a_list_of_games():
    for seed in SEEDS:
        event = swiss(seed)
        assert facts(read_event(tables.games_table(event, seed)).event) == facts(event), seed
