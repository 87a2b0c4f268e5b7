import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow

with_and_without_scripts = pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "no-scripts"])


@with_and_without_scripts
def test_rows_are_removed_and_added(open_page, has_scripts):
    page = open_page("/fide?rating=1800&opp=1800&res=0&opp=1800&res=1", java_script_enabled=has_scripts)
    page.get_by_label("Remove row 1").click()
    expect(page.locator(".sentence")).to_contain_text("1810 (+10.0)")
    page.click("#add-row")
    expect(page.get_by_label("Row 3: Opponent’s rating")).to_be_focused()
    page.keyboard.type("18x")
    page.keyboard.press("Enter")
    expect(page.locator("#opp-3-error")).to_contain_text("Row 3")


def test_typing_in_the_last_row_brings_another(open_page):
    page = open_page("/fide?rating=1800&opp=1800&res=1")
    page.fill("#opp-2", "1800")
    page.get_by_role("button", name="Row 2: Win").click()
    expect(page.locator("#opp-3")).to_have_value("")
    expect(page.locator(".sentence")).to_contain_text("1820 (+20.0)")


@with_and_without_scripts
def test_a_streak_is_built_with_buttons(open_page, has_scripts):
    page = open_page("/streak?rating=1500&results=W", java_script_enabled=has_scripts)
    for name, run in (("Loss", "1 0"), ("Draw", "1 0 ½"), ("Undo", "1 0")):
        page.get_by_role("button", name=name).click()
        expect(page.locator("#results")).to_have_value(run)
    expect(page.locator("#answer")).to_contain_text("The score is 1 out of 2 ")
    expect(page.get_by_role("button", name="Win")).to_be_in_viewport(ratio=1)


@with_and_without_scripts
def test_a_result_is_one_tap_and_a_bye_one_step_further(open_page, has_scripts):
    page = open_page("/fide?rating=1800&opp=1800&res=&opp=1800&res=1", java_script_enabled=has_scripts)
    page.get_by_role("button", name="Row 1: Win").click()
    expect(page.locator(".sentence")).to_contain_text("1820 (+20.0)")
    expect(page.get_by_role("button", name="Row 1: Win")).to_be_in_viewport()
    page.select_option("#res-2", label="Half-point bye")
    expect(page.get_by_role("button", name="Row 2: Win")).to_be_hidden()
    page.click(".primary")
    expect(page.locator(".sentence")).to_contain_text("1810 (+10.0)")
    expect(page.locator(".figure")).to_be_in_viewport()


def test_a_double_tap_removes_one_row_and_it_can_be_restored(open_page):
    page = open_page("/fide?rating=1800&opp=1800&res=0&opp=1800&res=1&opp=1800&res=1")
    page.get_by_label("Remove row 1").dblclick()
    expect(page.locator(".sentence")).to_contain_text("1820 (+20.0)")
    page.get_by_role("button", name="Restore it").click()
    expect(page.locator(".sentence")).to_contain_text("1810 (+10.0)")
    expect(page.locator("#res-1")).to_have_value("0")


def test_unticking_a_column_takes_it_out_of_the_answer_and_ticking_puts_it_back(open_page):
    page = open_page("/fide?rating=1800&opp=1800&res=1&own=1400")
    page.uncheck("#reveal-own")
    expect(page.locator(".sentence")).to_contain_text("1810 (+10.0)")
    page.check("#reveal-own")
    expect(page.locator(".sentence")).to_contain_text("1818 (+18.4)")


def test_a_paste_keeps_what_has_just_been_typed(open_page):
    page = open_page("/fide")
    page.fill("#rating", "1800")
    page.fill("#k", "40")
    page.fill("#opp-1", "1800")
    page.get_by_role("button", name="Row 1: Win").click()
    page.get_by_text("Paste your games instead").click()
    page.fill("#text", "1800 win\n1800 win")
    page.locator("#paste button").click()
    expect(page.locator(".sentence")).to_contain_text("1840 (+40.0)")
