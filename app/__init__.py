"""Halfpoint: chess calculators that give the official number and show the working."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask


def create_app(test_config: Mapping[str, object] | None = None) -> "Flask":
    """The Flask application, set up from the `HALFPOINT_*` environment variables, or else from `test_config`."""
    # It is imported here so that `app.calculations` can be used without loading Flask.
    from app.web.factory import build_app

    return build_app(test_config)
