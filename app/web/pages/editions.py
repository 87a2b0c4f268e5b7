"""The same page in every language: the switcher, and the alternates for search engines."""

from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote

from markupsafe import Markup, escape
from werkzeug import Request

from app.i18n.languages import Language, get_language
from app.limits import LONGEST_LINK
from app.web.pages.links import Links

# Far beyond any page of ours.
_LONGEST_PATH = 100
_PAGE = "\x00page\x00"


class State(NamedTuple):
    """Queries that reopen a page in any language. What was typed may not: VND is three results only in French."""

    shared: str = ""
    # With all else that the page carries. Where there is none, the switcher repeats the request's query if it can.
    whole: str = ""


NO_STATE = State()


class Editions(NamedTuple):
    alternates: Markup
    switcher: Markup


@lru_cache(maxsize=32)
def _stencils(languages: tuple[Language, ...], now: Language, origin: str, root: str) -> tuple[list[str], list[str]]:
    """Split where the page's address goes. A template's loop would cost every page several times as much."""
    codes = [*((each.code, each.prefix) for each in languages), ("x-default", "")]
    alternates = "".join(
        f'<link rel="alternate" hreflang="{code}" href="{escape(origin + root)}{prefix}{_PAGE}">\n'
        for code, prefix in codes
    )
    switcher = "".join(
        f'<li><a href="{escape(root)}{each.prefix}{_PAGE}" hreflang="{each.code}" lang="{each.code}"'
        f"{' aria-current=true' * (each is now)}>{each.name}</a></li>"
        for each in languages
    )
    return alternates.split(_PAGE), switcher.split(_PAGE)


def editions(languages: tuple[Language, ...], links: Links, request: Request | None, state: State) -> Editions:
    """With no request, the links lead to the home page."""
    path, query = "/", state.whole or state.shared
    if request is not None:
        path = quote(request.path[:_LONGEST_PATH])
        if not state.whole and request.method != "POST" and 0 < len(request.query_string) <= LONGEST_LINK:
            query = "?" + quote(request.query_string, safe="%&=+,;:/?")
    alternates, switcher = _stencils(languages, get_language(), links.origin, links.site_root)
    # Both are already percent-encoded, so an ampersand is all that HTML could mistake.
    return Editions(
        Markup((path + state.shared.replace("&", "&amp;")).join(alternates)),
        Markup((path + query.replace("&", "&amp;")).join(switcher)),
    )
