"""Error pages, in the format that the address asks for."""

import re
import traceback

from flask import Blueprint, Response, current_app, make_response, redirect, render_template, request
from werkzeug.exceptions import HTTPException, InternalServerError

from app.i18n import lazy_gettext
from app.web.arguments import is_urlencoded
from app.web.exports import csv_errors
from app.web.language_links import LanguageLinks

blueprint = Blueprint("errors", __name__)

_RETRY_SECONDS = 10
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
    411: (
        lazy_gettext("That upload does not say how long it is"),
        lazy_gettext("Send it with a Content-Length header, so that the site can tell when all of it has arrived."),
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


_NOT_MULTIPART = lazy_gettext(
    "Up to 2 MB can be sent in this way. Send more, up to 10 MB, as multipart/form-data, as the site’s own forms do."
)


@blueprint.app_errorhandler(HTTPException)
def show_http_error(error: HTTPException) -> Response:
    status = error.code or 500
    if status == 404 and re.fullmatch(r"/[a-z][a-z/-]*\.", request.path):
        # The link has picked up the full stop of a sentence.
        return make_response(redirect(request.script_root + request.path[:-1]))
    heading, explanation = map(str, _EXPLANATIONS.get(status, _ANY_OTHER))
    if status == 413 and is_urlencoded():
        explanation = str(_NOT_MULTIPART)
    errors = {"file" if status == 413 else "request": [explanation]}
    if request.path.endswith(".json"):
        response = make_response({"errors": errors}, status)
    elif request.path.endswith(".csv"):
        response = csv_errors(errors, status)
    else:
        # The page for a crash repeats nothing of its request.
        links = LanguageLinks() if status == 500 else LanguageLinks.for_request()
        html = render_template("error.html", heading=heading, explanation=explanation, language_links=links)
        response = make_response(html, status)
    response.headers.extend(header for header in error.get_headers() if header[0] == "Allow")
    if status == 503:
        response.headers["Retry-After"] = str(_RETRY_SECONDS)
    return response


@blueprint.app_errorhandler(Exception)
def show_crash(error: Exception) -> Response:
    """Flask would log the address and the exception's message, and either may hold what a visitor typed."""
    if current_app.debug:
        raise error
    stack = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("%s in %s\n%s", type(error).__name__, request.endpoint, stack)
    return show_http_error(InternalServerError())
