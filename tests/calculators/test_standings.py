import base64
import csv
import io
import zlib
from dataclasses import replace

import pytest

from app.calculators.standings import CALCULATOR, SWISS_EXAMPLE
from tests import made_up
from tests.pages import link, parse, submitted, words

EXAMPLE = f"/standings?{CALCULATOR.examples[0].query}"


def test_a_row_opens_to_its_working_and_says_what_parted_it(client):
    working = words(client, EXAMPLE, ".opened")
    assert "Ahead of Cedar on Buchholz Cut 1: 8 against 7½" in working
    assert "Left out: round 1, the weakest opponent" in working


def test_a_row_links_to_that_players_rating(client, answer):
    assert answer(link(client, EXAMPLE, "whole tournament"))["fide"]["tpr"] == 2017
    assert answer(link(client, EXAMPLE, "performance rating in detail"))["tpr"] == 2017


def test_us_chess_has_its_own_four(standings):
    rowan = next(each for each in standings(SWISS_EXAMPLE, rules="us-chess")["players"] if each["name"] == "Rowan")
    # Cedar 3 and Larch 2, two byes worth 0, and under 50%. Cedar's Cumulative is 8, and Larch's 4.
    assert rowan["values"] == {"modified-median": 2, "solkoff": 5, "cumulative": 1, "opposition-cumulative": 12}


def test_an_untouched_order_follows_a_change_of_format_and_a_chosen_one_does_not(client, send):
    sent = dict(submitted(parse(send("/standings", SWISS_EXAMPLE)).select_one("#form"))) | {"format": "round-robin"}
    follows = client.get("/standings.json", query_string=sent | {"order": sent["usual"]}).json
    assert follows["result"]["order"] == ["DE", "WIN", "SB", "KS"]
    chosen = client.get("/standings.json", query_string=sent | {"order": "BH"}).json
    assert "does not allow Buchholz in a round robin" in chosen["errors"]["order"][0]


def test_rating_tiebreaks_wait_for_a_value_for_the_unrated(standings):
    text = SWISS_EXAMPLE.replace("1500", "0")
    skipped = standings(text, order="ARO")
    assert {each["values"]["ARO"] for each in skipped["players"]} == {None}
    assert "some players have no rating" in skipped["warnings"][0]
    values = {each["name"]: each["values"] for each in standings(text, order="ARO", unrated=1500)["players"]}
    assert values["Hazel"] == {"ARO": 1765}


def test_the_gaps_in_a_pgn_are_listed_and_can_be_filled(standings):
    games = made_up.pgn_game("A", "B", "1-0", Round=1) + made_up.pgn_game("C", "D", "1-0", Round=2)
    assert (
        "more points than are shown: A, round 2; B, round 2; C, round 1; D, round 1." in standings(games)["warnings"][0]
    )
    assert standings(games, gaps="half-bye")["players"][0]["points"] == 1.5


def test_sixty_players_and_nine_rounds_fit_in_a_link_that_holds_no_id_or_birth_date(client, send):
    lines = made_up.as_trf(made_up.swiss(1, 60, 9)).splitlines()
    text = "\n".join(line[:57] + "   98765432 1987/06/05" + line[79:] if line[:3] == "001" else line for line in lines)
    first = send("/standings.json", text).json
    assert client.get(first["url"].replace("?", ".json?")).json == first
    token = first["url"].split("event=3.")[1].split("&")[0]
    content = zlib.decompress(base64.urlsafe_b64decode(token + "==")) + client.get(first["url"]).data
    assert b"98765432" not in content
    assert b"1987/06" not in content


def test_an_event_too_large_for_a_link_can_still_be_changed_and_downloaded(client, send):
    text = made_up.as_trf(made_up.swiss(1, 500, 9))
    assert send("/standings.json", text).json["url"] is None
    page = parse(send("/standings", text))
    assert "too large for a link" in page.get_text()
    assert max(len(each["href"]) for each in page.select("[href]")) < 1000
    fields = {name: value for name, value in submitted(page.select_one("#form[method=post]")) if name != "order"}
    assert len(client.post(page.select_one("[data-download]")["formaction"], data=fields).text.splitlines()) == 501


@pytest.mark.parametrize("length", [1, 2, 50, -30, -2])
def test_a_cut_off_link_says_so(refusal, length):
    token = CALCULATOR.examples[0].args["event"]
    assert "cut off" in refusal(f"/standings?event={token[:length]}")["event"]


@pytest.mark.parametrize(
    ("content", "reason"), [(b" " * 4_000_000, "too much to be an event"), (b"[" * 99_999, "damaged")]
)
def test_a_forged_token_is_refused(refusal, content, reason):
    assert reason in refusal(f"/standings?event=1.{base64.urlsafe_b64encode(zlib.compress(content)).decode()}")["event"]


def test_names_stay_text_in_the_page_and_the_csv(send):
    event = made_up.swiss(3, 4, 2, absences=0)
    players = (replace(event.players[0], name='=HYPERLINK("x")<img>'), *event.players[1:])
    text = made_up.as_trf(replace(event, players=players))
    assert "<img>" not in send("/standings", text).text
    assert '\'=HYPERLINK("x")<img>' in [row[2] for row in csv.reader(io.StringIO(send("/standings.csv", text).text))]


def test_text_that_is_refused_stays_in_the_box(send):
    reply = send("/standings", "Minutes of the <meeting>")
    assert (reply.status_code, parse(reply).select_one("#text").string) == (400, "Minutes of the <meeting>")


@pytest.mark.parametrize("content", [b"x" * (10 * 2**20 + 1), "x" * (11 * 2**20)], ids=["file", "text"])
def test_more_than_10_mb_is_too_large(send, content):
    assert send("/standings.json", content).status_code == 413
