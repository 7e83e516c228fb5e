"""Keeping the site on a device, and new versions. The page here is the real offline.js and little else, for speed."""

import re
import time
from collections import Counter

import pytest
from playwright.sync_api import expect
from scripts.site.tools import SOURCE

from browser.device import PATIENCE
from browser.file_host import UPDATE, file_host, write_version

pytestmark = pytest.mark.once

MAIN = """
import { workOffline } from "./offline.js";
window.progress = [];
window.lateWorker = () => new Promise((resolve, reject) => {
  const worker = new Worker(new URL("late.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
  worker.onerror = reject;
});
await workOffline((loaded, total) => progress.push(loaded / total));
document.title = "VERSION";
"""
LATE = """
const text = async (name) => (await (await fetch(new URL(`../../../${name}`, import.meta.url))).text()).slice(0, 3);
let mayEval = true;
try { eval("1"); } catch { mayEval = false; }
postMessage({ page: "VERSION", engine: await text("ENGINE"), python: await text("PYTHON"), mayEval });
"""
PYTHON = "python-000000000000/python.wasm"


def publish(folder, version):
    """In place of all that was there. Only Python is the same in every version."""
    engine = f"engine-{version.encode().hex():0>12}/engine.wasm"
    index = (SOURCE / "passgo/web/index.html").read_text("utf-8")
    page = dict.fromkeys(re.findall(r'"/static/(.+?)"', index), b"")
    page["js/site/offline.js"] = (SOURCE / "passgo/web/js/site/offline.js").read_bytes()
    for name, script in {"js/site/main.js": MAIN, "js/site/late.js": LATE}.items():
        page[name] = script.replace("VERSION", version).replace("ENGINE", engine).replace("PYTHON", PYTHON).encode()
    write_version(folder, {engine: version.encode() * 50_000, PYTHON: b"any" * 500_000}, page)


@pytest.fixture
def host(tmp_path):
    publish(tmp_path, "one")
    with file_host(tmp_path) as host:
        yield host


@pytest.fixture
def phone(chromium):
    with chromium.new_context() as context:
        yield context


def visit(phone, url, version):
    page = phone.new_page()
    page.goto(url)
    expect(page).to_have_title(version)
    return page


def runs(page):
    """The version of each thing that a worker gets if it is started now."""
    got = page.evaluate("lateWorker()")
    assert got["python"] == "any"
    return {got["page"], got["engine"]}


def wait_for_versions(page, count):
    deadline = time.monotonic() + PATIENCE / 1000
    while len(page.evaluate("caches.keys()")) != count:
        assert time.monotonic() < deadline


def test_a_first_visit_downloads_each_file_once_and_then_needs_no_host(host, phone):
    page = visit(phone, host.url, "one")
    progress = page.evaluate("progress")
    assert progress == sorted(progress)
    assert progress[0] < progress[-1] == 1
    assert runs(page) == {"one"}
    assert [name for name, times in Counter(host.sent).items() if times > 1] == []

    host.folder = host.folder / "gone"
    phone.set_offline(True)
    for address in ("", "index.html#/g/abc", "?from=a-message"):
        assert runs(visit(phone, host.url + address, "one")) == {"one"}


def test_the_policy_binds_workers_too(host, phone):
    assert visit(phone, host.url, "one").evaluate("lateWorker()")["mayEval"] is False


def test_open_pages_keep_their_version_until_the_last_is_closed(host, phone):
    old = visit(phone, host.url, "one")
    for version in ("two", "six"):
        publish(host.folder, version)
        assert old.evaluate(UPDATE) == "activated"
        new = visit(phone, host.url, version)
        assert (runs(new), runs(old)) == ({version}, {"one"})
        new.close()
    assert host.sent.count(PYTHON) == 1

    old.reload()
    expect(old).to_have_title("six")
    wait_for_versions(old, 1)
    host.folder = host.folder / "gone"
    assert runs(old) == {"six"}


@pytest.mark.parametrize("fault", ["cut", "wrong"])
def test_an_update_that_arrives_badly_changes_nothing_and_is_taken_up_later(host, phone, fault):
    page = visit(phone, host.url, "one")
    publish(host.folder, "two")
    host.faults["engine.wasm"] = fault
    assert page.evaluate(UPDATE) == "redundant"
    assert runs(page) == {"one"}

    host.faults.clear()
    host.sent.clear()
    assert page.evaluate(UPDATE) == "activated"
    assert {name.rpartition("/")[2] for name in host.sent} - {"sw.js"} == {"engine.wasm"}
    assert runs(visit(phone, host.url, "two")) == {"two"}


def test_a_first_download_that_broke_off_is_finished_by_the_next_visit(host, phone):
    host.faults["python.wasm"] = "cut"
    page = visit(phone, host.url, "one")
    assert page.evaluate("navigator.serviceWorker.controller") is None
    host.faults.clear()
    page = visit(phone, host.url, "one")
    assert sum(name.endswith("engine.wasm") for name in host.sent) == 1
    host.folder = host.folder / "gone"
    assert runs(page) == {"one"}


def test_two_sites_on_one_host_leave_each_other_alone(host, phone):
    publish(host.folder / "inner", "two")
    visit(phone, host.url, "one").close()
    inner = visit(phone, host.url + "inner/", "two")
    publish(host.folder / "inner", "six")
    assert inner.evaluate(UPDATE) == "activated"
    inner.reload()
    wait_for_versions(inner, 2)
    host.folder = host.folder / "gone"
    assert (runs(visit(phone, host.url, "one")), runs(visit(phone, host.url + "inner/", "six"))) == ({"one"}, {"six"})
