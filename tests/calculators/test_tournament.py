from fractions import Fraction
from urllib.parse import urlencode

import pytest
from hypothesis import given
from hypothesis import strategies as st

from app.calculations.games import Result
from app.calculators.standings import SWISS_EXAMPLE
from tests.pages import link, parse, submitted, words
from tests.web.test_import import CARD

SIX_ROUNDS = "/tournament?rating=1750&rounds=9&opp=1620&res=1&opp=1910&res=0&opp=&res=half-bye&opp=1850&res=0.5"

ROW = st.fixed_dictionaries(
    {
        "opp": st.sampled_from([0, 1405, 1780, 2150, 2391, 2400, 2611]),
        "res": st.sampled_from(["", "1", "1", "0.5", "0", *Result]),
        "title": st.sampled_from(["", "IM", "GM"]),
        "opp_fed": st.sampled_from(["", "GER", "NOR", "IND"]),
        "pts": st.sampled_from(["", *["0", "0.5", "1"] * 4]),
    }
)


def query(singles, rows, *columns):
    return urlencode([*singles.items(), *((name, row[name]) for row in rows for name in columns)])


@given(st.sampled_from([0, 1500, 2350]), st.lists(ROW, max_size=10), st.integers(0, 3), st.sampled_from(["", "40"]))
def test_each_part_is_that_calculators_own_answer(answer, rating, rows, more, k):
    rows = [row | {"opp": 0} if "bye" in row["res"] else row for row in rows]
    rounds, own = max(1, len(rows) + more), {"k": k, "speed": "rapid", "fed": "NOR"}
    singles = {"rating": rating, "rounds": rounds, "target_score": 3, "target_rating": 2360, **own}
    found = answer("/tournament?" + query(singles, rows, "opp", "res", "title", "opp_fed", "pts"))
    listed, finished = [row["opp"] for row in rows if row["opp"]], [row for row in rows if row["res"]]
    field = int(Fraction(sum(listed), len(listed)) + Fraction(1, 2)) if listed else rating or None
    whole = rows + [{"opp": field or 0, "res": ""}] * (rounds - len(rows))
    score = sum(Result(row["res"]).halves for row in finished) / 2
    played = [row for row in finished if Result(row["res"]).is_played]
    rated = [row for row in played if row["opp"]]
    ahead = " ".join(str(row["opp"] or field) for row in whole if not row["res"]) or field
    plan = {"rounds": rounds, "played": len(finished), "score": score, "target": 3}
    totals = {"opponents": " ".join(str(row["opp"]) for row in rated), "score": sum(float(row["res"]) for row in rated)}
    assert found == {
        "played": len(finished),
        "score": score,
        "unknown_rounds": [],
        "rounds_left": rounds - len(finished),
        "tiebreaks_estimated": bool(played and found["tiebreaks"]),
        "field": field,
        "fide": answer("/fide?" + query({"rating": rating, "target": 2360, **own}, whole, "opp", "res"))
        if rating
        else None,
        "first_rating": None if rating else answer("/first-rating?" + query({}, whole, "opp", "res")),
        "performance": answer(f"/tpr?{urlencode(totals)}") if rated else None,
        "plan": answer("/planner?" + urlencode(plan | ({"rating": rating, "opponents": ahead} if rating else {}))),
        "norms": answer("/norm?" + query(own, rows, "opp", "res", "title", "opp_fed"))["norms"]
        if any(row["title"] for row in rows)
        else None,
        "tiebreaks": answer("/tiebreaks?" + query({}, finished, "res", "pts"))
        if finished and all(row["pts"] for row in played)
        else None,
    }


EVERY_PART = "/tournament?rating=2380&rounds=9&k=10&fed=NOR&target_score=5&target_rating=2400&" + "&".join(
    f"opp={2400 + 20 * n}&res={n % 2 or 0.5}&title=GM&opp_fed={('GER', 'IND', 'POL')[n % 3]}&pts=3" for n in range(6)
)


@pytest.mark.parametrize(
    ("label", "part"),
    [
        ("how the rating change", "fide"),
        ("how the performance", "performance"),
        ("Every way to get there", "plan"),
        ("Every condition", "norms"),
        ("every tiebreak", "tiebreaks"),
    ],
)
def test_each_link_opens_the_same_figures(client, answer, label, part):
    full = answer(link(client, EVERY_PART, label))
    assert full.get(part, full) == answer(EVERY_PART)[part]


def pressed(client, address, button, **typed):
    pairs = submitted(parse(client.get(address)).select_one("#form"))
    sent = [(name, typed.get(name, text)) for name, text in pairs]
    return "/tournament?" + urlencode([*sent, ("press", f"round:{button}")])


def test_a_round_costs_a_rating_and_a_tap_and_brings_what_its_button_said(client, answer):
    promised = words(client, f"{SIX_ROUNDS}&next_opp=1880", ".outcomes button")
    after = answer(pressed(client, SIX_ROUNDS, "1", next_opp="1880"))
    assert after == answer(f"{SIX_ROUNDS}&opp=1880&res=1")
    assert promised == f"Won +13.6 to {after['fide']['new_rating']}"


def test_a_paired_round_needs_only_the_tap_and_undo_takes_it_back(client, answer):
    paired = f"{SIX_ROUNDS}&opp=1880&res="
    drawn = pressed(client, paired, "0.5")
    assert answer(drawn) == answer(paired + "0.5")
    assert answer(pressed(client, drawn, "undo")) == answer(paired)


def test_a_bye_needs_no_opponent_but_a_game_does(client, answer):
    assert answer(pressed(client, SIX_ROUNDS, "bye"))["score"] == 3
    assert "rating first" in words(client, pressed(client, SIX_ROUNDS, "1"), ".step .error")
    assert words(client, pressed(client, SIX_ROUNDS, "1"), ".sentence") == "You have 2 out of 4 so far."


def test_a_wrong_opponent_is_kept_and_no_round_is_entered(client):
    page = parse(client.get(pressed(client, SIX_ROUNDS, "1", next_opp="18x0")))
    assert (page.select_one("#next_opp")["value"], len(page.select(".games option[selected]:not([value=''])"))) == (
        "18x0",
        4,
    )


@pytest.mark.parametrize(
    ("address", "field"),
    [
        (SIX_ROUNDS.replace("rounds=9", "rounds=3"), "rounds"),
        (SIX_ROUNDS.replace("rounds=9", "rounds=31"), "rounds"),
        ("/tournament?rating=1750&rounds=3&opp=1800&res=1&pts=4", "pts"),
        ("/tournament?rating=1750&rounds=3&opp=1800&res=1&opp=1900", "res"),
        (f"{SIX_ROUNDS}&norm_without=7", "norm_without"),
    ],
)
def test_a_wrong_value_is_refused_at_its_field(refusal, address, field):
    assert list(refusal(address)) == [field]


def test_the_rounds_not_yet_paired_count_toward_a_target(client):
    assert "it takes 4½ points from the 5 games to play" in words(
        client, f"{SIX_ROUNDS}&target_rating=1790", "#part-rating"
    )
    assert "are rated 1793" in words(client, f"{SIX_ROUNDS}&target_rating=1790", "#part-rating")


def test_only_what_applies_is_shown(client):
    assert not parse(client.get(SIX_ROUNDS)).select(".part")
    assert len(parse(client.get(EVERY_PART)).select(".part")) == 4
    assert [each["id"] for each in parse(client.get(SIX_ROUNDS.replace("1750", "unrated"))).select(".part")] == [
        "part-first"
    ]


def test_a_finished_event_is_a_summary_and_leads_on_to_the_month(client, answer):
    address = SIX_ROUNDS.replace("rounds=9", "rounds=4&heading=<Open>&k=40")
    preview = parse(client.get(address)).select_one("[property='og:title']")["content"]
    assert preview == (
        "<Open>: The score is 2 out of 4. The performance is 1793. The rating goes from 1750 to 1757 (+6.8). "
        "The best win was against 1620."
    )
    month = answer(link(client, address, "Add another event this month"))
    assert (month["change"], [each["event"] for each in month["events"]]) == (6.8, [1])


def test_a_card_starts_it_and_asks_for_the_rounds(client, send):
    address = send("/import", CARD, prefer="tournament").location
    assert address.startswith("/tournament?rating=2301&rounds=2&")
    assert "How many rounds" in words(client, address, "#form")
    assert "Doe, Jo" in words(client, address, ".scorecard")


def test_pasting_again_updates_the_games_and_keeps_the_rest(client, send, answer):
    onto = "tournament?rating=2301&rounds=9&k=20&target_score=6&heading=Open&opp=2510&res="
    address = send("/import", CARD, onto=onto).location
    found = answer(address)
    assert (found["played"], found["rounds_left"], found["fide"]["k"], found["plan"]["points_needed"]) == (
        2,
        7,
        20,
        4.5,
    )
    assert "How many rounds" not in words(client, address)


def test_tiebreaks_from_an_event_match_its_standings(send, answer, standings):
    for player in standings(SWISS_EXAMPLE)["players"]:
        found = answer(send("/import", SWISS_EXAMPLE, player=player["name"], prefer="tournament").location)
        assert found["tiebreaks"]["values"]["BH"] == player["values"]["BH"]


@pytest.mark.parametrize(
    ("address", "carried"),
    [
        (
            "/fide?rating=1750&k=40&target=1800&opp=1620&res=1",
            "rating=1750&k=40&target_rating=1800&opp=1620&res=1",
        ),
        ("/tpr?opponents=1620+1700&score=1&rating=1750", "rating=1750&opp=1620&res=&opp=1700&res="),
        ("/planner?rounds=9&played=0&score=0&target=6", "rounds=9&target_score=6"),
    ],
)
def test_other_calculators_lead_here_with_their_figures(client, address, carried):
    assert link(client, address, "Follow the whole event") == f"/tournament?{carried}"


def test_each_player_in_a_report_links_to_their_tournament_with_the_same_figures(client, send, answer):
    report = send("/standings.json", SWISS_EXAMPLE, view="ratings", ks="2:40", speed="rapid", round="3").json
    links = [each["href"] for each in parse(client.get(report["url"])).select("#table a[href^='/tournament?']")]
    found = {(own["fide"]["k"], own["fide"]["change"], own["score"], own["rounds_left"]) for own in map(answer, links)}
    assert found == {(each["k"], each["change"], each["points"], 1) for each in report["result"]["players"]}
