"""What a request sends, within the limits on its size."""

from typing import Any

from flask import Flask, abort, request
from werkzeug.datastructures import MultiDict

from app.limits import LONGEST_QUERY, MOST_BYTES, MOST_URLENCODED_BYTES

# The server puts a status under this key of the WSGI environment, for Flask to word in the request's language.
REFUSAL = "halfpoint.refusal"
_FREE_TEXT = ("heading", "name", "only", "who", "whose", "player", "new_name")


def init_app(app: Flask) -> None:
    app.before_request(_check_size)


def _check_size() -> None:
    if status := request.environ.get(REFUSAL):
        abort(status)
    if len(request.query_string) > LONGEST_QUERY:
        abort(414)
    if is_urlencoded():
        request.max_content_length = MOST_URLENCODED_BYTES


def is_urlencoded() -> bool:
    return request.mimetype == "application/x-www-form-urlencoded"


def _without_full_stop(args: MultiDict[str, str]) -> MultiDict[str, str]:
    """A link at the end of a sentence picks up its full stop in a chat. Only free text may really end in one."""
    name = request.query_string.rpartition(b"&")[2].partition(b"=")[0].decode(errors="replace")
    if not request.query_string.endswith(b".") or name in _FREE_TEXT or name not in args:
        return args
    mended, (*earlier, last) = MultiDict(args), args.getlist(name)
    mended.setlist(name, [*earlier, last.rstrip(".")])
    return mended


def arguments() -> MultiDict[str, Any]:
    """The query string, and for a POST its fields and each file's bytes as well."""
    if request.method != "POST":
        return _without_full_stop(request.args)
    merged: MultiDict[str, Any] = MultiDict(request.args)
    for name, values in request.form.lists():
        merged.setlist(name, values)
    for name in ("text", "file"):
        merged.setlistdefault(name).extend(upload.read() for upload in request.files.getlist(name))
        if any(len(part) > MOST_BYTES for part in merged.getlist(name)):
            abort(413)
    # A POST with nothing in it is a form sent empty, not a form to fill in.
    if not merged.getlist("text"):
        merged["text"] = ""
    return merged
