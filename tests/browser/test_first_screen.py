"""What a phone shows first, and how far it has to scroll."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_calculators import each_calculator

pytestmark = pytest.mark.slow

HEIGHT = "document.documentElement.scrollHeight"


def assert_first_screen(page):
    first_control = page.locator("#form :is(input:not([type=hidden]), textarea, select, summary):visible").first
    # A finished tournament has nothing left to enter.
    below = page.locator(".scorecard") if page.locator(".is-over").count() else first_control
    for part in (page.locator(".lede"), page.locator("#answer .figure"), below):
        expect(part).to_be_in_viewport(ratio=0.5)


@each_calculator
def test_a_phone_sees_a_sentence_a_figure_and_the_form(open_page, calculator):
    page = open_page(f"/{calculator.slug}", height=700)
    assert_first_screen(page)
    for example in calculator.examples:
        page.goto(f"/{calculator.slug}?{example.query}")
        assert_first_screen(page)
        assert page.evaluate(HEIGHT) <= 3200, example.label


@each_calculator
@pytest.mark.parametrize(("width", "is_open"), [(375, False), (1280, True)])
def test_the_prose_is_folded_on_a_phone_and_open_on_a_wide_screen(open_page, calculator, width, is_open):
    page = open_page(f"/{calculator.slug}?{calculator.examples[0].query}", width=width, java_script_enabled=False)
    expect(page.locator(".prose h2").first).to_be_visible()
    expect(page.locator(".prose :is(p, li)").first).to_be_visible(visible=is_open)


@pytest.mark.parametrize("home", ["/", "/de/", "/es/", "/fr/"])
def test_the_home_page_opens_with_a_calculator(open_page, home):
    page = open_page(home, height=700)
    assert_first_screen(page)


def test_gains_and_losses_differ_in_colour(open_page):
    page = open_page("/elo?rating=1500&opponent=1600")
    gain, _, loss = page.locator(".options strong span").evaluate_all(
        "all => all.map((each) => getComputedStyle(each).color)"
    )
    assert gain != loss
