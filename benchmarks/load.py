"""What one visitor can do to the others, on the real server: costly requests, stalled uploads, silent connections."""

import http.client
import resource
import signal
import socket
import statistics
import time
from contextlib import ExitStack
from functools import cache

from app.limits import MOST_HEADER_SECONDS, MOST_SILENT_SECONDS
from app.readers import read_event
from app.tokens import events
from benchmarks.load_tools import megabytes, open_uploads
from benchmarks.measuring import fastest, report
from tests import made_up
from tests.serving import free_port, serving

PAGE = "/elo?rating=1500&opponent=1600"
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
PASTE = ("/import.json", b"text=1850+win")


def opening(length):
    return f"POST /standings HTTP/1.1\r\nHost: here\r\nContent-Length: {length}\r\n\r\n".encode()


@cache
def link(players, rounds):
    return "/standings?event=" + events.pack(read_event(made_up.as_trf(made_up.swiss(1, players, rounds))))


@cache
def large_upload():
    return ("text=" + made_up.as_trf(made_up.swiss(1, 3000, 11)).replace("+", "%2B")).encode()


def begin(held, port, path, body=None):
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=120)
    held.callback(connection.close)
    connection.request("POST" if body else "GET", path, body, FORM)
    return connection


def connect(held, port, sent=b""):
    connection = held.enter_context(socket.create_connection(("127.0.0.1", port), timeout=60))
    connection.sendall(sent)
    return connection


def seconds_for(port, path, body=None):
    with ExitStack() as held:
        start = time.perf_counter()
        reply = begin(held, port, path, body).getresponse()
        reply.read()
        assert reply.status == 200, reply.status
        return time.perf_counter() - start


def crowded():
    port = free_port()
    for kind, heavy in (("links", (link(1000, 11),)), ("uploads", ("/standings.json", large_upload()))):
        with serving(port):
            for request in (heavy, PASTE, (PAGE,)):
                seconds_for(port, *request)
            alone = fastest(lambda heavy=heavy: seconds_for(port, *heavy), 2)
            with ExitStack() as held:
                for _ in range(30):
                    begin(held, port, *heavy)
                waits = [seconds_for(port, PAGE) for _ in range(50)]
                detail = f"{max(waits):.3f} s of {alone:.2f} s; the median is {statistics.median(waits):.3f} s"
                what = f"Slowest of 50 pages beside 30 large {kind}, over one of those"
                yield report(what, max(waits) / alone, at_most=3, unit="×", detail=detail)
                yield report("A small paste beside them", seconds_for(port, *PASTE), at_most=1, unit=" s")
            ratio = seconds_for(port, *heavy) / alone
            yield report("One more once they are abandoned, over one alone", ratio, at_most=4, unit="×")


def one_link():
    port = free_port()
    with serving(port), ExitStack() as held:
        start = time.perf_counter()
        connections = [begin(held, port, link(200, 9)) for _ in range(50)]
        lost = sum(each.getresponse().status != 200 for each in connections)
        detail = f"the last had it after {time.perf_counter() - start:.1f} s"
    yield report("Of 50 who open one 200-player link together, those who do not get it", lost, at_most=0, detail=detail)


def stalled():
    port = free_port()
    with serving(port) as server, ExitStack() as held:
        start = time.perf_counter()
        uploads = [connect(held, port, opening(10_000_000) + b"x" * 9_999_000) for _ in range(60)]
        time.sleep(1)
        peak = sum(megabytes(server, "VmHWM"))
        yield report("Peak memory with 60 stalled uploads of 10 MB", peak, at_most=400, unit=" MB")
        yield report("A first page beside them", seconds_for(port, PAGE), at_most=1, unit=" s")
        yield report("A paste beside them", seconds_for(port, *PASTE), at_most=1, unit=" s")
        assert open_uploads(server) == 60
        assert uploads[0].recv(1000).startswith(b"HTTP/1.1 408")
        seconds = time.perf_counter() - start
        yield report("The first is given up after", seconds, at_most=MOST_SILENT_SECONDS + 2, unit=" s")
        held.close()
        # Each of the other 59 is refused in its turn, which takes a moment.
        deadline = time.perf_counter() + 5
        while open_uploads(server) and time.perf_counter() < deadline:
            time.sleep(0.1)
        yield report("Uploads left on the disk", open_uploads(server), at_most=0)
        seconds = fastest(lambda: connect(held, port, opening(50_000_000)).recv(1000), 1)
        yield report("An upload of 50 MB that is not yet sent is refused after", seconds, at_most=1, unit=" s")


def one_after_another():
    port, junk = free_port(), b"1w1," * 2_500_000
    head = b'--x\r\nContent-Disposition: form-data; name="file"; filename="event.csv"\r\n\r\n'
    with serving(port) as server:
        for _ in range(40):
            connection = http.client.HTTPConnection("127.0.0.1", port, timeout=60)
            body, kind = head + junk + b"\r\n--x--\r\n", "multipart/form-data; boundary=x"
            connection.request("POST", "/standings", body, {"Content-Type": kind})
            assert connection.getresponse().status == 400
            connection.close()
        peak = max(megabytes(server, "VmHWM"))
    yield report("Peak memory after 40 uploads of 10 MB, one after another", peak, at_most=400, unit=" MB")


def silent():
    port, (_, most_files) = free_port(), resource.getrlimit(resource.RLIMIT_NOFILE)
    # The server starts with the limit that most shells give it.
    resource.setrlimit(resource.RLIMIT_NOFILE, (1024, most_files))
    with serving(port), ExitStack() as held:
        resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
        start = time.perf_counter()
        first, *_ = [connect(held, port) for _ in range(2000)]
        yield report("A first page beside 2,000 silent connections", seconds_for(port, PAGE), at_most=2, unit=" s")
        first.recv(1000)
        yield report("One is closed after", time.perf_counter() - start, at_most=MOST_HEADER_SECONDS + 2, unit=" s")


def terminated():
    port = free_port()
    with serving(port) as server, ExitStack() as held:
        connections = [begin(held, port, "/standings.json", large_upload()) for _ in range(4)]
        time.sleep(0.2)
        server.send_signal(signal.SIGTERM)
        lost = sum(b'"url":null' not in each.getresponse().read() for each in connections)
    yield report("SIGTERM during 4 large rankings, lost", lost, at_most=0)


def run():
    for part in (crowded, one_link, stalled, one_after_another, silent, terminated):
        yield from part()
