import re

import pytest

from app.calculators.norm import CALCULATOR
from tests.pages import words

LAST_ROUND, FEW_TITLES, IGNORED_WIN = (f"/norm?{example.query}" for example in CALCULATOR.examples)


@pytest.mark.parametrize(
    ("address", "expected"),
    [
        (LAST_ROUND, "GM A draw is enough."),
        (LAST_ROUND, "The 2150 in round 2 is raised to the floor of 2200"),
        (LAST_ROUND.replace("res=&", "res=0.5&"), "GM Made, with 6/9 and a performance of 2601"),
        (LAST_ROUND.replace("2540&res=0.5", "2540&res="), "GM You need 1 from the 2 games to play, in any order"),
        (LAST_ROUND + "&opp=2300&res=&title=&opp_fed=USA", "The least that works is to score ½ in round 9."),
        (LAST_ROUND.replace("GER", "DEU"), "Not known as a FIDE code: DEU"),
        ("/norm?opp=2600&res=1", "No opponent has a title here"),
        (FEW_TITLES, "IM Not made: too few title holders"),
        (IGNORED_WIN, "IM Made, with 5½/9 and a performance of 2483, ignoring round 1"),
    ],
)
def test_what_the_page_says(client, address, expected):
    assert expected in words(client, address)


def test_without_federations_no_norm_is_announced(client):
    address = re.sub(r"opp_fed=\w+", "opp_fed=", IGNORED_WIN)
    answer = words(client, address, "#answer")
    assert "could not be checked" in answer
    assert "IM norm" not in answer + words(client, address, "title")


def test_22_rows_are_the_most(refusal):
    assert "22 at most" in refusal("/norm?fed=NOR" + "&opp=2500&res=1" * 23)["opp"]
