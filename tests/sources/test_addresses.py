"""These only resolve addresses. Nothing here makes a connection."""

import pytest

from app.model.notes import ReadError
from app.sources.addresses import check_redirect, resolve

SHEET = "https://docs.google.com/spreadsheets/d/e/2PACX-1vAbCdEf_gh"
RAW = "https://raw.githubusercontent.com/club/results/main/2026/games.csv"
LISTED = ["https://club.example/results", "http://files.example:8080/"]


@pytest.mark.parametrize(
    ("pasted", "fetched"),
    [
        (f"{SHEET}/pubhtml", f"{SHEET}/pub?output=csv"),
        (f"{SHEET}/pubhtml?gid=12&single=true", f"{SHEET}/pub?gid=12&single=true&output=csv"),
        (f"{SHEET}/pub?output=xlsx#gid=7x".replace("/d/", "/u/0/d/"), f"{SHEET}/pub?gid=7&single=true&output=csv"),
        ("lichess.org/swiss/AbCd1234", "https://lichess.org/swiss/AbCd1234.trf"),
        (
            "https://lichess.org/broadcast/cup/AbCd1234#players",
            "https://lichess.org/api/broadcast/AbCd1234.pgn?clocks=false&comments=false",
        ),
        ("https://lichess.org/broadcast/cup/round-2/AbCd1234", "https://lichess.org/api/broadcast/round/AbCd1234.pgn"),
        ("https://github.com/club/results/blob/main/2026/games.csv?plain=1", RAW),
        (RAW, RAW),
        ("https://CLUB.example:443/results/a b.csv?v=1#x", "https://club.example:443/results/a%20b.csv?v=1"),
        ("http://files.example:8080/x.csv", "http://files.example:8080/x.csv"),
    ],
)
def test_what_is_fetched(pasted, fetched):
    assert resolve(pasted, LISTED).address == fetched


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        *((f"https://docs.google.com/spreadsheets/d/1AbC/{end}", "source-editing-link") for end in ("edit", "export")),
        (RAW + "?token=SECRET", "source-private-token"),
        *(
            (address, "source-not-allowed")
            for address in (
                *("https://other.example/a.csv", "file:///games.csv", "https://", "newsletter", "https://[x"),
                *("https://club.example/results-old/a.csv", "https://club.example/results/../a.csv"),
                *("https://club.example/results/%2e%2e/a.csv", "https://club.example/results/..%2fa.csv"),
                *("https://club.example/results/%252e%252e/a", "https://club.example/results/..;/a"),
                *("http://club.example/results/a.csv", "https://club.example:8443/results/a.csv"),
                *("https://club.example.other.example/results/a", "https://club.example@other.example/results/a"),
                *("https://lichess.org/api/account", "https://lichess.org:8443/swiss/AbCd1234"),
                *("https://doc-0s-1c-sheets.googleusercontent.com/pub/x", "https://github.com/club/results"),
            )
        ),
    ],
)
def test_what_is_refused(pasted, code):
    with pytest.raises(ReadError, match=code):
        resolve(pasted, LISTED)


@pytest.mark.parametrize(
    ("start", "then", "code"),
    [
        (SHEET, "https://accounts.google.com/signin", "source-not-shared"),
        (SHEET, "https://sites.googleusercontent.com/x", "source-redirected"),
        (SHEET, "http://doc-0s-1c-sheets.googleusercontent.com/x", "source-redirected"),
        (SHEET, "https://club.example/results/a.csv", "source-redirected"),
        (RAW, "https://doc-0s-1c-sheets.googleusercontent.com/x", "source-redirected"),
    ],
)
def test_a_redirect_stays_with_its_service(start, then, code):
    check_redirect("https://doc-0s-1c-sheets.googleusercontent.com/pub/x", resolve(SHEET, []), LISTED)
    with pytest.raises(ReadError, match=code):
        check_redirect(then, resolve(start, LISTED), LISTED)
