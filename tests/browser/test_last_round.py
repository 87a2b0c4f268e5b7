import pytest
from playwright.sync_api import expect

from tests.browser.test_calculators import assert_usable
from tests.calculators.test_last_round import PAIRINGS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "no-scripts"])
@pytest.mark.parametrize("start", ["/last-round", "/standings", "/embed/last-round"])
def test_a_paste_and_two_taps_reach_the_verdict(open_page, start, has_scripts):
    page = open_page(start, width=320, java_script_enabled=has_scripts)
    page.fill("#text", PAIRINGS)
    page.press("#form .primary", "Enter")
    page.get_by_role("button", name="Birch").click()
    expect(page.locator("#answer .figure")).to_have_text("A win gives you at least a share of first place.")
    page.get_by_role("link", name="Hazel, Di wins").click()
    expect(page.locator("#answer .figure")).to_have_text("A win gives you first place.")
    if has_scripts:
        assert_usable(page)
