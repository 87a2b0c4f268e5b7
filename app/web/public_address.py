"""Making every request look as if it had arrived at HALFPOINT_PUBLIC_URL."""

from collections.abc import Iterable
from urllib.parse import urlsplit
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask


def init_app(app: Flask) -> None:
    if app.config["PUBLIC_URL"]:
        app.wsgi_app = _at_address(app.wsgi_app, app.config["PUBLIC_URL"])  # type: ignore[method-assign,assignment]


def _at_address(app: WSGIApplication, public_url: str) -> WSGIApplication:
    scheme, host, root, _, _ = urlsplit(public_url)

    def relocated(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        path = environ.get("PATH_INFO", "")
        # Some proxies take the prefix off, and some leave it on.
        if path == root or path.startswith(root + "/"):
            environ["PATH_INFO"] = path.removeprefix(root) or "/"
        environ.update({"wsgi.url_scheme": scheme, "HTTP_HOST": host, "SCRIPT_NAME": root})
        return app(environ, start_response)

    return relocated
