"""On every calculator the live form stays true: when it is unfinished, on a slow line, and with no line at all."""

import re
import time

import pytest
from playwright.sync_api import expect

from app.calculators import CALCULATORS

pytestmark = pytest.mark.slow

each_typed_calculator = pytest.mark.parametrize(
    "calculator", [each for each in CALCULATORS if not each.takes_uploads], ids=lambda each: each.slug
)
TEXT_FIELD = "#form :is(input[inputmode], textarea):visible"
# Every reply takes this long, without holding up the test.
SLOW_LINE = """const quickly = fetch;
window.fetch = (...request) => new Promise((wake) => setTimeout(wake, 400)).then(() => quickly(...request));"""
STALLED_LINE = "void (window.fetch = () => new Promise(() => {}))"
CLIPBOARD = ["clipboard-read", "clipboard-write"]


def result_address(calculator):
    return f"/{calculator.slug}?{calculator.examples[0].query}"


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def tap_twice(page, spot, pause):
    """The taps are stamped `pause` apart, as a finger's are, however late a busy machine delivers them."""
    devtools, start = page.context.new_cdp_session(page), time.time()
    for delay in (0, pause):
        page.wait_for_timeout(delay)
        tap = {"x": spot[0], "y": spot[1], "button": "left", "clickCount": 1, "timestamp": start + delay / 1000}
        for kind in ("mousePressed", "mouseReleased"):
            devtools.send("Input.dispatchMouseEvent", {"type": kind, **tap})
    devtools.detach()


@each_typed_calculator
@pytest.mark.parametrize("prefix", ["", "/embed"])
def test_a_reload_keeps_an_unfinished_and_wrong_form(open_page, calculator, prefix):
    page = open_page(f"{prefix}/{calculator.slug}")
    page.context.set_offline(True)
    page.locator(TEXT_FIELD).first.fill("15oo")
    page.context.set_offline(False)
    if prefix:
        assert "15oo" in page.get_attribute("#full-page", "href")
    page.reload()
    expect(page.locator(TEXT_FIELD).first).to_have_value("15oo")
    expect(page.locator("#faults li").filter(has_text="15oo")).to_have_count(1)


@each_typed_calculator
@pytest.mark.parametrize("start", ["example", "result"])
def test_the_form_stays_put_while_the_answer_above_it_changes(open_page, calculator, start):
    page = open_page(result_address(calculator) if start == "result" else f"/{calculator.slug}", height=700)
    field = page.locator(TEXT_FIELD).first
    field.click()
    before = field.bounding_box()["y"]
    field.fill("x")
    expect(page.locator("#answer.empty, #answer[data-stale*=form]")).to_be_attached()
    assert field.bounding_box()["y"] == pytest.approx(before, abs=1)


@each_typed_calculator
def test_on_a_stalled_line_the_old_answer_is_marked_and_its_link_is_not_copied(open_page, calculator):
    page = open_page(result_address(calculator), is_new=True, permissions=CLIPBOARD)
    page.evaluate("navigator.clipboard.writeText('untouched')")
    page.clock.install()
    page.evaluate(STALLED_LINE)
    page.click("#share-fold > summary")
    page.locator(TEXT_FIELD).first.fill("1000")
    page.get_by_role("button", name="Copy").dispatch_event("click")
    page.clock.run_for(900)
    assert page.get_attribute("#answer", "data-stale").startswith("Not updated")
    assert page.evaluate("navigator.clipboard.readText()") == "untouched"


@pytest.mark.parametrize(("address", "field"), [("/elo", "share"), ("/embed", "frame")])
def test_copy_straight_after_typing_takes_the_new_figures(open_page, address, field):
    page = open_page(f"{address}?rating=1500&opponent=1600", permissions=CLIPBOARD)
    page.evaluate(f"() => {{ {SLOW_LINE} }}")
    page.fill("#rating", "1777")
    page.locator(f"[data-copy={field}]").dispatch_event("click")
    expect(page.locator(f"[data-copy={field}]")).to_have_text("Copied")
    assert "1777" in page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize(("query", "games"), [("", 5), ("?rating=1500", 5), ("?rating=1500&results=1+½", 7)])
def test_no_tap_is_lost_on_a_slow_line(open_page, query, games):
    page = open_page(f"/streak{query}", height=700)
    page.evaluate(f"() => {{ {SLOW_LINE} }}")
    spot = middle(page.get_by_role("button", name="Win"))
    for pause in (100, 350, 500, 800, 0):
        page.mouse.click(*spot)
        page.wait_for_timeout(pause)
    page.fill("#rating", "1600")
    expect(page.locator("#answer")).to_contain_text(f"out of {games} against players rated 1600")


@pytest.mark.parametrize(("line", "pause"), [("", 150), (SLOW_LINE, 150), (SLOW_LINE.replace("400", "1500"), 700)])
def test_a_double_tap_on_i_won_acts_once(open_page, line, pause):
    page = open_page("/planner?rounds=9&played=4&score=2.5&target=6")
    page.evaluate(f"() => {{ {line} }}")
    spot = middle(page.get_by_role("link", name="I won"))
    tap_twice(page, spot, pause)
    expect(page.locator("#answer")).to_contain_text("When round 6 is over")
    page.wait_for_timeout(300)
    expect(page).to_have_url(re.compile("played=5&score=3.5"))
    page.go_back()
    expect(page.locator("#played")).to_have_value("4")


@each_typed_calculator
def test_without_scripts_calculate_brings_the_answer_into_view(open_page, calculator):
    page = open_page(result_address(calculator), java_script_enabled=False)
    for _ in ("a new address", "the same address again"):
        page.click(".primary")
        expect(page.locator("#answer .figure")).to_be_in_viewport()
