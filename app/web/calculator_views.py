"""The four views of every calculator: page, embed, JSON and CSV."""

from functools import partial
from typing import Any

from flask import Blueprint, Response, request

from app.calculators import CALCULATORS
from app.calculators.calculator import Calculator, evaluate
from app.web.exports import csv_errors, csv_response, json_response
from app.web.links import Links, query, varied
from app.web.rendering import render

routes = Blueprint("calculators", __name__)


def _page(calculator: Calculator[Any, Any], *, is_embedded: bool) -> Response:
    args = request.args
    is_example = "blank" not in args and calculator.parameter_names.isdisjoint(args)
    evaluation = evaluate(calculator, calculator.examples[0].args if is_example else args)
    links = Links.for_request(is_embedded=is_embedded)
    share_query = query(evaluation.share_pairs)
    return render(
        f"calculators/{calculator.slug}.html",
        links,
        400 if evaluation.faults else 200,
        layout="embed.html" if is_embedded else "page.html",
        calculator=calculator,
        form=evaluation.form,
        result=evaluation.result,
        faults=evaluation.faults,
        share_query=share_query,
        share_url=links.absolute(calculator.slug) + share_query,
        varied=lambda **changes: links.here(calculator.slug, varied(evaluation.share_pairs, changes)),
        headline="" if is_example or evaluation.result is None else calculator.headline(evaluation.result),
        is_example=is_example,
    )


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
    routes.add_url_rule(f"/{each.slug}", each.slug, partial(_page, each, is_embedded=False))
    routes.add_url_rule(f"/embed/{each.slug}", f"{each.slug}_embed", partial(_page, each, is_embedded=True))
    routes.add_url_rule(f"/{each.slug}.json", f"{each.slug}_json", partial(_json, each))
    routes.add_url_rule(f"/{each.slug}.csv", f"{each.slug}_csv", partial(_csv, each))
