"""The snippet builder and oEmbed."""

import re
from urllib.parse import parse_qsl, urlsplit

from flask import Blueprint, abort, current_app, get_template_attribute, make_response, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.datastructures import MultiDict

from app.calculators import BY_SLUG, CALCULATORS
from app.calculators.calculator import evaluate
from app.forms.embed_options import SiteForm
from app.i18n import _
from app.i18n.languages import get_language, use_language
from app.web.calculator_page import CalculatorPage
from app.web.embed_options import EmbedOptions
from app.web.following import with_fetched_file
from app.web.language_links import LanguageLinks
from app.web.languages import split_prefix
from app.web.links import Links, page_url, query
from app.web.snippets import Snippets

blueprint = Blueprint("embedding", __name__)

_USUAL_WIDTH = 800


def _unfinished_page(slug: str) -> CalculatorPage:
    """Whatever the webmaster leaves empty is for their visitors to fill in."""
    calculator = BY_SLUG.get(slug) or abort(404)
    args = with_fetched_file(request.args) if calculator.takes_uploads else request.args
    return CalculatorPage(calculator, evaluate(calculator, args, may_be_unfinished=True), Links())


@blueprint.get("/embed")
def builder() -> ResponseReturnValue:
    slug = request.args.get("calculator") or CALCULATORS[0].slug
    languages = {each.code: each for each in current_app.config["LANGUAGES"]}
    chosen = languages.get(request.args.get("language") or get_language().code) or abort(404)
    page, site = _unfinished_page(slug), SiteForm(request.args)
    site.validate()
    # A result is for reading, so it comes without its form unless the webmaster asks for that.
    is_result = page.evaluation.result is not None and "show" not in request.args
    options = EmbedOptions.read(
        MultiDict([*request.args.items(multi=True), *([("show", "result")] if is_result else [])])
    )
    if chosen is get_language():
        snippets, choices = Snippets.write(page, options), options.pairs
    else:
        with use_language(chosen):
            snippets = Snippets.write(_unfinished_page(slug), options)
        choices = [*options.pairs, ("language", chosen.code)]
    is_wrong = page.evaluation.form.fault_links or options.form.fault_links
    shown = [("show", "all")] if page.evaluation.result is not None and not options.is_result_only else []
    site_pairs = site.share_pairs() if site.site.is_changed else []
    whole_query = "" if is_wrong else query([("calculator", slug), *page.own_pairs, *choices, *shown, *site_pairs])
    return page.render(
        "builder.html",
        options,
        language_links=LanguageLinks.for_request(whole_query, whole_query),
        whole_query=whole_query,
        snippets=snippets,
        choices=choices,
        site_form=site,
    )


def _snippets_for(address: str) -> Snippets | None:
    """The snippets for the page of this site that an address names, in its language. Nothing is fetched."""
    try:
        parts = urlsplit(address.strip())
    except ValueError:
        return None
    is_own_host = parts.scheme in ("http", "https") and parts.netloc.lower() == request.host.lower()
    if not is_own_host or not parts.path.startswith(request.script_root):
        return None
    language, path = split_prefix(parts.path.removeprefix(request.script_root))
    match = re.fullmatch(r"(?:/embed)?/([a-z-]+)/?", path)
    if not match or match[1] not in BY_SLUG:
        return None
    args = MultiDict(parse_qsl(parts.query, keep_blank_values=True))
    args = with_fetched_file(args) if BY_SLUG[match[1]].takes_uploads else args
    with use_language(language):
        page, options = CalculatorPage.open(BY_SLUG[match[1]], args, Links()), EmbedOptions.read(args)
        is_wrong = page.evaluation.form.fault_links or options.form.fault_links
        return None if is_wrong else Snippets.write(page, options, has_table=False)


def _within(name: str, pixels: int) -> int:
    limit = request.args.get(name, "").strip()
    if limit and not re.fullmatch(r"[0-9]{1,9}", limit):
        fault = _("Enter {parameter} as a whole number of pixels.", parameter=name)
        abort(make_response({"errors": {name: [fault]}}, 400))
    return min(pixels, int(limit or 0) or pixels)


@blueprint.get("/oembed")
def oembed() -> ResponseReturnValue:
    if (request.args.get("format") or "json").lower() != "json":
        return {"errors": {"format": [_("Only format=json is offered.")]}}, 501
    snippets = _snippets_for(request.args.get("url", ""))
    if snippets is None:
        example = page_url(CALCULATORS[0].slug, is_absolute=True)
        fault = _("Enter a working address of a calculator on this site, such as {example}.", example=example)
        return {"errors": {"url": [fault]}}, 404
    width, height = _within("maxwidth", _USUAL_WIDTH), _within("maxheight", snippets.height)
    return {
        "version": "1.0",
        "type": "rich",
        "provider_name": "Halfpoint",
        "provider_url": url_for("site.home", _external=True),
        "title": snippets.title,
        "width": width,
        "height": height,
        "html": get_template_attribute("macros/snippets.html", "for_oembed")(snippets, width, height),
    }
