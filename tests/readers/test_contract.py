"""What holds for every format and every calculator that takes a card."""

import ast
from pathlib import Path

import pytest

from app.calculators import CALCULATORS
from app.display.layout_names import layout_name
from app.display.reader_words import CARD_NOTES, CLUB_NOTES, EVENT_NOTES, REFUSALS, SOURCE_NOTES, format_note
from app.model.layouts import Layout
from app.model.notes import Note
from tests import made_up
from tests.readers import tables
from tests.readers.test_events import WRITERS, made_for

SENTENCES = REFUSALS | EVENT_NOTES | CARD_NOTES | CLUB_NOTES | SOURCE_NOTES
SWISS = made_up.swiss(6, 11, 5)
EVENTS = {
    **{layout: write(made_for(layout, 3)) for layout, write in WRITERS.items() if "-" not in layout},
    **{
        name: tables.shuffled_table(SWISS, tables.round_columns(SWISS, name), 1)[0] for name in (*tables.CELLS, "pairs")
    },
    "games": tables.games_table(SWISS, 1),
    "pgn with gaps": made_up.as_pgn(made_up.swiss(2, 9, 4, absences=0)),
    "us": made_up.as_us_chess(SWISS),
    "old trf": made_up.as_trf(SWISS, "042 2025/05/01"),
}


@pytest.mark.slow
@pytest.mark.parametrize("layout", EVENTS)
@pytest.mark.parametrize("rules", ["", "us-chess"])
def test_every_card_agrees_with_the_standings(send, answer, standings, layout, rules):
    text = EVENTS[layout]
    is_us = rules or layout == "us"
    order = "modified-median,solkoff" if is_us else "SB,WIN" if layout in ("grid", "pgn") else "BH/C1,BH,SB,WIN"
    for player in standings(text, order=order, rules="us-chess" if is_us else "")["players"]:
        sent = send("/import.json", text, player=player["number"], to="tiebreaks", onto=f"tiebreaks?rules={rules}").json
        assert (sent["result"]["player"], sent["result"]["rating"]) == (player["name"], player["rating"])
        # The standings score nothing for a missing round until they are told what it was.
        own = answer(sent["url"].replace("res=unknown", "res=zero-bye"))
        assert (own["score"], {code: own["values"][code] for code in player["values"]}) == (
            player["points"],
            player["values"],
        )


@pytest.mark.parametrize("slug", [each.slug for each in CALCULATORS if each.from_card])
def test_every_calculator_that_can_be_asked_for_uses_the_games(send, slug):
    def address(result):
        return send("/import.json", f"My rating: 1800\n1750 win\n1900 {result}", to=slug).json["url"]

    other_opponent = send("/import.json", "My rating: 1800\n1750 win\n1950 win", to=slug).json["url"]
    assert len({address("win"), address("loss"), other_opponent}) > 1


def test_a_calculator_that_takes_no_card_cannot_be_asked_for(send):
    assert list(send("/import.json", "1750 win", to="standings").json["errors"]) == ["to"]


def test_every_layout_has_a_name():
    assert len(set(map(layout_name, Layout))) == len(Layout)


def test_every_code_that_is_raised_has_a_sentence_with_its_values():
    checked = 0
    for path in (Path(__file__).parents[2] / "app").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            name = isinstance(node, ast.Call) and getattr(node.func, "id", "")
            if name in ("Note", "ReadError", "about", "listing") and isinstance(node.args[0], ast.Constant):
                given = {each.arg for each in node.keywords} | {
                    "about": {"numbers", "stated", "made"},
                    "listing": {"items"},
                }.get(name, set())
                code = node.args[0].value
                assert code in SENTENCES, (path.name, node.lineno)
                if None not in given:
                    # A card's note fills in for a missing value, so the numbers must be seen to get through.
                    with_numbers = format_note(Note(code, **{**dict.fromkeys(given, 2), "numbers": (777,)}))
                    assert "777" not in with_numbers or "numbers" in given, (path.name, node.lineno)
                checked += 1
    assert checked > 100
