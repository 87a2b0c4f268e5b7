"""Only a heading, or the visitor, makes a column the ratings."""

import pytest

from app.model.people import RatingSystem
from app.readers import read_event
from tests.pages import parse, pressed, submitted

TABLES = {
    "crosstable": "No;Name;{0};R1;R2\n1;Ann;1990;2w1;3b1\n2;Ben;1950;1b0;-1\n3;Cai;1930;-1;1w0",
    "grid": "No;Name;{0};1;2;3\n1;Ann;1990;*;1;1\n2;Ben;1950;0;*;1\n3;Cai;1930;0;0;*",
    "games": "White;White {0};Black;Black {0};Result\nAnn;1990;Ben;1950;1-0\nCai;1930;Ann;1990;0-1",
    "games, plain headings": "White;{0};Black;{0};Result\nAnn;1990;Ben;1950;1-0\nCai;1930;Ann;1990;0-1",
}
TWO_COLUMNS = {
    "crosstable": "No;Name;{0};{1};R1;R2\n1;Ann;1790;1990;2w1;3b1\n2;Ben;1750;1950;1b0;-1\n3;Cai;1730;1930;-1;1w0",
    "games": "White;White {0};White {1};Black;Black {0};Black {1};Result\n"
    "Ann;1790;1990;Ben;1750;1950;1-0\nCai;1730;1930;Ann;1790;1990;0-1",
    "sheet": "Opponent;{0};{1};Result\nBen;1750;1950;1\nCai;1730;1930;1",
}
CARD = """\
Name\tAnn
Elo national\t1790
Elo intnational\t1990

Rd.\tBr.\tSnr\t\tName\tEloI\tEloN\tLand\tPkt.\tErg.
1\t3\t9\t\tBen\t1950\t1750\tGER\t1\t1
2\t4\t10\t\tCai\t1930\t1730\tGER\t1\t1"""


def ratings(result):
    return {each["name"]: each["rating"] for each in result["players"]}


def opponents(reply):
    return [game["opp"] for game in reply.json["result"]["games"]]


@pytest.mark.parametrize("heading", ["Lidnr", "Code", "KNSB"])
@pytest.mark.parametrize("table", TABLES.values(), ids=TABLES)
def test_a_column_with_an_unknown_heading_is_left_out_until_one_tap_confirms_it(
    client, send, standings, table, heading
):
    text = table.format(heading)
    assert set(ratings(standings(text)).values()) == {None}
    assert f"The column “{heading}” was left out" in standings(text)["warnings"][0]
    button = parse(send("/standings", text, heading="Cup")).select_one("[name=all_columns]")
    page = parse(client.post("/standings", data=pressed(button)))
    assert (page.h1.string, page.select("[name=all_columns]")) == ("Cup", [])
    confirmed = client.get("/standings.json", query_string=submitted(page.select_one("#form"))).json["result"]
    assert ratings(confirmed) == {"Ann": 1990, "Ben": 1950, "Cai": 1930}


def test_a_club_list_offers_the_column_too(client, send):
    page = parse(send("/club-ratings", TABLES["games"].format("KNSB")))
    players = client.post("/club-ratings.json", data=pressed(page.select_one("[name=all_columns]"))).json["result"][
        "players"
    ]
    assert min(each["rating"] for each in players) > 1900


def test_a_players_own_sheet_is_asked_about_its_unknown_column(client, send):
    text = "Opponent;KNSB;Result\nBen;1950;1\nCai;1930;0"
    assert opponents(send("/import.json", text)) == [None, None]
    page = parse(send("/import", text, preview="if-unsure"))
    assert "opp=1950" in client.post("/import", data=pressed(page.select_one("[name=all_columns]"))).location
    assert "opp=1950" not in client.post("/import", data=pressed(page.select_one("#paste .go"))).location
    assert "note=column-left-out" in send("/import", text).location


def test_a_column_with_no_heading_that_could_be_years_is_left_out_with_a_note(standings):
    assert "ratings or years of birth" in standings(TABLES["crosstable"].format(""))["warnings"][0]


@pytest.mark.parametrize("table", TWO_COLUMNS.values(), ids=TWO_COLUMNS)
def test_beside_a_plain_rating_the_elo_is_used_and_the_other_can_be_chosen(client, send, table):
    text = table.format("Rating", "Elo")
    reply = send("/import.json", text, player="Ann")
    assert opponents(reply) == [1950, 1930]
    assert "not from" in " ".join(reply.json["result"]["warnings"])
    button = parse(send("/import", text, player="Ann", preview="if-unsure")).select_one("[name=all_columns]")
    assert opponents(client.post("/import.json", data=pressed(button))) == [1750, 1730]


@pytest.mark.parametrize("text", [*(table.format("DWZ", "Elo") for table in TWO_COLUMNS.values()), CARD])
def test_each_calculator_takes_its_own_ratings_from_a_text_that_has_both(send, text):
    assert "opp=1750&res=1&opp=1730" in send("/import.json", text, player="Ann", to="dwz").json["url"]
    assert "opp=1950" in send("/import.json", text, player="Ann", to="fide").json["url"]


def test_an_elo_never_replaces_a_typed_dwz(send):
    only_elo = TABLES["crosstable"].format("Elo")
    assert "rating=1742-36" in send("/import", only_elo, player="Ann", to="dwz", onto="dwz?rating=1742-36").location
    assert "rating=1790" in send("/import", CARD, to="dwz").location


@pytest.mark.parametrize(
    ("heading", "title", "pool"),
    [
        ("Grade", "", RatingSystem.FIDE),
        ("Rating", "", RatingSystem.FIDE),
        ("USCF", "", RatingSystem.US_CHESS),
        ("Rating", "US Chess\n", RatingSystem.US_CHESS),
    ],
)
def test_w_d_and_l_alone_do_not_make_the_ratings_us_chesss(send, heading, title, pool):
    text = f"{title}No;Name;{heading};R1;R2\n1;Ann;1990;W2;W3\n2;Ben;1950;L1;D4\n3;Cai;1930;D4;L1\n4;Dee;1800;D3;D2"
    assert read_event(text).system is pool
    assert ("US Chess" in parse(send("/standings", text, view="ratings")).select_one("#table").text) == (pool != "fide")
