"""The snippet builder and oEmbed."""

import re
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from flask import Blueprint, Response, abort, request
from werkzeug.datastructures import MultiDict

from app.calculators import BY_SLUG, CALCULATORS
from app.calculators.calculator import Calculator, evaluate
from app.i18n import _
from app.i18n.languages import get_language, use_language
from app.web.api.exports import json_response
from app.web.embedding.options import EmbedOptions
from app.web.embedding.snippets import Snippets
from app.web.pages.calculator_page import CalculatorPage
from app.web.pages.editions import State
from app.web.pages.links import Links, query
from app.web.pages.rendering import site_languages
from app.web.serving.language_prefix import split_prefix
from app.web.serving.uploads import arguments

routes = Blueprint("embedding", __name__)

_USUAL_WIDTH = 800


def _unfinished_page(calculator: Calculator[Any, Any], links: Links) -> CalculatorPage:
    """Whatever the webmaster leaves empty is for their visitors to fill in."""
    return CalculatorPage(calculator, evaluate(calculator, arguments(), may_be_unfinished=True), links)


@routes.get("/embed")
def builder() -> Response:
    calculator = BY_SLUG.get(request.args.get("calculator") or CALCULATORS[0].slug) or abort(404)
    codes = {each.code: each for each in site_languages()}
    chosen = codes.get(request.args.get("language") or get_language().code) or abort(404)
    links, options = Links.for_request(), EmbedOptions.read(request.args)
    page = _unfinished_page(calculator, links)
    is_own = chosen is get_language()
    with use_language(chosen):
        snippets = Snippets.write(page if is_own else _unfinished_page(calculator, links.in_language(chosen)), options)
    choices = [*options.pairs, *[("language", chosen.code)] * (not is_own)]
    is_wrong = page.evaluation.form.fault_links or options.form.fault_links
    whole_query = "" if is_wrong else query([("calculator", calculator.slug), *page.own_pairs, *choices])
    return page.render(
        "builder.html",
        options,
        State(whole_query, whole_query),
        whole_query=whole_query,
        snippets=snippets,
        choices=choices,
    )


def _snippets_for(address: str, links: Links) -> Snippets | None:
    """For the page of this site that an address names, in that address's language. Nothing is fetched."""
    try:
        parts = urlsplit(address.strip())
    except ValueError:
        return None
    is_own_host = parts.scheme in ("http", "https") and parts.netloc.lower() == urlsplit(links.origin).netloc.lower()
    if not is_own_host or not parts.path.startswith(links.site_root):
        return None
    language, path = split_prefix(parts.path.removeprefix(links.site_root), site_languages())
    match = re.fullmatch(r"(?:/embed)?/([a-z-]+)/?", path)
    if not match or match[1] not in BY_SLUG:
        return None
    args = MultiDict(parse_qsl(parts.query, keep_blank_values=True))
    with use_language(language):
        page, options = (
            CalculatorPage.open(BY_SLUG[match[1]], args, links.in_language(language)),
            EmbedOptions.read(args),
        )
        is_wrong = page.evaluation.form.fault_links or options.form.fault_links
        return None if is_wrong else Snippets.write(page, options, has_tables=False)


def _refusal(status: int, parameter: str, message: str) -> Response:
    return json_response({"errors": {parameter: [message]}}, status)


def _within(name: str, pixels: int) -> int:
    limit = request.args.get(name, "").strip()
    if limit and not re.fullmatch(r"[0-9]{1,9}", limit):
        abort(_refusal(400, name, _("Enter {parameter} as a whole number of pixels.", parameter=name)))
    return min(pixels, int(limit or 0) or pixels)


@routes.get("/oembed")
def oembed() -> Response:
    if (request.args.get("format") or "json").lower() != "json":
        return _refusal(501, "format", _("Only format=json is offered."))
    links = Links.for_request()
    snippets = _snippets_for(arguments().get("url", ""), links)
    if snippets is None:
        example = links.absolute(CALCULATORS[0].slug)
        return _refusal(
            404, "url", _("Enter a working address of a calculator on this site, such as {example}.", example=example)
        )
    width, height = _within("maxwidth", _USUAL_WIDTH), _within("maxheight", snippets.height)
    return json_response(
        {
            "version": "1.0",
            "type": "rich",
            "provider_name": "Halfpoint",
            "provider_url": links.absolute(""),
            "title": snippets.title,
            "width": width,
            "height": height,
            "html": snippets.for_oembed(width, height),
        }
    )
