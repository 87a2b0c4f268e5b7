"""An event's whole report as one web page, which needs nothing from this site or any other."""

from flask import Response, render_template
from markupsafe import Markup

from app.calculators.standings.report import Report
from app.home import HOME
from app.i18n import pgettext
from app.web.exports import download


def report_file(report: Report) -> Response:
    sheets = [Markup((HOME / "static" / name).read_text(encoding="utf-8")) for name in ("site.css", "report.css")]
    title = pgettext("file name", "{event} report", event=report.heading or "halfpoint")
    return download(render_template("report/file.html", report=report, sheets=sheets), "text/html", title, "html")
