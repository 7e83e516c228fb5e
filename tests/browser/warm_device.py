"""Devices that one test hands on to the next, because loading the page costs more than most tests do."""

import json

from browser.device import Device

SHOW = '(address) => { history.pushState(null, "", address); dispatchEvent(new PopStateEvent("popstate")); }'
# The page keeps what was entered in "Set the table" for as long as it is open.
NOTE_DRAFTS = (
    'addEventListener("click", ({ target }) => { window.hasDraft ||= !!target.closest?.(".box .row, .real-board"); })'
)
# Sound that is switched on takes CPU time even in silence. The page's next click resumes it.
NOTE_SOUND = """window.AudioContext &&= class extends AudioContext {
  constructor(...options) { super(...options); window.hush = () => void this.suspend(); }
}"""
FORGET_SETTINGS = """() => {
  localStorage.clear();
  sessionStorage.clear();
  localStorage["passgo.speed"] = '"instant"';
  document.querySelector(".notices")?.replaceChildren();
}"""


class WarmDevice(Device):
    """What the two hosts have in common. Each says where its shelf is, and how to forget a test."""

    shelf_address: str

    def __init__(self, *arguments, **options):
        super().__init__(*arguments, **options)
        self.context.add_init_script(NOTE_DRAFTS)
        self.context.add_init_script(NOTE_SOUND)

    def put_aside(self):
        """Leaves its game, so that it costs nothing while it waits for another test."""
        if self.page.url.startswith(self.url):
            self.page.evaluate(SHOW, self.shelf_address)
        self.page.evaluate("window.hush?.()")
        return self

    def hand_on(self, size):
        """Makes it as good as new for another test, but with its page loaded."""
        self.resize(size)
        self.forget()
        self.taps, self.answered = 0, None
        self.errors.clear()
        return self

    def forget(self):
        raise NotImplementedError


class ServerDevice(WarmDevice):
    """Once handed on, it goes to its first game as a link would. Every other visit loads the page."""

    shelf_address = "/"

    def forget(self):
        if self.page.url.startswith(self.url):
            self.page.evaluate(FORGET_SETTINGS)
            self.page.evaluate("window.isHandedOn = !window.hasDraft")

    def go_to(self, game):
        if self.ticket is None or self.ticket["id"] != game or not self.page.evaluate("window.isHandedOn"):
            return super().go_to(game)
        keep = "(games) => { localStorage['passgo.games'] = games; window.isHandedOn = false; }"
        self.page.evaluate(keep, json.dumps([self.ticket]))
        self.page.evaluate(SHOW, f"/g/{game}")
        return self
