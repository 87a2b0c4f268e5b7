"""The four views of every calculator: page, embed, JSON and CSV. An event's report is also one file."""

import re
from typing import Any
from urllib.parse import parse_qsl

from flask import Blueprint, current_app, redirect, request
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict
from werkzeug.exceptions import MethodNotAllowed

from app.calculators import BY_SLUG, club_ratings, standings
from app.calculators.calculator import evaluate
from app.home import HOME
from app.limits import LONGEST_LINK
from app.tokens import club_lists
from app.web.arguments import arguments
from app.web.calculator_page import CalculatorPage
from app.web.embed_options import OPTION_NAMES, EmbedOptions
from app.web.exports import csv_download, csv_errors, download
from app.web.following import with_fetched_file
from app.web.links import Links, query
from app.web.report_file import report_file

# A calculator's prose is a template in each language's folder.
blueprint = Blueprint("calculators", __name__, template_folder=HOME / "translations")

_SLUG = f"<any({', '.join(map(repr, BY_SLUG))}):slug>"
_EVENT_LINK = re.compile(rf"\s*https?://[^\s?]+/(?:standings|last-round)\?([^\s#]{{1,{LONGEST_LINK}}})(?:#\S*)?\s*")


@blueprint.before_request
def refuse_needless_post() -> None:
    """Only a calculator that reads pasted text takes a POST. The others have all their state in the address."""
    calculator = BY_SLUG.get((request.view_args or {}).get("slug", ""))
    if request.method == "POST" and calculator and not calculator.takes_uploads:
        raise MethodNotAllowed(valid_methods=["GET", "HEAD"])


@blueprint.before_request
def follow_by_get() -> ResponseReturnValue | None:
    """The server can wait for a file without holding up others only if it finds `source` in the address."""
    if request.method != "POST" or not request.form.get("source", "").strip():
        return None
    sent = arguments()
    if any(part.strip() for name in ("text", "file") for part in sent.getlist(name)):
        return None
    pairs = [(name, text) for name, text in sent.items(multi=True) if text and isinstance(text, str)]
    return redirect(request.script_root + request.path + query(pairs), 303)


@blueprint.before_request
def open_pasted_link() -> ResponseReturnValue | None:
    """A link to an event's standings may be pasted wherever its crosstable may."""
    calculator = BY_SLUG.get((request.view_args or {}).get("slug", ""))
    if request.method != "POST" or not calculator or not (match := _EVENT_LINK.fullmatch(request.form.get("text", ""))):
        return None
    sent = [
        pair for pair in arguments().items(multi=True) if pair[0] != "text" and pair[1] and isinstance(pair[1], str)
    ]
    wanted = calculator.parameter_names - {name for name, _text in sent}
    linked = [pair for pair in parse_qsl(match[1]) if pair[0] in wanted]
    has_event = any(name in ("event", "source") for name, _text in linked)
    return redirect(request.script_root + request.path + query([*linked, *sent]), 303) if has_event else None


def _arguments_for(slug: str) -> MultiDict[str, Any]:
    args = arguments()
    is_pasted = any(part.strip() for name in ("text", "file") for part in args.getlist(name))
    return with_fetched_file(args) if BY_SLUG[slug].takes_uploads and not is_pasted else args


def _shown(page: CalculatorPage, layout: str, options: EmbedOptions | None = None) -> ResponseReturnValue:
    leads_on = page.calculator.leads_on
    if other := leads_on and leads_on(page.evaluation.form):
        return redirect(page.links.here(other.slug, other.pairs), 303)
    return page.render(layout, options)


@blueprint.route(f"/{_SLUG}", methods=["GET", "POST"])
def page(slug: str) -> ResponseReturnValue:
    args, links = _arguments_for(slug), Links()
    # A webmaster who comes from the builder to rank an event goes back with the options that they chose.
    if "language" in args or not OPTION_NAMES.isdisjoint(args):
        codes = [each.code for each in current_app.config["LANGUAGES"]]
        language = [("language", args["language"])] if args.get("language") in codes else []
        links = links.carrying([*EmbedOptions.read(args).pairs, *language])
    return _shown(CalculatorPage.open(BY_SLUG[slug], args, links), "page.html")


@blueprint.route(f"/embed/{_SLUG}", methods=["GET", "POST"])
def embed(slug: str) -> ResponseReturnValue:
    args = _arguments_for(slug)
    options = EmbedOptions.read(args)
    return _shown(CalculatorPage.open(BY_SLUG[slug], args, Links(options.pairs)), "embed.html", options)


@blueprint.route(f"/{_SLUG}.json", methods=["GET", "POST"])
def json(slug: str) -> ResponseReturnValue:
    calculator = BY_SLUG[slug]
    evaluation = evaluate(calculator, _arguments_for(slug))
    if evaluation.result is None:
        return {"errors": evaluation.errors}, 400
    page = CalculatorPage(calculator, evaluation, Links())
    return {"result": calculator.json(evaluation.result), "url": page.share_url if page.has_link else None}


@blueprint.route(f"/{_SLUG}.csv", methods=["GET", "POST"])
def csv(slug: str) -> ResponseReturnValue:
    calculator = BY_SLUG[slug]
    evaluation = evaluate(calculator, _arguments_for(slug))
    if evaluation.result is None:
        return csv_errors(evaluation.errors)
    return csv_download(calculator.table(evaluation.result), slug)


@blueprint.route("/standings.html", methods=["GET", "POST"])
def whole_report() -> ResponseReturnValue:
    page = CalculatorPage.open(standings.CALCULATOR, _arguments_for("standings"), Links())
    return page.render("page.html") if page.evaluation.result is None else report_file(page.evaluation.result)


@blueprint.route("/club-ratings.txt", methods=["GET", "POST"])
def whole_club() -> ResponseReturnValue:
    """The list with every game and exact ratings, as a file that the page reads back."""
    evaluation = evaluate(club_ratings.CALCULATOR, _arguments_for("club-ratings"))
    if evaluation.result is None:
        return csv_errors(evaluation.errors)
    club = evaluation.result.unfolded
    return download(club_lists.as_file(club), "text/plain", f"{club.heading or 'halfpoint'} club list", "txt")
