"""A whole event on a phone, with the page closed between rounds."""

import json

import pytest
from playwright.sync_api import expect

from tests.web.test_import import CARD

pytestmark = pytest.mark.slow

ROUNDS = [(1620, "Won"), (1910, "Lost"), (1705, "Won"), (None, "Half-point bye"), (1850, "Drew"), (1790, "Drew")]
ROUNDS += [(1880, "Won"), (1955, "Lost"), (1801, "Won")]
STORED = "JSON.parse(localStorage.getItem('halfpoint.kept'))"


def play(page, opponent, result):
    if opponent:
        page.locator("#next_opp").press_sequentially(str(opponent))
    else:
        page.get_by_text("Bye or forfeit").click()
    page.locator(".step button", has_text=result).first.click()


def start(page):
    page.locator("#rating").fill("1750")
    page.locator("#rounds").fill("9")
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".step h2")).to_have_text("Round 1 of 9")


def test_nine_rounds_with_the_page_closed_between_them(open_page):
    page = open_page("/tournament", height=700)
    context = page.context
    start(page)
    assert page.evaluate("localStorage.length") == 0
    page.get_by_label("Keep on this device").check()
    for number, (opponent, result) in enumerate(ROUNDS, 1):
        last, page = page, context.new_page()
        last.close()
        page.goto("/" if number % 2 else "/tournament")
        page.get_by_role("link", name="Resume").click()
        expect(page.locator(".step h2")).to_have_text(f"Round {number} of 9")
        for part in (".tally", "#next_opp", ".outcomes"):
            expect(page.locator(part)).to_be_in_viewport(ratio=1)
        play(page, opponent, result)
        expect(page.locator("#answer .sentence")).to_contain_text(f"out of {number}")
    expect(page.locator("#answer")).to_contain_text("You finished with 5½ out of 9.")
    expect(page.locator("#answer")).to_contain_text("The best win was against a player rated 1880.")
    expect(page.locator(".step")).to_be_hidden()
    assert page.evaluate(STORED) == {"version": 1, "links": [page.evaluate("location.pathname + location.search")]}
    assert page.pdf(format="A4").count(b"/Type /Page\n") == 1
    page.goto("/")
    page.get_by_role("button", name="Forget").click()
    assert page.evaluate("localStorage.length") == 0


def test_a_tournament_that_was_typed_in_keeps_its_next_round_in_view(open_page):
    page = open_page("/tournament")
    start(page)
    page.get_by_role("button", name="Won").click()
    expect(page.locator("#opponent-first")).to_be_in_viewport()
    play(page, 1700, "Won")
    expect(page.locator(".step h2")).to_have_text("Round 2 of 9")
    for part in (".sentence", "#next_opp"):
        expect(page.locator(part)).to_be_in_viewport()


def test_it_works_without_javascript(open_page):
    page = open_page("/tournament", java_script_enabled=False)
    start(page)
    for opponent, result in ROUNDS[:4]:
        play(page, opponent, result)
    page.get_by_role("button", name="Undo").click()
    expect(page.locator(".sentence")).to_have_text("You have 2 out of 3 so far.")
    expect(page.locator("#keep")).to_be_hidden()


def test_the_buttons_follow_the_typing_and_a_double_tap_counts_once(open_page):
    page = open_page("/tournament?rating=1750&rounds=9&opp=1620&res=&opp=1700&res=")
    page.locator(".outcomes button").first.dblclick()
    expect(page.locator(".step h2")).to_have_text("Round 2 of 9")
    page.goto("/tournament?rating=1750&rounds=9")
    page.locator("#next_opp").press_sequentially("1950")
    expect(page.locator(".outcomes button").first).to_contain_text("+15.2 to 1765")
    expect(page.locator("#next_opp")).to_be_focused()


def test_a_paste_carries_the_kept_link_on_and_an_old_bookmark_does_not(open_page):
    first = "/tournament?rating=2301&rounds=9&target_score=6"
    page = open_page(first)
    page.get_by_label("Keep on this device").check()
    page.get_by_text("Paste your games instead").click()
    page.locator("#text").fill(CARD)
    page.get_by_role("button", name="Read my games").click()
    expect(page.locator(".step h2")).to_have_text("Round 3 of 9")
    expect(page.get_by_label("Keep on this device")).to_be_checked()
    page.goto(first)
    expect(page.get_by_label("Keep on this device")).not_to_be_checked()
    assert [link.count("res=") for link in page.evaluate(STORED)["links"]] == [2]


@pytest.mark.parametrize(
    "script",
    [
        "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})",
        f"localStorage.setItem('halfpoint.kept', {json.dumps(json.dumps({'version': 2}))})",
    ],
    ids=["refused", "a later version"],
)
def test_keeping_is_not_offered_where_it_cannot_work(open_page, script):
    page = open_page("/healthz", is_new=True)
    page.add_init_script(script)
    page.goto("/tournament?rating=1750&rounds=9")
    expect(page.locator(".step")).to_be_visible()
    expect(page.locator("#keep")).to_be_hidden()


def test_a_link_kept_in_version_1_is_offered(open_page):
    page = open_page("/healthz")
    stored = '{"version":1,"links":["/tournament?heading=Open&rating=1750&rounds=9&opp=1620&res=1"]}'
    page.evaluate("(stored) => localStorage.setItem('halfpoint.kept', stored)", stored)
    page.goto("/")
    page.get_by_role("link", name="Resume Open Rounds played: 1 of 9").click()
    expect(page.locator(".sentence")).to_have_text("You have 1 out of 1 so far.")


def test_typing_during_a_slow_reply_loses_no_result(open_page):
    page, held = open_page("/tournament?rating=1750&rounds=5"), []
    page.route(lambda url: "press=" in url, lambda route: held.append(route))
    play(page, 1700, "Won")
    page.locator("#next_opp").click(force=True)
    page.keyboard.type("1800")
    page.wait_for_timeout(500)
    held[0].continue_()
    expect(page.locator(".sentence")).to_have_text("You have 1 out of 1 so far.")


def test_a_rating_half_typed_brings_no_complaint(open_page):
    page = open_page("/tournament?rating=1750&rounds=5")
    page.locator("#next_opp").press_sequentially("18")
    page.wait_for_timeout(900)
    assert not page.locator("[data-stale], .error").count()
    expect(page.locator(".step h2")).to_have_text("Round 1 of 5")


def test_playing_on_after_going_back_is_kept_only_when_asked(open_page):
    page = open_page("/tournament?rating=1750&rounds=5&opp=1600&res=&opp=1700&res=")
    page.get_by_label("Keep on this device").check()
    page.get_by_role("button", name="Lost").click()
    expect(page.locator(".sentence")).to_have_text("You have 0 out of 1 so far.")
    while "res=0" in page.url:
        page.go_back()
    expect(page.locator(".sentence")).to_have_text("You have not played a round yet.")
    expect(page.locator("#newer")).to_be_visible()
    page.get_by_role("button", name="Won").click()
    expect(page.locator(".sentence")).to_have_text("You have 1 out of 1 so far.")
    assert ["res=0" in link for link in page.evaluate(STORED)["links"]] == [True]
    page.get_by_label("Keep on this device").check()
    assert ["res=1" in link for link in page.evaluate(STORED)["links"]] == [True]
