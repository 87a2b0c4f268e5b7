"""Odd values in combination, sent to every route."""

import csv
import io
import json
import re
from urllib.parse import urlencode

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from app import create_app
from app.calculators import BY_SLUG, CALCULATORS
from app.calculators.standings import SWISS_EXAMPLE
from app.forms.choices import ChoiceField
from app.forms.column import Column
from tests.test_contract import MARKUP, ODD_VALUES

pytestmark = pytest.mark.slow

ROUTES = [
    *sorted(rule.rule for rule in create_app({}).url_map.iter_rules() if "<" not in rule.rule),
    *(view.format(slug) for slug in BY_SLUG for view in ("/{}", "/embed/{}", "/{}.json", "/{}.csv")),
]
OTHER_NAMES = [
    "theme",
    "accent",
    "show",
    "press",
    "blank",
    "from",
    "note",
    "url",
    "maxwidth",
    "calculator",
    "to",
    "player",
    "who",
    "reveal",
    "preset",
    "published",
    "onto",
    "existing",
]
PLAUSIBLE = [
    "1",
    "2",
    "9",
    "0.5",
    "1400",
    "2650",
    "2700",
    "3999",
    "rows:1",
    "rows:add",
    "rows:2:opp=1",
    "res:1:0",
    "fide?opp=1&res=",
    "4/5",
    "add",
    "trf",
    "gaps.1",
    "1500 0",
    "BH,DE",
]
odd = st.sampled_from([*ODD_VALUES, *PLAUSIBLE, "+cmd|x", "@SUM(1)"]) | st.text(max_size=6)


def possible_values(field):
    """What the field accepts, its extremes above all."""
    cell = field.cell if isinstance(field, Column) else field
    if isinstance(cell, ChoiceField):
        return cell.choices.tokens
    return ["" if bound is None else str(bound) for bound in (cell.flags.min, cell.flags.max)]


@st.composite
def parameters(draw, calculator):
    pairs = list(draw(st.sampled_from(calculator.examples)).args.items(multi=True))
    form = calculator.form(None)
    for _ in range(draw(st.integers(0, 5))):
        name = draw(st.sampled_from(sorted(calculator.parameter_names) * 3 + OTHER_NAMES))
        is_possible = name in form and draw(st.integers(0, 2))
        value = draw(st.sampled_from(possible_values(form[name])) if is_possible else odd)
        places = [place for place, pair in enumerate(pairs) if pair[0] == name]
        if places and draw(st.integers(0, 5)):
            for place in draw(st.lists(st.sampled_from(places), min_size=1, max_size=9)):
                pairs[place] = (name, value)
        else:
            pairs.append((name, value))
    return pairs


def refuse_constant(name):
    raise AssertionError(f"{name} in JSON")


def assert_sound(reply):
    assert reply.status_code < 500 or (reply.status_code, reply.request.path) == (501, "/oembed")
    assert "Set-Cookie" not in reply.headers
    if reply.mimetype == "application/json":
        json.loads(reply.text, parse_constant=refuse_constant)
    elif reply.mimetype == "text/csv":
        cells = [cell for row in csv.reader(io.StringIO(reply.text)) for cell in row]
        assert not [cell for cell in cells if re.match(r"\s*([=+@]|-(?![0-9.]+$))", cell) or cell in ("nan", "inf")]
    elif reply.mimetype == "text/html":
        assert "<img" not in reply.text
        assert reply.status_code != 200 or not re.search(r"[>\s−+](nan|inf|None)[<\s.,](?!/option)", reply.text)


@pytest.mark.parametrize("route", ROUTES)
@settings(max_examples=40)
@given(data=st.data())
def test_no_combination_breaks_a_route(client, route, data):
    own = BY_SLUG.get(route.rsplit("/", 1)[1].split(".")[0])
    calculator = own or data.draw(st.sampled_from(CALCULATORS))
    pairs = [("calculator", calculator.slug), *data.draw(parameters(calculator))]
    assert_sound(client.get(f"{route}?{urlencode(pairs)}"))
    if "standings" in route or "import" in route:
        text = SWISS_EXAMPLE.replace("Alder", data.draw(st.sampled_from([MARKUP, "=1+1", "-2+3", "@a", "{{7*7}}"])))
        assert_sound(
            client.post(route, data={**{name: value for name, value in pairs if name != "event"}, "text": text})
        )
