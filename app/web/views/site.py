"""The home page and the housekeeping addresses."""

from flask import Blueprint, Response, current_app, render_template, send_from_directory, url_for
from flask.typing import ResponseReturnValue

from app.calculators import CALCULATORS
from app.calculators.games_template import games_template
from app.web.arguments import arguments
from app.web.calculator_page import CalculatorPage
from app.web.exports import csv_download
from app.web.headers import LIFETIME
from app.web.links import Links
from app.web.openapi import document

blueprint = Blueprint("site", __name__)


@blueprint.get("/")
def home() -> ResponseReturnValue:
    first = CALCULATORS[0]
    return CalculatorPage.open(first, arguments(), Links(at_home=first.slug)).render("home.html")


@blueprint.get("/about")
def about() -> ResponseReturnValue:
    return render_template("about.html")


@blueprint.get("/games-template.csv")
def games_sheet() -> ResponseReturnValue:
    return csv_download(games_template(), "games-template")


@blueprint.get("/embed.js")
def embed_script() -> ResponseReturnValue:
    """Clubs paste this address into their pages, so it has no version."""
    return send_from_directory(str(current_app.static_folder), "embed.js", max_age=LIFETIME)


@blueprint.get("/favicon.ico")
def favicon() -> ResponseReturnValue:
    return send_from_directory(str(current_app.static_folder), "icon.png", max_age=LIFETIME)


@blueprint.get("/healthz")
def health() -> ResponseReturnValue:
    return Response("ok\n", mimetype="text/plain", headers={"Cache-Control": "no-store"})


@blueprint.get("/openapi.json")
def openapi() -> ResponseReturnValue:
    return {**document(), "servers": [{"url": url_for("site.home", _external=True).removesuffix("/")}]}


@blueprint.get("/sitemap.xml")
def sitemap() -> ResponseReturnValue:
    return Response(render_template("sitemap.xml"), mimetype="application/xml")


@blueprint.get("/robots.txt")
def robots() -> ResponseReturnValue:
    """Results are open to chat previews. Their pages ask search engines, with `nofollow`, to go no further."""
    sitemap = url_for("site.sitemap", _external=True)
    return Response(f"User-agent: *\nAllow: /\n\nSitemap: {sitemap}\n", mimetype="text/plain")
