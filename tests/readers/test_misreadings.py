"""Results, names and tags that look like something else."""

import pytest

from app.calculations.fide_rating import Speed
from app.calculations.norms import Format
from app.model.notes import ReadError
from app.readers import read, read_event
from tests import made_up
from tests.made_up import pgn_game

CARD_HEADING = "Name\tAnn\nRating\t1750\n\nRd.\tSNo\t\tName\tRtg\tFED\tPts.\tRes.\n"
LEAGUE = (
    CARD_HEADING + "2\t32\t\tBen\t2065\tENG\t4\tw 1\n5\t35\t\tCai\t1964\tENG\t5,5\ts 0\n8\t38\t\tDee\t1664\tENG\t2\tw ½"
)


def results(text):
    return [str(game.result) for game in read(text).card().games]


@pytest.mark.parametrize("layout", ["Opponent\tRating\tResult\n{}", "{}"])
@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("1 0 ½ +", "1 0 0.5 forfeit-win"),
        ("1 - 0", "1 forfeit-loss 0"),
        ("+ = 0 -", "forfeit-win 0.5 0 forfeit-loss"),
        ("+ = -", "1 0.5 0"),
    ],
)
def test_a_sign_is_a_forfeit_where_games_are_written_as_numbers(layout, written, meant):
    rows = (f"Lee\t{1800 + row}\t{result}" for row, result in enumerate(written.split()))
    assert results(layout.format("\n".join(rows))) == meant.split()


def test_signs_beside_nothing_but_a_half_are_refused():
    with pytest.raises(ReadError, match="bad-sheet-result"):
        read("Opponent;Rating;Result\nLee;1800;½\nRoe;1700;+")


@pytest.mark.parametrize("separator", ["\t", " "])
@pytest.mark.parametrize("name", ["Byers, Ivo", "Librero Ana", "Bye, Ann", "Libre-Roux Jo", "Spielfreier, Max"])
def test_an_unrated_opponent_whose_name_begins_like_a_bye_is_a_person(name, separator):
    text = CARD_HEADING + f"1\t3\t\tBen\t2065\tFRA\t2\t0\n2\t40\t\t{name}\t0\tENG\t1\t1\n3\t9\t\tbye\t-\t-\t-\t- 1"
    assert results(text.replace("\t", separator)) == ["0", "1", "bye"]


@pytest.mark.parametrize(
    "second",
    [
        '[ White "Cai" ]\n[ Black "Dee" ]\n[ Result "0-1" ]',
        '[White"Cai"][Black"Dee"][Result"0-1"]',
        '[\nWhite\n"Cai"\n]\n[Black\t"Dee"]\n[Result "0-1"]',
        '[White "Cai"] ; he came late\n{ two\nlines }\n[Black "Dee"]\n% from the arbiter\n[Result "0-1"]',
        '%[White "X"]\n;[Black "X"]\n[White "Cai"]\n[Black "Dee"]\n[Result "0-1"]\n\n1. e4 ; {\n% [White "X"]',
    ],
)
def test_pgn_is_read_in_the_standards_import_format(second):
    for text in (
        f"{pgn_game('Ann', 'Ben', '1-0')}{second}\n0-1\n",
        f"{second}\n0-1\n\n{pgn_game('Ann', 'Ben', '1-0')}",
    ):
        games = {(each.game.white.name, each.game.black.name, each.game.result) for each in read(text).content.meetings}
        assert games == {("Ann", "Ben", "1-0"), ("Cai", "Dee", "0-1")}


@pytest.mark.parametrize(
    ("clock", "speed"),
    [
        *[("120+1", Speed.BLITZ), ("60", Speed.BLITZ), ("170+10", Speed.RAPID), ("900+10", Speed.RAPID)],
        *[("5400+30", Speed.STANDARD), ("40/7200:3600", Speed.STANDARD), ("90+30", Speed.STANDARD)],
    ],
)
def test_a_pgns_time_control_is_in_seconds(clock, speed):
    assert read_event(pgn_game("Ann", "Ben", "1-0", TimeControl=clock)).speed is speed


def trf(*rows, header=""):
    lines = (
        f"001 {number:4} {'':5}{f'P{number}':33} 1800".ljust(89) + "".join(cell.rjust(10) for cell in cells)
        for number, cells in enumerate(rows, 1)
    )
    return "\n".join([header, *lines])


def test_a_trf_has_z_for_a_game_in_progress_and_a_for_an_absence():
    event = read_event(trf(["2 w 1", "3 b Z"], ["1 b 0", "0000 - A"], ["4 w +", "1 w Z"], ["3 b A", "0000 - U"])).event
    assert [[each.result for each in player.rounds] for player in event.players] == [
        ["1", None],
        ["0", "zero-bye"],
        ["forfeit-win", None],
        ["forfeit-loss", "bye"],
    ]


@pytest.mark.parametrize(
    ("cycles", "kind", "rounds"),
    [(1, Format.ROUND_ROBIN, 0), (2, Format.DOUBLE_ROUND_ROBIN, 6), (3, Format.DOUBLE_ROUND_ROBIN, 9)],
)
def test_a_round_robins_code_says_how_often_everyone_meets(cycles, kind, rounds):
    source = read_event(made_up.as_trf(made_up.round_robin(1, 4), f"192 BERGER_ROUNDROBIN_G{cycles}"))
    assert (source.format, source.event.announced_rounds) == (kind, rounds)


@pytest.mark.parametrize("start", ["OTTO Meier", "BMW Jan", "MZ Kurt"])
def test_a_text_that_begins_like_a_binary_file_is_text(send, start):
    assert send("/club-ratings.json", f"{start} - Ben Roe 1-0\n".encode()).json["result"]["players"][0]["name"] == start


@pytest.mark.parametrize("path", ["/standings.json", "/import.json", "/club-ratings.json"])
def test_a_file_of_nothing_but_an_end_mark_is_refused(send, path):
    assert list(send(path, b"\x1a").json["errors"]) == ["file"]


def test_a_league_players_card_opens_with_its_games_in_their_rounds(client, send, answer):
    address = send("/import", LEAGUE, prefer="tournament").location
    assert "rounds=8" in address
    assert [game["counted"] for game in answer(address)["fide"]["games"]] == [n in (2, 5, 8) for n in range(1, 9)]
    assert "rounds that you did not play" in client.get(address).text


def test_the_rounds_that_are_filled_in_can_hold_every_opponents_score(send, answer):
    address = send("/import", CARD_HEADING + "1\t32\t\tBen\t2065\tENG\t4,5\tw 1", prefer="tournament").location
    assert answer(address)["rounds_left"] == 4


@pytest.mark.parametrize("stated", ["Number of rounds\t9", "Rundenanzahl 9", "Número de rondas\t9", "Rounds: 9"])
@pytest.mark.parametrize(
    "games",
    [LEAGUE, "1850 win\n1900 draw", "No;Name;Rtg;R1\n1;Ann;1800;2w1\n2;Ben;1700;1b0"],
    ids=["card", "list", "table"],
)
def test_a_stated_number_of_rounds_is_read(send, stated, games):
    address = send("/import", f"{stated}\n{games}", prefer="tournament", player="Ann").location
    assert ("rounds=9" in address, "rounds-assumed" in address) == (True, False)
