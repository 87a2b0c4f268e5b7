"""The bytes of a first visit: a page, its style sheets and its scripts."""

import posixpath
import re

from app import create_app
from app.calculators import BY_SLUG
from benchmarks.load_tools import BROWSER_ENCODINGS
from benchmarks.measuring import report


def with_files(client, address):
    """The address, and all that a browser outside a frame goes on to fetch for it."""
    found = [address, *re.findall(r'(?:href|src)="(/static/[^"]+)"', client.get(address).text)]
    for each in found:
        imports = re.findall(r'(?m)^import .*"(.+)";', client.get(each).text) if each.endswith(".js") else []
        paths = [posixpath.normpath(posixpath.join(each, "..", name)) for name in imports]
        found += [path for path in paths if path not in found]
    return found


def run():
    client = create_app().test_client()
    for prefix, slug in (("", "elo"), ("/de", "fide"), ("/fr", "tournament"), ("", "standings")):
        addresses = with_files(client, f"{prefix}/{slug}?{BY_SLUG[slug].examples[0].query}")
        size = sum(len(client.get(each, headers={"Accept-Encoding": BROWSER_ENCODINGS}).data) for each in addresses)
        detail = f"{len(addresses)} requests"
        yield report(f"First visit to a result on {prefix}/{slug}", size / 1000, at_most=40, unit=" kB", detail=detail)
