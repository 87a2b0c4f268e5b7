"""A visitor settles what the reader cannot, by `columns`, `means` and `skip`, and by the page's controls for them."""

import pytest
from werkzeug.datastructures import MultiDict

from app.readers import read
from app.readers.answers import Answers
from tests import made_up
from tests.pages import parse, submitted
from tests.readers.notations import random_crosstable
from tests.readers.test_club_files import LISTS

CODES = "No;Name;R1;R2\n1;Ann;2w1;ziek\n2;Ben;1b0;3w1\n3;Cai;afw;2b0\n4;Dee;afw;afw"
GAMES = "Ann - Ben 1-0\nAnn v Cai postponed until Monday, won 2-0?\nBen - Cai 0-1\nCai - Ann 3-0\nBen - Ann 0-1"
ODD_SHEET = "Erster;Zweiter;Wie;Wo\nAnn;Ben;A;hall\nBen;Cai;B;hall\nCai;Ann;B;pub"


def points(reply):
    return {each["name"]: each["points"] for each in reply.json["result"]["players"]}


def choose(select, value):
    for option in select.select("option"):
        option.attrs.pop("selected", None)
    select.find("option", value=value)["selected"] = ""


def sent(client, form, address="/standings.json"):
    return client.post(address, data=MultiDict(submitted(form)))


@pytest.mark.parametrize("address", ["/standings", "/embed/standings"])
def test_each_unknown_code_is_asked_about_once_and_all_at_once(client, send, address):
    form = parse(send(address, CODES.encode())).select_one("#form")
    assert [each.text for each in form.select("#how-read[open] label")] == [
        "What does “ziek” mean?",
        "What does “afw” mean?",
    ]
    for select, answer in zip(form.select("[name=means]"), ("ziek = half-bye", "afw = zero-bye"), strict=True):
        choose(select, answer)
    assert points(sent(client, form)) == {"Ann": 1.5, "Ben": 1, "Cai": 0, "Dee": 0}


def test_an_answer_stays_on_the_page_to_be_changed(client, send):
    form = parse(send("/standings", CODES, means="ziek = half-bye\nAFW=unplayed")).select_one("#read-again")
    choose(form.select_one("[name=means]"), "ziek = bye")
    assert points(sent(client, form))["Ann"] == 2


def test_lines_that_are_no_games_can_be_left_out_and_stay_so_when_the_text_is_edited(client, send):
    form = parse(send("/standings", GAMES)).select_one("#form")
    boxes = form.select("[name=skip]")
    assert [each["value"].partition(":")[0] for each in boxes] == ["2", "4"]
    for box in boxes:
        box["checked"] = ""
    form.select_one("#text").string = "Cai - Ben 1-0\n" + GAMES
    reply = sent(client, form)
    assert points(reply) == {"Ann": 2, "Ben": 0, "Cai": 2}
    assert "Lines 3 and 5 were left out, as you asked." in reply.json["result"]["warnings"]


def test_a_line_of_a_players_own_list_can_be_left_out(client, send):
    form = parse(send("/import", "1850\t1\n1920 1700\t7\n1800\t0")).select_one("#paste")
    form.select_one("[name=skip]")["checked"] = ""
    assert [each["opp"] for each in sent(client, form, "/import.json").json["result"]["games"]] == [1850, 1800]


def test_a_table_that_nothing_reads_is_shown_to_be_given_its_roles(client, send):
    form = parse(send("/standings", ODD_SHEET)).select_one("#form")
    for select, role in zip(form.select("[name=columns]"), ("white", "black", "result", "-"), strict=True):
        choose(select, role)
    form = parse(sent(client, form, "/standings")).select_one("#form")
    assert [each.select_one("[selected]") is not None for each in form.select("[name=columns]")] == [1, 1, 1, 0]


def test_the_three_parameters_together(send):
    text = "Erster;Zweiter;Elo1;Elo2;Wie\nAnn;Ben;1800;1700;X\nthat;was;no;game;\nBen;Ann;1700;1800;Y"
    fields = {"columns": "black,white,black-rating,white-rating,result", "means": "X = 0\nY = =", "skip": "3"}
    players = send("/standings.json", text, **fields).json["result"]["players"]
    assert [(each["name"], each["rating"], each["points"]) for each in players] == [
        ("Ann", 1800, 1.5),
        ("Ben", 1700, 0.5),
    ]


@pytest.mark.parametrize(
    ("fields", "wrong", "reason"),
    [
        ({"columns": "name,elo"}, "columns", "“elo” is not a kind of column"),
        ({"columns": "name,round,round"}, "text", "the number of columns in your table is 4"),
        ({"columns": "name,name,club,club"}, "text", "do not make a table of results"),
        ({"means": "afw"}, "means", "not a code and a meaning"),
        ({"means": "afw = bye\nAfw = 0"}, "means", "two meanings"),
        ({"skip": "0"}, "skip", "not the number of a line"),
    ],
)
def test_a_wrong_answer_is_named(send, fields, wrong, reason):
    assert reason in send("/standings.json", CODES, **fields).json["errors"][wrong][0]


@pytest.mark.parametrize("page", ["standings", "club-ratings"])
@pytest.mark.parametrize(("kind", "is_open"), [("home and away", False), ("a log with no heading", True)])
def test_the_fold_under_a_result_is_open_only_if_the_reader_guessed(send, page, kind, is_open):
    form = parse(send(f"/{page}", LISTS[kind])).select_one("#read-again")
    assert form.select_one("#how-read").has_attr("open") is is_open
    assert form.select_one("textarea").text.strip() == LISTS[kind]


def test_reading_again_keeps_the_options_and_counts_the_games_once(client, send):
    first = send("/club-ratings.json", "Ann Lee - Zed 1-0", k="20").json["url"].partition("list=")[2]
    form = parse(send("/club-ratings", LISTS["home and away"], list=first)).select_one("#read-again")
    result = sent(client, form, "/club-ratings.json").json["result"]
    assert (result["k"], max(each["games"] for each in result["players"])) == (20, 3)


def test_roles_chosen_for_one_table_are_not_forced_on_the_next(client, send):
    form = parse(send("/standings", LISTS["home and away"], columns="black,result,white")).select_one("#read-again")
    form.select_one("textarea").string = LISTS["a log with no heading"]
    assert points(sent(client, form))["Ann Lee"] == 1.5


EVENT = made_up.swiss(2)
TEXTS = [
    *LISTS.values(),
    *(write(EVENT) for write in (made_up.as_chess_results, made_up.as_vega, made_up.as_us_chess)),
    made_up.as_grid(made_up.round_robin(1)),
    *(random_crosstable(seed)[2] for seed in range(10)),
]


@pytest.mark.parametrize("text", TEXTS, ids=range(len(TEXTS)))
def test_the_roles_that_are_shown_read_the_table_as_it_was_read(text):
    first = read(text)
    assert read(text, (), Answers(first.table.roles)).event().event == first.event().event
