"""The Jinja set-up, and the one way in which pages are rendered."""

from functools import lru_cache
from typing import Any

from flask import Flask, Response, current_app
from jinja2 import Environment, StrictUndefined
from markupsafe import Markup

from app.calculators import BY_SLUG, CALCULATORS
from app.display import charts, text
from app.display.layout_names import layout_name
from app.display.tiebreak_names import tiebreak_heading, tiebreak_name
from app.web.assets import asset_path
from app.web.links import Links
from app.web.settings import Settings


def set_up_templates(app: Flask, settings: Settings) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    jinja = app.jinja_env
    filters = (*text.FILTERS, layout_name, tiebreak_heading, tiebreak_name)
    jinja.filters.update({function.__name__: function for function in filters})
    jinja.globals.update(
        calculators=CALCULATORS,
        contact_link=settings.contact_link,
        asset_path=asset_path,
        charts=charts,
        fixed_part=lambda name, root, slug="": _fixed_part(jinja, name, root, slug),
    )


@lru_cache(maxsize=256)
def _fixed_part(jinja: Environment, name: str, root: str, slug: str) -> Markup:
    """A part of a page that no input changes, such as the menu or the prose, rendered only once."""
    calculator = BY_SLUG.get(slug)
    figures = calculator.figures if calculator else {}
    return Markup(jinja.get_template(name).render(figures, root=root, calculator=calculator))


def render(template: str, links: Links, status: int = 200, **context: Any) -> Response:
    page = current_app.jinja_env.get_template(template).render(context, links=links, root=links.root)
    return Response(page, status)
