import pytest
from playwright.sync_api import expect

with_and_without_scripts = pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "no-scripts"])


@with_and_without_scripts
def test_rows_are_removed_and_added(open_page, has_scripts):
    page = open_page("/fide?rating=1800&opp=1800&res=0&opp=1800&res=1", java_script_enabled=has_scripts)
    page.get_by_label("Remove row 1").click()
    expect(page.locator(".figure")).to_have_text("1810 +10.0")
    page.click("#add-row")
    expect(page.get_by_label("Row 3: Opponent’s rating")).to_be_focused()
    page.keyboard.type("18x")
    page.keyboard.press("Enter")
    expect(page.locator("#opp-3-error")).to_contain_text("Row 3")


def test_typing_in_the_last_row_brings_another(open_page):
    page = open_page("/fide?rating=1800&opp=1800&res=1")
    page.fill("#opp-2", "1800")
    page.select_option("#res-2", "1")
    expect(page.locator("#opp-3")).to_have_value("")
    expect(page.locator(".figure")).to_have_text("1820 +20.0")


@with_and_without_scripts
def test_a_streak_is_built_with_buttons(open_page, has_scripts):
    page = open_page("/streak?rating=1500&results=1", java_script_enabled=has_scripts)
    for name, run in (("Loss", "WL"), ("Draw", "WLD"), ("Undo", "WL")):
        page.get_by_role("button", name=name).click()
        expect(page.locator("#results")).to_have_value(run)
    expect(page.locator("#answer .kicker")).to_have_text("Your rating after 2 games")
