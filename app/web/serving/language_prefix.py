"""Serving every address under /de, /es and so on."""

from collections.abc import Iterable, Sequence
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from app.i18n.languages import ENGLISH, Language, use_language


def split_prefix(path: str, languages: Sequence[Language]) -> tuple[Language, str]:
    """The language that a path is in, and the rest of it."""
    for language in languages:
        if language.prefix and (path + "/").startswith(language.prefix + "/"):
            return language, path.removeprefix(language.prefix) or "/"
    return ENGLISH, path


def in_every_language(app: WSGIApplication, languages: Sequence[Language]) -> WSGIApplication:
    """The prefix becomes part of the site's root, so the routes never see it and every link keeps it."""

    def prefixed(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        language, path = split_prefix(environ.get("PATH_INFO", ""), languages)
        if language is ENGLISH:
            return app(environ, start_response)
        environ.update(SCRIPT_NAME=environ.get("SCRIPT_NAME", "").rstrip("/") + language.prefix, PATH_INFO=path)
        with use_language(language):
            return app(environ, start_response)

    return prefixed
