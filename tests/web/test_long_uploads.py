"""A page that asks about a long text carries what was read, and not the text."""

import pytest

from app.limits import LONGEST_TEXT_SENT_BACK
from app.tokens.envelope import seal
from tests import made_up
from tests.pages import parse, pressed

MOVES = "1. e4 { " + "a long comment " * 3000 + "}"
GAMES = [("Ann Alder", "Ben Birch"), ("Cai Cedar", "Ann Alder"), ("Ben Birch", "Cai Ceddar"), ("Dee", "Cai Cedar")] * 2


def pgn(moves):
    return "".join(
        made_up.pgn_game(white, black, "1-0", moves, Round=number, WhiteElo=1800 + number, BlackElo=1700)
        for number, (white, black) in enumerate(GAMES, 1)
    )


def answered(client, page, button, path, **answers):
    fields = pressed(parse(page).select_one(button))
    for name, value in answers.items():
        fields[name] = value
    return client.post(path, data=fields, content_type="multipart/form-data").json


@pytest.mark.parametrize("as_sent", [str, str.encode], ids=["pasted", "file"])
def test_a_player_is_chosen_from_a_long_pgn(client, send, as_sent):
    assert len(pgn(MOVES)) > LONGEST_TEXT_SENT_BACK
    page = send("/import", as_sent(pgn(MOVES)))
    assert len(page.data) < 20_000
    chosen = answered(client, page, "#paste button", "/import.json", player="2")
    assert chosen["result"] == send("/import.json", pgn("1. e4"), player="2", prefer="tournament").json["result"]


@pytest.mark.slow
def test_a_player_is_chosen_from_a_long_crosstable(client, send):
    text = made_up.as_chess_results(made_up.swiss(1, 3000, 13))
    assert len(text) > LONGEST_TEXT_SENT_BACK
    page = send("/import", text.encode())
    assert not parse(page).select_one("#text").string
    assert (
        answered(client, page, "#paste button", "/import.json", player="7")
        == send("/import.json", text, player="7", prefer="tournament").json
    )


def test_names_in_a_long_pgn_are_merged(client, send):
    page = send("/club-ratings", pgn(MOVES).encode())
    assert len(page.data) < 50_000
    merged = answered(client, page, "#close-names button", "/club-ratings.json", merge="Cai Ceddar\tCai Cedar")
    clean = send("/club-ratings.json", pgn("1. e4").replace("Ceddar", "Cedar")).json
    assert merged["result"]["players"] == clean["result"]["players"]


@pytest.mark.parametrize("carried", ["x", seal("0", {}), seal("0", {"meetings": [[]], "repeats": [], "system": 1})])
def test_what_was_carried_may_come_back_damaged(client, carried):
    errors = client.post("/import.json", data={"carried": carried}).json["errors"]
    assert "Choose the file again" in errors["text"][0]


def test_a_large_body_that_is_not_multipart_is_told_how_to_send_it(client):
    reply = client.post("/standings.json", data={"text": "ж" * 400_000})
    assert (reply.status_code, "multipart/form-data" in reply.json["errors"]["file"][0]) == (413, True)
