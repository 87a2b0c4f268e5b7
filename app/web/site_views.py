"""The home page and the housekeeping addresses."""

from flask import Blueprint, Response

from app.web.exports import json_response
from app.web.links import Links
from app.web.openapi import document
from app.web.rendering import render

routes = Blueprint("site", __name__)


@routes.get("/")
def home() -> Response:
    return render("home.html", Links.for_request())


@routes.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain", headers={"Cache-Control": "no-store"})


@routes.get("/openapi.json")
def openapi() -> Response:
    return json_response({**document(), "servers": [{"url": Links.for_request().absolute("").removesuffix("/")}]})


@routes.get("/sitemap.xml")
def sitemap() -> Response:
    response = render("sitemap.xml", Links.for_request())
    response.mimetype = "application/xml"
    return response


@routes.get("/robots.txt")
def robots() -> Response:
    """Results are open to chat previews. Their pages ask search engines, with `nofollow`, to go no further."""
    sitemap = Links.for_request().absolute("sitemap.xml")
    return Response(f"User-agent: *\nAllow: /\n\nSitemap: {sitemap}\n", mimetype="text/plain")
