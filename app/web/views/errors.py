"""Error pages, in the format that the address asks for."""

import traceback

from flask import Response, current_app, request
from werkzeug.exceptions import HTTPException, InternalServerError

from app.i18n import lazy_gettext
from app.web.api.exports import csv_errors, json_response
from app.web.pages.links import Links
from app.web.pages.rendering import render

_EXPLANATIONS = {
    404: (
        lazy_gettext("Page not found"),
        lazy_gettext("There is nothing at this address. If it came from a link, part may be missing."),
    ),
    405: (
        lazy_gettext("That cannot be sent here"),
        lazy_gettext("This address takes its figures in the link itself, by GET."),
    ),
    408: (
        lazy_gettext("That took too long to arrive"),
        lazy_gettext("The upload stopped before its end. Please send it again."),
    ),
    413: (
        lazy_gettext("That is too large"),
        lazy_gettext("Up to 10 MB can be read. Send just the table, or a PGN without its comments."),
    ),
    414: (
        lazy_gettext("That address is too long"),
        lazy_gettext("Up to 64 kB can be read. Enter fewer rows, or paste them instead."),
    ),
    500: (lazy_gettext("Something went wrong"), lazy_gettext("The fault is ours, not yours. Please try again.")),
    503: (
        lazy_gettext("The site is busy"),
        lazy_gettext("Too many large requests are waiting. Please try again in a few seconds."),
    ),
}
_ANY_OTHER = (
    lazy_gettext("That could not be read"),
    lazy_gettext("The request was damaged or incomplete. Please try again."),
)


def show_http_error(error: HTTPException) -> Response:
    status = error.code or 500
    heading, explanation = map(str, _EXPLANATIONS.get(status, _ANY_OTHER))
    errors = {"file" if status == 413 else "request": [explanation]}
    if request.path.endswith(".json"):
        response = json_response({"errors": errors}, status)
    elif request.path.endswith(".csv"):
        response = csv_errors(errors, status)
    else:
        response = render("error.html", Links.for_request(), status, heading=heading, explanation=explanation)
    response.headers.extend(header for header in error.get_headers() if header[0] == "Allow")
    return response


def show_crash(error: Exception) -> Response:
    # The exception's message and the address may hold what a visitor typed, so neither is logged.
    stack = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("%s in %s\n%s", type(error).__name__, request.endpoint, stack)
    return show_http_error(InternalServerError())
