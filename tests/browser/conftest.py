import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from browser.device import PATIENCE, Device
from browser.rig import Server, chromium_path, launch

expect.set_options(timeout=PATIENCE)


def pytest_configure(config):
    config.addinivalue_line("markers", "server_only: a browser test that the static site cannot run")


# For a module, not the session: while Playwright runs, no other test could start an event loop.
@pytest.fixture(scope="module")
def chromium():
    if not chromium_path():
        pytest.skip("It needs Chromium: put chromium on PATH, or its path in PASSGO_CHROMIUM.")
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("browser"), PASSGO_GONE_SECONDS="1", PASSGO_HOLD_SECONDS="600")
    yield server
    server.kill()


@pytest.fixture
def own_server(tmp_path):
    """Starts a server that the test may kill."""
    servers = []

    def start(*options):
        servers.append(Server(tmp_path, *options))
        return servers[-1]

    yield start
    for server in servers:
        server.kill()


@pytest.fixture
def device(chromium, request):
    """Makes a browser with its own storage. Any error in its console fails the test, but for those it `expects`."""
    made = []

    def make(size="laptop", url=None, expects=(), **options):
        made.append((Device(chromium, url or request.getfixturevalue("shared_server").url, size, **options), expects))
        return made[-1][0]

    yield make
    for each, _ in made:
        each.context.close()
    assert [error for each, expects in made for error in each.errors if not any(e in error for e in expects)] == []


@pytest.fixture(scope="session")
def barriers():
    """What axe finds serious or critical on a device's page."""
    axe = Axe()

    def find(device):
        found = axe.run(device.page, options={"resultTypes": ["violations"]}).response["violations"]
        return [
            (violation["id"], node["html"][:120], node["failureSummary"])
            for violation in found
            for node in violation["nodes"]
            if violation["impact"] in ("serious", "critical")
        ]

    return find
