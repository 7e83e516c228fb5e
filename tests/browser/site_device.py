"""One person's browser on the static site, where there is no server to set a game up behind the page's back."""

import re

from playwright.sync_api import expect

from browser.device import PATIENCE, Device

# Python takes seconds to start, and longer while other tests run.
START = 4 * PATIENCE
TRANSPORT = 'await import(new URL("../lib/transport.js", document.querySelector("script[type=module]").src))'
ASK = f"async ([path, body]) => ({TRANSPORT}).ask(path, {{ body }})"
IMPORT = f'async (file) => ({TRANSPORT}).ask("games/import?courtesy=true", {{ body: new Blob([file]) }})'
SHOW = '(address) => { history.pushState(null, "", address); dispatchEvent(new PopStateEvent("popstate")); }'
# The page keeps what was entered in "Set the table" for as long as it is open.
NOTE_DRAFTS = 'addEventListener("click", ({ target }) => { window.hasDraft ||= !!target.closest?.(".box .row"); })'
# Sound that is switched on takes CPU time even in silence. The page's next click resumes it.
NOTE_SOUND = """window.AudioContext &&= class extends AudioContext {
  constructor(...options) { super(...options); window.hush = () => void this.suspend(); }
}"""
FORGET_ALL = f"""async () => {{
  const {{ send, transport }} = {TRANSPORT};
  for (const {{ id }} of await transport.keyring.summaries()) await send(`games/${{id}}`, {{ method: "DELETE" }});
  localStorage.clear();
  localStorage["passgo.speed"] = '"instant"';
  document.querySelector(".notices").replaceChildren();
}}"""


class SiteDevice(Device):
    """It loads the page once, and then changes screen as a link would."""

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.context.add_init_script(NOTE_DRAFTS)
        self.context.add_init_script(NOTE_SOUND)

    def home(self):
        self.show("#/")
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

    def put_aside(self):
        """Leaves its game, so that it costs nothing while it waits for another test."""
        if self.page.url.startswith(self.url):
            self.page.evaluate(SHOW, "#/")
        self.page.evaluate("window.hush?.()")
        return self

    def hand_on(self, size):
        """Makes it as good as new for another test, but with its engine running."""
        self.home().page.evaluate(FORGET_ALL)
        if self.page.evaluate("window.hasDraft"):
            self.page.reload()
        self.resize(size)
        self.taps, self.answered = 0, None
        self.errors.clear()
        return self.home()
