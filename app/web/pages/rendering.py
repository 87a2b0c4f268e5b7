"""The Jinja set-up, and the one way in which pages are rendered."""

from collections.abc import Iterable, MutableMapping
from functools import cache, lru_cache, partial
from typing import Any

from flask import Flask, Response, current_app
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.runtime import Context
from markupsafe import Markup, escape

from app.calculators import BY_SLUG, CALCULATORS
from app.display import charts, text
from app.display.layout_names import layout_name
from app.display.reader_words import player_name
from app.display.tiebreak_names import tiebreak_heading, tiebreak_name
from app.forms.fields import Parameter
from app.forms.paste import ENCODING
from app.home import HOME
from app.i18n.languages import Language, get_language
from app.web.pages.controls import Controls
from app.web.pages.editions import NO_STATE, State, editions
from app.web.pages.links import Links, query
from app.web.pages.sentences import sentence_filters
from app.web.serving.headers import allow_style
from app.web.serving.uploads import current_request
from app.web.settings import Settings
from app.web.views.assets import asset_path

_TONES = {"+": "gain", text.MINUS: "loss"}


class _Context(Context):
    def call(self, function: Any, /, *args: Any, _block_vars: Any = None, _loop_vars: Any = None, **kwargs: Any) -> Any:
        """Nothing that a template calls here asks for its context, so there is no need to find out."""
        return function(*args, **kwargs)


class _Templates(Environment):
    """Jinja without three conveniences that every page would pay for."""

    context_class = _Context

    # `a.b` is an attribute, never a key.
    getattr = staticmethod(getattr)  # type: ignore[assignment]

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        """A copy, where Jinja's own chained view is slow to read. Nothing changes the globals later."""
        return {**self.globals, **(d or {})}


def toned(change: str) -> Markup:
    """A figure from `signed` or `fide_change`, marked as a gain or a loss."""
    return Markup(f'<span class="{_TONES.get(change[0], "even")}">{change}</span>')


def any_changed(fields: Iterable[Parameter[Any]]) -> bool:
    return any(field.is_changed for field in fields)


def any_wrong(fields: Iterable[Parameter[Any]]) -> bool:
    return any(field.errors for field in fields)


def set_up_templates(app: Flask, settings: Settings) -> None:
    app.extensions["templates"] = cache(partial(_templates_in, settings))
    app.extensions["languages"] = settings.languages


def site_languages() -> tuple[Language, ...]:
    return current_app.extensions["languages"]  # type: ignore[no-any-return]


def _templates_in(settings: Settings, language: Language) -> Environment:
    """Each language has its own, and so its own caches. Its folder comes first, for its prose."""
    jinja = _Templates(
        loader=FileSystemLoader([language.folder, HOME / "templates"]),
        autoescape=True,
        auto_reload=False,
        cache_size=-1,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=StrictUndefined,
    )
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    filters = (*text.FILTERS, toned, any_changed, any_wrong, layout_name, player_name, tiebreak_heading, tiebreak_name)
    jinja.filters.update({function.__name__: function for function in filters})
    jinja.filters.update(sentence_filters(language.translations))
    # As filters, because Jinja calls those far more cheaply than functions.
    jinja.filters.update(
        asset=lru_cache(maxsize=64)(lambda name, root: escape(root.removesuffix(language.prefix) + asset_path(name))),
        once=lru_cache(maxsize=256)(lambda macro, *arguments: macro(*arguments)),
        fixed_part=lru_cache(maxsize=256)(partial(_fixed_part, jinja)),
    )
    jinja.globals.update(
        calculators=sorted(CALCULATORS, key=lambda each: each.slug not in language.own_calculators),
        language=language,
        languages=settings.languages,
        query=query,
        zip=zip,
        enumerate=enumerate,
        settings=settings,
        charts=charts,
        encodings=ENCODING,
        fields=Controls(jinja),
    )
    return jinja


def _fixed_part(jinja: Environment, name: str, root: str, slug: str = "") -> Markup:
    """A part of a page that no input changes, such as the menu or the prose, rendered only once."""
    calculator = BY_SLUG.get(slug)
    figures = calculator.prose_figures() if calculator else {}
    return Markup(jinja.get_template(name).render(figures, root=root, calculator=calculator))


def render(template: str, links: Links, status: int = 200, *, state: State = NO_STATE, **context: Any) -> Response:
    if (options := context.get("embed_options")) and options.style:
        allow_style(options.style)
    jinja = current_app.extensions["templates"](get_language())
    # A frame's language is its club's choice, and a crash repeats nothing of its request.
    is_frame, sent = links.option_pairs is not None, None if status == 500 else current_request()
    in_others = None if is_frame else editions(jinja.globals["languages"], links, sent, state)
    context.update(links=links, root=links.root, editions=in_others, is_wrong=status == 400)
    page = jinja.get_template(template).render(context)
    return Response(page, status, content_type="text/html; charset=utf-8")
