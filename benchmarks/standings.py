"""Ranking a large event: against FIDE's checker, and against a tenth of the size."""

import io
import json
import subprocess
import sys
import tempfile
import tracemalloc
import urllib.parse
import urllib.request
from pathlib import Path

from app import create_app
from benchmarks.measuring import fastest, report
from tests import made_up
from tests.serving import free_port, serving

ORDER = ["BH/C1", "BH", "SB", "DE", "WIN"]


def event(players):
    return made_up.as_trf(made_up.swiss(1, players, 11, absences=0.03), "142 11")


def against_gacrux():
    text, port, ranks = event(1000), free_port(), {}
    body = urllib.parse.urlencode({"text": text, "order": ",".join(ORDER)}).encode()
    loopback = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def ours():
        with loopback.open(f"http://127.0.0.1:{port}/standings.json", body) as reply:
            ranks["ours"] = {each["number"]: each["rank"] for each in json.load(reply)["result"]["players"]}

    def theirs():
        codes = [code + "/V2026" if code[:2] in ("BH", "SB") else code for code in ORDER]
        command = [sys.executable, "-m", "gacrux.tiebreakchecker", "-i", path, "-b", "utf-8", "-s", "-d", "T"]
        table = subprocess.run([*command, "-t", "PTS", *codes], capture_output=True, text=True, check=True).stdout
        ranks["theirs"] = {int(row[0]): int(row[1]) for row in map(str.split, table.splitlines()[1:])}

    with tempfile.TemporaryDirectory() as folder, serving(port):
        path = Path(folder, "event.trf")
        path.write_text(text, encoding="utf-8")
        own, peer = fastest(ours), fastest(theirs, 2)
    assert ranks["ours"] == ranks["theirs"]
    yield report(
        "1,000 players, speed over gacrux", peer / own, at_least=10, unit="×", detail=f"{own:.3f} s and {peer:.2f} s"
    )


def against_size():
    client, seconds, peaks = create_app().test_client(), [], []
    for data in (event(300).encode(), event(3000).encode()):

        def rank(data=data):
            assert client.post("/standings.json", data={"file": (io.BytesIO(data), "event.trf")}).status_code == 200

        seconds.append(fastest(rank, 5))
        tracemalloc.start()
        rank()
        peaks.append(tracemalloc.get_traced_memory()[1] / 1e6)
        tracemalloc.stop()
    for what, (small, large), unit in (("time", seconds, "s"), ("memory", peaks, "MB")):
        detail = f"{small:.3g} and {large:.3g} {unit}"
        yield report(f"3,000 players over 300, {what}", large / small, at_most=15, unit="×", detail=detail)


def run():
    yield from against_gacrux()
    yield from against_size()
