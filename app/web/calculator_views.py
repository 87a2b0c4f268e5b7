"""The four views of every calculator: page, embed, JSON and CSV."""

from functools import partial
from typing import Any

from flask import Blueprint, Response, request

from app.calculators import CALCULATORS
from app.calculators.calculator import Calculator, evaluate
from app.web.calculator_page import CalculatorPage
from app.web.exports import csv_errors, csv_response, json_response
from app.web.links import Links
from app.web.look import Look

routes = Blueprint("calculators", __name__)


def _page(calculator: Calculator[Any, Any]) -> Response:
    return CalculatorPage.open(calculator, request.args, Links.for_request()).render("page.html")


def _embed(calculator: Calculator[Any, Any]) -> Response:
    look = Look.read(request.args)
    return CalculatorPage.open(calculator, request.args, Links.for_request(look.pairs)).render("embed.html", look)


def _json(calculator: Calculator[Any, Any]) -> Response:
    evaluation = evaluate(calculator, request.args)
    if evaluation.result is None:
        return json_response({"errors": evaluation.errors}, 400)
    url = Links.for_request().absolute(calculator.slug, evaluation.share_pairs)
    return json_response({"result": calculator.json(evaluation.result), "url": url})


def _csv(calculator: Calculator[Any, Any]) -> Response:
    evaluation = evaluate(calculator, request.args)
    if evaluation.result is None:
        return csv_errors(evaluation.errors)
    return csv_response(calculator.table(evaluation.result), calculator.slug)


for each in CALCULATORS:
    routes.add_url_rule(f"/{each.slug}", each.slug, partial(_page, each))
    routes.add_url_rule(f"/embed/{each.slug}", f"{each.slug}_embed", partial(_embed, each))
    routes.add_url_rule(f"/{each.slug}.json", f"{each.slug}_json", partial(_json, each))
    routes.add_url_rule(f"/{each.slug}.csv", f"{each.slug}_csv", partial(_csv, each))
