import re

import pytest
from playwright.sync_api import expect

from app.calculators import BY_SLUG, CALCULATORS
from app.i18n.languages import LANGUAGES

pytestmark = pytest.mark.slow

_REPORT = f"/standings?{BY_SLUG['standings'].examples[0].query}&prizes=100+60&view="
PAGES = (
    *("/", "/about", "/import", "/embed", "/fide?rating=x&opp=y&res=bye", "/tournament?rating=0&rounds=7"),
    *(f"/{each.slug}?{each.examples[0].query}" for each in CALCULATORS),
    *(_REPORT + view for view in ("crosstable", "ratings", "prizes")),
)

# With every fold open: what sticks out of the page or of its own box, and words that are broken for want of room.
MISFITS = """() => {
  for (const fold of document.querySelectorAll("main details")) fold.open = true;
  const found = document.documentElement.scrollWidth > innerWidth ? ["the page"] : [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const node = texts.currentNode, parent = node.parentElement;
    if (!node.data.trim() || parent.closest(".unseen, .skip, option, textarea") || !parent.checkVisibility()) continue;
    const holder = parent.closest("svg, button, .options li, .choices span, .field, .wide table, .card, body");
    const box = holder.getBoundingClientRect();
    for (const word of node.data.matchAll(/\\p{L}{3,}/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      const [first, second] = range.getClientRects();
      const isOutside = first && (first.right > box.right + 1 || first.left < box.left - 1);
      if (isOutside || second?.top > first?.top + 2) found.push(word[0]);
    }
  }
  return found;
}"""


@pytest.mark.parametrize("prefix", [each.prefix for each in LANGUAGES[1:]])
def test_nothing_overflows_on_a_phone(open_page, prefix):
    page, misfits = open_page(f"{prefix}/"), {}
    for address in PAGES:
        page.goto(prefix + address)
        for width in (320, 375):
            page.set_viewport_size({"width": width, "height": 700})
            if found := page.evaluate(MISFITS):
                misfits[address[:20], width] = sorted(set(found))
    assert misfits == {}


def test_a_word_that_does_not_fit_would_be_found(open_page):
    page = open_page("/de/elo", width=320)
    page.locator("label[for=rating]").evaluate("label => label.textContent = 'Wertungszahlberechnungsgrundlage'")
    assert page.evaluate(MISFITS) == ["Wertungszahlberechnungsgrundlage"]


@pytest.mark.parametrize("prefix", [each.prefix for each in LANGUAGES])
def test_the_masthead_is_one_line_on_a_narrow_desktop(open_page, prefix):
    page = open_page(f"{prefix}/elo", width=835)
    for width in (835, 1000):
        page.set_viewport_size({"width": width, "height": 700})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        assert page.locator(".masthead").bounding_box()["height"] < 60


def test_a_live_result_stays_in_its_language_and_the_switcher_follows_it(open_page):
    page = open_page("/de/planner?rounds=9&played=4&score=2&target=6")
    page.click("[value='score:up']")
    expect(page.locator("#score")).to_have_value("2,5")
    expect(page.locator("#answer .sentence")).to_contain_text(re.compile("3½.* 5 |5 .*3½"))
    assert "/de/planner?" in page.url
    page.click(".languages summary")
    page.click(".languages [hreflang=fr]")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("#answer .sentence")).to_contain_text(re.compile("3½.* 5 |5 .*3½"))


def test_the_script_speaks_the_pages_language(open_page):
    page = open_page("/de/elo?rating=1500&opponent=1600")
    page.fill("#rating", "15oo")
    expected = LANGUAGES[1].translations.gettext("Not updated: check the form")
    assert "Not updated" not in expected
    expect(page.locator("#answer")).to_have_attribute("data-stale", expected)


def test_a_tap_after_a_run_in_the_pages_own_letters_adds_a_draw(open_page):
    page = open_page("/fr/streak?rating=1500&results=VND")
    page.click("#form [value='results:½']")
    expect(page.locator("#results")).to_have_value("1 ½ 0 ½")


def test_a_kept_tournament_carries_on_in_another_language(open_page):
    page = open_page("/tournament?rating=1800&rounds=5")
    page.check("#keep input")
    page.click(".languages summary")
    page.click(".languages [hreflang=de]")
    expect(page.locator("#keep input")).to_be_checked()
    page.goto("/es/tournament")
    assert page.locator("#kept a").get_attribute("href").startswith("/de/tournament?")
