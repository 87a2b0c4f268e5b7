"""The real server, on loopback."""

import http.client
import json
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest

from app.calculators import standings
from tests.serving import fetch, free_port, serving

FORM = "Content-Type: application/x-www-form-urlencoded"


@pytest.fixture(scope="module")
def port():
    port = free_port()
    with serving(port):
        yield port


def begin(port, *headers, body=b""):
    connection = socket.create_connection(("127.0.0.1", port), timeout=30)
    connection.sendall("\r\n".join(["POST /import.json HTTP/1.1", "Host: here", *headers, "", ""]).encode() + body)
    return connection


def post(port, body, content_type="application/x-www-form-urlencoded"):
    with closing(http.client.HTTPConnection("127.0.0.1", port, timeout=30)) as connection:
        connection.request("POST", "/import.json", body, {"Content-Type": content_type})
        reply = connection.getresponse()
        return reply.status, json.load(reply)


def test_an_upload_and_a_page_are_answered_while_others_stall(port):
    with ExitStack() as held:
        for _ in range(20):
            held.enter_context(begin(port, FORM, "Content-Length: 99", body=b"text="))
        assert post(port, b"text=1850+win")[1]["result"]["games"] == [{"opp": 1850, "res": "1"}]
        assert fetch(port, "/%E2%99%9E%ff")[0] == 404


def test_too_large_a_body_is_refused_before_it_is_sent(port):
    with begin(port, "Content-Length: 50000000", "Expect: 100-continue") as connection:
        assert connection.recv(1000).startswith(b"HTTP/1.1 413")


def test_a_client_that_sends_too_much_without_asking_still_reads_the_refusal(port):
    status, reply = post(port, b"x" * 12_000_000, "multipart/form-data; boundary=x")
    assert (status, "10 MB" in reply["errors"]["file"][0]) == (413, True)


def test_an_upload_without_a_length_is_refused(port):
    status, reply = post(port, iter([b"text=1850", b"+win"]))
    assert (status, "Content-Length" in reply["errors"]["request"][0]) == (411, True)


def test_an_upload_that_is_cut_off_is_not_read_as_whole(port):
    with begin(port, FORM, "Content-Length: 99", body=b"text=1850+win") as connection:
        connection.shutdown(socket.SHUT_WR)
        assert not connection.recv(1000).startswith(b"HTTP/1.1 200")


def test_a_query_may_hold_a_half_that_is_not_encoded(port):
    with socket.create_connection(("127.0.0.1", port), timeout=30) as connection:
        connection.sendall("GET /tpr.json?opponents=1800&score=½ HTTP/1.1\r\nHost: here\r\n\r\n".encode())
        assert connection.recv(1000).startswith(b"HTTP/1.1 200")


def test_fifty_visitors_who_open_one_link_together_all_get_it(port):
    address = f"/standings.json?{standings.CALCULATOR.examples[0].query}"
    with ThreadPoolExecutor(50) as visitors:
        assert {status for status, _ in visitors.map(fetch, [port] * 50, [address] * 50)} == {200}


def test_sigterm_finishes_an_upload_in_flight():
    port = free_port()
    with serving(port) as server, begin(port, FORM, "Content-Length: 13", "Expect: 100-continue") as connection:
        assert connection.recv(1000).startswith(b"HTTP/1.1 100")
        server.terminate()
        connection.sendall(b"text=1850+win")
        assert connection.recv(1000).startswith(b"HTTP/1.1 200")
        assert server.wait(30) == 0
