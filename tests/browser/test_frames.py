"""The four kinds of frame that club sites make, with the host page on another origin."""

import re
from html import escape
from urllib.parse import urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from app.calculators import CALCULATORS
from app.calculators.standings import SWISS_EXAMPLE
from tests import made_up
from tests.browser.accessibility import assert_accessible
from tests.browser.club_site import SANDBOXES
from tests.browser.folds import open_the_form

pytestmark = pytest.mark.slow

SCRIPTED = ["plain", "google-sites", "wordpress"]
WIN = "/embed/elo?rating=1500&opponent=1600&result=1&k=32"
CONTENT_HEIGHT = "Math.ceil(document.documentElement.getBoundingClientRect().height)"


@pytest.fixture
def club(open_page, club_site):
    return lambda body, **options: open_page(f"{club_site}/?{urlencode({'body': body})}", width=900, **options)


@pytest.fixture
def framed(club, site):
    def open_frame(kind, path, width=400, height=640, **options):
        source = escape(site + path + ("#?secret=abc123" if kind == "wordpress" else ""))
        host = club(f'<iframe src="{source}" width={width} height={height} {SANDBOXES[kind]}></iframe>', **options)
        if kind in SCRIPTED:
            host.wait_for_function("heard.length")
        return host, host.frames[1]

    return open_frame


def press_button(frame):
    frame.click(".primary")


def press_enter(frame):
    frame.press("#opponent", "Enter")


@pytest.mark.parametrize("kind", SCRIPTED)
@pytest.mark.parametrize("calculate", [press_button, press_enter])
@pytest.mark.parametrize("path", ["/embed/elo?k=32&theme=dark&accent=8a1f2b", "/elo?k=32"])
def test_calculating(framed, kind, calculate, path):
    host, frame = framed(kind, path)
    history = host.evaluate("history.length")
    frame.fill("#rating", "1500")
    frame.fill("#opponent", "1600")
    calculate(frame)
    expect(frame.locator("#answer")).to_be_focused()
    expect(frame.locator(".figure")).to_have_text("36%")
    expect(frame.locator(".figure")).to_be_in_viewport()
    # Win may come to lie where Calculate was, and a click within half a second would be taken for a double tap.
    host.wait_for_timeout(500)
    frame.get_by_role("link", name="Win").click()
    expect(frame.locator(".figure")).to_contain_text("1520")
    address = frame.evaluate("location.href")
    assert ("theme=dark&accent=8a1f2b" in address) == ("theme" in path)
    assert address.endswith("#?secret=abc123") == (kind == "wordpress")
    assert host.evaluate("history.length") == history


@pytest.mark.parametrize("kind", ["plain", "google-sites"])
def test_the_host_of_a_frame_that_is_not_fitted_stays_put(framed, kind):
    host, frame = framed(kind, "/embed/tpr?blank=1", height=1200)
    frame.press("#opponents", "x")
    frame.press("#score", "Enter")
    frame.locator("#faults a").last.dispatch_event("click")
    expect(frame.locator("#score")).to_be_focused()
    frame.fill("#opponents", "1800")
    frame.evaluate("document.getElementById('score').value = 1; document.querySelector('.primary').click()")
    expect(frame.locator("#answer")).to_be_focused()
    assert host.evaluate("scrollY") == 0


def test_in_joomla_a_result_can_be_read_and_its_links_followed(framed, site):
    _, frame = framed("joomla", f"{WIN}&theme=dark")
    expect(frame.locator(".figure")).to_contain_text("1520")
    expect(frame.locator("noscript a")).to_have_text(site + WIN.removeprefix("/embed"))
    frame.get_by_role("link", name="Loss").click()
    expect(frame.locator(".figure")).to_contain_text("1488")
    expect(frame.locator("html")).to_have_attribute("data-theme", "dark")
    frame.get_by_text("Show how it was worked out").click()
    expect(frame.locator(".steps")).to_be_visible()
    frame.get_by_role("link", name="Open the full page").click()
    expect(frame.locator(".prose")).to_be_attached()


def test_wordpress_hears_the_height_on_load_on_change_and_on_ready_and_opens_the_full_page(framed, site):
    host, frame = framed("wordpress", WIN)

    def hears(message, value):
        host.wait_for_function(
            "([message, value]) => heard.some((m) => m.message === message && m.value === value"
            " && m.secret === 'abc123')",
            arg=[message, value],
        )
        host.evaluate("heard.length = 0")

    hears("height", frame.evaluate(CONTENT_HEIGHT))
    frame.get_by_text("Show how it was worked out").click()
    hears("height", frame.evaluate(CONTENT_HEIGHT))
    host.evaluate("frames[0].postMessage({message: 'ready', secret: 'abc123'}, '*')")
    hears("height", frame.evaluate(CONTENT_HEIGHT))
    frame.get_by_role("link", name="Open the full page").click()
    hears("link", site + WIN.removeprefix("/embed"))


@pytest.mark.parametrize("kind", ["plain", "google-sites"])
def test_the_way_out_is_a_new_window(framed, kind):
    host, frame = framed(kind, WIN)
    with host.context.expect_page() as opened:
        frame.get_by_role("link", name="Open the full page").click()
    expect(opened.value.locator(".prose")).to_be_attached()


def test_two_snippets_from_the_builder_each_follow_their_own_content(open_page, club):
    builder = open_page("/elo?rating=1500&opponent=1600&result=1")
    builder.click("#share-fold > summary")
    builder.get_by_role("link", name="Embed this", exact=True).click()
    builder.get_by_label("Where is your site?").select_option("html")
    builder.locator("[name=show][value=all]").check()
    expect(builder.locator("#fitted-frame")).not_to_have_value(re.compile("show=result"))
    whole = builder.input_value("#fitted-frame")
    builder.get_by_label("Result only").check()
    builder.fill("#accent", "#ffee00")
    expect(builder.locator("#fitted-frame")).to_have_value(re.compile("accent=ffee00&amp;show=result"))
    expect(builder.frame_locator(".preview").locator("#answer")).to_have_css("border-top-color", "rgb(255, 238, 0)")
    host = club(whole + builder.input_value("#fitted-frame"))

    def assert_fitted():
        for place, frame in enumerate(host.frames[1:]):
            expect(host.locator("iframe").nth(place)).to_have_css("height", f"{frame.evaluate(CONTENT_HEIGHT)}px")

    assert_fitted()
    for _ in ("grow", "shrink"):
        host.frames[1].get_by_text("Show how it was worked out").click()
        assert_fitted()
    host.evaluate("postMessage({message: 'height', value: 5}, '*')")
    host.wait_for_function("heard.some((m) => m.value === 5)")
    assert_fitted()
    assert host.frames[2].locator("#form").count() == 0


def test_a_frame_is_light_and_opaque_for_a_visitor_in_dark_mode(framed):
    _, frame = framed("plain", WIN, color_scheme="dark")
    expect(frame.locator("html")).to_have_css("background-color", "rgb(247, 244, 238)")


@pytest.mark.parametrize("calculator", CALCULATORS, ids=lambda each: each.slug)
def test_an_embed_is_usable_at_300_pixels_with_the_answer_first(open_page, calculator):
    address = f"/embed/{calculator.slug}?{calculator.examples[0].query}"
    page = open_page(address, width=300)
    assert page.evaluate("document.documentElement.scrollWidth") <= 300
    expect(page.locator(".figure")).to_be_in_viewport()
    page = open_page(f"{address}&show=result", width=500)
    assert page.evaluate(CONTENT_HEIGHT) < 1100


@pytest.mark.parametrize("accent", ["ffee00", "000000", "777777"])
@pytest.mark.parametrize("theme", ["light", "auto"])
def test_text_stays_readable_with_any_accent(open_page, accent, theme):
    assert_accessible(open_page(f"/embed/elo?accent={accent}&theme={theme}", color_scheme="dark"))


@pytest.mark.parametrize("kind", SCRIPTED)
def test_a_link_keeps_the_answer_in_place_and_clear_keeps_the_clubs_presets(framed, kind):
    _, frame = framed(kind, "/embed/planner?rounds=7")
    for name, value in (("played", "2"), ("score", "1"), ("target", "4")):
        frame.fill(f"#{name}", value)
    press_button(frame)
    frame.get_by_role("link", name="I won").click()
    expect(frame.locator("#played")).to_have_value("3")
    expect(frame.locator(".forms + #answer .sentence")).to_have_text("You need 2 points from your last 4 games.")
    frame.click("#clear")
    expect(frame.locator("#played")).to_have_value("")
    expect(frame.locator("#rounds")).to_have_value("7")
    assert frame.evaluate("location.hash") == ("#?secret=abc123" if kind == "wordpress" else "")


@pytest.mark.parametrize("kind", SCRIPTED)
def test_an_event_is_pasted_and_its_options_changed(framed, kind):
    _, frame = framed(kind, "/embed/standings?blank=1&theme=dark")
    frame.fill("#text", SWISS_EXAMPLE)
    press_button(frame)
    expect(frame.locator(".figure")).to_contain_text("Alder")
    open_the_form(frame)
    frame.get_by_text("Rules and tiebreaks").click()
    frame.select_option("#format", "round-robin")
    expect(frame.locator("#order")).to_have_value("DE")
    assert "theme=dark" in frame.evaluate("location.search")


@pytest.mark.parametrize("kind", SCRIPTED)
def test_games_are_pasted_and_a_player_chosen(framed, kind):
    host, frame = framed(kind, "/embed/fide?blank=1&theme=dark")
    history = host.evaluate("history.length")
    frame.get_by_text("Paste your games instead").click()
    frame.fill("#text", SWISS_EXAMPLE)
    frame.get_by_role("button", name="Read my games").click()
    frame.select_option("#player", label="Cedar")
    frame.get_by_role("button", name="Show my games").click()
    expect(frame.locator("#imported")).to_be_visible()
    assert frame.evaluate("location.href").endswith("theme=dark" + "#?secret=abc123" * (kind == "wordpress"))
    assert host.evaluate("history.length") == history


@pytest.mark.parametrize("kind", SCRIPTED)
@pytest.mark.parametrize(
    ("slug", "typed"), [("elo", {"rating": "1500", "opponent": "1600"}), ("standings", {"text": SWISS_EXAMPLE})]
)
def test_a_blank_frame_set_to_show_a_result_calculates(framed, kind, slug, typed):
    _, frame = framed(kind, f"/embed/{slug}?blank=1&show=result")
    for name, text in typed.items():
        frame.fill(f"#{name}", text)
    press_button(frame)
    expect(frame.locator("#answer")).to_be_focused()
    expect(frame.locator(".figure")).to_be_visible()


def test_typing_over_a_published_result_is_marked_as_a_what_if(framed):
    _, frame = framed("wordpress", WIN)
    frame.fill("#opponent", "1500")
    frame.get_by_role("link", name="Back to the published result").click()
    expect(frame.locator(".figure")).to_contain_text("1520")
    expect(frame.locator(".what-if")).to_have_count(0)


@pytest.fixture
def fitted(club, site):
    def open_frame(path):
        source = escape(site + path)
        host = club(f'<iframe src="{source}" width=375></iframe><script src="{site}/embed.js"></script>', height=500)
        host.wait_for_function("document.querySelector('iframe').style.height")
        return host, host.frames[1]

    return open_frame


def test_a_fitted_frame_has_its_host_scroll_to_a_new_answer(fitted):
    _, frame = fitted("/embed/fide?rating=1800" + "&opp=1800&res=1" * 9)
    press_button(frame)
    expect(frame.locator(".figure")).to_be_in_viewport()


def test_a_fitted_frame_holds_its_form_still_when_the_answer_above_grows(fitted):
    host, frame = fitted("/embed/tpr?opponents=1850+1920&score=1")
    frame.click("#rating")
    before = frame.locator("#rating").bounding_box()["y"]
    frame.fill("#rating", "1900")
    expect(frame.locator("#answer")).to_contain_text("FIDE rating")
    host.wait_for_function("heard.some((m) => m.message === 'shift')")
    expect(host.locator("iframe")).to_have_css("height", f"{frame.evaluate(CONTENT_HEIGHT)}px")
    assert frame.locator("#rating").bounding_box()["y"] == pytest.approx(before, abs=1)


@pytest.mark.parametrize("players", [12, 120], ids=["short link", "long link"])
def test_a_players_link_far_down_the_standings_is_shown_and_leads_back(fitted, send, players):
    address = send("/standings.json", made_up.as_trf(made_up.swiss(1, players, 5))).json["url"]
    _, frame = fitted(f"/embed/standings?{urlsplit(address).query}&show=result")
    frame.locator(".standings summary").nth(players // 2).click()
    frame.get_by_role("link", name="performance rating").click()
    expect(frame.locator("#answer .sentence")).to_contain_text("played like someone rated")
    expect(frame.locator(".figure")).to_be_in_viewport()
    frame.get_by_role("link", name="Back to the standings").click()
    expect(frame.locator(".standings summary")).to_have_count(players)
