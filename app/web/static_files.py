"""A version in the address of Flask's static route, so that browsers can keep the files for good.

The version is part of the path and not of the query, so that a script's relative imports inherit it.
"""

import hashlib
from pathlib import Path
from typing import Any

from flask import Flask, Response, current_app, g

from app.web.headers import LIFETIME

_A_YEAR = 365 * 24 * 3600


def init_app(app: Flask) -> None:
    app.config["STATIC_VERSION"] = _version_of(Path(str(app.static_folder)))
    app.add_url_rule(f"{app.static_url_path}/v-<version>/<path:filename>", "static")
    app.url_defaults(_add_version)
    app.url_value_preprocessor(_take_version)
    app.after_request(_set_lifetime)


def _version_of(folder: Path) -> str:
    contents = (path.read_bytes() for path in sorted(folder.rglob("*")) if path.is_file())
    return hashlib.sha256(b"".join(contents)).hexdigest()[:10]


def _add_version(endpoint: str, values: dict[str, Any]) -> None:
    if endpoint == "static":
        values.setdefault("version", current_app.config["STATIC_VERSION"])


def _take_version(endpoint: str | None, values: dict[str, Any] | None) -> None:
    if endpoint == "static" and values:
        g.static_version = values.pop("version", None)


def _set_lifetime(response: Response) -> Response:
    """While debugging, a file changes without a new version, so the browser is left to ask each time."""
    if "static_version" in g and response.status_code < 400 and not current_app.debug:
        is_current = g.static_version == current_app.config["STATIC_VERSION"]
        lifetime = f"max-age={_A_YEAR}, immutable" if is_current else f"max-age={LIFETIME}"
        response.headers["Cache-Control"] = f"public, {lifetime}"
    return response
