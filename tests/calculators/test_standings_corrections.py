"""What a list of games leaves open, and how the visitor settles it."""

import pytest

from tests import made_up
from tests.made_up import pgn_game
from tests.pages import parse, submitted, words

ROUND_ROBIN = """\
Round;White;White Elo;Black;Black Elo;Result
1;Ann Alder;2277;Ben Birch;1900;1-0
1;Cai Cedar;1800;Dee Hazel;1700;1-0
2;Cai Cedar;1800;Ann Alder;1977;0-1
2;Dee Hazel;1700;Ben Birch;1900;½-½
3;Ann Alder;1977;Dee Hazel;1700;1-0
3;Ben Birch;1900;Cai Cedar;1800;0-1"""
MISSPELT = ROUND_ROBIN.replace("1;Cai Cedar", "1;Cai Ceddar")
# Eve has no game in round 1, nor Dee in round 2, nor Ann in the last.
WITH_BYES = "".join(
    pgn_game(white, black, "1-0", Round=number, WhiteElo=1800, BlackElo=1800)
    for number, white, black in [
        *[(1, "Ann", "Ben"), (1, "Cai", "Dee"), (2, "Eve", "Ben"), (2, "Ann", "Cai")],
        *[(3, "Ben", "Dee"), (3, "Cai", "Eve")],
    ]
)
POSTPONED = """\
No.;Name;R1;R2;R3
1;Ann;2w1;3b1;4w
2;Ben;1b0;4w1;3b1
3;Cai;4w1;1w0;2w0
4;Dee;3b0;2b0;1b"""


def points(result):
    return {each["name"]: each["points"] for each in result["players"]}


def tap(client, page, label, within="#table"):
    """The JSON for the report's form, sent by one of its buttons."""
    button = next(each for each in page.select(f"{within} button") if label in each.get_text())
    sent = [*submitted(page.select_one("#form")), (button["name"], button["value"])]
    return client.get("/standings.json", query_string=sent).json


def without_numbers(result):
    return [{key: value for key, value in each.items() if key != "number"} for each in result["players"]]


@pytest.mark.parametrize("has_rounds", [True, False])
def test_one_tap_merges_a_misspelt_name_into_the_clean_files_result(client, send, standings, answer, has_rounds):
    clean, misspelt = (
        text if has_rounds else "\n".join(line.partition(";")[2] for line in text.splitlines())
        for text in (ROUND_ROBIN, MISSPELT)
    )
    page = parse(client.get(send("/standings.json", misspelt).json["url"]))
    assert "“Cai Ceddar” is like “Cai Cedar”" in page.select_one("#close-names").get_text()
    merged = answer(tap(client, page, "Count “Cai Ceddar” as “Cai Cedar”")["url"])
    assert without_numbers(merged) == without_numbers(standings(clean))
    assert (merged["format"], merged["warnings"]) == ("round-robin", standings(clean)["warnings"])


def test_close_names_that_play_in_one_round_are_two_players(send, standings):
    siblings = MISSPELT.replace("Ben Birch", "Ann Alden")
    assert "Alden" not in next(each for each in standings(siblings)["warnings"] if "so close" in each)
    assert "play in the same round" in send("/standings.json", siblings, merge="2:1").json["errors"]["merge"][0]


def test_of_two_ratings_the_commonest_is_used_with_a_warning_in_the_standings_and_on_a_card(send, standings):
    result = standings(ROUND_ROBIN)
    assert result["players"][0]["rating"] == 1977
    assert "1977 for Ann Alder, not 2277" in result["warnings"][0]
    card = send("/import.json", ROUND_ROBIN, player="Ben Birch").json
    assert card["result"]["games"][0] == {"opp": 1977, "res": "0"}
    assert "note=two-ratings" in card["url"]


def test_the_last_round_that_is_half_played_is_ranked_and_its_open_games_are_named(standings):
    result = standings(POSTPONED, view="prizes", prizes="10")
    assert (result["rounds"], points(result)["Ben"]) == (3, 2)
    assert "round 3, Ann against Dee" in result["warnings"][0]
    assert "may still change" in result["warnings"][-1]
    assert standings(POSTPONED.replace("3b1\n3", "3b\n3").replace("2w0", "2w"))["rounds"] == 2


def test_a_result_is_set_for_both_sides_and_the_link_holds_it(send, answer):
    reply = send("/standings.json", POSTPONED, set="3:4:forfeit-win").json
    assert "set=" not in reply["url"]
    assert points(answer(reply["url"])) == {"Ann": 2, "Ben": 2, "Cai": 1, "Dee": 1}


@pytest.mark.parametrize(
    ("correction", "reason"),
    [
        *[("4:1:1", "up to round 3"), ("1:9:1", "nobody has the number 9"), ("1:1:bye", "Ann has an opponent")],
        *[("1:5:1", "Eve has no opponent"), ("1:1", "is not a round, a player and a result")],
    ],
)
def test_a_correction_that_cannot_be_made_is_refused_and_kept(send, correction, reason):
    page = parse(send("/standings", WITH_BYES, set=correction))
    assert reason in page.select_one("#set-error").get_text()
    assert page.select_one("#set")["value"] == correction


def test_a_missing_round_is_asked_about_and_no_score_is_certain_until_then(client, send, answer):
    address = send("/standings.json", WITH_BYES).json["url"]
    page = parse(client.get(address))
    assert "not certain yet" in page.select_one("#answer").get_text()
    assert "Absent" not in page.select_one("#table").get_text()
    assert {each["name"]: each["missing_rounds"] for each in answer(address)["players"] if each["missing_rounds"]} == {
        "Ann": [3],
        "Dee": [2],
        "Eve": [1],
    }
    assert len(page.select(".standings td abbr")) == 3
    one = tap(client, page, "½", within="#missing-rounds")
    assert points(one["result"])["Ann"] == 2.5
    rest = tap(client, parse(client.get(one["url"])), "1", within="[aria-labelledby=all-gaps]")
    assert points(answer(rest["url"])) == {"Ann": 2.5, "Cai": 2, "Eve": 2, "Ben": 1, "Dee": 1}
    assert "not certain" not in words(client, rest["url"], "#answer")


@pytest.mark.parametrize(("player", "round_number", "score"), [("Eve", 1, 1), ("Dee", 2, 0), ("Ann", 3, 2)])
def test_a_players_missing_round_is_asked_about_on_their_own_page(client, send, answer, player, round_number, score):
    address = send("/import.json", WITH_BYES, player=player, prefer="tournament").json["url"]
    assert (answer(address)["unknown_rounds"], answer(address)["score"]) == ([round_number], score)
    page = parse(client.get(client.get(address.replace("?", ".json?")).json["url"]))
    assert "You have at least" in page.select_one("#answer").get_text()
    assert "Absent" not in page.select_one("main").get_text()
    button = next(each for each in page.select("#unknown-rounds button") if each.string == "Half-point bye")
    sent = [*submitted(page.select_one("#form")), ("press", button["value"])]
    settled = client.get("/tournament.json", query_string=sent).json["result"]
    assert (settled["unknown_rounds"], settled["score"]) == ([], score + 0.5)


def test_the_planner_asks_for_a_score_that_a_missing_round_leaves_open(send):
    assert "score=" not in send("/import.json", WITH_BYES, player="Ann", to="planner").json["url"]
    assert "played=3&score=2" in send("/import.json", WITH_BYES, player="Cai", to="planner").json["url"]


def test_a_round_robins_free_round_is_no_question(send, standings, answer):
    text = made_up.as_pgn(made_up.round_robin(1, 5, forfeits=0))
    assert "missing_rounds" not in standings(text)["players"][0]
    assert answer(send("/import.json", text, player=1, prefer="tournament").json["url"])["unknown_rounds"] == []
