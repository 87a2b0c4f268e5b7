"""Halfpoint: chess calculators that give the official number and show the working."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def create_app() -> "Flask":
    """The Flask application, set up from the `HALFPOINT_*` environment variables."""
    # Imported here so that `app.calculations` can be used without loading Flask.
    from app.web.factory import build_app
    from app.web.settings import Settings

    return build_app(Settings.from_environment())
