"""Colours and titles are shown as each language writes them, and are English wherever a program reads them."""

import pytest

from app.calculations.titles import TITLES
from app.readers.text.values import read_title
from tests.pages import parse

# Rowan forfeits in round 2, and has an unfinished game in round 3.
SWISS = """No;Name;Title;Rating;R1;R2;R3
1;Alder;GM;2550;5w1;4b½;2w1
2;Birch;IM;2450;6b1;3w1;1b0
3;Cedar;FM;2350;7w1;2b0;5w½
4;Elm;CM;2250;8b1;1w½;6b1
5;Hazel;WGM;2340;1b0;7w1;3b½
6;Larch;WIM;2240;2w0;8b+;4w0
7;Maple;WFM;2140;3b0;5b0;8w*
8;Rowan;WCM;2040;4w0;6w-;7b*"""
GRID = """No;Name;Title;Rating;1;2;3
1;Alder;GM;2550;*;1;½
2;Birch;FM;2350;0;*;1
3;Hazel;WIM;2240;½;0;*"""
PREFIXES = ["", "/de", "/es", "/fr"]


@pytest.mark.parametrize(
    ("prefix", "cells", "titles"),
    [
        ("", ["5w1", "4b½"], "GM IM FM CM WGM WIM WFM WCM"),
        ("/de", ["5w1", "4s½"], "GM IM FM CM WGM WIM WFM WCM"),
        ("/es", ["5b1", "4n½"], "GM MI MF CM GMF MIF MFF CMF"),
        ("/fr", ["5b1", "4n½"], "GMI MI MF CM GMF MIF MFF CMF"),
    ],
)
def test_colours_and_titles_follow_the_language(client, send, prefix, cells, titles):
    sent = send(f"{prefix}/standings", SWISS, view="crosstable")
    page = parse(client.get(sent.location) if sent.location else sent)
    assert set(cells) <= {each.get_text() for each in page.select("td")}
    sheet = send(f"{prefix}/standings.csv", SWISS, view="crosstable").text
    assert all(each in sheet for each in (*cells, *titles.split()))
    options = parse(client.get(f"{prefix}/norm")).select_one("select[name=title]").select("option")
    labels = {each.get("value", each.get_text()): each.get_text() for each in options}
    assert [labels[code] for code in TITLES] == titles.split()


@pytest.mark.parametrize("event", [SWISS, GRID], ids=["swiss", "grid"])
@pytest.mark.parametrize("written_under", PREFIXES)
@pytest.mark.parametrize("read_under", PREFIXES)
def test_a_crosstable_reads_back_on_any_page_with_its_colours_and_titles(send, event, written_under, read_under):
    def players(content):
        result = send(f"{read_under}/standings.json", content, view="crosstable").json["result"]
        return [{key: each[key] for key in ("name", "title", "games", "points")} for each in result["players"]]

    original = players(event)
    assert all(each["title"] in TITLES for each in original)
    assert players(send(f"{written_under}/standings.csv", event, view="crosstable").data) == original


def test_mf_is_told_apart_by_its_case():
    assert (read_title("MF"), read_title("mf")) == ("FM", "WIM")
