"""Putting the Flask application together."""

import gc

from flask import Flask
from werkzeug.exceptions import HTTPException

from app.web import assets, calculator_views, embedding_views, errors, headers, import_views, site_views
from app.web.public_address import at_public_address
from app.web.rendering import set_up_templates
from app.web.settings import Settings
from app.web.uploads import MOST_BODY_BYTES, InMemoryRequest


def build_app(settings: Settings) -> Flask:
    # A large event is some 100,000 objects, which by default the collector would rescan many times over.
    gc.set_threshold(100_000)
    app = Flask("app", template_folder=assets.HOME / "templates", static_folder=None)
    app.request_class = InMemoryRequest
    app.config["MAX_CONTENT_LENGTH"] = MOST_BODY_BYTES
    app.url_map.strict_slashes = False  # people type /elo/ as often as /elo
    app.url_map.redirect_defaults = False
    set_up_templates(app, settings)
    for module in (site_views, calculator_views, import_views, embedding_views, assets):
        app.register_blueprint(module.routes)
    app.register_error_handler(HTTPException, errors.show_http_error)
    app.register_error_handler(Exception, errors.show_crash)
    app.after_request(headers.add_headers)
    if settings.public_url:
        app.wsgi_app = at_public_address(app.wsgi_app, settings.public_url)  # type: ignore[method-assign,assignment]
    return app
