"""Twelve faults that have been reported in other programs."""

import pytest

from tests.made_up import pgn_game, trf_line

EVENT_A = {
    1: ["0000 - U", "2 w 1", "3 b 1"],
    2: ["4 w 1", "1 b 0", "5 w ="],
    3: ["5 w 1", "4 b =", "1 w 0"],
    4: ["2 b 0", "3 w =", "0000 - U"],
    5: ["3 b 0", "0000 - U", "2 b ="],
}


def trf(rounds, *records):
    return "\n".join([*records, *(trf_line(number, cells) for number, cells in rounds.items())])


def column(result, code):
    by_number = sorted(result["players"], key=lambda player: player["number"])
    return [player["points"] if code == "points" else player["values"][code] for player in by_number]


def test_a_bye_is_a_dummy_that_the_working_shows(standings, send):
    assert column(standings(trf(EVENT_A)), "SB") == [4.5, 2.25, 2.25, 2.25, 2.25]
    assert column(standings(trf(EVENT_A), rules="fide-2024"), "SB")[0] == 6
    assert "an imaginary opponent on 1½, who may not" in send("/standings", trf(EVENT_A)).text


def test_fore_buchholz_does_not_take_the_latest_round_for_the_final_one(standings):
    assert column(standings(trf(EVENT_A), order="FB", round=2), "FB")[3] == 2.5
    two_of_three = trf({number: cells[:2] for number, cells in EVENT_A.items()}, "142 3")
    assert column(standings(two_of_three, order="FB"), "FB")[3] == 2.5


def test_apro_is_rounded_half_up(standings):
    lines = [
        trf_line(1, ["2 w =", "3 b ="], rating=2000),
        trf_line(2, ["1 b =", "0000 - Z"], rating=2000),
        trf_line(3, ["4 w =", "1 w ="], rating=2000),
        trf_line(4, ["3 b =", "0000 - Z"], rating=2002),
    ]
    result = standings("\n".join(lines), order="TPR,APRO")
    assert (column(result, "TPR")[1:3], column(result, "APRO")[0]) == ([2000, 2001], 2001)


def test_koya_uses_the_final_scores(standings):
    games = {
        1: ["4 w 1", "2 w 1", "3 w 1"],
        2: ["3 w 1", "1 b 0", "4 w 1"],
        3: ["2 b 0", "4 b 0", "1 b 0"],
        4: ["1 b 0", "3 w 1", "2 b 0"],
    }
    assert column(standings(trf(games), format="round-robin"), "KS") == [1, 0, 0, 0]


def test_a_round_robin_player_who_left_before_half_way(standings):
    games = {
        1: ["4 w 0", "2 w =", "3 w 1"],
        2: ["3 w =", "1 b =", "4 w +"],
        3: ["2 b =", "4 b +", "1 b 0"],
        4: ["1 b 1", "3 w -", "2 b -"],
    }
    kept = standings(trf(games), format="round-robin")
    assert (kept["players"][0]["number"], kept["players"][0]["points"]) == (2, 2)
    assert "still in the table: Player 4" in kept["warnings"][0]
    assert column(standings(trf(games), format="round-robin", leavers="remove"), "points") == [1.5, 1, 0.5]


@pytest.mark.parametrize(
    "rounds",
    [
        pytest.param({**EVENT_A, 5: [*EVENT_A[5], "0000   -"]}, id="an extra empty round"),
        pytest.param(dict(reversed(EVENT_A.items())), id="lines out of order"),
        pytest.param({**EVENT_A, 1: ["0000 - F", *EVENT_A[1][1:]]}, id="F for U"),
    ],
)
def test_what_exports_get_wrong_changes_nothing(standings, rounds):
    assert standings(trf(rounds)) == standings(trf(EVENT_A))
    assert column(standings(trf(rounds)), "BH") == [4.5, 6, 6, 4.5, 4.5]


def test_a_bye_beside_an_opponent_is_refused_by_name(send):
    errors = send("/standings.json", trf({**EVENT_A, 4: ["2 b H", *EVENT_A[4][1:]]})).json["errors"]
    assert "line 4: in round 1, Player 4 (number 4) has both a bye and an opponent" in errors["text"][0]


@pytest.mark.parametrize(
    "first",
    [
        pytest.param(pgn_game("A", "B", "0-1", moves="{ default }\n\n"), id="a blank line in the moves"),
        pytest.param(pgn_game("A", "B", "0-1").rstrip() + "\n", id="no blank line between games"),
    ],
)
def test_two_games_are_two_games(standings, first):
    assert column(standings(first + pgn_game("C", "D", "1-0")), "points") == [0, 1, 1, 0]


@pytest.mark.parametrize("tags", [({}, {}), ({"Round": 1}, {"Round": 2})])
def test_an_unfinished_game_is_flagged_and_not_scored(standings, tags):
    result = standings(pgn_game("A", "B", "1-0", **tags[0]) + pgn_game("A", "C", "*", **tags[1]))
    assert (result["rounds"], result["players"][0]["points"]) == (1, 1)
    assert "finished" in " ".join(result["warnings"])
