"""Starting Firefox and WebKitGTK, which is Safari's engine, under Selenium.

Each driver is named by its path, so Selenium never runs its manager, which downloads browsers and reports its use.
"""

import contextlib
import os
import shutil
import subprocess

from selenium import webdriver

PHONE = {"width": 360, "height": 640}
# WebKitGTK's window is never narrower than 447 pixels.
NARROW_WINDOW = (450, 760)
# For each browser, the programs that it needs, by the names that they go by.
PROGRAMS = {
    "firefox": [("firefox-esr", "firefox"), ("geckodriver",)],
    "webkit": [("WebKitWebDriver",), ("Xvfb",)],
}
FIREFOX_SETTINGS = {
    "media.volume_scale": "0.0",
    "network.dns.disablePrefetch": True,
    "network.proxy.failover_direct": False,
    "network.proxy.allow_bypass": False,
    "network.proxy.socks5_remote_dns": True,
    "network.trr.mode": 5,  # no DNS over HTTPS
    "ui.prefersReducedMotion": 1,
}
# Optimising all of Python's WebAssembly takes longer than a test goes on to use it.
SHORT_LIVED_WEBKIT = {"JSC_useOMGJIT": "false"}


def path_of(names):
    return next(filter(None, map(shutil.which, names)), None)


def missing_for(browser):
    return [names[0] for names in PROGRAMS[browser] if not path_of(names)]


def environment(folder):
    """With a home of its own, a browser neither reads nor changes the user's settings."""
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(("XDG_", "WAYLAND_"))}
    return inherited | {"HOME": str(folder), "NO_AT_BRIDGE": "1"}


@contextlib.contextmanager
def firefox(proxy, folder):
    program, geckodriver = map(path_of, PROGRAMS["firefox"])
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.enable_bidi = True  # only BiDi can make the page as small as a phone's
    options.add_argument("--headless")
    options.set_capability("proxy", {"proxyType": "manual", "socksProxy": f"127.0.0.1:{proxy.port}", "socksVersion": 5})
    for name, value in FIREFOX_SETTINGS.items():
        options.set_preference(name, value)
    service = webdriver.FirefoxService(
        geckodriver, service_args=["--profile-root", str(folder)], env=environment(folder)
    )
    with webdriver.Firefox(options, service) as driver:
        driver.browsing_context.set_viewport(context=driver.current_window_handle, viewport=PHONE)
        yield driver


@contextlib.contextmanager
def webkit(proxy, folder):
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.add_argument(f"--proxy=socks5://127.0.0.1:{proxy.port}")  # it ignores WebDriver's own SOCKS setting
    settings = folder / ".config/gtk-3.0/settings.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text("[Settings]\ngtk-enable-animations=false\n")  # which the page sees as reduced motion
    with virtual_screen() as display:
        # There is no graphics card, and imitating one costs more than drawing without.
        screen = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        variables = environment(folder) | screen | SHORT_LIVED_WEBKIT
        service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"), env=variables)
        with webdriver.WebKitGTK(options, service) as driver:
            driver.set_window_size(*NARROW_WINDOW)
            yield driver


@contextlib.contextmanager
def virtual_screen():
    """Gives the name of a display that no other program is using."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x900x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as xvfb:
        try:
            yield f":{int(xvfb.stdout.readline())}"
        finally:
            xvfb.terminate()


LAUNCHERS = {"firefox": firefox, "webkit": webkit}
