"""Opening the link of a club's whole season, against that of a large event's standings."""

from functools import partial

from app import create_app
from benchmarks.measuring import fastest, report
from benchmarks.standings import event
from tests.made_up_club import names, season, sheet


def run():
    client = create_app().test_client()

    def opened(address):
        assert client.get(address).status_code == 200

    club = client.post("/club-ratings.json", data={"text": sheet(season(names(60), 1500))}).json
    assert len(club["result"]["ledger"]) == 1500
    standings = client.post("/standings.json", data={"text": event(200)}).json
    own, other = (fastest(partial(opened, each["url"]), 10) for each in (club, standings))
    detail = f"{own:.3f} s and {other:.3f} s"
    yield report("1,500 club games over a 200-player event", own / other, at_most=1, unit="×", detail=detail)
