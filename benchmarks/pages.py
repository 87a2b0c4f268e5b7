"""CPU per request, beside the released commit's, and the weight of a first visit."""

import gzip
import io
import itertools
import json
import re
import statistics
import subprocess
import sys
import tarfile
import tempfile
from contextlib import contextmanager
from pathlib import Path

from app import create_app
from app.i18n.languages import ENGLISH, LANGUAGES
from benchmarks import page_timer
from benchmarks.measuring import report

BASELINE = "dd2913c"
CHECKOUT = Path(__file__).parent.parent

_serial = itertools.count()


def elo_query():
    number = next(_serial)
    return f"rating={1000 + number % 1500}&opponent={1200 + number // 1500}&result=1&k=32"


def fide_query(games=9):
    number = next(_serial)
    rows = (f"opp={1500 + (number // 900 + 83 * row) % 900}&res={('1', '0.5', '0')[row % 3]}" for row in range(games))
    return f"rating={1500 + number % 900}&k=20&" + "&".join(rows)


def tournament_query():
    """Before the last round, with both targets, titles for a norm, and scores for the tiebreaks."""
    number = next(_serial)
    rows = (
        f"opp={2300 + (number // 200 + 83 * row) % 300}&res={('1', '0.5', '0.5')[row % 3] if row < 8 else ''}"
        f"&name=Player+{row}&title={('GM', 'IM')[row % 2]}&opp_fed={('GER', 'IND', 'POL')[row % 3]}&pts={3 + row % 3}"
        for row in range(9)
    )
    return f"rating={2300 + number % 200}&rounds=9&fed=NOR&target_score=6&target_rating=2450&" + "&".join(rows)


@contextmanager
def baseline_copy():
    archive = subprocess.run(["git", "archive", BASELINE], cwd=CHECKOUT, capture_output=True, check=True).stdout
    with tempfile.TemporaryDirectory() as folder, tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
        yield folder


@contextmanager
def timer_in(folder):
    """Each copy has a process of its own, since both are packages named `app`."""
    command = [sys.executable, "-P", page_timer.__file__]
    with subprocess.Popen(command, cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:

        def cpu_seconds(path, make_query, requests):
            """No address is used twice."""
            print(json.dumps([f"{path}?{make_query()}" for _ in range(requests)]), file=process.stdin, flush=True)
            return float(process.stdout.readline())

        yield cpu_seconds


def cpu():
    with baseline_copy() as folder, timer_in(folder) as before, timer_in(CHECKOUT) as now:
        cases = {
            "/elo before": lambda: before("/elo", elo_query, 100),
            "/fide before": lambda: before("/fide", fide_query, 60),
            "/tournament": lambda: now("/tournament", tournament_query, 30),
            "long": lambda: now("/fide", lambda: fide_query(90), 10),
        }
        for prefix in (language.prefix for language in LANGUAGES):
            cases[f"{prefix}/elo"] = lambda prefix=prefix: now(f"{prefix}/elo", elo_query, 100)
            cases[f"{prefix}/fide"] = lambda prefix=prefix: now(f"{prefix}/fide", fide_query, 60)
        # Taken in turns, so that a slow spell of the machine falls on all alike. The first turn warms up.
        turns = [{name: time() for name, time in cases.items()} for _ in range(22)][1:]
    ratios = [
        (f"{each.prefix}{path} over {BASELINE}'s {path}", each.prefix + path, f"{path} before", bound)
        for path in ("/elo", "/fide")
        for each in LANGUAGES
        for bound in [0.9 if each is ENGLISH and path == "/elo" else 1]
    ]
    ratios += [
        ("/fide with 90 games over 9", "long", "/fide", 10),
        ("/tournament with every part over /fide with 9 games", "/tournament", "/fide", 2),
    ]
    for what, name, base, bound in ratios:
        ratio = statistics.median(turn[name] / turn[base] for turn in turns)
        own, other = (1e6 * statistics.median(turn[each] for turn in turns) for each in (name, base))
        yield report(what, ratio, at_most=bound, unit="×", detail=f"{own:.0f} and {other:.0f} µs")


def first_visit():
    client = create_app().test_client()
    for path in ("/fide", "/de/fide"):
        address = f"{path}?{fide_query()}"
        page = gzip.decompress(client.get(address, headers={"Accept-Encoding": "gzip"}).data).decode()
        files = re.findall(r'(?:href|src)="(/static/[^"]+)"', page)
        for name, headers in (("as a browser asks", page_timer.BROWSER), ("with gzip", {"Accept-Encoding": "gzip"})):
            sizes = [len(client.get(each, headers=headers).data) for each in (address, *files)]
            detail = f"the page is {sizes[0] / 1000:.1f} kB, and it loads {len(files)} files"
            yield report(f"First visit to {path}, {name}", sum(sizes) / 1000, at_most=20, unit=" kB", detail=detail)


def run():
    yield from cpu()
    yield from first_visit()
