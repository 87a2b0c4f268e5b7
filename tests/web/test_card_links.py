"""Whichever links a player follows, all that they entered comes along, and nothing else passes for it."""

from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from werkzeug.datastructures import MultiDict

from app.calculators import BY_SLUG, CALCULATORS
from app.calculators.standings import SWISS_EXAMPLE
from tests.pages import link, parse, submitted, words

ROWS = [
    {"opp": str(2400 + n), "res": res, "name": f"Name {n}", "title": "GM", "opp_fed": "NOR"}
    for n, res in enumerate(["1", "0.5", "1", "0", "0.5", "1"])
]
VALUES = {"heading": "Cup", "rating": "2350", "rounds": "9", "k": "15", "fed": "GER", "target_score": "6"}
START = "/tournament?" + urlencode([*VALUES.items(), *(pair for row in ROWS for pair in row.items())])
HOLDERS = [each.slug for each in CALCULATORS if each.card_page]


def slug_of(address):
    return urlsplit(address).path.rpartition("/")[2]


def onward_links(client, address):
    """The links to other calculators, once the page's form has been sent as it stands."""
    path = urlsplit(address).path
    page = parse(client.get(path, query_string=MultiDict(submitted(parse(client.get(address)).select_one("#form")))))
    found = (each["href"] for each in page.select("#working a[href], #answer a[href]"))
    return [each for each in found if slug_of(each) in BY_SLUG and slug_of(each) != slug_of(address)]


def test_every_way_back_to_the_tournament_brings_the_whole_card(client):
    waiting, seen, returns = [(START, ())], set(), 0
    while waiting:
        address, way = waiting.pop()
        for onward in onward_links(client, address):
            step = (*way[-1:], slug_of(address), slug_of(onward))
            if step[-1] == "tournament":
                found, returns = parse_qs(urlsplit(onward).query), returns + 1
                assert {name: found.get(name) for name in VALUES} == {n: [text] for n, text in VALUES.items()}, step
                assert {name: found.get(name) for name in ROWS[0]} == {n: [r[n] for r in ROWS] for n in ROWS[0]}, step
            elif step[-1] in HOLDERS and step not in seen:
                seen.add(step)
                waiting.append((onward, step[:-1]))
    assert returns > 5


@pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.slug)
def test_every_onward_link_of_every_example_opens_with_no_fault_and_invents_no_k(client, calculator):
    for example in calculator.examples:
        for onward in onward_links(client, f"/{calculator.slug}?{example.query}"):
            assert client.get(onward).status_code == 200, onward
            is_entered = "k" in example.args or "k" not in parse_qs(urlsplit(onward).query)
            assert is_entered or slug_of(onward) not in ("fide", "tournament"), onward


def test_titles_go_from_the_norm_to_the_rating_and_back_and_follow_a_removed_row(client):
    to_fide = link(client, START.replace("/tournament", "/norm").replace("GM", "IM", 1), "See the FIDE")
    form = submitted(parse(client.get(to_fide)).select_one("#form"))
    back = link(client, f"/fide?{urlencode([*form, ('press', 'rows:1')])}", "title norm")
    assert parse_qs(urlsplit(back).query)["title"] == ["GM"] * 5


def test_k_goes_on_from_a_performance_that_has_no_rating(client):
    assert "k=40" in link(client, "/tpr?opponents=1800+1900&score=1&k=40", "Enter each result")


def test_a_juniors_k_does_not_come_back_as_entered(client):
    performance = link(client, "/fide?rating=1700&junior=yes&opp=1800&res=1", "why the performance")
    found = parse_qs(urlsplit(link(client, performance, "Enter each result")).query)
    assert (found["junior"], found["res"], "k" in found) == (["yes"], ["1"], False)


def test_an_assumed_opponent_is_marked(client):
    assert "rows 7, 8 and 9 are not known yet" in words(client, link(client, START, "how the rating change"))


def test_a_player_in_the_standings_keeps_their_paired_opponent(client, send):
    text = "No;Name;Rtg;R1;R2\n1;Ann;1800;2w1;3b\n2;Ben;1700;1b0;4w\n3;Cy;2000;4w1;1w\n4;Di;1600;3b0;2b"
    own = link(client, send("/standings.json", text, view="ratings").json["url"], "Ann")
    assert parse_qs(urlsplit(own).query)["opp"] == ["1700", "2000"]


def test_the_planner_explains_why_the_tournament_is_empty_and_opens_a_box_for_opponents(client):
    planner = "/planner?rounds=9&played=5&score=3.5&target=6"
    assert "knew only your total, 3.5 from 5 rounds" in words(client, link(client, planner, "Follow the whole event"))
    assert (
        parse(client.get(link(client, planner, "your performance rating so far"))).select_one("[name=by][checked]")[
            "value"
        ]
        == "list"
    )


def test_the_whole_event_needs_no_second_paste(client, send):
    address = send("/import", SWISS_EXAMPLE, player="1", to="tiebreaks").location
    assert parse(client.get(link(client, address, "Rank the whole event"))).select("table.standings")
