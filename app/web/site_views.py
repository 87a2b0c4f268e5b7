"""The home page and the housekeeping addresses."""

from flask import Blueprint, Response

from app.web.links import Links
from app.web.rendering import render

routes = Blueprint("site", __name__)


@routes.get("/")
def home() -> Response:
    return render("home.html", Links.for_request())


@routes.get("/healthz")
def health() -> Response:
    return Response("ok\n", mimetype="text/plain", headers={"Cache-Control": "no-store"})
