import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_calculators import assert_usable

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "no-scripts"])
def test_a_secretary_keeps_the_list_for_three_weeks(open_page, has_scripts):
    page = open_page("/club-ratings", width=320, java_script_enabled=has_scripts)
    page.fill("#text", "Ann Lee - Ben Roe 1-0")
    page.fill("#heading", "Riverside")
    page.press(".primary", "Enter")
    expect(page.locator("#table h2")).to_have_text("Riverside")

    page.goto(page.input_value("#share"))
    page.click("summary:has-text('Add games')")
    page.fill("#text", "Anne Lee - Ben Roe 1-0")
    page.press(".primary", "Enter")
    page.get_by_label("“Anne Lee” should be “Ann Lee”").check()
    if has_scripts:
        assert_usable(page)
    page.press("#reread button", "Enter")
    expect(page.locator("#table tbody tr")).to_have_text([re.compile("Ann Lee1531.*2–0–0"), re.compile("Ben Roe1469")])

    page.click("summary:has-text('Enter one game')")
    for name, value in (("white", "Ben Roe"), ("black", "Ann Lee"), ("result", "1")):
        page.select_option(f"#{name}", value)
    page.press(".primary", "Enter")
    expect(page.locator("#games tbody")).to_contain_text("Ben Roe 1469.5 → 1488.3")
    if has_scripts:
        expect(page).to_have_url(page.input_value("#share"))

    page.emulate_media(media="print")
    expect(page.locator("#table")).to_be_visible()
    expect(page.locator("#form")).to_be_hidden()


def test_the_latest_list_is_kept_on_the_device_under_its_heading(open_page):
    page = open_page("/club-ratings")
    page.fill("#text", "Ann Lee - Ben Roe 1-0")
    page.fill("#heading", "Riverside & Co")
    page.press(".primary", "Enter")
    page.get_by_label("Keep on this device").check()
    for start, record in (("/", "2–0–0"), ("/club-ratings", "3–0–0")):
        page.goto(start)
        page.get_by_role("link", name="Resume Riverside & Co").click()
        page.click("summary:has-text('Add games')")
        page.fill("#text", "Ann Lee - Ben Roe 1-0")
        page.press(".primary", "Enter")
        expect(page.locator("#table tbody tr").first).to_contain_text(record)
