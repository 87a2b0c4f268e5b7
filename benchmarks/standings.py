"""Ranking a large event, and its whole report: against FIDE's checker, and against a tenth of the size."""

import io
import json
import subprocess
import sys
import tempfile
import tracemalloc
import urllib.parse
import urllib.request
from functools import partial
from pathlib import Path

from app import create_app
from benchmarks.measuring import fastest, report
from tests.made_up_open import as_full_trf, open_event
from tests.serving import free_port, serving

ORDER = ["BH/C1", "BH", "SB", "DE", "WIN"]
# The whole report: as JSON, which has every figure under this view, and as the web page with all four views.
REPORT = {"view": "ratings", "prizes": "900 700 500 300 200 100 100 100; U2000: 90 60; U14: 50; women: 90 60"}
WAYS = (("standings", "json", {}), ("report as JSON", "json", REPORT), ("report as a web page", "html", REPORT))


def event(players):
    return as_full_trf(open_event(1, players, 11), "142 11")


def against_gacrux():
    text, port = event(1000), free_port()
    loopback = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    ranks = {}

    def encoded(fields):
        return urllib.parse.urlencode({"text": text, "order": ",".join(ORDER), **fields}).encode()

    def ours(extension, body):
        with loopback.open(f"http://127.0.0.1:{port}/standings.{extension}", body) as reply:
            return reply.read()

    def theirs():
        codes = [code + "/V2026" if code[:2] in ("BH", "SB") else code for code in ORDER]
        command = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", path, "-b", "utf-8", "-s", "-d", "T"]
        table = subprocess.run([*command, "-t", "PTS", *codes], capture_output=True, text=True, check=True).stdout
        ranks["theirs"] = {int(row[0]): int(row[1]) for row in map(str.split, table.splitlines()[1:])}

    with tempfile.TemporaryDirectory() as folder, serving(port):
        path = Path(folder, "event.trf")
        path.write_text(text, encoding="utf-8")
        actions = {what: partial(ours, extension, encoded(fields)) for what, extension, fields in WAYS}
        # Taken in turns, so that a slow spell of the machine falls on both alike.
        turns = [({what: fastest(each) for what, each in actions.items()}, fastest(theirs, 1)) for _ in range(3)]
        players = json.loads(ours("json", encoded(REPORT)))["result"]["players"]
    peer, times = min(seconds for _, seconds in turns), {what: min(own[what] for own, _ in turns) for what in actions}
    assert {each["number"]: each["rank"] for each in players} == ranks["theirs"]
    assert all(each["norms"] is not None for each in players)
    for what, own in times.items():
        detail, bound = f"{own:.3f} s and {peer:.2f} s", 30 if what == "standings" else 10
        yield report(f"1,000 players, {what}, speed over gacrux", peer / own, at_least=bound, unit="×", detail=detail)


def against_size(what, fields):
    client, seconds, peaks = create_app().test_client(), [], []
    for data in (event(300).encode(), event(3000).encode()):

        def rank(data=data):
            sent = {"file": (io.BytesIO(data), "event.trf"), **fields}
            assert client.post("/standings.json", data=sent).status_code == 200

        seconds.append(fastest(rank))
        tracemalloc.start()
        rank()
        peaks.append(tracemalloc.get_traced_memory()[1] / 1e6)
        tracemalloc.stop()
    for cost, (small, large), unit in (("time", seconds, "s"), ("memory", peaks, "MB")):
        detail = f"{small:.3g} and {large:.3g} {unit}"
        yield report(f"3,000 players over 300, {what}, {cost}", large / small, at_most=15, unit="×", detail=detail)


def run():
    yield from against_gacrux()
    yield from against_size("standings", {})
    yield from against_size("report", REPORT)
