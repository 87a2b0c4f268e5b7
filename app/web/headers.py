"""The headers on every reply. None may limit framing: even `frame-ancestors *` fails in a sandbox."""

import base64
import hashlib

from flask import Response

_POLICY = (
    "default-src 'none'; base-uri 'none'; form-action 'self'; connect-src 'self'; frame-src 'self'; "
    "img-src 'self'; script-src 'self'; style-src 'self'"
)

_ON_EVERY_REPLY = (
    # Nothing here is private to a visitor, and a sandboxed frame is a foreign origin even to its own site.
    ("Access-Control-Allow-Origin", "*"),
    ("Cross-Origin-Resource-Policy", "cross-origin"),
    ("Permissions-Policy", "camera=(), geolocation=(), microphone=()"),
    # Addresses hold what the visitor typed.
    ("Referrer-Policy", "no-referrer"),
    ("X-Content-Type-Options", "nosniff"),
)


def allow_style(response: Response, style: str) -> None:
    """Let this one inline style sheet through the policy."""
    digest = base64.b64encode(hashlib.sha256(style.encode()).digest()).decode()
    response.headers["Content-Security-Policy"] = f"{_POLICY} 'sha256-{digest}'"


def add_headers(response: Response) -> Response:
    response.headers.extend(_ON_EVERY_REPLY)
    response.headers.setdefault("Content-Security-Policy", _POLICY)
    return response
