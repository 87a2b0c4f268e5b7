"""What the script adds: the result follows the typing, and never nags."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

WIN = "/elo?rating=1500&opponent=1600&result=1&k=32"


def retype(page, name, text):
    """Type into a field and wait for the server's reply."""
    with page.expect_response(re.compile(f"{name}={text}&")) as reply:
        page.fill(f"#{name}", text)
    reply.value.finished()


def test_result_title_and_address_follow_the_typing_and_back_undoes_it(open_page):
    page = open_page(WIN)
    for opponent, figure in (("1700", "1524"), ("1500", "1516")):
        page.fill("#opponent", opponent)
        expect(page.locator(".figure")).to_contain_text(figure)
    expect(page).to_have_url(re.compile("opponent=1500&"))
    expect(page).to_have_title(re.compile("1516"))
    expect(page.locator("#opponent")).to_be_focused()
    expect(page.locator("#status")).to_contain_text("1516")
    page.go_back()
    expect(page.locator(".figure")).to_contain_text("1520")
    expect(page.locator("#opponent")).to_have_value("1600")


def test_an_error_waits_until_its_field_is_left_and_goes_when_mended(open_page):
    page = open_page(WIN)
    retype(page, "rating", "15")
    expect(page.locator("#answer")).to_have_attribute("data-stale", re.compile("check the form"))
    expect(page.locator(".error")).to_have_count(0)
    page.keyboard.press("Tab")
    expect(page.locator("#rating-error")).to_contain_text("too low")
    page.fill("#rating", "1500")
    expect(page.locator(".error, [data-stale], [aria-invalid]")).to_have_count(0)


def test_a_field_not_yet_reached_gets_no_error(open_page):
    page = open_page("/elo?blank=1")
    page.fill("#rating", "15")
    page.keyboard.press("Tab")
    expect(page.locator("#rating-error")).to_be_visible()
    expect(page.locator("#opponent-error, #faults")).to_have_count(0)


def test_a_slow_reply_does_not_overwrite_a_newer_one(open_page):
    page, held = open_page(WIN), []
    page.route(re.compile("opponent=1700"), lambda route: held.append(route))
    with page.expect_request(re.compile("opponent=1700")):
        page.fill("#opponent", "1700")
    page.fill("#opponent", "1500")
    expect(page.locator(".figure")).to_contain_text("1516")
    with page.expect_response(re.compile("opponent=1700")) as late:
        held[0].continue_()
    late.value.finished()
    page.wait_for_timeout(200)
    expect(page.locator(".figure")).to_contain_text("1516")


def test_the_field_stays_put_when_the_answer_above_it_grows(open_page):
    page = open_page("/tpr?opponents=1850+1920+1780+1880+1900&score=4")
    page.focus("#opponents")
    before = page.locator("#opponents").bounding_box()["y"]
    page.fill("#opponents", "1850 0 1780 1880")
    expect(page.locator("#answer .note")).to_have_count(1)
    assert page.locator("#opponents").bounding_box()["y"] == pytest.approx(before, abs=2)


@pytest.mark.parametrize("has_scripts", [True, False])
def test_steppers_presets_and_the_switch(open_page, has_scripts):
    page = open_page("/planner?rounds=9&played=6&score=4&target=6½", java_script_enabled=has_scripts)
    page.get_by_label("Target score: up").click()
    expect(page.locator(".sentence")).to_have_text("You need 3 points from your last 3 games.")
    page.goto(WIN)
    page.get_by_label("Set K-factor to 20").click()
    expect(page.locator(".sentence")).to_contain_text("1513 (+12.8)")
    page.goto("/tpr?opponents=1850+1920+1780+1880+1900&score=4")
    page.get_by_label("Their average").check()
    expect(page.locator("#opponents")).to_be_hidden()
    page.fill("#average", "2000")
    page.fill("#games", "8")
    page.keyboard.press("Enter")
    expect(page.locator(".figure")).to_have_text("2000")


def test_calculate_moves_to_the_error_summary(open_page):
    page = open_page("/elo?blank=1")
    page.click(".primary")
    expect(page.locator("#faults")).to_be_focused()
    expect(page.locator("#k")).to_be_in_viewport()
    page.get_by_role("link", name="Opponent’s rating").click()
    expect(page.locator("#opponent")).to_be_focused()


def test_copy_puts_the_link_on_the_clipboard(open_page, site):
    page = open_page(WIN, permissions=["clipboard-read", "clipboard-write"])
    page.click("#share-fold > summary")
    page.get_by_role("button", name="Copy").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == site + WIN


def test_a_link_tapped_straight_after_typing_takes_the_typing_along(open_page):
    page = open_page("/planner?rounds=9&played=5&score=4&target=7")
    page.fill("#target", "6")
    page.get_by_role("link", name="I won").dispatch_event("click")
    expect(page).to_have_url(re.compile("played=6&score=5&target=6"))


@pytest.mark.parametrize(
    ("query", "name", "text", "message"),
    [
        ("rounds=9&played=6&score=4&target=7", "played", "3", "nobody can score 4 points in 3 rounds"),
        ("rounds=7", "played", "9", "the event has 7 rounds"),
        ("played=9", "rounds", "7", "the event has 7 rounds"),
    ],
)
def test_a_clash_is_named_without_calculating_or_leaving_the_field(open_page, query, name, text, message):
    page = open_page(f"/planner?{query}")
    page.fill(f"#{name}", text)
    expect(page.locator(".error")).to_contain_text(message)


def test_a_mended_error_leaves_the_summary_at_once(open_page):
    page = open_page("/elo?rating=15oo&opponent=16000")
    page.fill("#rating", "1500")
    expect(page.locator("#faults li")).to_have_text([re.compile("16000")])
    page.fill("#opponent", "1600")
    expect(page.locator("#faults")).to_have_count(0)


def test_focus_survives_an_update(open_page):
    page = open_page(WIN)
    page.get_by_role("link", name="Draw").press("Enter")
    expect(page.locator(".figure")).to_contain_text("1504")
    expect(page.get_by_role("link", name="Draw")).to_be_focused()


def test_escape_closes_the_menu(open_page):
    page = open_page(WIN)
    expect(page.locator(".menu")).to_have_count(2)
    for menu in page.locator(".menu").all():
        menu.locator("summary").click()
        expect(menu.locator(".sheet-of-links")).to_be_visible()
        page.keyboard.press("Escape")
        expect(menu.locator(".sheet-of-links")).to_be_hidden()


def test_the_home_pages_calculator_works_in_place(open_page, site):
    page = open_page("/")
    page.fill("#rating", "1500")
    page.fill("#opponent", "1500")
    page.get_by_label("Win").check()
    expect(page.locator(".sentence")).to_contain_text("1516 (+16.0)")
    page.reload()
    expect(page.locator(".door")).to_have_count(3)
    expect(page.locator(".sentence")).to_contain_text("1516 (+16.0)")


def test_the_builders_swatch_follows_a_typed_colour(open_page):
    page = open_page("/embed")
    page.fill("#accent", "#c30")
    expect(page.locator("[data-picks]")).to_have_value("#cc3300")


def test_calculating_the_same_again_adds_no_history(open_page):
    page = open_page(WIN)
    before = page.evaluate("history.length")
    page.click(".primary")
    expect(page.locator("#answer")).to_be_focused()
    assert page.evaluate("history.length") == before


def test_a_lost_connection_is_admitted_and_the_answer_is_echoed_by_the_form(open_page):
    page = open_page("/tpr?opponents=1850+1920+1780+1880+1900&score=4")
    page.locator("#clear").scroll_into_view_if_needed()
    page.fill("#score", "3")
    expect(page.locator("#echo")).to_have_text("Scoring 3 out of 5 against an average of 1866 is a performance of 1938")
    expect(page.locator("#echo")).to_be_visible()
    clear = page.locator("#clear").bounding_box()
    assert page.locator("#echo").bounding_box()["y"] >= clear["y"] + clear["height"]
    page.context.set_offline(True)
    page.fill("#score", "2")
    expect(page.locator("#echo")).to_contain_text("did not answer")
