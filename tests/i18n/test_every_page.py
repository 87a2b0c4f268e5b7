"""What holds in every language, for every request in `requests`."""

import csv
import html
import io
import re
from collections import Counter

import pytest

from app.forms.games import ROUND_RESULT
from app.i18n.languages import ENGLISH, LANGUAGES
from tests.i18n import pages_report
from tests.i18n.requests import ask, each_request, own_words
from tests.pages import parse
from tests.pseudo import leaks, pseudo_client

NAMES = (
    *pages_report.NAMES,
    *("Alder", "Birch", "Cedar", "Hazel", "Larch", "Maple", "Rowan", "Willow", "Caissa", "Demo Open", "Demo Masters"),
    "Glicko",
)
# An error names the values that a link may hold, and a CSV of errors names their parameters.
CODES = (*(option.token for option in ROUND_RESULT.options), "light, dark", "auto", "\nrating;", "\nopponent;")
WORDED_KEYS = ("warnings", "url")


@each_request
def test_no_text_skips_the_catalogue(address, fields):
    reply = ask(pseudo_client(), "/xx", address, fields)
    assert reply.status_code != 500
    assert leaks(reply, own_words(address, fields), NAMES + CODES * (reply.status_code == 400)) == []


def test_text_that_skipped_the_catalogue_would_be_found():
    found = leaks(pseudo_client().get("/elo?rating=1500&opponent=1600&result=1"))
    assert {"Calculate", "+20.5", "Answer"} <= set(found)


def without_words(value):
    if isinstance(value, dict):
        return {key: bool(each) if key in WORDED_KEYS else without_words(each) for key, each in value.items()}
    return value


def figures(reply, language):
    """Every figure that a reply states as a result, written with a decimal point."""
    if reply.is_json:
        return without_words(reply.json) if reply.status_code == 200 else list(reply.json["errors"])
    if reply.mimetype == "text/csv":
        rows = csv.reader(io.StringIO(reply.text), delimiter="," if language is ENGLISH else ";")
        texts = [[cell for cell in row if re.fullmatch(r"-?[\d.,]+", cell)] for row in rows]
        return [[cell.replace(language.decimal_mark, ".") for cell in row] for row in texts]
    shown = re.findall(r'<(?:td|b|strong|span class="(?:gain|loss)")>([-+−\d.,½/ ]*\d[\d.,½/]*) ?<', reply.text)
    # The headline's number has words around it, in each language's own order.
    for headline in re.findall(r'<h2 class="sentence[^>]*>(.*?)</h2>', reply.text, re.DOTALL):
        shown += re.findall(r"[+−]?\d[\d.,½]*", html.unescape(re.sub("<[^>]+>", "", headline)))
    return Counter(each.rstrip(".,").replace(language.decimal_mark, ".") for each in shown)


@pytest.mark.slow
@each_request
def test_the_figures_are_equal_and_every_link_stays_in_the_language(client, address, fields):
    english = ask(client, "", address, fields)
    for language in LANGUAGES[1:]:
        reply = ask(client, language.prefix, address, fields)
        assert reply.status_code == english.status_code
        assert figures(reply, language) == figures(english, ENGLISH), language.code
        if reply.mimetype == "text/html":
            assert f'<html lang="{language.code}"' in reply.text
            # The language menu has links, or after a paste buttons, that are meant to leave.
            own = re.sub(r'<[^<>]* (?:hreflang=|value="language")[^<>]*>', "", reply.text)
            places = re.findall(r'(?:href|action|src|data-address)="(?:http://localhost)?(/[^"]*)"', own)
            assert [each for each in places if not each.startswith((f"{language.prefix}/", "/static/"))] == []


def test_the_figures_that_are_compared_include_the_answer(client):
    reply = client.get("/de/elo?rating=1500&opponent=1600&result=1")
    assert "1520 (+20,5)" in parse(reply).select_one(".sentence").get_text()
    assert {"1500", "1520", "+20.5", "0.3599"} <= set(figures(reply, LANGUAGES[1]))
