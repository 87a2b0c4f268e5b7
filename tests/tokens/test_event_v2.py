import base64
import json
import random
import zlib
from dataclasses import replace

import pytest

from app.calculations.events import Scoring
from app.calculations.fide_rating import Speed
from app.calculations.games import Result
from app.calculations.norms import Format
from app.model.notes import Note
from app.model.people import RatingSystem
from app.readers import read_event
from app.tokens import events as token
from app.tokens.envelope import seal
from tests import made_up
from tests.made_up_open import as_full_table, as_full_trf, open_event, with_last_round_open

TEXTS = {
    "table": as_full_table(open_event(1, 90, 7, absences=0.15)),
    "unfinished": as_full_trf(with_last_round_open(open_event(2, 20, 5)), "142 9"),
    "double grid": made_up.as_grid(made_up.round_robin(3, 5, cycles=2)),
    "no rounds": made_up.as_pgn(made_up.swiss(4, 30, 5, absences=0)).replace("[Round", "[Board"),
    "us chess": made_up.as_us_chess(made_up.swiss(5)),
    "odd numbers": "No.;Name;R1;R2\n900;A;7w1;7b0\n7;B;900b0;900w0\n8;C;-1;-½",
}


def content(packed):
    return json.loads(zlib.decompress(base64.urlsafe_b64decode(packed[2:] + "==")))


@pytest.mark.parametrize("kind", TEXTS)
def test_a_token_gives_back_everything_but_the_years_of_birth(kind):
    source = read_event(TEXTS[kind])
    assert token.unpack(token.pack(source)) == token.without_birth_years(source)


def test_it_keeps_what_only_some_sources_say():
    source = read_event(TEXTS["odd numbers"])
    own = replace(source.people[7], ratings={RatingSystem.DWZ: 1450}, k=40, category="U12", career_games=0)
    source = replace(
        source,
        event=replace(source.event, scoring=Scoring({Result.WIN: 300}, {Result.DRAW: 150}, 200)),
        people={**source.people, 7: own},
        format=Format.DOUBLE_ROUND_ROBIN,
        speed=Speed.BLITZ,
        unrated=1400,
        order=("SB", "DE"),
        notes=(Note("totals-differ", items=(Note("total", name="A", stated=1.5, made=2.0),)),),
    )
    assert token.unpack(token.pack(source)) == source


def test_two_years_of_birth_in_one_age_group_make_the_same_token():
    def packed(born):
        return token.pack(replace(read_event(f"No.;Name;Born;R1\n1;A;{born};2w1\n2;B;1950;1b0"), year=2026))

    assert packed(2012) == packed(2013) != packed(2011)
    assert packed(1977) == packed(2005) != packed(1976)
    assert content(packed(2013))["ages"][0] == ["U14", "65+"]


@pytest.mark.parametrize("write", [as_full_table, as_full_trf])
def test_250_players_over_nine_rounds_fit_in_a_link(send, write):
    event = open_event(1, 250, 9)
    # Ratings in no order are the hardest to pack.
    ratings = random.Random(1).sample([each.rating for each in event.players], 250)
    event = replace(event, players=tuple(replace(p, rating=r) for p, r in zip(event.players, ratings, strict=True)))
    assert send("/standings.json", write(event), heading="Winter Open", prizes="500 300 200; U14: 50").json["url"]


@pytest.mark.slow
@pytest.mark.parametrize("value", [None, -1, 1e300, True, "x", "", [], [[], []], [["x"], ["", "AA"]], {"a": 1}])
def test_a_damaged_token_is_refused_or_read_but_never_breaks_a_page(client, value):
    whole = content(token.pack(read_event(as_full_table(open_event(1, 6, 3)))))
    for key in [*whole, "notes", "numbers", "scoring", "unordered", "order", "ks", "unrated", "speed"]:
        reply = client.get("/standings.html", query_string={"event": seal("2", whole | {key: value})})
        assert reply.status_code in (200, 400), key


@pytest.mark.parametrize("note", [["no-such-code", {}], ["total", {}], ["and-more", {"count": {}}]])
def test_a_note_that_cannot_be_worded_is_damage(refusal, note):
    forged = seal("2", content(token.pack(read_event(TEXTS["odd numbers"]))) | {"notes": [note]})
    assert "damaged" in refusal(f"/standings?event={forged}")["event"]
