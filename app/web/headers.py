"""The headers that every reply carries."""

from flask import Response

_ON_EVERY_REPLY = (
    # Nothing here is private to a visitor, so any site may read it.
    ("Access-Control-Allow-Origin", "*"),
    ("X-Content-Type-Options", "nosniff"),
    # Addresses hold what the visitor typed.
    ("Referrer-Policy", "no-referrer"),
)


def add_headers(response: Response) -> Response:
    response.headers.extend(_ON_EVERY_REPLY)
    return response
