"""The four views of every calculator: page, embed, JSON and CSV. An event's report is also one file."""

from functools import partial
from typing import Any

from flask import Blueprint, Response

from app.calculators import CALCULATORS, standings
from app.calculators.calculator import Calculator, evaluate
from app.web.api.exports import csv_errors, csv_response, json_response
from app.web.embedding.options import OPTION_NAMES, EmbedOptions
from app.web.pages.calculator_page import CalculatorPage
from app.web.pages.links import Links
from app.web.pages.report_file import report_file
from app.web.serving.uploads import arguments

routes = Blueprint("calculators", __name__)


def _page(calculator: Calculator[Any, Any]) -> Response:
    args, links = arguments(), Links.for_request()
    # A webmaster who comes from the builder to rank an event goes back with the look that they chose.
    if not OPTION_NAMES.isdisjoint(args):
        links = links.carrying(EmbedOptions.read(args).pairs)
    return CalculatorPage.open(calculator, args, links).render("page.html")


def _embed(calculator: Calculator[Any, Any]) -> Response:
    args = arguments()
    options = EmbedOptions.read(args)
    return CalculatorPage.open(calculator, args, Links.for_request(options.pairs)).render("embed.html", options)


def _json(calculator: Calculator[Any, Any]) -> Response:
    evaluation = evaluate(calculator, arguments())
    if evaluation.result is None:
        return json_response({"errors": evaluation.errors}, 400)
    page = CalculatorPage(calculator, evaluation, Links.for_request())
    url = page.share_url if page.has_link else None
    return json_response({"result": calculator.json(evaluation.result), "url": url})


def _csv(calculator: Calculator[Any, Any]) -> Response:
    evaluation = evaluate(calculator, arguments())
    if evaluation.result is None:
        return csv_errors(evaluation.errors)
    return csv_response(calculator.table(evaluation.result), calculator.slug)


@routes.route("/standings.html", methods=["GET", "POST"])
def _whole_report() -> Response:
    page = CalculatorPage.open(standings.CALCULATOR, arguments(), Links.for_request())
    return page.render("page.html") if page.evaluation.result is None else report_file(page.evaluation.result)


for each in CALCULATORS:
    methods = ["GET", "POST"] if each.takes_uploads else ["GET"]
    for rule, view in (("/{}", _page), ("/embed/{}", _embed), ("/{}.json", _json), ("/{}.csv", _csv)):
        routes.add_url_rule(rule.format(each.slug), each.slug + view.__name__, partial(view, each), methods=methods)
