import pytest

from app.readers import read_event
from tests import made_up
from tests.readers.reading import facts, refusal

EVENT = made_up.round_robin(2, players=6, forfeits=0)


def without_mark(text, row):
    lines = text.splitlines()
    lines[row] = lines[row].replace("*", "")
    return "\n".join(lines)


@pytest.mark.parametrize("row", range(1, 7))
def test_a_missing_mark_loses_no_player(row):
    text = without_mark(made_up.as_grid(EVENT), row)
    assert facts(read_event(text).event, is_ordered=False) == facts(EVENT, is_ordered=False)
    assert f"line {row} is a row of the grid" in refusal(read_event, text.split("\n", 1)[1])
    assert f"line {row + 1} is a row of the grid" in refusal(read_event, text.replace("\t", " "))


@pytest.mark.parametrize("first", [0, 1])
def test_a_missing_row_is_refused(first):
    assert "more columns than its 5 rows" in refusal(
        read_event, "\n".join(made_up.as_grid(EVENT).splitlines()[first:-1])
    )


def test_rows_sorted_by_rank():
    heading, *rows = made_up.as_grid(EVENT).splitlines()
    assert facts(read_event("\n".join([heading, *rows[::-1]])).event, is_ordered=False) == facts(
        EVENT, is_ordered=False
    )


def as_swiss_grid(event):
    marks = {2: "1", 1: "½", 0: "0"}
    rows = [["No.", "Name", *(each.number for each in event.players), "Total"]]
    for player in event.players:
        met = {each.opponent: marks[each.result.halves] for each in player.rounds} | {player.number: "X"}
        rows.append(
            [player.number, player.name, *(met.get(each.number, "") for each in event.players), made_up.points(player)]
        )
    return made_up.joined(rows, "\t")


@pytest.mark.parametrize("players", [11, 12])
def test_a_swiss_written_as_a_grid(standings, players):
    event = made_up.swiss(5, players, round_count=4, absences=0)
    found, true = standings(as_swiss_grid(event), order="BH"), standings(made_up.as_trf(event), order="BH")
    assert found["format"] == "swiss"
    assert [(each["name"], each["points"], each["values"]) for each in found["players"]] == [
        (each["name"], each["points"], each["values"]) for each in true["players"]
    ]
    assert "read your grid as a Swiss" in found["warnings"][0]


def test_a_title_outranks_the_shape():
    text = as_swiss_grid(made_up.swiss(5, 12, round_count=4, absences=0))
    assert read_event(f"Club round robin\n{text}").is_swiss is False


def test_a_slip_names_the_row_whose_total_it_spoils():
    assert refusal(read_event, "#;Name;1;2;3;Pts\n1;A;*;1;1;2\n2;B;0;*;1;1\n3;C;1;0;*;0").startswith(
        "line 4: C has “1”"
    )
