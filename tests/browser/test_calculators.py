"""Every calculator in a real browser. A new calculator is tested here unasked."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from werkzeug.datastructures import MultiDict

from app.calculators import CALCULATORS
from app.calculators.standings import SWISS_EXAMPLE
from tests.browser.accessibility import assert_accessible
from tests.browser.keyboard import fill_in
from tests.pages import words

pytestmark = pytest.mark.slow

each_calculator = pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.slug)


def assert_usable(page):
    assert page.evaluate("document.documentElement.scrollWidth - innerWidth") <= 0, page.url
    assert_accessible(page)


@each_calculator
@pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "no-scripts"])
def test_fill_in_by_keyboard_and_reopen_from_the_link(open_page, client, calculator, has_scripts):
    example = calculator.examples[0]
    figure = words(client, f"/{calculator.slug}?{example.query}", "#answer .figure")
    page = open_page(f"/{calculator.slug}?blank=1", java_script_enabled=has_scripts)
    is_pasted = calculator.slug in ("standings", "club-ratings")
    typed = MultiDict({"text": SWISS_EXAMPLE}) if is_pasted else example.args.copy()
    player = typed.pop("player", None)
    fill_in(page, typed)
    if player:
        page.locator(f".names [value='{player}']").press("Enter")
    expect(page.locator("#answer .figure")).to_have_text(figure)
    expect(page.locator("#answer .figure")).to_be_in_viewport()
    expect(page.locator("#story")).to_have_count(0)
    if not calculator.takes_uploads:
        link = urlsplit(client.get(f"/{calculator.slug}.json?{example.query}").json["url"])
        expect(page.locator("#share")).to_have_value(
            urlsplit(page.url)._replace(query=link.query, fragment="").geturl()
        )
    reopened = open_page(page.locator("#share").input_value(), java_script_enabled=has_scripts)
    expect(reopened.locator("#answer .figure")).to_have_text(figure)


@each_calculator
@pytest.mark.parametrize("state", ["first", "result", "error"])
def test_first_result_and_error_pages_pass_axe_and_fit_320_pixels(open_page, calculator, state):
    wrong = "&".join(f"{name}={'x' * 60}" for name in calculator.parameter_names)
    query = {"first": "", "result": f"?{calculator.examples[-1].query}", "error": f"?{wrong}"}[state]
    page = open_page(f"/{calculator.slug}{query}", width=320)
    if query:
        page.evaluate("document.querySelectorAll('main details').forEach((fold) => { fold.open = true; })")
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert_usable(page)


@pytest.mark.parametrize(
    "address", ["/", "/nothing-here", "/import", "/embed/import", "/embed?rating=1500&opponent=1600", "/embed?accent=x"]
)
@pytest.mark.parametrize(("scheme", "width"), [("light", 320), ("dark", 1280)])
def test_the_other_pages_pass_axe(open_page, address, scheme, width):
    assert_usable(open_page(address, width=width, color_scheme=scheme))
