"""What every template has at hand: the filters that translate and format, and a few values."""

from collections.abc import Callable, Iterable
from typing import Any

from flask import Flask
from jinja2 import StrictUndefined, pass_context
from jinja2.runtime import Context
from markupsafe import Markup

from app import limits
from app.calculators import BY_SLUG, CALCULATORS, MENU, MOST_USED
from app.display import charts, text
from app.display.layout_names import layout_name
from app.display.notation import colour_letter, title_name
from app.display.reader_words import player_name
from app.display.tiebreak_names import tiebreak_heading, tiebreak_name
from app.forms.fields import QueryField
from app.forms.paste import ENCODING
from app.i18n.languages import get_language
from app.web.headers import allow_style
from app.web.language_links import LanguageLinks
from app.web.links import page_url, query

_TONES = {"+": "gain", text.MINUS: "loss"}


def init_app(app: Flask) -> None:
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True, "undefined": StrictUndefined}
    for function in (t, tn, big, toned, any_changed, allow_style):
        app.add_template_filter(function)
    names = colour_letter, layout_name, player_name, tiebreak_heading, tiebreak_name, title_name
    for formatter in (*text.FILTERS, *names):
        app.add_template_filter(_on_every_request(formatter), formatter.__name__)
    app.jinja_env.globals.update(
        page_url=page_url, query=query, zip=zip, enumerate=enumerate, charts=charts, limits=limits, encodings=ENCODING
    )
    app.context_processor(_page_values)


def _page_values() -> dict[str, object]:
    language = get_language()
    own = [BY_SLUG[slug] for slug in language.own_calculators]
    return {
        "language": language,
        "menu": MENU,
        "own_calculators": own,
        "most_used": [*own, *MOST_USED][: len(MOST_USED)],
        "language_links": LanguageLinks.for_request(),
        "calculators": CALCULATORS,
    }


def _on_every_request(formatter: Callable[..., str]) -> Callable[..., str]:
    """Jinja works out a filter on a literal when it compiles the template, which would fix it in one language.

    A filter that asks for the context is exempt from that.
    """

    @pass_context
    def in_the_pages_language(context: Context, *arguments: Any, **options: Any) -> str:
        return formatter(*arguments, **options)

    return in_the_pages_language


@pass_context
def t(context: Context, message: str, meaning: str = "", /, **values: object) -> Markup:
    """Translate a message, which is HTML, and put its values in escaped. `meaning` is gettext's context."""
    translations = get_language().translations
    html = translations.pgettext(meaning, message) if meaning else translations.gettext(message)
    return Markup(html).format(**values) if values else Markup(html)


@pass_context
def tn(context: Context, singular: str, plural: str, count: int, /, **values: object) -> Markup:
    """Like `t`, for a message that has a form for each number."""
    return Markup(get_language().translations.ngettext(singular, plural, count)).format(**{"count": count, **values})


def big(figure: object) -> Markup:
    """The one large figure in the sentence that gives an answer."""
    return Markup('<span class="figure">{}</span>').format(figure)


def toned(change: str) -> Markup:
    """A figure from `signed` or `fide_change`, marked as a gain or a loss."""
    return Markup('<span class="{}">{}</span>').format(_TONES.get(change[0], "even"), change)


def any_changed(fields: Iterable[QueryField[Any]]) -> bool:
    return any(field.is_changed for field in fields)
