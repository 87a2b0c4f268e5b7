"""An event's whole report as one web page, which needs nothing from this site or any other."""

from functools import cache

from flask import Response
from markupsafe import Markup
from rcssmin import cssmin

from app.calculators.standings.report import Report
from app.home import HOME
from app.i18n import pgettext
from app.web.api.exports import attachment
from app.web.pages.links import Links
from app.web.pages.rendering import render


@cache
def _style() -> Markup:
    sheets = ((HOME / "static" / name).read_text(encoding="utf-8") for name in ("site.css", "report.css"))
    return Markup(cssmin("".join(sheets)))


def report_file(report: Report) -> Response:
    response = render("report/file.html", Links.for_request(), report=report, style=_style())
    title = pgettext("file name", "{event} report", event=report.heading or "halfpoint")
    response.headers["Content-Disposition"] = attachment(title, "html")
    return response
