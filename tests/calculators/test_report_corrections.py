"""Changing an event where it is shown: a result, the scoring, the ratings, and prizes as they are advertised."""

import pytest
from werkzeug.datastructures import MultiDict

from app.calculators.standings import SWISS_EXAMPLE
from app.forms.prize_entries import prize_entries
from tests.pages import parse, pressed, submitted

GAMES = "Ann - Ben 1-0\nCai - Ann ½-½\nBen - Cai 0-1\nBen - Ann 1-0"
AGES = "No;Name;Born;Sex;R1\n1;Ann;1960;w;2w1\n2;Ben;1970;m;1b0\n3;Cai;2014;m;4w1\n4;Dee;2015;w;3b0"


def by_name(reply, key="points"):
    return {each["name"]: each[key] for each in reply.json["result"]["players"]}


def as_json(client, pairs):
    return client.get("/standings.json", query_string=pairs)


def test_a_tap_in_the_crosstable_changes_both_sides_and_the_link_holds_it(client, send):
    page = parse(send("/standings", SWISS_EXAMPLE, view="crosstable", correcting="1"))
    before = by_name(send("/standings.json", SWISS_EXAMPLE))
    reply = as_json(client, pressed(page.select_one("#corrections [value='2:1:0']")))
    assert by_name(reply) == before | {"Alder": before["Alder"] - 0.5, "Cedar": before["Cedar"] + 0.5}
    assert "set=" not in reply.json["url"]
    assert by_name(client.get(reply.json["url"].replace("?", ".json?"))) == by_name(reply)


def test_the_second_of_two_games_can_be_changed_where_there_are_no_rounds(client, send):
    page = parse(send("/standings", GAMES, view="crosstable", correcting="1"))
    second = [each for each in page.select("#corrections fieldset") if "Ben" in each.legend.text][1]
    assert by_name(as_json(client, pressed(second.find("button", string="Draw")))) == {"Ann": 2, "Ben": 0.5, "Cai": 1.5}


@pytest.mark.parametrize(
    ("scoring", "points"),
    [
        *((text, {"Ann": 4, "Ben": 3, "Cai": 4}) for text in ("3 1 0", "3-1-0", "3, 1, 0", "3/1/0")),
        ("3 2 1", {"Ann": 6, "Ben": 5, "Cai": 5}),
        ("1 0,5 0", {"Ann": 1.5, "Ben": 1, "Cai": 1.5}),
    ],
)
def test_scoring_changes_the_points_from_the_link_too(client, send, scoring, points):
    reply = send("/standings.json", GAMES, scoring=scoring)
    assert by_name(reply) == by_name(client.get(reply.json["url"].replace("?", ".json?"))) == points


@pytest.mark.parametrize("scoring", ["3 1", "1 1 0", "3 0 1", "300 1 0", "a b c", "1 0.333 0"])
def test_a_wrong_scoring_is_refused(send, scoring):
    assert list(send("/standings.json", GAMES, scoring=scoring).json["errors"]) == ["scoring"]


@pytest.mark.parametrize("key", ["change", "tpr", "norms"])
def test_ratings_and_norms_ignore_the_scoring(send, key):
    usual, other = (send("/standings.json", SWISS_EXAMPLE, view="ratings", scoring=each) for each in ("", "3 2 1"))
    assert by_name(usual, key) == by_name(other, key)


def test_the_ratings_view_asks_for_ratings_that_are_missing(client, send):
    page = parse(send("/standings", GAMES, view="ratings"))
    assert not page.select("#table table")
    form = page.select_one("#add-ratings")
    form.textarea.string = form.textarea.text.replace("Ann ", "ann 1800").replace("Ben ", "Ben: 1650")
    reply = client.post("/standings.json", data=MultiDict(submitted(form)))
    from_link = client.get(reply.json["url"].replace("?", ".json?"))
    assert by_name(from_link, "rating") == {"Ann": 1800, "Ben": 1650, "Cai": None}
    assert "line 1, “Anna”" in send("/standings.json", GAMES, ratings="Anna 1800").json["errors"]["ratings"][0]


def test_the_ratings_view_leads_on_to_a_club_list_of_the_same_games(client, send):
    link = parse(send("/standings", GAMES, view="ratings")).select_one("#add-ratings a")["href"]
    assert by_name(client.get(link.replace("?", ".json?")), "games") == {"Ann": 3, "Ben": 3, "Cai": 2}


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        ("1st place: $120\n2nd place: $70\nU1800: $30", {"": "120 70", "U1800": "30"}),
        ("1st £90, 2nd £55, U1700 £20", {"": "90 55", "U1700": "20"}),
        ("First £1,000; Second £500; Best under 1800 £40", {"": "1,000 500", "Best under 1800": "40"}),
        ("Prizes:\n1st - $50 + trophy\n2nd-4th $10 each\nLadies - $5", {"Prizes": "50 10 10 10", "Ladies": "5"}),
        ("$$ 90-45, U1600 $30", {"": "90 45", "U1600": "30"}),
        ("1º 90 € y trofeo\n2º 45 €", {"": "90 45"}),
        ("1e prijs € 90\n2e prijs € 45", {"": "90 45"}),
        ("$120-70-45, U1600 $30/20", {"": "120 70 45", "U1600": "30 20"}),
        (
            "1st 9, 2nd 8\nUnder 1500: 1st 7, 2nd 6\n1st U11 5, 2nd U11 4",
            {"": "9 8", "Under 1500": "7 6", "U11": "5 4"},
        ),
        ("1. Preis: 100 €\n2. Preis: 50 €\nBeste Dame: 20 €", {"": "100 50", "Beste Dame": "20"}),
        ("1er prix : 1 500 €, 2e prix : 750 €, 60+ 25 €", {"": "1500 750", "60+": "25"}),
        ("1. SC Nord 1920: 30 20\n1600-1799 10", {"1. SC Nord 1920": "30 20", "1600-1799": "10"}),
    ],
)
def test_a_prize_list_is_read_as_it_is_advertised(text, lists):
    assert {each.label: " ".join(each.amounts) for each in prize_entries(text)} == lists


@pytest.mark.parametrize(
    ("label", "winner"),
    [
        ("U11", "Dee"),
        ("Best junior", "Cai"),
        ("60+", "Ann"),
        ("Ladies", "Ann"),
        ("Veteran", "Ann"),
        ("Best veteran (over 60)", "Ann"),
        ("Junior (U11):", "Dee"),
    ],
)
def test_a_category_is_decided_from_the_link_too(client, send, label, winner):
    reply = send("/standings.json", AGES, view="prizes", prizes=f"{label} £1,000")
    assert [name for name, prize in by_name(reply, "prize").items() if prize == 1000] == [winner]
    assert client.get(reply.json["url"].replace("?", ".json?")).json == reply.json


def test_the_page_says_what_junior_was_taken_to_mean(standings):
    assert "taken to mean U18" in " ".join(standings(AGES, view="prizes", prizes="Junior: 5")["warnings"])
    with_column = standings(
        AGES.replace("Sex", "Category").replace("2015;w", "2015;Junior"), view="prizes", prizes="Junior: 5"
    )
    assert [each["name"] for each in with_column["players"] if each["prize"]] == ["Dee"]


def test_a_link_cannot_be_asked_about_an_age_that_was_not_named(client, send):
    link = send("/standings.json", AGES, view="prizes", prizes="U11: 5").json["url"].replace("?", ".json?")
    assert "send the same file again" in client.get(link.replace("U11", "U13")).json["errors"]["prizes"][0]
    assert client.get(link.replace("U11", "U12")).status_code == 200
