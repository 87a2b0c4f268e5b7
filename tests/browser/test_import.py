import pytest
from playwright.sync_api import expect

from app.calculators.standings import SWISS_EXAMPLE

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "no-scripts"])
def test_from_a_paste_to_a_bookmarked_result(open_page, has_scripts):
    page = open_page("/", java_script_enabled=has_scripts)
    page.fill("#text", "1850 1\n1920 2 1")
    page.get_by_role("button", name="Read my games").click()
    expect(page.locator("#text-error")).to_contain_text("line 2")
    page.fill("#text", SWISS_EXAMPLE)
    page.get_by_role("button", name="Read my games").click()
    page.get_by_label("Which player are you?").select_option(label="Cedar")
    page.get_by_role("button", name="Show my games").click()
    # Table 8.1.2 against 1580, 1980, 1710 and 1925: 20 × (.16 + .15 + .29 + .08).
    expect(page.locator(".tally")).to_contain_text("1884 +13.6")
    expect(page.locator("#answer")).to_contain_text("These are the games of Cedar.")
    expect(open_page(page.url).locator(".tally")).to_contain_text("1884 +13.6")
