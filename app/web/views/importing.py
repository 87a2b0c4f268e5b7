"""/import, as a page, an embed and JSON."""

from flask import Blueprint, redirect, render_template, request
from flask.typing import ResponseReturnValue

from app.calculators import BY_SLUG
from app.importing.form import ImportForm
from app.importing.run import Import, run_import
from app.web.arguments import arguments
from app.web.embed_options import EmbedOptions
from app.web.embed_origin import EmbedOrigin, Place
from app.web.links import Links, page_url

blueprint = Blueprint("importing", __name__)


def _page(*, is_embedded: bool) -> ResponseReturnValue:
    args = arguments()
    options = EmbedOptions.read(args) if is_embedded else None
    links = Links(options.pairs if options else None)
    if options:
        links = links.carrying((EmbedOrigin.read(args) or EmbedOrigin(Place("import", []))).pairs)
    if request.method == "POST":
        outcome = run_import(args, BY_SLUG)
        if outcome.card is None and not outcome.form.to.data and outcome.form.pairings_link:
            return redirect(links.here("last-round", outcome.form.pairings_link), 303)
        if outcome.slug and not outcome.is_previewing:
            return redirect(links.here(outcome.slug, outcome.pairs), 303)
    else:
        outcome = Import(ImportForm(args, BY_SLUG))
        # This checks the options in the address. Nothing has been pasted yet, and that is no fault.
        outcome.form.validate()
    is_wrong = bool(outcome.errors)
    html = render_template("import.html", links=links, outcome=outcome, embed_options=options, is_wrong=is_wrong)
    return html, 400 if is_wrong else 200


@blueprint.route("/import", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    return _page(is_embedded=False)


@blueprint.route("/embed/import", methods=["GET", "POST"])
def embed() -> ResponseReturnValue:
    return _page(is_embedded=True)


@blueprint.route("/import.json", methods=["GET", "POST"])
def json() -> ResponseReturnValue:
    outcome = run_import(arguments(), BY_SLUG)
    if outcome.errors:
        return {"errors": outcome.errors}, 400
    card, reading = outcome.card, outcome.reading
    assert reading
    result = {
        "layout": reading.layout,
        "player": (card.player.name or None) if card else None,
        "rating": card and card.rating,
        "games": card and [{"opp": game.opponent, "res": game.result} for game in card.games],
        "players": None if card else [player.name for player in reading.players],
        "warnings": outcome.warnings,
    }
    return {"result": result, "url": page_url(outcome.slug, outcome.pairs, is_absolute=True) if card else None}
