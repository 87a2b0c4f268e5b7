import re

import pytest

from app.calculators.norm import CALCULATOR
from tests.pages import link, parse, words

LAST_ROUND, FEW_TITLES, IGNORED_WIN = (f"/norm?{example.query}" for example in CALCULATOR.examples)


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        (LAST_ROUND, "GM A draw is enough."),
        (LAST_ROUND, "The 2150 in round 2 is raised to the floor of 2200"),
        (LAST_ROUND.replace("res=&", "res=0.5&"), "GM The norm is made, with 6 out of 9 and a performance of 2601"),
        (LAST_ROUND.replace("2540&res=0.5", "2540&res="), "GM It takes 1 from the 2 games to play, in any order"),
        (LAST_ROUND + "&opp=2300&res=&title=&opp_fed=USA", "The easiest way is to score ½ in round 9."),
        (LAST_ROUND.replace("GER", "DEU"), "We do not know these as FIDE country codes: DEU"),
        ("/norm?opp=2600&res=1", "None of your opponents has a title here"),
        (FEW_TITLES, "IM The norm is not made. What stands in the way: too few title holders"),
        (IGNORED_WIN, "IM The norm is made, with 5½ out of 9 and a performance of 2483, ignoring round 1"),
    ],
)
def test_what_the_page_says(client, address, expected):
    assert expected in words(client, address)


def test_without_federations_no_norm_is_announced(client):
    address = re.sub(r"opp_fed=\w+", "opp_fed=", IGNORED_WIN)
    answer = words(client, address, "#answer")
    assert "could not be checked" in answer
    assert answer.startswith("The IM norm is not confirmed")


def test_22_rows_are_the_most(refusal):
    assert "22 at most" in refusal("/norm?fed=NOR" + "&opp=2500&res=1" * 23)["opp"]


EIGHT_ROUNDS = LAST_ROUND.rsplit("&opp=", 1)[0]


def test_eight_rounds_are_not_no_norm_and_lead_to_advice(client):
    assert words(client, EIGHT_ROUNDS, ".figure") == "A norm needs 9 rounds, and there are only 8 so far."
    assert words(client, link(client, EIGHT_ROUNDS, "if it has 9 rounds"), ".figure").endswith("is still possible.")


@pytest.mark.parametrize(("aim", "result", "res"), [("GM", "Win", 1), ("GM", "Draw", 0.5), ("IM", "Loss", 0)])
def test_the_rating_asked_of_the_last_opponent_is_the_lowest_that_works(client, answer, aim, result, res):
    advice = words(client, f"{EIGHT_ROUNDS}&rounds=9&aim={aim}", "#answer")
    found = re.search(rf"{result} (?:They must be rated (\d+)|Any rating)", advice)
    lowest = int(found[1] or 1400)

    def is_made(rating):
        return answer(f"{EIGHT_ROUNDS}&opp={rating}&res={res}&title=&opp_fed=ESP")["norms"][aim]["achieved"]

    assert is_made(lowest)
    assert not (found[1] and is_made(lowest - 1))


def test_the_last_opponents_title_and_federation_are_named_where_they_decide(client):
    rows = "&opp=2600&res=1&title=GM&opp_fed=GER" * 2 + "&opp=2600&res=0.5&title=IM&opp_fed=NOR" * 5
    advice = words(client, f"/norm?fed=NOR&rounds=9{rows}&opp=2600&res=1&title=IM&opp_fed=GER", "#answer")
    assert "Their title must be GM. They must not be from GER or NOR." in advice


def test_rounds_change_no_released_figure_and_cannot_be_fewer_than_the_rows(answer, refusal):
    assert answer(f"{EIGHT_ROUNDS}&rounds=11&aim=WIM") == answer(EIGHT_ROUNDS)
    assert "8 rows" in refusal(f"{EIGHT_ROUNDS}&rounds=7")["rounds"]


def test_a_womens_title_is_the_headline_only_when_asked_for(client):
    address = "/norm?exempt=yes" + "&opp=2400&res=0.5&title=IM" * 9
    assert "WGM" not in words(client, address, "#answer") + words(client, address, "title")
    assert words(client, f"{address}&aim=WGM", ".figure") == "These games make the WGM norm."
    assert words(client, f"{LAST_ROUND}&aim=IM", "title").startswith("The IM norm only needs")


def test_a_ninth_game_still_to_play_is_not_met(client):
    assert "Open Games: 8 played and 1 to play" in words(client, LAST_ROUND, "#working")


@pytest.mark.parametrize("code", ["IOM", "KIR", "MHL"])
def test_the_newest_federations_are_known(client, code):
    assert "Not known" not in words(client, LAST_ROUND.replace("GER", code))


def test_a_condition_is_met_or_blamed_only_if_no_pairing_can_change_it(client):
    three_wins = "/norm?fed=NOR&rounds=9&" + "opp=2500&res=1&title=GM&opp_fed=GER&" * 3
    verdicts = parse(client.get(three_wins)).select_one("#working .title").select("li > b")
    assert [each.string for each in verdicts] == ["Open", "Open", "Open", "Met", "Open", "Open", "Open"]
    eight_losses = "/norm?fed=NOR&rounds=9&" + "opp=2500&res=0&title=GM&opp_fed=GER&" * 8
    assert "in the way: the mix of federations, a score under 35%, too low a performance." in words(
        client, eight_losses, "#answer"
    )
    assert "rounds=9" in link(client, eight_losses, "Plan the rounds")
