"""Which addresses may be fetched. Where an address has an id, ours is built from that id and nothing else."""

import posixpath
import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from urllib.parse import parse_qs, unquote

from urllib3.exceptions import LocationParseError
from urllib3.util import Url, parse_url

from app.model.notes import ReadError

LONGEST_ADDRESS = 2000

_PUBLISHED_SHEET = re.compile(
    r"(?:/a/[\w.-]+)?/spreadsheets(?:/u/[0-9]+)?/d/e/([\w-]{10,200})(?:/pub(?:html)?.*)?", re.A
)
# Google serves a published sheet from a host whose name varies.
_SHEETS_HOST = re.compile(r"doc-[a-z0-9-]{1,40}-sheets\.googleusercontent\.com")
_ID = "([A-Za-z0-9]{8})"
_LICHESS = {
    rf"/swiss/{_ID}(?:\.trf)?": "/swiss/{}.trf",
    rf"/broadcast/[^/]+/{_ID}": "/api/broadcast/{}.pgn?clocks=false&comments=false",
    rf"/api/broadcast/{_ID}\.pgn": "/api/broadcast/{}.pgn?clocks=false&comments=false",
    rf"/broadcast/[^/]+/[^/]+/{_ID}(?:/[A-Za-z0-9]{{8}})?": "/api/broadcast/round/{}.pgn",
    rf"/api/broadcast/round/{_ID}\.pgn": "/api/broadcast/round/{}.pgn",
}
_GITHUB_FILE = {
    "github.com": re.compile(r"/([\w.-]+/[\w.-]+)/(?:blob|raw)/([^/]+/.+)", re.ASCII),
    "raw.githubusercontent.com": re.compile(r"/([\w.-]+/[\w.-]+)/([^/]+/.+)", re.ASCII),
}


class Service(Enum):
    GOOGLE_SHEETS = auto()
    LICHESS = auto()
    GITHUB = auto()
    # One of the prefixes that the operator lists.
    LISTED = auto()


@dataclass(frozen=True)
class Target:
    address: str
    service: Service

    @property
    def host(self) -> str:
        return parse_url(self.address).netloc or ""


def _parsed(address: str) -> Url:
    """It is parsed as the client will parse it, so that what is checked is what is fetched."""
    try:
        url = parse_url(address)
    except LocationParseError:
        raise ReadError("source-not-allowed") from None
    has_odd_characters = re.search(r"[\x00-\x1f\\]", address) or len(address) > LONGEST_ADDRESS
    if has_odd_characters or url.scheme not in ("http", "https") or not url.host or url.auth is not None:
        raise ReadError("source-not-allowed")
    return url


def _origin(url: Url) -> tuple[str | None, str | None, int]:
    return url.scheme, url.host, url.port or (443 if url.scheme == "https" else 80)


def _plain_path(url: Url) -> str | None:
    """The path with its escapes undone. It is None if a server might take a part of it for a step up."""
    path = unquote(url.path or "/")
    has_trick = re.search(r"(?:^|/)\.\.?(?:[/;]|$)|%[0-9a-fA-F]{2}|[\x00-\x1f\\]", path)
    return None if has_trick else posixpath.normpath(path)


def _is_under(url: Url, prefix: str) -> bool:
    listed = parse_url(prefix)
    path, start = _plain_path(url), (_plain_path(listed) or "").rstrip("/")
    return _origin(url) == _origin(listed) and path is not None and f"{path}/".startswith(f"{start}/")


def _google_sheet(url: Url) -> Target:
    if match := _PUBLISHED_SHEET.fullmatch(url.path or ""):
        tab = re.search(r"(?:^|[&#?])gid=([0-9]{1,12})", f"{url.query or ''}#{url.fragment or ''}")
        options = f"gid={tab[1]}&single=true&output=csv" if tab else "output=csv"
        return Target(f"https://docs.google.com/spreadsheets/d/e/{match[1]}/pub?{options}", Service.GOOGLE_SHEETS)
    raise ReadError("source-editing-link" if "/spreadsheets/" in (url.path or "") else "source-not-allowed")


def _built_in(url: Url) -> Target:
    host, path = (url.host or "").removeprefix("www."), (url.path or "").rstrip("/")
    if host == "docs.google.com":
        return _google_sheet(url)
    if host == "lichess.org":
        for pattern, own_path in _LICHESS.items():
            if match := re.fullmatch(pattern, path):
                return Target("https://lichess.org" + own_path.format(match[1]), Service.LICHESS)
    if host in _GITHUB_FILE and (match := _GITHUB_FILE[host].fullmatch(path)) and _plain_path(url):
        if "token" in parse_qs(url.query or ""):
            raise ReadError("source-private-token")
        return Target(f"https://raw.githubusercontent.com/{match[1]}/{match[2]}", Service.GITHUB)
    raise ReadError("source-not-allowed")


def resolve(address: str, prefixes: Sequence[str]) -> Target:
    """What to fetch for an address that a visitor has pasted. Any other raises `ReadError`, and is never looked up."""
    address = address.strip()
    url = _parsed(address if "://" in address else f"https://{address}")
    if any(_is_under(url, prefix) for prefix in prefixes):
        return Target(url._replace(fragment=None).url, Service.LISTED)
    if url.port not in (None, 443):
        raise ReadError("source-not-allowed")
    return _built_in(url)


def check_redirect(address: str, target: Target, prefixes: Sequence[str]) -> None:
    """A redirect may only stay with its own service, or under a listed prefix if it began under one."""
    try:
        url = _parsed(address)
    except ReadError:
        raise ReadError("source-redirected") from None
    scheme, host, port = _origin(url)
    if target.service is Service.GOOGLE_SHEETS and host == "accounts.google.com":
        raise ReadError("source-not-shared")
    if target.service is Service.LISTED:
        is_allowed = any(_is_under(url, prefix) for prefix in prefixes)
    else:
        is_sheets_host = target.service is Service.GOOGLE_SHEETS and _SHEETS_HOST.fullmatch(host or "")
        is_allowed = (scheme, port) == ("https", 443) and (host == target.host or bool(is_sheets_host))
    if not is_allowed:
        raise ReadError("source-redirected")
