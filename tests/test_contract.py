"""What every calculator owes its visitors, in all four views. A new calculator is tested here unasked."""

import csv
import io
from functools import cache
from urllib.parse import urlencode, urlsplit

import pytest

from app.calculators import BY_SLUG, CALCULATORS
from tests.pages import parse, submitted

MARKUP = '"><img src=x onerror=alert(1)>'
ODD_VALUES = [
    *(
        "",
        " ",
        "0",
        "-1",
        "1",
        "100",
        "4000",
        "4001",
        "0.5",
        "½",
        "1e400",
        "1e-999999999",
        "nan",
        "sNaN",
        "inf",
    ),
    *(
        "9" * 400,
        "1,500",
        "٣",
        "²",
        "1_000",
        "\x00",
        "\r\n",
        "💥",
        "unrated",
        "=1+1",
        "{{7*7}}",
        "1/0",
        MARKUP,
    ),
]

each_calculator = pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.slug)
each_example = pytest.mark.parametrize(
    ("calculator", "example"),
    [
        pytest.param(calculator, example, id=f"{calculator.slug}-{number}")
        for calculator in CALCULATORS
        for number, example in enumerate(calculator.examples)
    ],
)


def views(client, slug, query):
    paths = (f"/{slug}", f"/embed/{slug}", f"/{slug}.json", f"/{slug}.csv")
    return [client.get(f"{path}?{query}") for path in paths]


def with_value(example, name, value):
    """The example's query with the first value of `name` replaced."""
    args = example.args
    args.setlist(name, [value, *args.getlist(name)[1:]])
    return urlencode(list(args.items(multi=True)))


@each_example
def test_an_example_works_in_every_view(client, calculator, example):
    page, embed, json, table = replies = views(client, calculator.slug, example.query)
    assert [reply.status_code for reply in replies] == [200] * 4
    assert not any("Set-Cookie" in reply.headers for reply in replies)
    assert json.headers["Access-Control-Allow-Origin"] == "*"
    page, embed = parse(page), parse(embed)
    figure = page.select_one("#answer .figure").get_text()
    assert figure == embed.select_one("#answer .figure").get_text()
    assert page.select(".prose h2")
    assert not page.select("main a[href*='.json']")
    assert not embed.select("nav, .prose")
    assert page.select_one("#share")["value"] == json.json["url"]
    assert page.title.string.startswith(page.select_one("[property='og:title']")["content"] + f" · {calculator.name}")
    header, *rows = csv.reader(io.StringIO(table.text))
    assert rows
    assert {len(row) for row in rows} == {len(header)}


@each_example
def test_the_share_link_and_the_form_give_the_same_result(client, calculator, example):
    path = f"/{calculator.slug}"
    first = client.get(f"{path}.json?{example.query}&utm_source=club&fbclid=1").json
    assert "utm_source" not in first["url"]
    assert client.get(f"{path}.json?{urlsplit(first['url']).query}").json == first
    form = parse(client.get(f"{path}?{example.query}")).select_one("#form")
    assert client.get(f"{path}.json?{urlencode(submitted(form))}").json == first


@cache
def status_of(client, address):
    """Most links are on many pages."""
    return client.get(address).status_code


@pytest.mark.slow
@each_example
def test_every_link_on_a_result_page_opens(client, calculator, example):
    page = parse(client.get(f"/{calculator.slug}?{example.query}"))
    addresses = {each["href"] for each in page.select("[href^='/']")}
    assert dict.fromkeys(addresses, 200) == {each: status_of(client, each) for each in addresses}
    ids = [each["id"] for each in page.select("[id]")]
    assert len(ids) == len(set(ids))


@each_calculator
def test_no_parameters_give_an_empty_form_that_offers_an_example(client, calculator):
    replies = views(client, calculator.slug, "utm_source=club")
    assert [reply.status_code for reply in replies] == [200, 200, 400, 400]
    for reply in replies[:2]:
        page, blank = parse(reply), parse(client.get(f"{reply.request.path}?blank=1"))
        controls = "#form [name]:not([type=hidden])"
        assert page.select(controls) == blank.select(controls)
        assert not page.select("[placeholder], .error")
        assert not page.select(".figure")
        assert not blank.select(".figure, .error")
        assert page.select_one("#story").get_text().startswith(str(calculator.examples[0].story))
        assert parse(client.get(page.find("a", string="Try an example")["href"])).select_one(".figure")


@each_example
def test_an_answer_begins_with_a_sentence_that_holds_its_figure(client, calculator, example):
    answer = parse(client.get(f"/{calculator.slug}?{example.query}")).select_one("#answer")
    sentence = answer.select_one(":is(h2, p):not(.event-name)")
    assert sentence.get_text().endswith(".")
    assert len(sentence.get_text().split()) > 3
    assert answer.select_one(".figure") in (sentence, *sentence.descendants)


@each_calculator
def test_an_empty_form_is_refused_with_linked_errors(client, calculator):
    blank = parse(client.get(f"/{calculator.slug}?blank=1")).select_one("#form")
    replies = views(client, calculator.slug, urlencode(submitted(blank)))
    assert [reply.status_code for reply in replies] == [400] * 4
    page = parse(replies[0])
    targets = [each["href"] for each in page.select("#faults a")]
    assert targets
    assert all(page.select_one(target) for target in targets)


@each_calculator
def test_a_link_with_some_parameters_absent_is_a_form_without_errors(client, calculator):
    args = calculator.examples[0].args
    for name in list(args):
        if name in calculator.form(formdata=None) and len(args.getlist(name)) == 1:
            query = urlencode([pair for pair in args.items(multi=True) if pair[0] != name])
            reply = client.get(f"/{calculator.slug}?{query}")
            assert reply.status_code == 200, name


def one_field_of_each_kind():
    kinds = {}
    for calculator in CALCULATORS:
        for field in calculator.form():
            kinds.setdefault((type(field), type(getattr(field, "cell", None))), (calculator, field.name))
    return [*kinds.values(), (BY_SLUG["tournament"], "press")]


@pytest.mark.parametrize(("calculator", "name"), one_field_of_each_kind(), ids=lambda each: getattr(each, "slug", each))
def test_odd_values_get_an_answer_or_a_refusal(client, calculator, name):
    for value in ODD_VALUES:
        query = with_value(calculator.examples[0], name, value)
        page, json = client.get(f"/{calculator.slug}?{query}"), client.get(f"/{calculator.slug}.json?{query}")
        assert (page.status_code, json.status_code) in ((200, 200), (400, 400), (200, 400)), value
        assert "<img" not in page.text
        if json.status_code == 400:
            assert set(json.json["errors"]) <= calculator.parameter_names


@each_calculator
def test_a_wrong_value_is_named_and_kept(client, calculator):
    for name in calculator.parameter_names - {"asked"}:
        # Any short text is a name.
        wrong = (
            MARKUP * 9
            if name in ("heading", "name", "new_name", "white", "black", "rename", "player", "among")
            else MARKUP
        )
        wrong = MARKUP * 200 if name == "only" else wrong
        page, _, json, _ = views(client, calculator.slug, with_value(calculator.examples[0], name, wrong))
        assert page.status_code == 400, name
        assert name in json.json["errors"]
        # A browser cannot be handed back a file, and a broken token is not something that anyone typed.
        assert name in ("file", "encoding", "event") or (name, wrong) in submitted(parse(page).select_one("#form"))
