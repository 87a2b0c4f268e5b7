"""Serving every route under /de, /es and so on, in the manner of Flask's manual on URL processors."""

from typing import Any

from flask import Flask, current_app, request

from app.i18n.languages import ENGLISH, Language, get_language, set_language


def init_app(app: Flask) -> None:
    """Give each route a twin under a language's prefix. The blueprints must be registered by now."""
    codes = ", ".join(language.code for language in app.config["LANGUAGES"] if language is not ENGLISH)
    for rule in list(app.url_map.iter_rules()):
        if rule.endpoint != "static":
            twin = f"/<any({codes}):lang_code>{rule.rule}"
            app.add_url_rule(twin, rule.endpoint, methods=rule.methods, defaults=rule.defaults)
    app.url_value_preprocessor(_take_language)
    app.url_defaults(_keep_language)
    app.teardown_request(_forget_language)


def split_prefix(path: str) -> tuple[Language, str]:
    """The language that a path is in, and the rest of the path."""
    for language in current_app.config["LANGUAGES"]:
        if language.prefix and (path + "/").startswith(language.prefix + "/"):
            return language, path.removeprefix(language.prefix) or "/"
    return ENGLISH, path


def _take_language(endpoint: str | None, values: dict[str, Any] | None) -> None:
    """The path decides, and not the route, so that a page that is not found has a language too."""
    language, _rest = split_prefix(request.path)
    set_language(language)
    if values:
        values.pop("lang_code", None)


def _keep_language(endpoint: str, values: dict[str, Any]) -> None:
    """`url_for` stays in the page's language, unless it is given another `lang_code`."""
    code = values.pop("lang_code", get_language().code)
    if code != ENGLISH.code and endpoint != "static":
        values["lang_code"] = code


def _forget_language(error: BaseException | None) -> None:
    set_language(ENGLISH)
