"""The `source` parameter: fetching its file before the form reads it."""

from typing import Any
from urllib.parse import parse_qsl

from flask import Flask, current_app, g, request
from werkzeug.datastructures import MultiDict

from app.forms.numbers import tidy
from app.sources.copies import Sources

# `halfpoint serve` waits for a file without holding a thread, and puts the address and the outcome under this key.
FETCHED = "halfpoint.fetched"


def init_app(app: Flask) -> None:
    config = app.config
    # Lichess asks that a program says which site it is, and whom to tell about it.
    about = "; ".join(filter(None, [config["PUBLIC_URL"], config["CONTACT"].partition("?")[0]]))
    user_agent = f"Halfpoint chess calculators ({about})" if about else "Halfpoint chess calculators"
    app.extensions["sources"] = Sources(
        config["SOURCES"], config["SOURCE_SECONDS"], user_agent.encode("ascii", "ignore").decode()
    )


def address_in(query: str) -> str:
    """The `source` of a request, or that of the page which an oEmbed request is about."""
    args = MultiDict(parse_qsl(query))
    if "source" not in args and "?" in args.get("url", ""):
        args = MultiDict(parse_qsl(args["url"].partition("?")[2].partition("#")[0]))
    return _address(args).removesuffix(".")


def _address(args: MultiDict[str, Any]) -> str:
    return next(filter(None, map(tidy, args.getlist("source"))), "")


def with_fetched_file(args: MultiDict[str, Any]) -> MultiDict[str, Any]:
    """The arguments, with what was fetched for their `source` under `fetched`, as an upload is under `file`."""
    if not (address := _address(args).removesuffix(".")):
        return args
    g.follows_a_file = True
    fetched_for, fetched = request.environ.get(FETCHED, ("", None))
    merged = MultiDict(args)
    merged["fetched"] = fetched if fetched_for == address else current_app.extensions["sources"].get(address)
    return merged
