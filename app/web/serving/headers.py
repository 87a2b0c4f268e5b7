"""The headers on every reply. None may limit framing: even `frame-ancestors *` fails in a sandbox."""

import base64
import hashlib
import re
import zlib
from collections.abc import Iterable
from contextlib import closing
from functools import lru_cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import request

from app.web.serving.compression import QUICK, accepted

_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'self'; connect-src 'self'; frame-src 'self'; "
    "img-src 'self'; script-src 'self'; style-src 'self'"
)
_PLAIN_ORIGIN = re.compile(r"https?://[\w.-]+(:\d+)?", re.ASCII)

_STYLE_SOURCE = "halfpoint.style_source"
# Short enough for a corrected result to reach everyone the same day.
_LIFETIME = "max-age=3600"

_TEXT_TYPES = ("text/", "application/json", "application/xml")
_SMALLEST_COMPRESSED = 500
_ABOUT_THE_BODY = ("Content-Type", "Content-Length", "Content-Encoding")

_ON_EVERY_REPLY = {
    # Nothing here is private to a visitor, and a sandboxed frame is a foreign origin even to its own site.
    "Access-Control-Allow-Origin": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # Addresses hold what the visitor typed.
    "Referrer-Policy": "no-referrer",
    "Vary": "Accept-Encoding",
    "X-Content-Type-Options": "nosniff",
}


def allow_style(style: str) -> None:
    """Let this one inline style sheet through the policy of this request's reply."""
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    request.environ[_STYLE_SOURCE] = f" 'sha256-{digest}'"


@lru_cache(maxsize=16)
def _policy(origin: str) -> str:
    """In a sandboxed frame WebKit matches nothing with 'self', so the site is named as well."""
    return _POLICY.replace("'self'", f"'self' {origin}") if _PLAIN_ORIGIN.fullmatch(origin) else _POLICY


def _for_caches(environ: WSGIEnvironment, status: str, body: bytes) -> dict[str, str]:
    """A query holds what a visitor entered, so only their own browser may keep its reply. A paste is never kept."""
    if environ["REQUEST_METHOD"] == "POST" or status >= "400" or "text=" in environ.get("QUERY_STRING", ""):
        return {"Cache-Control": "no-store"}
    keepers = "private" if environ.get("QUERY_STRING") else "public"
    # Weak, so that it still holds once the body is compressed.
    return {"Cache-Control": f"{keepers}, {_LIFETIME}", "ETag": f'W/"{len(body):x}-{zlib.crc32(body):08x}"'}


def _compressed(environ: WSGIEnvironment, headers: dict[str, str], body: bytes) -> bytes:
    is_text = headers.get("Content-Type", "").startswith(_TEXT_TYPES)
    if not is_text or len(body) < _SMALLEST_COMPRESSED or "Content-Encoding" in headers:
        return body
    if encoding := accepted(environ.get("HTTP_ACCEPT_ENCODING", ""), *QUICK):
        body = QUICK[encoding](body)
        headers.update({"Content-Encoding": encoding, "Content-Length": str(len(body))})
    return body


def with_finished_replies(app: WSGIApplication) -> WSGIApplication:
    """Adds the headers and compresses, below Flask, which would check each header again at every step."""

    def finished(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        method = environ["REQUEST_METHOD"]
        # A HEAD's headers depend on the body that it would have had.
        environ["REQUEST_METHOD"] = "GET" if method == "HEAD" else method
        status, own_headers, body = _whole_reply(app, environ)
        environ["REQUEST_METHOD"] = method
        headers = {**_for_caches(environ, status, body), **dict(own_headers), **_ON_EVERY_REPLY}
        origin = f"{environ['wsgi.url_scheme']}://{environ.get('HTTP_HOST', '')}"
        headers["Content-Security-Policy"] = _policy(origin) + environ.get(_STYLE_SOURCE, "")
        if "ETag" in headers and headers["ETag"][2:] in environ.get("HTTP_IF_NONE_MATCH", ""):
            start_response("304 Not Modified", [each for each in headers.items() if each[0] not in _ABOUT_THE_BODY])
            return []
        body = _compressed(environ, headers, body)
        start_response(status, list(headers.items()))
        return [] if method == "HEAD" else [body]

    return finished


def _whole_reply(app: WSGIApplication, environ: WSGIEnvironment) -> tuple[str, list[tuple[str, str]], bytes]:
    started: list[Any] = []
    with closing(app(environ, lambda *status_and_headers: started.extend(status_and_headers))) as chunks:  # type: ignore[arg-type,type-var]
        body = b"".join(chunks)
    return started[0], started[1], body
