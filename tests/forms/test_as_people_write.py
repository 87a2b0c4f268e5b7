"""Forms take what people write."""

import pytest

from tests.pages import parse, words


@pytest.mark.parametrize("score", ["6½/9", "6.5 out of 9", "6,5 aus 9", "+5 =3 -1", "+5-1=3", "+ 5, = 3, − 1"])
def test_a_score_fills_in_its_games(client, score):
    result = client.get("/tpr.json", query_string={"average": "1800", "score": score}).json["result"]
    assert (result["games"], result["score"]) == (9, 6.5)


def test_scores_fill_in_the_planners_rounds(client):
    url = client.get("/planner.json?score=3.5/5&target=6½/9&rounds=&played=").json["url"]
    assert url.endswith("?rounds=9&played=5&score=3.5&target=6.5")


def test_a_stepper_moves_on_from_a_score_with_its_games(client):
    page = parse(client.get("/planner?rounds=9&played=&score=3.5/5&target=6&press=played:up"))
    assert [page.select_one(f"#{name}")["value"] for name in ("played", "score")] == ["6", "3.5"]


@pytest.mark.parametrize(
    "opponents",
    [
        *("1. 1800\n2. 1900\n3. unr", "1) 1800 2) 1900 3) UNR", "R1: 1800, R2: 1900, R3: 0", "1\t1800\n2\t1900\n3\t0"),
        *("1800/1900/0", "1800 / 1900 / unrated", "1800, 1900 and unr", "1800? 1900 und 0"),
    ],
)
def test_a_list_of_ratings(client, opponents):
    reply = client.get("/tpr.json", query_string={"opponents": opponents, "score": "1"})
    assert "opponents=1800+1900+0&" in reply.json["url"]


@pytest.mark.parametrize("opponents", ["1 850", "1800 2 1900", "1,850 1,920"])
def test_a_doubtful_list_is_refused(refusal, opponents):
    assert "opponents" in refusal(f"/tpr?score=1&opponents={opponents}")


@pytest.mark.parametrize("rating", ["1,850", "1 850", "1.850", "1850?"])
@pytest.mark.parametrize("address", ["/elo?opponent=1500&rating={}", "/fide?rating=1500&res=1&opp={}"])
def test_one_rating(answer, address, rating):
    assert answer(address.format(rating)) == answer(address.format(1850))


@pytest.mark.parametrize(("run", "same"), [("11½0", "WWDL"), ("%2B%3D-", "WDL"), ("%2B - %3D", "WLD")])
def test_a_run_of_figures_or_signs(answer, run, same):
    assert answer(f"/streak?rating=1500&results={run}") == answer(f"/streak?rating=1500&results={same}")


def test_a_question_mark_on_lichess_is_not_a_regulars_deviation(answer):
    assert answer("/lichess?rating=1500?&opponent=1500&rd=45") == answer("/lichess?rating=1500&opponent=1500&rd=150")


def test_us_chess_takes_a_provisional_opponent_and_0_for_oneself(answer):
    plain = answer("/us-chess?rating=&career_games=&opp=700&res=1")
    assert answer("/us-chess?rating=0&career_games=&opp=700P4&res=1") == plain


def test_glicko_has_preset_deviations_and_says_so(client, answer):
    address = "/glicko?rating=1500&rd=50&opp=1600&res=1"
    assert parse(client.get("/glicko")).select_one("#rd")["value"] == "50"
    assert answer(address) == answer(f"{address}&opp_rd=50")
    assert "Row 1 has no deviation" in words(client, address, "#answer")


@pytest.mark.parametrize(
    "address", ["/elo?rating=1500&opponent=1600&result=win", "/fide?rating=1500&opp=1600&res=1&rules=fide-2026"]
)
def test_a_link_with_a_full_stop_opens(answer, address):
    assert answer(address + ".") == answer(address)


def test_a_heading_keeps_its_full_stop_and_a_bare_address_loses_it(client):
    assert "Ely C.C." in words(client, "/tournament?rating=1500&rounds=5&heading=Ely+C.C.")
    assert client.get("/de/elo.").location == "/de/elo"


def test_control_characters_are_removed_from_names_and_headings(client, send):
    odd = "A\u202eB\x07\u2066C"
    replies = [
        client.get(
            "/embed/tournament",
            query_string={"rating": 1500, "rounds": 5, "opp": 1500, "res": 1, "name": odd, "heading": odd, "who": odd},
        ),
        send("/standings.json", f"White;Black;Result;Event\n{odd};Ben;1-0;{odd}", heading=odd),
        send("/club-ratings.json", f"White;Black;Result\n{odd};Ben;1-0", heading=odd, start=f"{odd} 1500"),
    ]
    shown = [
        parse(replies[0]).select_one("#answer").text + parse(replies[0]).select_one("#working").text,
        *(str(each.json["result"]) for each in replies[1:]),
    ]
    assert all("ABC" in each and "202e" not in ascii(each) for each in shown)


def test_no_english_is_written_into_a_field_or_offered_in_an_error(client):
    assert parse(client.get("/de/tpr?opponents=1800+unrated&score=1")).select_one("#opponents").text == "1800 0"
    assert "forfeit" not in words(client, "/fr/fide?rating=1500&opp=1500&res=x", "#faults")
