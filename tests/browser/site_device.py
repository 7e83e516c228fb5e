"""One person's browser on the static site, where there is no server to set a game up behind the page's back."""

import re

from playwright.sync_api import expect

from browser.device import PATIENCE
from browser.warm_device import FORGET_SETTINGS, SHOW, WarmDevice

# Python takes seconds to start, and longer while other tests run.
START = 4 * PATIENCE
TRANSPORT = 'await import(new URL("../lib/transport.js", document.querySelector("script[type=module]").src))'
ASK = f"async ([path, body]) => ({TRANSPORT}).ask(path, {{ body }})"
IMPORT = f'async (file) => ({TRANSPORT}).ask("games/import?courtesy=true", {{ body: new Blob([file]) }})'
FORGET_GAMES = f"""async () => {{
  const {{ send, transport }} = {TRANSPORT};
  for (const {{ id }} of await transport.keyring.summaries()) await send(`games/${{id}}`, {{ method: "DELETE" }});
}}"""


class SiteDevice(WarmDevice):
    """It loads the page once, and then changes screen as a link would."""

    shelf_address = "#/"

    def home(self):
        self.show(self.shelf_address)
        expect(self.page.locator(".cover").first).to_be_visible()
        return self

    def go_to(self, game):
        return self.show(f"#/g/{game}")

    def show(self, address):
        if self.page.url.startswith(self.url):
            self.page.evaluate(SHOW, address)
        else:
            self.page.goto(self.url + address)
        return self.wait_for_engine()

    def wait_for_engine(self):
        expect(self.page.locator("html")).to_have_attribute("data-engine", "ready", timeout=START)
        return self

    def open(self, game):
        if not self.page.url.startswith(self.url):
            self.home()
        self.ticket = self.page.evaluate(IMPORT, game.decode())
        self.go_to(self.ticket["id"])
        expect(self.table).to_have_attribute("data-prompt", re.compile("."))
        return self

    def post(self, route, **body):
        self.page.evaluate(ASK, [f"games/{self.ticket['id']}{route}", body])

    def forget(self):
        self.home().page.evaluate(FORGET_GAMES)
        self.page.evaluate(FORGET_SETTINGS)
        if self.page.evaluate("window.hasDraft"):
            self.page.reload()
        self.home()
