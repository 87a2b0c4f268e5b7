"""The headers on every reply. None may limit framing: even `frame-ancestors *` fails in a sandbox."""

import base64
import hashlib
import re

from flask import Flask, Response, g, request

_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'self'; connect-src 'self'; frame-src 'self'; "
    "img-src 'self'; script-src 'self'; style-src 'self'"
)
_PLAIN_ORIGIN = re.compile(r"https?://[\w.-]{1,253}(:\d{1,5})?", re.ASCII)

# An hour is short enough for a corrected result to reach everyone the same day.
LIFETIME = 3600

_ON_EVERY_REPLY = {
    # Nothing here is private to a visitor, and a sandboxed frame is a foreign origin even to its own site.
    "Access-Control-Allow-Origin": "*",
    "Cross-Origin-Resource-Policy": "cross-origin",
    "Permissions-Policy": "camera=(), geolocation=(), microphone=()",
    # Addresses hold what the visitor typed.
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def init_app(app: Flask) -> None:
    app.after_request(_add_security_headers)
    app.after_request(_add_cache_headers)


def allow_style(style: str) -> str:
    """Let this one inline style sheet through the policy of this request's reply, and return it."""
    g.style_digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    return style


def _add_security_headers(response: Response) -> Response:
    policy, origin = _POLICY, f"{request.scheme}://{request.headers.get('Host', '')}"
    if _PLAIN_ORIGIN.fullmatch(origin):
        # In a sandboxed frame WebKit matches nothing with 'self', so the site is named as well.
        policy = policy.replace("'self'", f"'self' {origin}")
    if "style_digest" in g:
        policy += f" 'sha256-{g.style_digest}'"
    response.headers.update({**_ON_EVERY_REPLY, "Content-Security-Policy": policy})
    return response


def _add_cache_headers(response: Response) -> Response:
    """A query holds what a visitor entered, so only their own browser may keep its reply. A paste is never kept."""
    is_paste = request.method == "POST" or "text" in request.args
    if is_paste or response.status_code >= 400 or response.cache_control.no_store:
        response.headers["Cache-Control"] = "no-store"
    elif "ETag" not in response.headers:
        keepers = "private" if request.query_string else "public"
        # A table that follows a file must not be older than the server's own copy of that file.
        response.headers["Cache-Control"] = f"{keepers}, max-age={0 if 'follows_a_file' in g else LIFETIME}"
        # A download is in memory already, and its tag is made from its content like a page's.
        response.direct_passthrough = False
        # A weak tag still holds once the body is compressed.
        response.add_etag(weak=True)
        response.make_conditional(request)
    return response
