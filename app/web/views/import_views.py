"""/import, as a page, an embed and JSON."""

from flask import Blueprint, Response, request

from app.importing.run import Import, ImportForm, run_import
from app.web.api.exports import json_response
from app.web.embedding.options import EmbedOptions
from app.web.embedding.origin import EmbedOrigin, Place
from app.web.pages.links import Links
from app.web.pages.rendering import render
from app.web.serving.uploads import arguments

routes = Blueprint("import", __name__)


def _page(*, is_embedded: bool) -> Response:
    args = arguments()
    options = EmbedOptions.read(args) if is_embedded else None
    links = Links.for_request(options.pairs if options else None)
    if options:
        links = links.carrying((EmbedOrigin.read(args) or EmbedOrigin(Place("import", []))).pairs)
    if request.method == "POST":
        outcome = run_import(args)
        if outcome.card and not outcome.lacks_rating_column:
            return Response(status=303, headers={"Location": links.here(outcome.slug, outcome.pairs)})
    else:
        outcome = Import(ImportForm(args))
        outcome.form.validate()
    return render("import.html", links, 400 if outcome.errors else 200, outcome=outcome, embed_options=options)


@routes.route("/import", methods=["GET", "POST"])
def page() -> Response:
    return _page(is_embedded=False)


@routes.route("/embed/import", methods=["GET", "POST"])
def embed() -> Response:
    return _page(is_embedded=True)


@routes.route("/import.json", methods=["GET", "POST"])
def json() -> Response:
    outcome = run_import(arguments())
    if outcome.errors:
        return json_response({"errors": outcome.errors}, 400)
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
    return json_response({"result": result, "url": card and Links.for_request().absolute(outcome.slug, outcome.pairs)})
