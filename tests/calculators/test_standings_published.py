"""A table's own places and tiebreaks: compared with ours, and used where ours cannot be worked out."""

from dataclasses import replace

import pytest

from app.calculators.standings import SWISS_EXAMPLE
from app.model.events import Published
from app.readers import read_event
from app.tokens import events as token
from tests import made_up
from tests.pages import parse, submitted, words

# Birch and Cedar are level on points. Buchholz puts Birch first, and the printed average of opponents puts Cedar.
ROWS = """\
1;Alder;4w1;2b1;3w1;3;1;1700;5
2;Birch;5b1;1w0;4b1;2;3;1750;4,5
3;Cedar;6w1;5b1;1b0;2;2;1810;4
4;Hazel;1b0;6w1;2w0;1;4;1790;5,5
5;Larch;2w0;3w0;6b½;0,5;5;1720;4,5
6;Maple;3b0;4b0;5w½;0,5;6;1650;3,5"""
HEADING = "No.;Name;1.Rd;2.Rd;3.Rd;Pts.;Rk.;TB1;TB2\n"
LEGEND = "\n\nTie Break1: Average Rating of Opponents (ARO) (1400)\nTie Break2: Buchholz"
TABLE = HEADING + ROWS + LEGEND
UNNAMED = HEADING + ROWS


def names(result):
    return [each["name"] for each in result["players"]]


def about(result, text):
    return [warning for warning in result["warnings"] if text in warning]


def test_a_rating_tiebreak_is_taken_from_a_table_without_ratings_and_its_link_keeps_it(send, answer):
    reply = send("/standings.json", TABLE).json
    assert names(reply["result"])[1:3] == ["Cedar", "Birch"]
    assert reply["result"]["players"][1]["values"]["ARO"] == 1810
    assert about(reply["result"], "we copied this tiebreak’s values")
    assert not about(reply["result"], "places here differ")
    assert "unrated=" not in reply["url"]
    assert answer(reply["url"]) == reply["result"]


def test_a_column_that_is_headed_by_its_code_is_matched_by_that_code(standings):
    table = UNNAMED.replace("TB1", "ARO")
    assert names(standings(table, order="ARO"))[1] == "Cedar"
    assert standings(table, order="APRO")["players"][0]["values"] == {"APRO": None}


@pytest.mark.parametrize("change", [{"round": 2}, {"set": "3:5:1"}])
def test_printed_values_are_dropped_with_a_warning_once_they_no_longer_fit(send, answer, change):
    reply = send("/standings.json", TABLE, **change).json
    for result in (reply["result"], answer(reply["url"])):
        assert {each["values"]["ARO"] for each in result["players"]} == {None}
        assert about(result, "your table prints") or about(result, "cannot use the values in your table")


def test_counting_everyone_as_unrated_is_said_to_give_no_real_values(standings):
    assert about(standings(UNNAMED, order="ARO", unrated=1400), "not the real values")


@pytest.mark.parametrize(
    ("table", "order", "reason"),
    [
        (UNNAMED, "", "other tiebreaks than the ones we assumed"),
        (TABLE, "TPN", "other tiebreaks than the ones chosen here"),
        (TABLE.replace("Average Rating of Opponents (ARO)", "Coin"), "", "could not be used here"),
        (UNNAMED.replace(";2;3;1750", ";2;2;1750"), "TPN", "some players share a place"),
        (UNNAMED.replace(";1;4;1790", ";1;1;1790"), "TPN", "not in the order of these points"),
    ],
)
def test_places_that_differ_are_counted_with_the_likely_reason(send, answer, table, order, reason):
    (warning,) = about(answer(send("/standings.json", table, order=order).json["url"]), "from your table’s own")
    assert "of the 6 places here differ" in warning
    assert reason in warning


def test_a_printed_tiebreak_that_differs_is_named_with_its_players(standings):
    assert not about(standings(TABLE), "Buchholz is different")
    (warning,) = about(standings(TABLE.replace("1790;5,5", "1790;7")), "Buchholz is different")
    assert "for 1 player: Hazel has 5½ here and 7 in your table." in warning


@pytest.mark.parametrize(("ranks", "differs"), [("start", False), ("reversed", True)])
def test_a_trfs_places_are_compared_unless_they_are_only_the_starting_order(standings, ranks, differs):
    lines = made_up.as_trf(made_up.swiss(1, 8, 4)).splitlines()
    place = {"start": lambda number: number, "reversed": lambda number: 9 - number}[ranks]
    text = "\n".join(f"{row[:85]}{place(int(row[4:8])):4}{row[89:]}" if row[:3] == "001" else row for row in lines)
    assert bool(about(standings(text), "from your table’s own")) == differs


def test_an_assumed_order_is_said_beside_the_table_and_in_its_link_until_it_is_confirmed(client, send, answer):
    address = send("/standings.json", SWISS_EXAMPLE).json["url"]
    assert about(answer(address), "we assumed these")
    assert "Change the tiebreaks" in words(client, address, "#table #assumed-order")
    sent = [*submitted(parse(client.get(address)).select_one("#form")), ("keep_order", "yes")]
    confirmed = client.get("/standings.json", query_string=sent).json
    assert confirmed["result"]["players"] == answer(address)["players"]
    assert answer(confirmed["url"])["warnings"] == []


def test_figures_that_only_serve_for_comparison_never_cost_an_event_its_link():
    source = read_event(made_up.as_trf(made_up.swiss(1, 250, 9)))
    numbers = list(source.event.by_number)
    values = {
        code: {number: hash((number, n)) % 9000 for number in numbers} for n, code in enumerate(("BH", "SB", "PS"))
    }
    packed = token.pack(replace(source, published=Published(dict(zip(numbers, numbers, strict=True)), values)))
    assert (len(packed) <= 7500, token.unpack(packed).published.values) == (True, {})
    assert token.unpack(packed).event == source.event
