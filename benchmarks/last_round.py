"""The last round of 250 players, against their standings."""

from functools import partial

from app import create_app
from benchmarks.measuring import fastest, report
from tests.made_up_open import as_full_trf, open_event, with_last_round_open

PRIZES = "900 700 500 300 200 100 100 100; U2200: 120 80; U2000: 90 60; U1800: 70 40; U14: 50; women: 90 60"


def run():
    client, text = create_app().test_client(), as_full_trf(with_last_round_open(open_event(1, 250, 9)))

    def send(path, **fields):
        assert client.post(path, data={"text": text, **fields}).status_code == 200

    ranked = client.post("/standings.json", data={"text": text}).json["result"]["players"]
    # The leaders, and those further down who can win only a rating or an age prize.
    numbers = [ranked[place]["number"] for place in (0, 3, 8, 15, 30, 50, 80, 120, 200)]
    own = max(fastest(partial(send, "/last-round", player=number, places=10)) for number in numbers)
    other = fastest(partial(send, "/standings"))
    yield report("last round over standings", own / other, at_most=1, unit="×", detail=f"{own:.3f} s and {other:.3f} s")
    slowest = max(fastest(partial(send, "/last-round", player=number, prizes=PRIZES), 1) for number in numbers)
    yield report("last round with prizes", slowest, at_most=3, unit=" s")
