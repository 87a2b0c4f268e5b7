"""The real server under load and faults, on loopback. Needs Linux, wrk and nginx."""

import http.client
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

from benchmarks.measuring import report
from tests import made_up
from tests.serving import fetch, free_port, serving

# No address repeats, so that no cache can help.
REQUESTS = """
count = math.random(1, 1000000)
request = function()
  count = count + 1
  local own, other = 1400 + count % 1200, 1400 + math.floor(count / 1200) % 1200
  local games = string.rep("&opp=" .. other .. "&res=1&opp=1850&res=0.5&opp=1920&res=0", 3)
  local paths = {
    "/elo?rating=" .. own .. "&opponent=" .. other .. "&result=1",
    "/fide?rating=" .. own .. games,
    "/tpr?score=2&opponents=" .. own .. "+" .. other .. "+1900",
    "/us-chess.json?career_games=50&rating=" .. own .. games,
  }
  return wrk.format("GET", paths[count % 4 + 1], {["Accept-Encoding"] = "gzip"})
end
"""


@contextmanager
def loading(port, connections, seconds):
    """Runs wrk while the block does, then fills in how many requests were answered and how many failed."""
    totals = {}
    with tempfile.NamedTemporaryFile("w", suffix=".lua") as script:
        script.write(f"math.randomseed({time.monotonic_ns() % 10**9})" + REQUESTS)
        script.flush()
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout", "10s", "-s", script.name]
        with subprocess.Popen(["wrk", *options, f"http://127.0.0.1:{port}"], stdout=subprocess.PIPE, text=True) as wrk:
            yield totals
            output = wrk.communicate()[0]
    faults = " ".join(re.findall(r"(?:Socket errors|Non-2xx or 3xx responses):(.*)", output))
    totals.update(
        done=int(re.search(r"(\d+) requests in", output)[1]), failed=sum(map(int, re.findall(r"\d+", faults)))
    )


def descendants(pid):
    children = [int(each) for path in Path(f"/proc/{pid}/task").glob("*/children") for each in path.read_text().split()]
    return [each for child in children for each in (child, *descendants(child))]


def worker_megabytes(server):
    statuses = (Path(f"/proc/{pid}/status").read_text() for pid in descendants(server.pid))
    return max(int(re.search(r"VmRSS:\s+(\d+)", status)[1]) for status in statuses) / 1024


def sustained():
    port = free_port()
    with serving(port) as server:
        with loading(port, 200, 60) as totals:
            pass
        detail = f"{totals['done']:,} requests, {totals['done'] / 60:.0f} a second"
        yield report("200 connections for 60 s, errors", totals["failed"], at_most=0, detail=detail)
        before, done = worker_megabytes(server), 0
        for _ in range(30):
            with loading(port, 200, 20) as totals:
                pass
            if (done := done + totals["done"]) >= 100_000:
                break
        after = worker_megabytes(server)
    yield report("The worker's resident memory", after, at_most=100, unit=" MB")
    detail = f"from {before:.1f} to {after:.1f} MB"
    yield report(f"Its growth over {done:,} more requests", after / before, at_most=1.05, unit="×", detail=detail)


def stalled():
    upload = b"POST /standings HTTP/1.1\r\nHost: here\r\nContent-Type: multipart/form-data; boundary=b\r\n"
    for what, opening in (
        ("silent connections", b""),
        ("stalled uploads", upload + b"Content-Length: 9999\r\n\r\n--b"),
    ):
        port = free_port()
        with serving(port), ExitStack() as held:
            for _ in range(200):
                held.enter_context(socket.create_connection(("127.0.0.1", port))).sendall(opening)
            time.sleep(1)
            start = time.perf_counter()
            assert fetch(port, "/elo?rating=1500&opponent=1600")[0] == 200
            yield report(f"A first page beside 200 {what}", time.perf_counter() - start, at_most=1, unit=" s")


def terminated():
    port, body = free_port(), ("text=" + made_up.as_trf(made_up.swiss(1, 3000, 11)).replace("+", "%2B")).encode()
    with serving(port) as server:
        connections = [http.client.HTTPConnection("127.0.0.1", port, timeout=30) for _ in range(4)]
        for connection in connections:
            connection.request("POST", "/standings.json", body, {"Content-Type": "application/x-www-form-urlencoded"})
        time.sleep(0.2)
        server.send_signal(signal.SIGTERM)
        lost = sum(not each.getresponse().read().endswith(b'"url":null}') for each in connections)
    yield report("SIGTERM during 4 large rankings, lost", lost, at_most=0)


@contextmanager
def nginx(port, backends, *, is_limited):
    """deploy/nginx.conf as it stands, on other ports. One client makes all the load, so the limit may be lifted."""
    site = (
        (Path(__file__).parent.parent / "deploy/nginx.conf")
        .read_text()
        .replace("listen 80", f"listen 127.0.0.1:{port}")
    )
    site = site.replace(":8001", f":{backends[0]}").replace(":8002", f":{backends[1]}")
    with tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)
        site = site.replace("/dev/shm/halfpoint", f"{folder}/cache").replace(
            "50r/s", "50r/s" if is_limited else "99999r/s"
        )
        paths = "".join(
            f"{kind}_temp_path {folder}/{kind};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        Path(folder, "nginx.conf").write_text(f"daemon off; pid {folder}/pid; events {{}} http {{ {paths}\n{site} }}")
        with subprocess.Popen(["nginx", "-e", "stderr", "-c", f"{folder}/nginx.conf"]) as proxy:
            try:
                time.sleep(1)
                yield
            finally:
                proxy.terminate()


def cache_status(port):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=10)
    connection.request("GET", "/elo?rating=1500&opponent=1600")
    return connection.getresponse().headers["X-Cache"]


def behind_nginx():
    port, backends = free_port(), (free_port(), free_port())
    with serving(backends[0]) as doomed, serving(backends[1]):
        with nginx(port, backends, is_limited=True):
            assert [cache_status(port), cache_status(port)] == ["MISS", "HIT"]
            assert 429 in {fetch(port, "/elo")[0] for _ in range(600)}
        with nginx(port, backends, is_limited=False), loading(port, 100, 15) as totals:
            time.sleep(5)
            for pid in (doomed.pid, *descendants(doomed.pid)):
                os.kill(pid, signal.SIGKILL)
    detail = f"{totals['done']:,} requests; caching and the rate limit both worked"
    yield report("Two copies behind nginx, one killed, GETs lost", totals["failed"], at_most=0, detail=detail)


def run():
    if missing := [tool for tool in ("wrk", "nginx") if not shutil.which(tool)]:
        sys.exit(f"The load benchmark needs {' and '.join(missing)}. On Debian: apt-get install wrk nginx-light")
    for part in (stalled, terminated, behind_nginx, sustained):
        yield from part()
