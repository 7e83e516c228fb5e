"""The Chromiums of one test process, which stay open from one browser test to the next."""

from playwright.sync_api import sync_playwright

from browser.rig import SHORT_LIVED, chromium_path, headless_shell_path, launch


class Browsers:
    """Each starts when it is first asked for, and again after `close`."""

    def __init__(self):
        self._playwright, self._running = None, {}
        self.warm_devices = []

    def light(self):
        """Draws and runs a page as the whole browser does, but shows no notifications and thinks more slowly."""
        return self._started(headless_shell_path() or chromium_path(), *SHORT_LIVED)

    def whole(self):
        """The browser that a player has."""
        return self._started(chromium_path())

    def _started(self, program, *flags):
        key = (program, *flags)
        self._playwright = self._playwright or sync_playwright().start()
        if key not in self._running or not self._running[key].is_connected():
            self.warm_devices[:] = [each for each in self.warm_devices if each.context.browser.is_connected()]
            self._running[key] = launch(self._playwright, program, flags)
        return self._running[key]

    def close(self):
        self.warm_devices.clear()
        while self._running:
            self._running.popitem()[1].close()
        if self._playwright:
            self._playwright.stop()
            self._playwright = None
