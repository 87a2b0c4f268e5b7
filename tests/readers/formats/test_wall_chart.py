import pytest

from app.calculations.games import Result
from app.readers import read_event
from tests import made_up
from tests.readers.reading import facts, refusal


def as_wall_chart(event, separator="\t"):
    rows = [["#", "Name/Rtng/ID", *(f"Rd {n + 1}" for n in range(len(event.players[0].rounds))), "Tot"]]
    for player in event.players:
        cells = [f"{each.colour.upper()} {each.opponent}" if each.opponent else "bye" for each in player.rounds]
        scores = [
            {Result.FORFEIT_WIN: "X", Result.FORFEIT_LOSS: "F"}.get(each.result, "")
            + f"{sum(earlier.result.halves for earlier in player.rounds[:number]) / 2:.1f}"
            for number, each in enumerate(player.rounds, 1)
        ]
        rows += [
            [player.number, player.name, *cells, made_up.points(player)],
            ["", f"{player.rating} 12345678", *scores, ""],
        ]
    return made_up.joined(rows, separator)


@pytest.mark.parametrize("separator", "\t,| ")
def test_results_come_from_the_running_scores(separator):
    for seed in range(15):
        event = made_up.swiss(seed)
        source = read_event(as_wall_chart(event, separator))
        assert (source.layout, source.notes, facts(source.event)) == ("wall-chart", (), facts(event)), seed


def test_a_running_score_that_jumps_is_refused():
    text = as_wall_chart(made_up.swiss(1, absences=0)).replace("12345678\t", "12345678\t1", 1)
    assert refusal(read_event, text).startswith("line 3: the running score")
