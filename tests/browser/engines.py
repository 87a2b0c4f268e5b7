"""Firefox and WebKit by Selenium, since Playwright can drive only its own builds of them."""

import os
import subprocess
from contextlib import contextmanager

from selenium import webdriver
from selenium.common import exceptions
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.programs import find

PATIENCE_SECONDS = 60
# What a browser may answer while a page is loading, or a part of it is being replaced.
PASSING_FAULTS = (
    exceptions.ElementClickInterceptedException,
    exceptions.ElementNotInteractableException,
    exceptions.JavascriptException,
    exceptions.NoSuchElementException,
    exceptions.NoSuchFrameException,
    exceptions.StaleElementReferenceException,
)

# Selenium Manager, which downloads drivers, runs only if no driver is named. One always is; these make sure.
os.environ.update(SE_OFFLINE="true", SE_AVOID_STATS="true")


def environment_in(home):
    """Keeps a browser's files apart from the user's own, and the browser off their desktop."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_", "DBUS_"))}
    return {**kept, "HOME": str(home), "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}


@contextmanager
def firefox(home):
    options = webdriver.FirefoxOptions()
    options.binary_location = find(["firefox-esr", "firefox"], "Firefox was not found. Install firefox-esr.")
    driver = find(["geckodriver"], "Firefox's driver was not found. Put geckodriver on the PATH.")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    service = webdriver.FirefoxService(driver, env=environment_in(home), log_output=str(home / "driver.log"))
    with webdriver.Firefox(options=options, service=service) as browser:
        yield browser


@contextmanager
def virtual_screen():
    """Xvfb picks a free display, and prints its number once it is ready."""
    program = find(["Xvfb"], "WebKit needs a virtual screen, and Xvfb was not found. Install xvfb.")
    command = [program, "-displayfd", "1", "-screen", "0", "800x900x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            number = screen.stdout.readline().strip()
            assert number, "Xvfb did not start"
            yield f":{number}"
        finally:
            screen.terminate()


@contextmanager
def webkit(home):
    driver = find(["WebKitWebDriver"], "WebKit was not found. Install webkit2gtk-driver.")
    with virtual_screen() as display:
        screen = {"DISPLAY": display, "GDK_BACKEND": "x11", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        service = webdriver.WebKitGTKService(
            driver, env=environment_in(home) | screen, log_output=str(home / "driver.log")
        )
        with webdriver.WebKitGTK(service=service) as browser:
            yield browser


class Visitor:
    """Uses the site by CSS selectors. Each step is tried until the page allows it."""

    def __init__(self, browser, site):
        self.browser = browser
        self.site = site

    def _until(self, step, failure):
        WebDriverWait(self.browser, PATIENCE_SECONDS, 0.05, PASSING_FAULTS).until(lambda _: step(), failure)

    def _act_on(self, selector, action):
        def step():
            action(self.browser.find_element("css selector", selector))
            return True

        self.expect("document.readyState", "complete")
        self._until(step, f"{selector} could not be used")

    def open(self, path):
        self.browser.get(self.site + path)

    def enter_frame(self):
        self._act_on("iframe", self.browser.switch_to.frame)

    def leave_frame(self):
        self.browser.switch_to.default_content()

    def click(self, selector):
        def scroll_and_click(element):
            # WebKit's driver does not always scroll to an element that is just below the window.
            self.browser.execute_script("arguments[0].scrollIntoView({block: 'nearest'})", element)
            element.click()

        self._act_on(selector, scroll_and_click)

    def _keyboard(self, selector):
        # WebKit's driver cannot send keys to an element in a sandboxed frame, so they go to whatever has the focus.
        self._act_on(selector, lambda element: self.browser.execute_script("arguments[0].focus()", element))
        self.expect_focus(selector)
        return ActionChains(self.browser, duration=0)

    def press(self, selector, keys):
        self._keyboard(selector).send_keys(keys).perform()

    def press_with_control(self, selector, keys):
        self._keyboard(selector).key_down(Keys.CONTROL).send_keys(keys).key_up(Keys.CONTROL).perform()

    def type(self, selector, text):
        """Type over whatever the field holds."""
        self.click(selector)
        self.press_with_control(selector, "a")
        self.press(selector, text)

    def read(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def expect(self, expression, wanted=True):
        seen = [None]

        def is_so():
            seen[0] = self.read(expression)
            return seen[0] == wanted

        try:
            self._until(is_so, expression)
        except exceptions.TimeoutException:
            raise AssertionError(f"{expression} is {seen[0]!r}, not {wanted!r}") from None

    def expect_text(self, selector, text):
        self.expect(f"document.querySelector({selector!r})?.textContent.trim().replace(/\\s+/g, ' ')", text)

    def expect_value(self, selector, value):
        self.expect(f"document.querySelector({selector!r})?.value", value)

    def expect_focus(self, selector):
        self.expect(f"document.activeElement.matches({selector!r})")
