"""A crosstable's notation is worked out from the table itself."""

import pytest

from app.calculations.games import Result
from app.readers import read_event
from tests import made_up
from tests.readers.notations import random_crosstable
from tests.readers.reading import facts


@pytest.mark.parametrize("seed", range(150))
def test_a_random_event_in_a_random_notation_reads_back(seed):
    event, notation, text = random_crosstable(seed)
    found = read_event(text).event
    assert facts(found, has_colours=notation.has_colours) == facts(event, has_colours=notation.has_colours), text


def test_signs_are_not_forfeits_if_every_decisive_game_would_be_one():
    text = "No Name R1 R2\n1 Ann 4W+ 2B-\n2 Ben 3B+ 1W+\n3 Cai 2W- 4B=\n4 Dee 1B- 3W="
    assert [each.result for each in read_event(text).event.players[0].rounds] == [Result.WIN, Result.LOSS]


def test_cells_that_touch_are_parted():
    event = made_up.swiss(3, 20, 5, absences=0)
    rows = [[*row[:5], "".join(row[5:10]), row[10]] for row in made_up.chess_results_rows(event)[1:]]
    text = made_up.joined([made_up.chess_results_rows(event)[0][:-1], *rows], " ")
    assert facts(read_event(text).event) == facts(event)


@pytest.mark.parametrize("separator", "\t ")
def test_a_forfeit_needs_no_colour_even_in_the_last_round(separator):
    text = "No;Name;R1;R2;Pts\n1;Ann;4w1;2+;2\n2;Ben;3b1;1-;1\n3;Cai;2w0;4b½;½\n4;Dee;1b0;3w½;½".replace(";", separator)
    parsed = read_event(text)
    assert [each.rounds[1].result for each in parsed.event.players[:2]] == [Result.FORFEIT_WIN, Result.FORFEIT_LOSS]
    assert not parsed.notes


def test_totals_show_what_an_unknown_word_scores_and_the_page_says_so(standings):
    result = standings("No;Name;R1;R2;Pts\n1;Ann;2w1;3b1;2\n2;Ben;1b0;ziek;0,5\n3;Cai;-1;1w0;1")
    assert [each["points"] for each in result["players"]] == [2, 1, 0.5]
    assert "we read “ziek” as a round without a game that scores ½" in result["warnings"][0]


def test_totals_show_that_a_win_scores_three(standings):
    result = standings("No;Name;R1;R2;Pts\n1;Ann;4w1;2b½;4\n2;Ben;3b1;1w½;4\n3;Cai;2w0;4b1;3\n4;Dee;1b0;3w0;0")
    assert [each["points"] for each in result["players"]] == [4, 4, 3, 0]
