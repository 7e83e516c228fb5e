"""Someone with a box on their knees, entering it in the editor. Their taps, and the fields they fill, are counted."""

import re

from playwright.sync_api import expect


class Owner:
    def __init__(self, device):
        self.device, self.page = device, device.page
        self.editor, self.desk = self.page.locator(".editor"), self.page.locator(".desk")
        self.taps = self.fields = 0

    def begin(self, game):
        """From the shelf's note about stand-ins."""
        self.device.home()
        self.press(self.page.locator(f'.box[data-look="{game}"] .small-print').first)
        self.press(self.device.sheet.get_by_role("link", name="Match your box"))
        return self.checked()

    def press(self, target):
        target.click()
        self.taps += 1

    def button(self, label):
        within = self.device.sheet if self.device.sheet.count() else self.editor
        return within.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).first

    def tap(self, *targets):
        """Each is the start of a button's label, or the number of a space."""
        for target in targets:
            self.press(self.device.space(target) if isinstance(target, int) else self.button(target))

    def field(self, label):
        return self.desk.locator(f'[data-key="{label}"]')

    def go_to(self, label):
        """A field that already has the focus costs no tap."""
        if not self.field(label).evaluate("(field) => field === document.activeElement"):
            self.press(self.field(label))

    def enter(self, first, *values):
        """Types into a field and those after it, with Enter after each. None leaves a field as it is."""
        self.go_to(first)
        for value in values:
            if value is not None:
                self.page.keyboard.insert_text(str(value))
                self.fields += 1
            self.page.keyboard.press("Enter")

    def choose(self, label, option):
        self.field(label).select_option(label=option)
        self.taps += 2

    def name(self, name):
        self.press(self.page.locator(".names").get_by_role("button", name=name))

    def effect(self, do):
        self.press(self.device.sheet.locator(f'[data-do="{do}"]'))

    def unfold(self):
        self.press(self.desk.locator("summary"))

    def is_at(self, step):
        expect(self.editor).to_have_attribute("data-step", step)

    def checked(self):
        """Waits until what is shown is the engine's word on the draft as it stands."""
        expect(self.editor).to_have_attribute("data-checked", "true")
        return self

    def flaw_of(self, label):
        return self.page.locator(f"#{self.field(label).get_attribute('aria-describedby')}")

    def download(self, folder):
        with self.page.expect_download() as download:
            self.tap("Download")
        path = folder / download.value.suggested_filename
        download.value.save_as(path)
        return path

    def fits(self):
        return self.page.evaluate("document.documentElement.scrollWidth <= innerWidth")
