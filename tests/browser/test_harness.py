"""The browser tests' own tools do what the other tests rely on."""

import pytest
from playwright.sync_api import expect

from tests.browser.accessibility import assert_accessible
from tests.browser.windows import Window

pytestmark = pytest.mark.slow

STATE = "[history.length, localStorage.length, navigator.onLine, performance.getEntries()[0].transferSize > 0]"


def test_an_emptied_window_is_like_a_new_one(browser, site):
    window = Window(browser, site)
    page = window.page
    page.goto("/elo")
    when_new = page.evaluate(STATE)
    page.goto("/fide")
    page.evaluate("localStorage.setItem('left', 'behind')")
    page.route("**/elo", lambda route: route.abort())
    window.context.set_offline(True)
    assert window.empty()
    page.goto("/elo")
    assert page.evaluate(STATE) == when_new
    window.context.close()


def test_axe_finds_a_fault_that_comes_with_a_change_of_scheme(open_page):
    page = open_page("/elo")
    page.evaluate("document.querySelector('h1').style.color = '#222'")
    assert_accessible(page)
    page.emulate_media(color_scheme="dark")
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible(page)


def test_a_window_without_scripts_runs_none(open_page):
    for has_scripts in (True, False):
        page = open_page("/elo?rating=1500&opponent=1600", java_script_enabled=has_scripts)
        page.click("#share-fold > summary")
        expect(page.locator("[data-copy=share]")).to_be_visible(visible=has_scripts)
