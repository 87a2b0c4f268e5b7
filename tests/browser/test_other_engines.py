"""The main ways of using the site, in Firefox and in WebKit, which is the engine of every iPhone."""

from html import escape
from urllib.parse import urlencode

import pytest
from selenium.webdriver import Keys

from app.calculators.standings import SWISS_EXAMPLE
from tests.browser.club_site import SANDBOXES
from tests.browser.engines import Visitor, firefox, webkit

# Selenium's own WebKit class calls a part of Selenium that is deprecated.
pytestmark = [pytest.mark.slow, pytest.mark.filterwarnings("ignore:setting remote_server_addr:DeprecationWarning")]

WIN = "/elo?rating=1500&opponent=1600&result=1&k=32"
CONTENT_HEIGHT = "Math.ceil(document.documentElement.getBoundingClientRect().height)"


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def engine(request, tmp_path_factory):
    with request.param(tmp_path_factory.mktemp("home")) as browser:
        browser.set_window_size(500, 800)
        yield browser


@pytest.fixture
def visitor(engine, site):
    return Visitor(engine, site)


@pytest.fixture
def frame(visitor, site, club_site):
    """Opens a club's page, goes into its frame, and returns the length of the window's history."""

    def enter(kind, path):
        source = escape(f"{site}{path}#?secret=abc123")
        body = f'<iframe src="{source}" width=400 height=600 {SANDBOXES[kind]}></iframe>'
        visitor.browser.get(f"{club_site}/?{urlencode({'body': body})}")
        if kind != "joomla":
            visitor.expect("heard.length > 0")
        history = visitor.read("history.length")
        visitor.enter_frame()
        return history

    return enter


def test_the_result_follows_the_typing_and_back_undoes_it(visitor, site):
    visitor.open(WIN)
    visitor.type("#opponent", "1500")
    visitor.expect_text(".sentence", "Your rating goes from 1500 to 1516 (+16.0).")
    visitor.expect("location.href", site + WIN.replace("1600", "1500"))
    visitor.expect("document.title.includes('1516')")
    visitor.expect_focus("#opponent")
    visitor.expect("document.documentElement.scrollWidth <= innerWidth")
    visitor.read("history.back()")
    visitor.expect_text(".sentence", "Your rating goes from 1500 to 1520 (+20.5).")
    visitor.expect_value("#opponent", "1600")
    visitor.read("history.forward()")
    visitor.expect_text(".sentence", "Your rating goes from 1500 to 1516 (+16.0).")
    visitor.expect_value("#opponent", "1500")


def test_back_from_another_page_shows_a_form_and_an_answer_that_agree(visitor):
    visitor.open(WIN)
    visitor.type("#opponent", "1500")
    visitor.expect_text(".sentence", "Your rating goes from 1500 to 1516 (+16.0).")
    visitor.click("label:has([name=result][value='0'])")
    visitor.expect_text(".sentence", "Your rating goes from 1500 to 1484 (−16.0).")
    visitor.click(".brand")
    visitor.expect("location.pathname", "/")
    visitor.expect("document.readyState", "complete")
    visitor.read("history.back()")
    visitor.expect("location.pathname", "/elo")
    visitor.expect_text(".sentence", "Your rating goes from 1500 to 1484 (−16.0).")
    visitor.expect_value("#opponent", "1500")
    visitor.expect_value("[name=result]:checked", "0")


def test_an_error_comes_when_its_field_is_left_and_goes_when_mended(visitor):
    visitor.open(WIN)
    visitor.type("#rating", "15" + Keys.TAB)
    visitor.expect("document.getElementById('rating-error')?.textContent.includes('too low')")
    visitor.type("#rating", "1600")
    visitor.expect_text(".sentence", "Your rating goes from 1600 to 1616 (+16.0).")
    visitor.expect("document.querySelectorAll('.error, [data-stale], [aria-invalid]').length", 0)


def test_games_are_typed_removed_and_restored(visitor):
    visitor.open("/fide?rating=1800&opp=1800&res=0")
    visitor.type("#opp-2", "1600")
    visitor.expect_value("#opp-3", "")
    visitor.expect("document.getElementById('answer').dataset.address.includes('opp=1600')")
    visitor.click("[aria-label='Row 2: Win']")
    visitor.expect_text(".sentence", "Your rating goes from 1800 to 1795 (−5.2).")
    visitor.expect("document.querySelector(`[aria-label='Row 2: Win']`).getAttribute('aria-pressed')", "true")
    visitor.click("[aria-label='Remove row 1']")
    visitor.expect_text(".sentence", "Your rating goes from 1800 to 1805 (+4.8).")
    visitor.click(".removed button")
    visitor.expect_text(".sentence", "Your rating goes from 1800 to 1795 (−5.2).")
    visitor.expect_value("#res-1", "0")
    visitor.click("#add-row")
    visitor.expect_focus("#opp-4")


def paste_an_event_and_choose_cedar(visitor):
    visitor.click("#text")
    visitor.press_with_control("#text", "v")
    visitor.expect_value("#text", SWISS_EXAMPLE)
    visitor.click("#paste .go")
    visitor.press("#player", "Cedar")
    visitor.expect("document.getElementById('player').selectedOptions[0].text", "Cedar")
    visitor.click("#paste .go")
    visitor.expect("document.querySelector('.tally')?.textContent.includes('1884 +13.6')")


@pytest.fixture
def copied_event(visitor, club_site):
    visitor.browser.get(f"{club_site}/?{urlencode({'body': f'<textarea>{escape(SWISS_EXAMPLE)}</textarea>'})}")
    visitor.press_with_control("textarea", "ac")


@pytest.mark.usefixtures("copied_event")
def test_an_event_is_pasted_from_the_clipboard(visitor):
    visitor.open("/import")
    paste_an_event_and_choose_cedar(visitor)


@pytest.mark.usefixtures("copied_event")
def test_an_event_is_pasted_into_a_sandboxed_frame(visitor, frame):
    frame("wordpress", "/embed/import")
    paste_an_event_and_choose_cedar(visitor)
    visitor.expect("location.hash", "#?secret=abc123")


def test_a_sandboxed_frame_calculates_reports_its_height_and_leaves_back_to_its_host(visitor, frame):
    history = frame("wordpress", "/embed/elo?k=32")
    visitor.type("#rating", "1500")
    visitor.type("#opponent", "1600" + Keys.ENTER)
    visitor.expect_focus("#answer")
    visitor.expect_text(".figure", "36%")
    visitor.click("#answer .options a")
    visitor.expect_text(".sentence", "Your rating goes from 1500 to 1520 (+20.5).")
    height = visitor.read(CONTENT_HEIGHT)
    visitor.leave_frame()
    visitor.expect(f"heard.some((m) => m.message === 'height' && m.value === {height} && m.secret === 'abc123')")
    visitor.expect("history.length", history)


def test_a_frame_that_may_run_no_script_has_its_styles(visitor, frame):
    frame("joomla", f"/embed{WIN}")
    visitor.expect_text(".sentence", "Your rating goes from 1500 to 1520 (+20.5).")
    visitor.expect("getComputedStyle(document.documentElement).backgroundColor", "rgb(247, 244, 238)")
