"""What a phone shows first, and what stays in view on a wide screen."""

import pytest
from playwright.sync_api import expect

from app.calculators import BY_SLUG, CALCULATORS
from tests import made_up
from tests.browser.test_calculators import each_calculator

pytestmark = pytest.mark.slow

FIELDS = "main :is(input:not([type=hidden]), textarea, select):visible"
# The controls whose text is wider than the room that they have for it.
CLIPPED = """() => {
  for (const fold of document.querySelectorAll("main details")) fold.open = true;
  const pen = document.createElement("canvas").getContext("2d");
  const isTooWide = (select) => {
    const style = getComputedStyle(select);
    pen.font = `${style.fontSize} ${style.fontFamily}`;
    const room = select.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    return style.color !== "rgba(0, 0, 0, 0)" && pen.measureText(select.selectedOptions[0].text).width > room;
  };
  const shown = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  return [
    ...shown("main select:not(.first-rows *)").filter(isTooWide).map((each) => each.selectedOptions[0].text),
    ...shown("button:not(.unseen), .games-head span, .choices span, .which-rating > *, .views > *")
      .filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent),
  ];
}"""


def top(page, selector):
    return page.locator(selector).first.bounding_box()["y"]


@pytest.mark.parametrize("path", ["", *(each.slug for each in CALCULATORS)])
def test_an_empty_page_opens_on_its_form(open_page, path):
    page = open_page(f"/{path}")
    assert top(page, FIELDS) <= 360
    expect(page.get_by_role("link", name="Try an example")).to_be_in_viewport()


@each_calculator
def test_a_results_link_opens_on_its_answer(open_page, calculator):
    page = open_page(f"/{calculator.slug}")
    for example in calculator.examples:
        page.goto(f"/{calculator.slug}?{example.query}")
        expect(page.locator("#answer .sentence")).to_be_in_viewport(ratio=1)
        if page.locator("#table").count():
            assert top(page, "#table tbody tr") <= 480, example.label


@each_calculator
def test_the_explanation_is_open_on_a_phone(open_page, calculator):
    page = open_page(f"/{calculator.slug}", java_script_enabled=False)
    expect(page.locator(".prose :is(p, li)").first).to_be_visible()


def test_on_a_wide_screen_the_form_stays_beside_the_result(open_page):
    page = open_page(f"/elo?{BY_SLUG['elo'].examples[0].query}", width=1280, height=800)
    page.locator(".prose h2").first.scroll_into_view_if_needed()
    expect(page.locator("#rating")).to_be_in_viewport()


def test_correcting_an_error_leaves_no_hole(open_page):
    page = open_page("/elo?rating=x&opponent=1600&result=1")
    before = top(page, "#form"), top(page, "#rating")
    page.fill("#rating", "1500")
    expect(page.locator("#faults")).to_have_count(0)
    assert (top(page, "#form"), top(page, "#rating")) == before


def test_the_chosen_preset_follows_the_field(open_page):
    page = open_page("/elo")
    expect(page.locator("[aria-pressed=true]")).to_have_text("32")
    page.fill("#k", "20")
    expect(page.locator("[aria-pressed=true]")).to_have_text("20")


@pytest.mark.parametrize("prefix", ["", "/de", "/es", "/fr"])
def test_nothing_is_clipped_at_320_pixels(open_page, prefix):
    results = ("1", "forfeit-win", "forfeit-loss", "bye", "half-bye", "zero-bye")
    rows = "".join(f"&opp=&res={result}" for result in results)
    page = open_page(f"{prefix}/", width=320)
    for slug in ("fide", "norm", "glicko", "tiebreaks", "planner", "lichess", "dwz", "us-chess", "tournament"):
        page.goto(f"{prefix}/{slug}?blank=1{rows}")
        assert page.evaluate(CLIPPED) == [], slug
    page.goto(f"{prefix}/standings?{BY_SLUG['standings'].examples[0].query}")
    assert page.evaluate(CLIPPED) == []


def test_a_grid_of_56_players_fits_across_a_printed_page(open_page, send):
    grid = made_up.swiss_grid(56, 4)
    address = send("/standings.json", grid, view="crosstable").json["url"].removeprefix("http://localhost")
    # A4 on its side, less the margins.
    page = open_page(address, width=1060)
    page.emulate_media(media="print")
    assert page.locator(".grid.large").bounding_box()["width"] <= 1060


def test_gains_and_losses_differ_in_colour(open_page):
    page = open_page("/elo?rating=1500&opponent=1600")
    gain, _, loss = page.locator(".options strong span").evaluate_all(
        "all => all.map((each) => getComputedStyle(each).color)"
    )
    assert gain != loss
