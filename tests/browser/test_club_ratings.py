import re
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.folds import open_the_form
from tests.browser.test_calculators import assert_usable
from tests.file_host import hosting_files
from tests.made_up_club import season, sheet
from tests.serving import free_port, serving

pytestmark = pytest.mark.slow

MEMBERS = ["Ann Lee", "Ben Roe", "Cyril Ward", "Dinah Moss"]
NEWCOMER, LEAVER, MISSPELT = "Edith Fox", "Dinah Moss", "Anne Lee"
RESULT_VALUES = {"1-0": "1", "1/2-1/2": "0.5", "0-1": "0"}


def twenty_weeks():
    """Two games a week. One member leaves after week 10, and another joins then."""
    weeks = []
    for week in range(20):
        day = str(date(2026, 9, 1) + timedelta(weeks=week))
        members = MEMBERS if week < 10 else [*MEMBERS[:-1], NEWCOMER]
        weeks.append([(day, *game[1:]) for game in season(members, 2, seed=week)])
    weeks[2][0] = (weeks[2][0][0], "Ann Lee", "Ben Roe", "1-0")
    weeks[5][0] = (weeks[5][0][0], "Ann Lee", "Cyril Ward", "0-1")
    return weeks


def as_first_entered(weeks):
    """Week 3 has a wrong result, and week 6 a misspelt name."""
    weeks = [list(games) for games in weeks]
    weeks[2][0] = (*weeks[2][0][:3], "0-1")
    weeks[5][0] = (weeks[5][0][0], MISSPELT, *weeks[5][0][2:])
    return weeks


def right_table(send, weeks):
    players = send("/club-ratings.json", sheet([game for games in weeks for game in games])).json["result"]["players"]
    return {each["name"]: str(round(each["rating"])) for each in players}


def shown_table(page):
    rows = page.locator("#table tbody tr").all()
    return {row.locator("th a").inner_text(): row.locator("b").inner_text() for row in rows}


def type_evening(page, games):
    open_the_form(page)
    if not page.locator("#white-1").is_visible():
        page.get_by_text("Type in an evening’s games").click()
    page.fill("#date", games[0][0])
    for row, (_day, white, black, result) in enumerate(games, 1):
        page.fill(f"#white-{row}", white)
        page.fill(f"#black-{row}", black)
        page.select_option(f"#result-{row}", RESULT_VALUES[result])


def update(page, press):
    """Press something, and wait for the new link."""
    before = page.input_value("#share") if page.locator("#share").count() else ""
    press()
    expect(page.locator("#share")).not_to_have_value(before)


@pytest.mark.parametrize("has_scripts", [True, False], ids=["scripts", "no-scripts"])
def test_a_season_kept_in_the_link(open_page, send, has_scripts):
    page = open_page("/club-ratings", width=320, java_script_enabled=has_scripts)
    page.fill("#heading", "Riverside")
    for week, games in enumerate(as_first_entered(twenty_weeks()), 1):
        type_evening(page, games)
        update(page, lambda: page.press("#form .primary", "Enter"))
        if week == 6:
            page.get_by_label(f"“{MISSPELT}” should be “Ann Lee”").check()
            if has_scripts:
                assert_usable(page)
            update(page, page.get_by_role("button", name="Merge, and rate again").click)
        if week == 8:
            page.get_by_label("Change game 5", exact=True).click()
            update(page, page.locator("[name=correct][value='5:1']").click)
        if week == 11:
            open_the_form(page)
            page.get_by_text("Rename or remove a member").click()
            page.select_option("#remove", LEAVER)
            update(page, lambda: page.press("#form .primary", "Enter"))
        page.goto(page.input_value("#share"))
    expected = right_table(send, twenty_weeks())
    del expected[LEAVER]
    assert shown_table(page) == expected

    page.emulate_media(media="print")
    expect(page.get_by_role("heading", name="Riverside", exact=True)).to_be_visible()
    expect(page.locator("#form")).to_be_hidden()


def test_a_season_that_follows_a_sheet_is_embedded_once(open_page, send):
    port, right = free_port(), twenty_weeks()
    with hosting_files() as host:
        settings = {"HALFPOINT_SOURCES": f"{host.address}/", "HALFPOINT_SOURCE_SECONDS": "0"}
        host.files["/games.tsv"] = sheet(right[0])
        with serving(port, environment=settings):
            page = open_page(f"http://127.0.0.1:{port}/club-ratings")
            page.fill("#source", f"{host.address}/games.tsv")
            page.get_by_role("button", name="Show the table").click()
            page.get_by_role("link", name="Put this table on your club’s site").click()
            page.get_by_label("Where is your site?").select_option("wordpress")
            visitor = open_page(page.input_value("#wordpress"), java_script_enabled=False)
            for week in range(1, 21):
                # The secretary puts both slips right in the sheet, in week 8.
                weeks = (as_first_entered(right) if week < 8 else right)[:week]
                host.files["/games.tsv"] = sheet([game for games in weeks for game in games])
                visitor.reload()
                assert shown_table(visitor) == right_table(send, weeks)
            expect(visitor.locator("#runs-to")).to_contain_text("12 January 2027")
            expect(visitor.locator("form, button")).to_have_count(0)


def test_an_evening_that_was_sent_while_the_network_was_down_is_not_lost(open_page):
    page = open_page("/club-ratings?text=Ann Lee - Ben Roe 1-0")
    type_evening(page, [("2026-09-08", "Ben Roe", "Ann Lee", "1-0")])
    page.context.set_offline(True)
    page.press("#form .primary", "Enter")
    expect(page.locator("#answer")).to_have_attribute("data-stale", re.compile("."))
    expect(page.locator("#white-1")).to_have_value("Ben Roe")
    update(page, lambda: page.context.set_offline(False))
    type_evening(page, [("2026-09-08", "Ann Lee", "Ben Roe", "1/2-1/2")])
    update(page, lambda: page.press("#form .primary", "Enter"))
    expect(page.locator("#table tbody tr")).to_contain_text(["1–1–1", "1–1–1"])


def test_the_latest_list_is_kept_on_the_device_under_its_heading(open_page):
    page = open_page("/club-ratings")
    page.fill("#text", "Ann Lee - Ben Roe 1-0")
    page.fill("#heading", "Riverside & Co")
    page.press("#form .primary", "Enter")
    page.get_by_label("Keep on this device").check()
    for start, record in (("/", "2–0–0"), ("/club-ratings", "3–0–0")):
        page.goto(start)
        page.get_by_role("link", name="Resume Riverside & Co").click()
        type_evening(page, [("2026-09-08", "Ann Lee", "Ben Roe", "1-0")])
        page.press("#form .primary", "Enter")
        expect(page.locator("#table tbody tr").first).to_contain_text(record)
