import inspect
import os
import re
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect
from scripts.site.serving import serving

from browser.browsers import Browsers
from browser.device import PATIENCE
from browser.rig import Server, chromium_path
from browser.site_device import SiteDevice
from browser.warm_device import ServerDevice

expect.set_options(timeout=PATIENCE)


# The folder that `make site` wrote. Without it, only the server is tested.
SITE = os.environ.get("PASSGO_SITE")
BROWSERS = pytest.StashKey[Browsers]()
SERVER_FIXTURES = {"shared_server", "own_server"}
# A test that does more than a player could may leave its mark on the browser, so it never shares one.
CHANGES_THE_BROWSER = re.compile(r"\.(context|clock|new_tab|page\.(on|route|evaluate|emulate_media|add_\w+))\b")


def pytest_configure(config):
    config.stash[BROWSERS] = Browsers()
    config.addinivalue_line("markers", "server_only: a browser test that the static site cannot run")
    config.addinivalue_line("markers", "whole_chromium: a browser test that needs all of Chromium, and its optimiser")


def is_one_device_play(test, fixtures):
    return not (SERVER_FIXTURES & {*fixtures} or test.get_closest_marker("server_only"))


def pytest_generate_tests(metafunc):
    """A test of one-device play runs against the server, and again against the site."""
    if "device" not in metafunc.fixturenames:
        return
    if "built_site" in metafunc.fixturenames:
        hosts = ["site"]
    else:
        hosts = (
            ["server", "site"]
            if SITE and is_one_device_play(metafunc.definition, metafunc.fixturenames)
            else ["server"]
        )
    metafunc.parametrize("host", hosts)


def pytest_collection_modifyitems(config, items):
    if not SITE:
        config.hook.pytest_deselected(items=[item for item in items if "built_site" in item.fixturenames])
        items[:] = [item for item in items if "built_site" not in item.fixturenames]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_teardown(item, nextitem):
    """Closes the browsers before a test of another folder: while Playwright runs, it could start no event loop."""
    try:
        return (yield)
    finally:
        if nextitem is None or not nextitem.path.is_relative_to(Path(__file__).parent):
            item.config.stash[BROWSERS].close()


@pytest.fixture(scope="session")
def browsers(pytestconfig):
    if not chromium_path():
        pytest.skip("It needs Chromium: put chromium on PATH, or its path in PASSGO_CHROMIUM.")
    return pytestconfig.stash[BROWSERS]


@pytest.fixture(scope="module")
def chromium(browsers):
    return browsers.light()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("browser"), PASSGO_GONE_SECONDS="1", PASSGO_HOLD_SECONDS="600")
    yield server
    server.kill()


@pytest.fixture
def own_server(tmp_path):
    """Starts a server that the test may kill."""
    servers = []

    def start(*options, **environment):
        servers.append(Server(tmp_path, *options, **environment))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture(scope="session")
def built_site():
    assert (Path(SITE) / "index.html").is_file(), f"PASSGO_SITE is {SITE}, which holds no site. Run `make site`."
    return Path(SITE)


@pytest.fixture(scope="session")
def site_url(built_site):
    with serving(built_site, under="/some/where/") as server:
        yield server.url


@pytest.fixture(scope="module")
def warm_devices(browsers, request):
    """Devices whose page is loaded. They outlive a module unless its helpers may have marked them."""
    yield browsers.warm_devices
    helpers = re.sub(r"(?ms)^def test_.*?^(?=[^\s)]|\Z)", "", inspect.getsource(request.module))
    while browsers.warm_devices and CHANGES_THE_BROWSER.search(helpers):
        browsers.warm_devices.pop().context.close()


@pytest.fixture
def device(browsers, warm_devices, host, request):
    """Makes a browser with its own storage. Any error in its console fails the test, but for those it `expects`."""
    made, failures = [], request.session.testsfailed
    kind = SiteDevice if host == "site" else ServerDevice
    leaves_a_mark = CHANGES_THE_BROWSER.search(inspect.getsource(request.function))
    may_share = is_one_device_play(request.node, request.fixturenames) and not leaves_a_mark

    def usual_url():
        return request.getfixturevalue("site_url") if host == "site" else request.getfixturevalue("shared_server").url

    def make(size="laptop", url=None, expects=(), **options):
        whole = request.node.get_closest_marker("whole_chromium") or "notifications" in options.get("permissions", ())
        shared = may_share and not (url or options or made or whole)
        chromium = browsers.whole() if whole else browsers.light()
        warm = [each for each in warm_devices if isinstance(each, kind)]
        if shared and warm:
            warm_devices.remove(warm[0])
            one = warm[0].hand_on(size)
        else:
            one = kind(chromium, url or usual_url(), size, **options)
        made.append((one, expects, shared))
        return one

    yield make
    errors = [error for each, expects, _ in made for error in each.errors if not any(e in error for e in expects)]
    for each, _, shared in made:
        if shared and not errors and request.session.testsfailed == failures:
            warm_devices.append(each.put_aside())
        else:
            each.context.close()
    assert errors == []


@pytest.fixture(scope="session")
def barriers():
    """What axe finds serious or critical on a device's page."""
    loading_axe, loaded_axe = Axe(), Axe(axe_script="null")

    def find(device):
        axe = loaded_axe if device.page.evaluate("'axe' in window") else loading_axe
        found = axe.run(device.page, options={"resultTypes": ["violations"]}).response["violations"]
        return [
            (violation["id"], node["html"][:120], node["failureSummary"])
            for violation in found
            for node in violation["nodes"]
            if violation["impact"] in ("serious", "critical")
        ]

    return find
