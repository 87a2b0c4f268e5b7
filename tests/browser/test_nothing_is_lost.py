"""A player moves about on a phone, and loses nothing."""

import re
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from tests import made_up
from tests.browser.test_tournament import STORED, play
from tests.web.test_how_we_read import CODES

pytestmark = pytest.mark.slow

EVENT = "/tournament?rating=1750&rounds=9&opp=1620&res=1"
with_and_without_scripts = pytest.mark.parametrize("has_scripts", [True, False])


def paste(page, text):
    page.get_by_text("Paste your games instead").click()
    page.locator("#text").fill(text)
    page.locator("#paste button").click()


def switch_language(page, name):
    page.locator(".languages summary").click()
    page.locator(".languages").get_by_text(name).click()


def kept_results(page):
    return [re.findall("res=([^&]*)", link) for link in page.evaluate(STORED)["links"]]


def kept_with_three_rounds(open_page):
    page = open_page(EVENT)
    page.get_by_label("Keep on this device").check()
    for number, opponent in ((3, 1800), (4, 1900)):
        play(page, opponent, "Lost")
        expect(page.locator(".step h2")).to_have_text(f"Round {number} of 9")
        page.wait_for_timeout(600)
    return page


@with_and_without_scripts
def test_a_newer_card_updates_the_rounds_and_a_typed_rating_stays(open_page, has_scripts):
    page = open_page("/embed/fide?opp=1620&res=1", java_script_enabled=has_scripts)
    page.locator("#rating").fill("1750")
    paste(page, "1620 win\n1800 draw")
    expect(page.locator("#imported")).to_contain_text("Row 2 is new.")
    expect(page.locator("#rating")).to_have_value("1750")


def test_enter_calculates_and_does_not_send_the_paste_box(open_page):
    page = open_page("/fide?opp=1620&res=1", java_script_enabled=False)
    page.locator("#rating").fill("1750")
    page.locator("#rating").press("Enter")
    expect(page.locator("#answer .figure")).to_contain_text("1756")


def test_someone_elses_games_never_take_the_place_of_a_kept_tournament(open_page):
    page = open_page(EVENT)
    page.get_by_label("Keep on this device").check()
    paste(page, "My rating: 2100\n2000 loss\n2050 loss")
    page.get_by_role("button", name="Start again with the pasted games").click()
    expect(page.locator("#rating")).to_have_value("2100")
    assert kept_results(page) == [["1"]]


def test_back_and_a_second_tab_offer_the_newer_copy(open_page, site):
    page = kept_with_three_rounds(open_page)
    other = page.context.new_page()
    other.goto(site + EVENT)
    page.go_back()
    for each in (page, other):
        expect(each.locator("#newer")).to_be_visible()
        expect(each.locator("#keep")).to_be_hidden()
        each.get_by_text("The event and my K").click()
        each.locator("#k").fill("40")
        expect(each).to_have_url(re.compile("k=40.*rules"))
    assert kept_results(page) == [["1", "0", "0"]]
    other.get_by_text("Open the newer copy").click()
    expect(other.locator(".step h2")).to_have_text("Round 4 of 9")
    expect(other.get_by_label("Keep on this device")).to_be_checked()


def test_forgetting_can_be_undone(open_page, site):
    page = open_page(EVENT)
    page.get_by_label("Keep on this device").check()
    page.goto(site)
    page.get_by_role("button", name="Forget").click()
    assert page.evaluate(STORED) is None
    page.get_by_role("button", name="Undo").click()
    assert kept_results(page) == [["1"]]


def test_a_result_tapped_offline_is_kept_and_sent_once(open_page):
    page = open_page(EVENT, is_new=True)
    page.get_by_label("Keep on this device").check()
    page.route("**/tournament?*", lambda route: route.fulfill(body=""))
    play(page, 1800, "Drew")
    expect(page.locator("#status")).to_contain_text("Your result is kept")
    assert "press=round%3A0.5" in page.evaluate(STORED)["links"][0]
    page.unroute("**/tournament?*")
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator(".step h2")).to_have_text("Round 3 of 9")
    assert kept_results(page) == [["1", "0.5"]]


def test_undo_leaves_a_bye_that_was_entered_in_advance(open_page):
    page = open_page(EVENT + "&opp=1700&res=0&opp=&res=half-bye")
    page.get_by_role("button", name="Undo the last result").click()
    expect(page).to_have_url(re.compile("opp=1700&res=&opp=&res=half-bye"))


@with_and_without_scripts
def test_an_open_question_survives_a_change_of_language(open_page, has_scripts):
    page = open_page("/standings", java_script_enabled=has_scripts)
    page.locator("#text").fill(CODES)
    page.get_by_role("button", name="Rank it").click()
    page.locator("#code-1").select_option("ziek = bye")
    switch_language(page, "Deutsch")
    expect(page.get_by_text("Was bedeutet „afw“?")).to_be_visible()
    expect(page.locator("#code-1")).to_have_value("ziek = bye")
    assert "draft" not in page.url


@with_and_without_scripts
def test_an_event_too_large_for_a_link_survives_a_change_of_language(open_page, has_scripts):
    page = open_page("/standings", java_script_enabled=has_scripts)
    text = made_up.as_trf(made_up.swiss(1, 500, 5, absences=0)).encode()
    page.locator("#file").set_input_files({"name": "open.trf", "mimeType": "text/plain", "buffer": text})
    page.get_by_role("button", name="Rank it").click()
    expect(page.locator("#too-large")).to_be_visible()
    switch_language(page, "Français")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
    expect(page.locator("#too-large")).to_be_visible()


def test_the_question_of_which_player_survives_leaving_a_frame(open_page, club_site, site):
    page = open_page(
        f"{club_site}/?body=" + quote(f'<iframe src="{site}/embed/import" height="900"></iframe>'), is_new=True
    )
    frame = page.frame_locator("iframe")
    frame.locator("#text").fill(made_up.as_chess_results(made_up.swiss(1)))
    frame.get_by_role("button", name="Read my games").click()
    expect(frame.locator("#player")).to_be_visible()
    with page.context.expect_page() as opened:
        frame.get_by_text("Open the full page").click()
    expect(opened.value.locator("#player option")).to_have_count(15)


@pytest.mark.parametrize("address", ["/club-ratings", "/import", "/norm"])
def test_unsent_text_survives_a_reload_and_a_change_of_language(open_page, address):
    page = open_page(address)
    page.locator("#text").evaluate("(box) => box.closest('details')?.setAttribute('open', '')")
    page.locator("#text").fill("Ann - Ben 1-0")
    page.wait_for_function("() => history.state?.draft?.typed.length")
    page.reload()
    expect(page.locator("#text")).to_have_value("Ann - Ben 1-0")
    switch_language(page, "Español")
    expect(page).to_have_url(re.compile("/es/"))
    expect(page.locator("#text")).to_have_value("Ann - Ben 1-0")
    assert page.evaluate("localStorage.length + sessionStorage.length") == 0


def test_back_from_a_result_finds_the_text_but_the_result_does_not_hold_it_again(open_page):
    page = open_page("/club-ratings")
    page.locator("#text").fill("Ann - Ben 1-0")
    page.get_by_role("button", name="Make the list").click()
    expect(page.locator("#table")).to_be_visible()
    page.reload()
    expect(page.locator("#text")).to_have_value("")
    page.go_back()
    expect(page.locator("#text")).to_have_value("Ann - Ben 1-0")


def test_the_builder_keeps_its_language_heading_and_k(open_page):
    page = open_page("/embed?calculator=club-ratings&language=de&heading=Ely&k=20")
    page.get_by_role("link", name="make it").click()
    page.locator("#text").fill("Ann - Ben 1-0")
    page.get_by_role("button", name="Make the list").click()
    expect(page.locator("#table")).to_contain_text("K=20")
    page.click("#share-fold > summary")
    page.get_by_role("link", name="Embed this", exact=True).click()
    expect(page.locator("#language")).to_have_value("de")
    expect(page.frame_locator(".preview").locator("h1")).to_have_text("Ely")


def test_the_planner_moves_on_from_a_score_with_its_games(open_page):
    page = open_page("/planner")
    page.locator("#score").fill("3.5/5")
    page.locator("#target").fill("6½/9")
    page.locator("#answer").get_by_text("I lost").click()
    expect(page.locator("#played")).to_have_value("6")
    page.locator("#score").fill("3.5/6")
    page.get_by_label("Rounds played: up").click()
    expect(page.locator("#played")).to_have_value("7")
    expect(page.locator(".error")).to_have_count(0)


def test_undo_on_a_streak_leaves_text_that_can_be_read(open_page):
    page = open_page("/streak?rating=1500")
    page.locator("#results").fill("won, drew, lost")
    page.get_by_role("button", name="Undo").click()
    expect(page.locator("#results")).to_have_value("1 ½")


def test_a_list_grows_and_survives_a_look_at_the_average(open_page):
    page, ratings = open_page("/tpr?score=1"), "\n".join(map(str, range(1800, 1809)))
    page.locator("#opponents").fill(ratings)
    assert page.locator("#opponents").evaluate("(box) => box.scrollHeight <= box.clientHeight")
    page.get_by_label("Their average").check()
    page.locator("#average").fill("1700")
    page.locator("#games").fill("4")
    expect(page).to_have_url(re.compile("games=4&score=1&unrated"))
    page.reload()
    page.get_by_label("Each rating").check()
    expect(page.locator("#opponents")).to_have_value(ratings)
