import random
import re
from dataclasses import replace
from string import ascii_letters
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from app.calculators.standings import SWISS_EXAMPLE
from tests import made_up
from tests.browser.folds import open_the_form
from tests.made_up_open import as_full_trf, open_event

pytestmark = pytest.mark.slow


def upload(page, text):
    page.set_input_files("#file", {"name": "event.trf", "mimeType": "text/plain", "buffer": text.encode()})
    page.click("#form .primary")


@pytest.mark.parametrize("has_scripts", [True, False])
def test_options_change_without_pasting_again_and_a_row_opens(open_page, has_scripts):
    page = open_page("/standings", java_script_enabled=has_scripts)
    upload(page, SWISS_EXAMPLE)
    expect(page.locator("#table")).to_be_attached()
    open_the_form(page)
    page.get_by_text("Rules and tiebreaks").click()
    page.get_by_text("Choose the tiebreaks one by one").click()
    page.get_by_label("Tiebreak 1").select_option(label="Own rating, reversed")
    page.click("#form .primary")
    expect(page.locator(".figure")).to_contain_text("Cedar")
    expect(page.locator(".opened").first).to_be_hidden()
    page.locator("summary", has_text="Cedar").click()
    expect(page.locator(".opened").first).to_contain_text("Ahead of Alder on Own rating, reversed")
    expect(page.locator(".opened").first).to_be_visible()


def test_an_event_too_large_for_a_link_still_updates_and_downloads(open_page):
    page = open_page("/standings?blank=1")
    # Long names that do not compress pass the limit with a page that is quick to load.
    event, generator = made_up.swiss(1, 100, 4), random.Random(1)
    players = (replace(each, name="".join(generator.choices(ascii_letters, k=100))) for each in event.players)
    upload(page, made_up.as_chess_results(replace(event, players=tuple(players))))
    expect(page.locator("#table")).to_be_attached()
    open_the_form(page)
    page.get_by_text("Rules and tiebreaks").click()
    page.fill("#round", "3")
    expect(page.locator("#table h2")).to_have_text("Standings after round 3")
    with page.expect_download() as download:
        page.get_by_role("button", name="Download CSV").click()
    assert len(download.value.path().read_text(encoding="utf-8").splitlines()) == 101
    page.get_by_role("button", name="Ratings").click()
    expect(page.locator("#table h2")).to_have_text("Ratings after round 3")


@pytest.fixture(scope="module")
def forty(send):
    prizes = " ".join(map(str, range(400, 100, -10))) + "; U1800: 90 80 70; U18: 60 50; women: 90 40"
    fields = {"heading": "Winter Open", "prizes": prizes, "sharing": "hort"}
    query = urlsplit(send("/standings.json", as_full_trf(open_event(1, 40, 7)), **fields).json["url"]).query
    return lambda view: f"/standings?{query.replace('view=standings', f'view={view}')}"


@pytest.mark.parametrize("view", ["standings", "crosstable", "ratings", "prizes"])
def test_a_view_holds_the_name_on_a_phone_and_prints_on_one_sheet(open_page, forty, view):
    page = open_page(forty(view))
    name, points = (page.locator(f"#table tbody tr > :nth-child({place})").first for place in (2, 3))
    assert page.evaluate("document.documentElement.scrollWidth") == 375
    assert points.bounding_box()["x"] + points.bounding_box()["width"] < 350
    assert page.get_by_role("link", name="Share").bounding_box()["y"] < name.bounding_box()["y"]
    page.locator("#table .wide").evaluate("table => table.scrollLeft = 999")
    assert 0 < name.bounding_box()["x"] < 40
    page.emulate_media(media="print")
    printed = page.locator("body").inner_text()
    assert printed.startswith("Winter Open")
    assert "We read your table" not in printed
    page.evaluate("document.getElementById('prize-working')?.remove()")
    sheets = page.pdf(format="A4", margin=dict.fromkeys(("top", "right", "bottom", "left"), "15mm"))
    assert len(re.findall(rb"/Type\s*/Page\b", sheets)) == 1


@pytest.mark.parametrize("has_scripts", [True, False])
def test_a_k_is_corrected_in_its_row_and_prizes_are_typed(open_page, has_scripts):
    page = open_page("/standings", width=1280, java_script_enabled=has_scripts)
    upload(page, SWISS_EXAMPLE)
    expect(page.locator("#table")).to_be_attached()
    page.get_by_role("link", name="Ratings", exact=True).click()
    page.get_by_text("Show each player’s K").click()
    for k in (10, 40):
        page.get_by_role("button", name=f"K {k} for Birch").click()
        expect(page.get_by_role("button", name=f"K {k} for Birch")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#ks")).to_have_value("2:40")
    page.get_by_role("link", name="Prizes", exact=True).click()
    page.fill("#prizes", "100 60")
    page.click("#form .primary")
    expect(page.locator("#prize-working")).to_contain_text("That makes 160, which is 80 each")
    assert "ks=2%3A40" in page.input_value("#share")


def test_a_preset_fills_the_menus_and_the_last_tiebreak_can_be_removed(open_page, forty):
    page = open_page(forty("standings"), width=1280)
    page.get_by_text("Rules and tiebreaks").click()
    page.select_option("#named-order", label="Swiss: the four US Chess tiebreaks")
    expect(page.locator("#table thead")).to_contain_text("Solk")
    page.get_by_text("Choose the tiebreaks one by one").click()
    for left in (3, 2, 1, 0):
        page.get_by_label("Tiebreak 1").select_option("")
        expect(page.locator("#table thead abbr")).to_have_count(left)
    expect(page.locator("#named-order :checked")).to_have_text("Points only, with no tiebreaks")
