"""A table that follows a file, against a host that the tests start on loopback."""

import gzip
import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, quote, urlsplit

import pytest

from app import create_app, limits
from app.model.notes import ReadError
from app.sources import copies
from tests import made_up
from tests.file_host import hosting_files
from tests.pages import parse, submitted

WEEK_1 = "Date,White,Black,Result\n2026-09-01,Ann,Ben,1-0\n2026-09-01,Cy,Di,0-1\n"
WEEK_2 = WEEK_1 + "2026-09-08,Ben,Cy,1-0\n"
FILE = "/club/games.csv"
each_page = pytest.mark.parametrize("slug", ["club-ratings", "standings"])


@pytest.fixture
def host():
    with hosting_files() as server:
        server.files[FILE] = WEEK_1
        yield server


def site_for(host, seconds=0):
    return create_app({"SOURCES": f"{host.address}/club/", "SOURCE_SECONDS": seconds}).test_client()


@pytest.fixture
def site(host):
    return site_for(host)


@pytest.fixture
def get(site, host):
    return lambda path="/club-ratings.json", **more: site.get(
        path, query_string={"source": host.address + FILE, **more}
    )


def column(reply, key):
    return {each["name"]: each[key] for each in reply.json["result"]["players"]}


def fault(reply):
    return reply.json["errors"]["source"][0]


def reopened(site, reply):
    return site.get(reply.json["url"].replace("?", ".json?"))


def test_the_link_never_changes_and_shows_what_the_file_holds_now(site, host, get):
    first = get(start="Ann 1700", merge="Dee\tDi", remove="Cy", k="20")
    host.files[FILE] = WEEK_2 + "2026-09-08,Dee,Eve,1-0"
    later = reopened(site, first)
    assert later.json["url"] == first.json["url"]
    assert column(later, "games") == {"Ann": 1, "Ben": 2, "Di": 2, "Eve": 1}
    assert (column(later, "change")["Ann"], round(column(later, "rating")["Ann"])) == (0, 1705)
    assert "max-age=0" in later.headers["Cache-Control"]


def test_a_standings_link_holds_nothing_that_was_worked_out_from_the_file(site, host, get):
    host.files[FILE] = made_up.as_trf(made_up.swiss(1, round_count=3))
    form = submitted(parse(get("/standings", heading="Cup")).select_one("#form"))
    first = site.get("/standings.json", query_string=form)
    assert set(parse_qs(urlsplit(first.json["url"]).query)) == {"source", "heading"}
    host.files[FILE] = made_up.as_trf(made_up.swiss(1, round_count=4))
    assert reopened(site, first).json["result"]["rounds"] == 4


@each_page
@pytest.mark.parametrize("view", ["/{}", "/embed/{}", "/{}.csv", "/de/{}"])
def test_every_view(get, slug, view):
    reply = get(view.format(slug))
    assert (reply.status_code, "Ann" in reply.text) == (200, True)


def test_the_readers_answers_travel_in_the_link_and_a_line_left_out_is_found_again(site, host, get):
    host.files[FILE] = WEEK_1 + "2026-09-01,Ann,Cy,won\n2026-09-01,Ben,Di,A\n"
    first = get(skip="2", means="A = 0.5\nwon = 1")
    host.files[FILE] = host.files[FILE].replace("Result\n", "Result\n2026-08-25,Eve,Di,1-0\n")
    assert column(reopened(site, first), "games") == {"Ann": 1, "Ben": 1, "Cy": 2, "Di": 3, "Eve": 1}


@each_page
@pytest.mark.parametrize(
    "row", ["2026-09-08,Ann,Cy,2-0", "2026-09-08,Ann,,1-0", "2026-09-08,Ann,Cy,01/02/2026", "2026-09-08,Ann,Ann,1-0"]
)
def test_a_row_that_cannot_be_read_is_left_out_and_named_to_visitors(host, get, slug, row):
    host.files[FILE] = WEEK_2 + row
    assert f"line 5, “{row}”" in parse(get(f"/embed/{slug}", show="result")).select_one("#table").text


@pytest.mark.parametrize("failure", [(500, {}, b""), (429, {}, b""), "<!DOCTYPE html><p>Back soon", "nothing here"])
def test_the_last_good_copy_stands_in_with_its_time(host, get, failure):
    good = column(get(), "rating")
    host.files[FILE] = failure
    for _again in range(2):
        assert column(get(), "rating") == good
    assert "UTC" in parse(get("/embed/club-ratings", show="result")).select_one("#table .note").text


@pytest.mark.parametrize("status", [401, 403, 404, 410])
def test_a_file_that_is_withdrawn_is_not_shown_again(host, get, status):
    assert get().status_code == 200
    host.files[FILE] = (status, {}, b"")
    assert get().status_code == 400
    host.files[FILE] = (500, {}, b"")
    assert "did not send it" in fault(get())


@pytest.mark.parametrize(
    ("reply", "reason"),
    [
        ((200, {}, b"\n<html><body>Results"), "a web page"),
        ((200, {"Content-Encoding": "gzip"}, gzip.compress(bytes(50_000_000), 1)), "larger than 10 MB"),
        ((200, {"Content-Encoding": "br"}, b"x"), "did not send it"),
        ((200, {"Content-Length": "9999"}, WEEK_1.encode()), "did not send it"),
        ((302, {"Location": "/private/games.csv"}, b""), "leads on to another"),
        ((302, {"Location": FILE}, b""), "leads on to another"),
        ((429, {}, b""), "asked us to wait"),
    ],
    ids=range(7),
)
def test_a_reply_that_is_no_file(host, get, reply, reason):
    host.files[FILE] = reply
    assert reason in fault(get())
    assert {path for path, _headers in host.asked} == {FILE}


def test_an_allowed_redirect_and_gzip_are_followed_and_nothing_is_logged(host, get, caplog):
    caplog.set_level(logging.DEBUG)
    host.files |= {
        FILE: (307, {"Location": "new.csv"}, b""),
        "/club/new.csv": (200, {"Content-Encoding": "gzip"}, gzip.compress(WEEK_1.encode())),
    }
    assert len(column(get(), "games")) == 4
    assert host.asked[0][1]["User-Agent"].startswith("Halfpoint")
    assert ".csv" not in caplog.text


def test_a_trickle_is_given_up(host, get, monkeypatch):
    def trickle():
        for _ in range(100):
            time.sleep(0.02)
            yield b"x"

    monkeypatch.setattr(limits, "MOST_FETCH_SECONDS", 0.2)
    host.files[FILE] = (200, {}, trickle)
    assert "did not arrive" in fault(get())


def test_visitors_who_arrive_together_share_one_fetch_and_one_host_has_only_so_many(host):
    gate, site = threading.Event(), site_for(host, 120)

    def held_back():
        gate.wait(5)
        yield WEEK_1.encode()

    sources = site.application.extensions["sources"]
    host.files |= {f"/club/{number}": (200, {}, held_back) for number in range(7)}
    futures = [sources.start(f"{host.address}/club/{number}") for number in (0, 0, 1, 2, 3, 4, 5, 6)]
    assert (futures[0] is futures[1], futures[-1].result(0).fault.code) == (True, "source-busy")
    gate.set()
    with ThreadPoolExecutor(4) as pool:
        replies = pool.map(lambda _: site.get(f"/club-ratings.json?source={host.address}/club/0").status_code, range(8))
    assert (set(replies), [path for path, _headers in host.asked].count("/club/0")) == ({200}, 1)


def test_lichess_is_left_alone_after_a_429(monkeypatch):
    calls = []

    def refuse(target, *_):
        calls.append(target)
        raise ReadError("source-rate-limited")

    monkeypatch.setattr(copies, "fetch", refuse)
    sources = copies.Sources([], 0, "test")
    codes = [sources.get(f"https://lichess.org/swiss/AbCd123{number}").fault.code for number in range(2)]
    assert (codes, len(calls)) == (["source-rate-limited", "source-busy"], 1)


def test_an_address_that_is_not_allowed_is_refused_before_any_connection(site, host):
    assert "published Google Sheet" in fault(site.get(f"/club-ratings.json?source={host.address}/private/a.csv"))
    off = create_app({"SOURCES": "none"}).test_client()
    assert "does not fetch" in fault(off.get(f"/standings.json?source={host.address}{FILE}"))
    assert (host.asked, parse(off.get("/club-ratings")).select("#source")) == ([], [])


@pytest.mark.parametrize(
    ("slug", "name", "value"),
    [("standings", "set", "1:1:0"), ("club-ratings", "correct", "1:0"), ("club-ratings", "delete", "1")],
)
def test_the_file_is_the_place_to_correct(get, slug, name, value):
    assert "in that file" in get(f"/{slug}.json", **{name: value}).json["errors"][name][0]


def test_a_posted_address_is_followed_by_get(site, host):
    assert (
        site.post("/club-ratings.json", data={"source": host.address + FILE}, follow_redirects=True).status_code == 200
    )


def test_wordpress_stores_no_leaders_name(site, host):
    address = f"http://localhost/embed/club-ratings?source={quote(host.address + FILE)}"
    assert "lead" not in site.get("/oembed", query_string={"url": address}).json["html"]
