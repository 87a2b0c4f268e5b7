import pytest

from app.calculations.games import Result
from app.readers import read
from tests.readers.reading import card_of, games_on, refusal

PLAYERS = "1;3;Ann Lee;NOR;2000;1;0\n2;1;Ben Roe;NOR;1900;1;0\n3;2;Cy Doe;SWE;0;0;1"
TEAMS = "1;2;Rooks;3;3;0;0;6;9,5\n2;1;Knights 2;3;2;0;1;4;7"
BOARDS = "1;Ann Lee;2000;NOR;1;1;1;3;3\n2;Ben Roe;1900;NOR;0,5;1;0,5;2;3"
SEPARATORS = pytest.mark.parametrize("separator", ["\t", ";", " ", "   "])


@SEPARATORS
@pytest.mark.parametrize(
    "text",
    [
        f"Rank after Round 1\nRk.;SNo;Name;FED;Rtg;Pts.;TB1\n{PLAYERS}",
        f"Sija;Nro;Pelaaja;Maa;Luku;Pist.;Vert.\n{PLAYERS}",
        PLAYERS,
        "Rg.;Snr;Name;Elo;Land;Pkt.;Wtg1\n1;3;Ann Lee;2000;NOR;1;0\n2;1;Ben Roe;1900;NOR;0;1",
        "No.;Name;FideID;FED;Rtg\n1;Ann Lee;123456;NOR;2000\n2;Ben Roe;123457;NOR;1900",
        "No.;Name;Rating\n1;Ann Lee;2000\n2;Ben Roe;1900",
    ],
)
def test_rankings_and_start_lists(text, separator):
    assert "a list of players" in refusal(read, text.replace(";", separator))


@SEPARATORS
@pytest.mark.parametrize(
    "text",
    [
        f"Rk.;SNo;Team;Games;+;=;-;TB1;TB2\n{TEAMS}",
        f"Rg.;Snr;Mannschaft;Anz;+;=;-;Wtg1;Wtg2\n{TEAMS}",
        TEAMS,
        "No.;SNo;Team;MP;Res.;:;Res.;MP;Team;SNo\n1;1;Old Rooks;0;3;:;1;0;New Pawns;4",
        "Bo.;1;Old Rooks;Rtg;-;4;New Pawns;Rtg;1½ : ½\n1.1;Ann Lee;2000;-;Ben Roe;1900;1 - 0",
        f"Bo.;Name;Rtg;FED;1;2;3;Pts.;Games\n{BOARDS}",
        f"1. Rooks (RtgAvg:1950, TB1: 4 / TB2: 5)\n{BOARDS}",
    ],
)
def test_pages_of_a_team_event(text, separator):
    assert "this is a team event: line" in refusal(read, text.replace(";", separator))


@SEPARATORS
def test_a_line_up_without_headings_is_not_taken_for_games(separator):
    assert refusal(read, BOARDS.replace(";", separator))


@pytest.mark.parametrize(
    "text",
    [
        "Team A - Team B\n2000 win\n1900 loss",
        "My rank in the team by name and rating\n2000 win\n1900 loss",
        "Rd. SNo Name Rtg FED Team Pts. Res. Bo.\n1 12 Ann Lee 2000 NOR Rooks 4 w 1 2\n2 5 Bo 1900 NOR Pawns 3 s 0 2",
        "1 4 12 Ann LEE 2000 NOR 4 1\n2 3 5 Ben ROE 1900 NOR 3 0",
    ],
)
def test_games_that_look_like_such_pages_are_read(text):
    assert games_on(card_of(text)) == [(2000, Result.WIN), (1900, Result.LOSS)]
