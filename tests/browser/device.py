"""One person's browser, driven as they would drive it."""

import copy
import json
import re

from playwright.sync_api import expect

SIZES = {"phone": (360, 640), "sideways": (640, 360), "tablet": (768, 1024), "laptop": (1366, 700)}
PATIENCE = 30_000
# What the console says while the server is out of reach.
CUT_OFF = ["net::ERR_", "WebSocket"]
# What a browser does when it is set to block all cookies.
BLOCK_STORAGE = """for (const name of ["localStorage", "indexedDB"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("Access is denied.", "SecurityError"); } });
}"""

# All that is wrong with the layout as it stands. A space on the board is as large as the board allows.
FAULTS = """async () => {
  await document.fonts.ready;
  const faults = [], root = document.documentElement;
  if (root.scrollWidth > innerWidth || root.scrollHeight > innerHeight) faults.push("the page scrolls");
  const scrolls = (node) => node.closest(".ways, .deal, .sheet-body");
  const parts = ".button, .player, .tile, select, .ask, .slot .card, .story, .deed dl";
  for (const node of document.querySelectorAll(parts)) {
    const box = node.getBoundingClientRect(), name = `${node.className} "${node.textContent.slice(0, 30)}"`;
    if (!node.checkVisibility() || box.width <= 1) continue;
    const frame = (node.closest(".dock, .middle") ?? root).getBoundingClientRect();
    const outside = box.left < frame.left - 1 || box.right > frame.right + 1
      || (!scrolls(node) && (box.top < frame.top - 1 || box.bottom > frame.bottom + 1));
    if (outside) faults.push(`${name} is out of its frame`);
    if (node.matches(".button, .player, select") && Math.min(node.offsetWidth, node.offsetHeight) < 44)
      faults.push(`${name} is too small`);
    const spills = node.scrollWidth > node.clientWidth + 2 || node.scrollHeight > node.clientHeight + 2;
    if (spills && node.matches(".controls .button, .story, .deed dl")) faults.push(`${name} spills over`);
  }
  return faults;
}"""


class Device:
    def __init__(self, browser, url, size="laptop", speed="instant", **options):
        width, height = SIZES[size]
        options = {"viewport": {"width": width, "height": height}, "reduced_motion": "reduce"} | options
        self.url, self.taps, self.errors = url, 0, []
        self.ticket = None
        self.answered = None  # the kind and version of the last prompt that `play` answered
        self.context = browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE)
        self.context.add_init_script(f"try {{ localStorage['passgo.speed'] ??= '\"{speed}\"' }} catch {{}}")
        self._open_page()

    def _open_page(self):
        self.page = self.context.new_page()
        self.page.on("console", lambda message: message.type == "error" and self.errors.append(message.text))
        self.page.on("pageerror", lambda error: self.errors.append(f"uncaught: {error}"))
        self.table = self.page.locator(".table")
        self.dock = self.page.locator(".dock")
        self.sheet = self.page.locator("dialog")
        self.notice = self.page.locator(".notices")
        self.log = self.page.locator(".log-panel > .lines")

    def new_tab(self):
        """Another tab of the same browser, whose errors count as this one's."""
        other = copy.copy(self)
        other._open_page()  # noqa: SLF001 - it is a copy of this one
        return other

    def home(self):
        self.page.goto(self.url)
        expect(self.page.locator(".cover").first).to_be_visible()
        return self

    def open(self, game):
        """Goes straight to a saved game, which spares loading the shelf first."""
        headers = {"Content-Type": "application/json"}
        answer = self.context.request.post(f"{self.url}/api/games/import?courtesy=true", data=game, headers=headers)
        assert answer.ok, answer.text()
        return self.sit(answer.json())

    def sit(self, ticket):
        """Goes to a game whose `id` and `token` it has."""
        self.ticket = ticket
        keep = f"localStorage['passgo.games'] = '{json.dumps([self.ticket])}'"
        self.context.add_init_script(f"if (location.pathname.endsWith('{self.ticket['id']}')) {keep}")
        self.go_to(self.ticket["id"])
        expect(self.table).to_have_attribute("data-prompt", re.compile("."), timeout=PATIENCE)
        return self

    def go_to(self, game):
        self.page.goto(f"{self.url}/g/{game}")
        return self

    def post(self, route, **body):
        """As this device's token, but behind the page's back."""
        headers = {"Authorization": f"Bearer {self.ticket['token']}"}
        url = f"{self.url}/api/games/{self.ticket['id']}{route}"
        answer = self.context.request.post(url, data=body, headers=headers)
        assert answer.ok, answer.text()

    def resize(self, size):
        width, height = SIZES[size]
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def button(self, label):
        within = self.sheet if self.sheet.count() else self.page.locator(".dock, .toolbar, .stage, .home, .room")
        return within.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).first

    def space(self, number):
        return self.page.locator(f'[data-space="{number}"]')

    def tap(self, *targets):
        """Each is the start of a button's label, or the number of a space."""
        for target in targets:
            (self.space(target) if isinstance(target, int) else self.button(target)).click()
            self.taps += 1

    def asks(self, kind, whom=None):
        expect(self.table).to_have_attribute("data-prompt", kind)
        if whom:
            expect(self.page.locator(".ask")).to_contain_text(f"{whom}:")

    def roles(self, seat):
        return self.page.locator(f'.player[data-seat="{seat}"] .role')

    def tells(self, words):
        expect(self.log).to_contain_text(words)

    def faults(self):
        return self.page.evaluate(FAULTS)

    def remembered(self, key):
        return json.loads(self.page.evaluate("(key) => localStorage[`passgo.${key}`]", key))
