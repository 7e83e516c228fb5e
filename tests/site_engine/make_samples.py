"""Writes the samples of the present version of the site's format, from a built site in Chromium.

    make site && PYTHONPATH=tests:. python tests/site_engine/make_samples.py

Never write again the samples of a version that has been released.
"""

import json
from pathlib import Path

from playwright.sync_api import sync_playwright
from scripts.site.serving import serving
from scripts.site.tools import SITE

import passgo
from browser.positions import file_of, millionaire, saved
from browser.rig import launch
from browser.site_device import SiteDevice
from passgo.site.store import FORMAT_VERSION

SAMPLES = Path(__file__).parent / "samples"
READ_DATABASE = """async () => {
  const outcome = (request) => new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const database = await outcome(indexedDB.open("passgo:/")), stores = {};
  for (const name of database.objectStoreNames) {
    const store = database.transaction(name).objectStore(name);
    const [keys, values] = await Promise.all([outcome(store.getAllKeys()), outcome(store.getAll())]);
    stores[name] = keys.map((key, index) => [key, values[index]]);
  }
  return { version: database.version, stores };
}"""


def main():
    """A finished game on a real board, and one in which Ana may buy."""
    finished = passgo.new_game("millennials", ["Zoë", "Bo"], real_board=True, rules={"round_limit": 1})
    finished.apply('amend {"money": {"salary": 25}}')
    while finished.actor is not None:
        finished.apply(finished.legal_actions()[0])
    with serving(SITE) as server, sync_playwright() as playwright:
        ana = SiteDevice(launch(playwright), server.url).open(file_of(finished, {1: "easy"}))
        ana.open(saved(millionaire({"at": 9}), [2, 3], bots={3: "steady"})).tap("Roll")
        ana.asks("buy")
        with ana.page.expect_download() as download:
            ana.home().tap("Back up all games")
        download.value.save_as(SAMPLES / f"backup-{FORMAT_VERSION}.json")
        (SAMPLES / f"database-{FORMAT_VERSION}.json").write_text(json.dumps(ana.page.evaluate(READ_DATABASE)), "utf-8")


if __name__ == "__main__":
    main()
