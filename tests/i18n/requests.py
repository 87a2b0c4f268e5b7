"""Requests that between them reach most of the site's sentences."""

from urllib.parse import unquote_plus

import pytest

from app.calculators import CALCULATORS
from tests.i18n import pages_events, pages_pasting, pages_ratings, pages_report

_ELO = "rating=1500.5&opponent=1600&result=1"
_SHARED = (
    *("/", "/about", "/import", "/embed/import", "/embed", "/nowhere", "/nowhere.json", "/elo.json", "/elo.csv"),
    *(f"/?{_ELO}", f"/embed?{_ELO}&who=Alder", f"/embed/elo?{_ELO}&show=result&who=Alder", "/embed?accent=x&theme=y"),
    *("/elo?rating=1,500&opponent=-3&result=x&k=999", "/fide?rating=1800" + "&opp=x&res=y" * 12, "/oembed?format=x"),
)
_EXAMPLES = [
    address
    for calculator in CALCULATORS
    for address in (
        f"/{calculator.slug}",
        f"/embed/{calculator.slug}",
        f"/embed?calculator={calculator.slug}&{calculator.examples[0].query}",
        f"/{calculator.slug}.csv?{calculator.examples[0].query}",
        *(f"/{calculator.slug}?{example.query}" for example in calculator.examples),
    )
]
_TOPICS = (pages_ratings, pages_events, pages_report, pages_pasting)
_REQUESTS = [
    *((address, None) for address in (*_SHARED, *_EXAMPLES, *(each for topic in _TOPICS for each in topic.ADDRESSES))),
    *(post for topic in _TOPICS for post in getattr(topic, "POSTS", ())),
]

each_request = pytest.mark.parametrize(
    ("address", "fields"), _REQUESTS, ids=[f"{place}{each[0][:24]}" for place, each in enumerate(_REQUESTS)]
)


def ask(client, prefix, address, fields):
    return client.post(prefix + address, data=fields, follow_redirects=True) if fields else client.get(prefix + address)


def own_words(address, fields):
    """What the visitor sent, without the parameters' names."""
    values = [unquote_plus(pair.partition("=")[2]) for pair in address.partition("?")[2].split("&")]
    return " ".join([*values, *map(str, (fields or {}).values())])
