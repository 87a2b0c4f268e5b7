"""Putting the Flask application together."""

from collections.abc import Mapping

from flask import Flask
from flask_compress import Compress

from app.home import HOME
from app.web import arguments, config, following, headers, languages, public_address, static_files, templating
from app.web.exports import ResultJSONProvider
from app.web.views import calculators, embedding, errors, importing, site


def build_app(test_config: Mapping[str, object] | None = None) -> Flask:
    app = Flask("app", template_folder=HOME / "templates", static_folder=HOME / "static")
    config.load(app.config, test_config)
    app.json = ResultJSONProvider(app)
    # People type /elo/ as often as /elo.
    app.url_map.strict_slashes = False

    for views in (site, calculators, importing, embedding, errors):
        app.register_blueprint(views.blueprint)

    # Flask calls the `after_request` functions in reverse order, so a reply is compressed last.
    Compress(app)
    for part in (languages, arguments, following, headers, static_files, templating, public_address):
        part.init_app(app)
    return app
