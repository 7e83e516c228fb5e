"""A real server and a real Chromium. `scripts/screenshots.py` uses them too."""

import os
import re
import shutil
import subprocess
import sys
import time

CHROMIUM_NAMES = ["chromium", "chromium-browser", "google-chrome"]
FEATURES_OFF = [
    # Chromium would build its own address bar's pages for each device, which costs more than many a test.
    "InitialWebUI",
    "PreloadTopChromeWebUI",
    "WebUIOmniboxAimPopup",
    "WebUIOmniboxFullPopup",
    "WebUIOmniboxPopup",
    "WebUIReloadButton",
    # This list takes the place of Playwright's, which keeps Chromium steady and off the network.
    "AimEnabled",
    "AvoidCorsURLLoaderRestartOnRedirect",
    "AvoidUnnecessaryBeforeUnloadCheckSync",
    "DestroyProfileOnBrowserClose",
    "HttpsFirstBalancedModeAutoEnable",
    "HttpsUpgrades",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PaintHolding",
    "SuppressFullscreenFromUnfocusedView",
    "ThirdPartyStoragePartitioning",
    "Translate",
]
QUIET = [
    f"--disable-features={','.join(FEATURES_OFF)}",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--mute-audio",
]
# Optimising all of Python's WebAssembly takes longer than a test goes on to use it.
SHORT_LIVED = ["--js-flags=--liftoff-only"]
# A name that is not localhost, so that the page is no secure context, as on a home network.
HOME_NETWORK = "table.local"


def chromium_path():
    return os.environ.get("PASSGO_CHROMIUM") or next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def headless_shell_path():
    """Chromium without its windows and services, which costs less. One that the user has named comes first."""
    return None if os.environ.get("PASSGO_CHROMIUM") else shutil.which("chromium-headless-shell")


def launch(playwright, program=None, flags=()):
    flags = [*QUIET, *flags, "--no-proxy-server", f"--host-resolver-rules=MAP {HOME_NETWORK} 127.0.0.1"]
    return playwright.chromium.launch(executable_path=program or chromium_path(), args=flags)


class Server:
    """`passgo serve` in a process of its own, which comes back on the same port after a kill."""

    def __init__(self, folder, *options, **environment):
        self.folder, self.options, self.environment = folder, options, environment
        self.port = 0
        self.start()

    def start(self):
        log = self.folder / "server.log"
        database = f"sqlite:///{self.folder / 'games.db'}"
        command = ["serve", "--port", str(self.port), "--database", database, "--no-browser", *self.options]
        with log.open("w") as output:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "passgo", *command],
                stdout=output,
                stderr=subprocess.STDOUT,
                env=os.environ | self.environment | {"PYTHONUNBUFFERED": "1"},
            )
        deadline = time.monotonic() + 90
        while not (found := re.search(r"http://127\.0\.0\.1:(\d+)", log.read_text())):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{log.read_text()}")
            time.sleep(0.05)
        self.url, self.port = found[0], int(found[1])

    def kill(self):
        self.process.kill()
        self.process.wait()
