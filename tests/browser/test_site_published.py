"""The real site on a plain file server: what it asks for, its policy, installing it, and a new version in mid-game."""

import gzip
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect
from scripts.site.tools import read_folder

from browser import positions
from browser.file_host import UPDATE, file_host, write_version
from browser.playing import play
from browser.site_device import START

pytestmark = pytest.mark.once

SHORT = {"round_limit": 1}
# Each is aimed at a second server of the test's own. It gives the directives that were broken.
BREAK_POLICY = """(elsewhere) => new Promise((resolve) => {
  const broken = [];
  addEventListener("securitypolicyviolation", (event) => {
    if (broken.push(event.effectiveDirective) === 4) resolve(broken);
  });
  document.head.append(Object.assign(document.createElement("script"), { textContent: "document.title = 'inline'" }));
  document.head.append(Object.assign(document.createElement("style"), { textContent: "body { display: none }" }));
  new Image().src = elsewhere;
  fetch(elsewhere).catch(() => {});
})"""


@pytest.fixture
def publisher(built_site, tmp_path):
    with file_host(shutil.copytree(built_site, tmp_path / "site")) as host:
        yield host


def publish_next_version(folder):
    """With another page, and passgo's Python at another address. The files that it replaces leave the host."""
    (page,), (passgo,) = folder.glob("page-*"), folder.glob("passgo-*")
    moved = "passgo-" + "0" * 12
    kept = ("python-", "libraries-", "engine-", "passgo-")
    runtime = {
        name.replace(passgo.name, moved): each for name, each in read_folder(folder).items() if name.startswith(kept)
    }
    files = read_folder(page)
    files["runtime.json"] = files["runtime.json"].replace(passgo.name.encode(), moved.encode())
    files["js/site/main.js"] += b"\ndocument.documentElement.dataset.next = 'yes';"
    write_version(folder, runtime, files)
    assert not page.exists()
    assert not passgo.exists()


def test_a_first_visit_asks_only_its_own_folder_for_each_file_once_and_keeps_the_policy(device, publisher):
    phone, asked = device("phone", publisher.url, expects=["Content Security Policy"]), []
    phone.context.on("request", lambda request: asked.append(request.url))
    phone.open(positions.saved(positions.millionaire()))
    play(phone, turns=2)
    assert phone.errors == []
    assert any(url.endswith("pyodide.asm.wasm") for url in asked)
    assert [url for url in asked if not url.startswith((publisher.url, "data:"))] == []
    assert [name for name, times in Counter(publisher.sent).items() if times > 1] == []
    downloaded = [(publisher.folder / (name or "index.html")).read_bytes() for name in publisher.sent]
    assert sum(len(gzip.compress(content, 6)) for content in downloaded) <= 10_000_000

    with file_host(publisher.folder) as elsewhere:
        broken = phone.page.evaluate(BREAK_POLICY, elsewhere.url)
        assert sorted(broken) == ["connect-src", "img-src", "script-src-elem", "style-src-elem"]
        assert elsewhere.sent == []

    manifest = phone.context.new_cdp_session(phone.page).send("Page.getAppManifest")
    assert manifest["errors"] == []
    assert manifest["manifest"]["startUrl"] == manifest["manifest"]["scope"] == publisher.url


def test_a_game_goes_on_through_an_update_and_opens_in_the_new_version(device, publisher):
    game = positions.saved(positions.millionaire({"at": 9}, rules=SHORT), [2, 3])
    phone = device("phone", publisher.url).open(game)
    phone.tap("Roll")
    phone.asks("buy")
    publish_next_version(publisher.folder)
    assert phone.page.evaluate(UPDATE) == "activated"

    # The first hint starts a worker, which needs the files that have left the host.
    phone.tap("Hint")
    expect(phone.sheet.locator(".odds")).to_be_visible(timeout=START)
    version = phone.table.get_attribute("data-version")
    assert phone.page.locator("html").get_attribute("data-next") is None

    publisher.folder /= "gone"
    phone.page.reload()
    expect(phone.page.locator("html")).to_have_attribute("data-next", "yes")
    expect(phone.wait_for_engine().table).to_have_attribute("data-version", version)
    phone.tap("Buy")
    phone.tells("Ana buys")
