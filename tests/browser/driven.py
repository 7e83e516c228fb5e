"""One person's Firefox or WebKitGTK, driven through Selenium as `Device` drives Chromium."""

import time

import pytest
from selenium.common import JavascriptException, NoSuchFrameException, StaleElementReferenceException, TimeoutException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from browser.device import FAULTS, PATIENCE
from browser.playing import CLICKS, NEXT_PROMPT, TARGETS, WATCHING

# These browsers count a driver's clicks as a person's, so two that come sooner would be a double click.
SECONDS_BETWEEN_CLICKS = 0.55
# WebKit's driver cannot read the console.
NOTE_ERRORS = """() => {
  window.errors = [];
  addEventListener("error", ({ message }) => errors.push(message));
  addEventListener("unhandledrejection", ({ reason }) => errors.push(String(reason)));
  addEventListener("securitypolicyviolation", ({ violatedDirective }) => errors.push(violatedDirective));
}"""
FIRST_OF = """(selectors) => {
  const found = selectors.map((each) => document.querySelector(each)).find(Boolean);
  return found?.matches(":disabled, [aria-disabled]") ? null : found;
}"""
BUTTON = """(label) => [...(document.querySelector("dialog") ?? document).querySelectorAll("button")]
  .filter((button) => !button.matches(":disabled, [aria-disabled]"))
  .find((button) => (button.ariaLabel ?? button.textContent).startsWith(label))"""
MESSAGES = """() => [...document.querySelectorAll(".dock, dialog, .toast, .notice, .notices")]
  .map((each) => each.innerText)"""


class Driven:
    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder
        self.clicked_at = 0

    def evaluate(self, function, argument=None):
        return self.driver.execute_script(f"return ({function})(arguments[0])", argument)

    def wait_for(self, function, argument=None, seconds=PATIENCE / 1000):
        """Gives the function's answer as soon as it has one."""
        wait = WebDriverWait(self.driver, seconds, 0.1, [JavascriptException, NoSuchFrameException])
        try:
            return wait.until(lambda _: self.evaluate(function, argument))
        except TimeoutException:
            pytest.fail(f"Nothing came of {function} for {argument}. The page says {self.evaluate(MESSAGES)}.")

    def find(self, *selectors):
        return self.wait_for(FIRST_OF, selectors)

    def click(self, function, argument):
        """Clicks the element that the function finds, and finds it anew if the page has just redrawn it."""

        def clicked(_):
            self.wait_for(function, argument).click()
            return True

        time.sleep(max(0, self.clicked_at + SECONDS_BETWEEN_CLICKS - time.monotonic()))
        WebDriverWait(self.driver, PATIENCE / 1000, 0.1, [StaleElementReferenceException]).until(clicked)
        self.clicked_at = time.monotonic()

    def tap(self, *labels):
        for label in labels:
            self.click(BUTTON, label)

    def home(self, url):
        self.driver.get(url)
        self.evaluate(NOTE_ERRORS)
        self.evaluate("() => localStorage.setItem('passgo.speed', JSON.stringify('instant'))")
        self.find(".cover")
        return self

    def reload(self):
        self.driver.refresh()
        self.evaluate(NOTE_ERRORS)

    def open(self, game):
        """Opens a saved game from the shelf."""
        file = self.folder / "game.json"
        file.write_bytes(game)
        self.driver.find_element(By.CSS_SELECTOR, "input[type=file]").send_keys(str(file))
        self.find(".table[data-prompt]")
        return self

    def play(self, turns=None):
        """Answers as `playing.play` does, until the game is over or `turns` prompts are answered. Gives their kinds."""
        answered, prompt = [], None
        while True:
            prompt = self.wait_for(NEXT_PROMPT, [prompt, WATCHING])
            kind = prompt.split()[0]
            if kind == "over" or len(answered) == turns:
                return answered
            if kind not in answered:
                assert self.faults() == []
            self.answer(kind)
            answered.append(kind)

    def answer(self, kind):
        if kind in ("ride", "choose-space"):
            self.click(FIRST_OF, TARGETS)
        self.click(FIRST_OF, [f".dock {each}" for each in CLICKS.get(kind, [".primary"])])
        if kind == "debt" and self.evaluate(FIRST_OF, ["dialog .danger"]):
            self.tap("Yes, go bankrupt")

    def text_of(self, selector):
        return self.find(selector).get_property("textContent")

    def faults(self):
        return self.evaluate(FAULTS)

    def errors(self):
        return self.evaluate("() => window.errors")
