"""The static site's size and speed in Chromium, each ratio against a yardstick measured beside it.

    make site
    python -m scripts.launch compiled benchmarks/site.py [size] [visit] [games] [tap] [--rounds N] [--site FOLDER]

A figure is the median of its rounds, and every round measures both sides, so a busy machine slows them alike.
"""

import argparse
import gzip
import itertools
import os
import platform
import shutil
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO, ClassVar

import psutil
from playwright.sync_api import BrowserContext, Page, sync_playwright

import passgo

ROOT = Path(__file__).resolve().parents[1]
sys.path += [str(ROOT), str(ROOT / "tests")]

from scripts.site import packages  # noqa: E402
from scripts.site.serving import FileHandler, serving  # noqa: E402
from scripts.site.tools import SITE, write_folder  # noqa: E402
from speed import EDITIONS, Figure  # noqa: E402

from browser.rig import QUIET, Server, chromium_path  # noqa: E402

GAMES_A_ROUND = 5000
TAPS_A_ROUND = 3
# Run by both engines. It is the simulator's loop without its statistics, which the site does not ship.
STEADY_GAMES = """
import passgo
from passgo.bots.playing import play_on
from passgo.bots.roster import policy_for
from passgo.core import play
from passgo.core.chance import seeded
from passgo.core.events import SILENT
from passgo.editions.library import built_in

def steady_games(name, first, count):
    edition, turns = built_in(name), 0
    bots = [policy_for("steady", edition, seeded(0))] * 4
    for seed in range(first, first + count):
        table = play.set_up(edition, ("A", "B", "C", "D"), seeded(seed), 0, SILENT)
        play_on(table, bots, 1000, 100_000)
        turns += table.turns
    return turns
"""
BARE_WORKER = """
import { loadPyodide } from "./pyodide/pyodide.mjs";
const began = performance.now();
await loadPyodide();
postMessage(performance.now() - began);
"""
GAMES_WORKER = """
import { loadPython } from "./site/PAGE/js/site/python.js";
const pyodide = await loadPython();
onmessage = ({ data }) => postMessage(pyodide.runPython(data));
postMessage(null);
"""
START_WORKER = """(script) => new Promise((resolve) => {
  window.worker = new Worker(script, { type: "module" });
  worker.onmessage = ({ data }) => resolve(data);
})"""
ASK_WORKER = """(code) => new Promise((resolve) => {
  worker.onmessage = ({ data }) => resolve(data);
  worker.postMessage(code);
})"""
# `roll()` taps Roll as soon as it can be tapped, and gives the times of the tap and of the dice starting to move.
ROLLER = """
localStorage["passgo.speed"] = '"fast"';
window.rollButton = () =>
  document.querySelector('.table[data-prompt="roll"] .dock .primary:enabled:not([aria-disabled])');
window.roll = () => new Promise((resolve) => {
  const { animate } = Element.prototype;
  let tapped;
  Element.prototype.animate = function (...how) {
    if (tapped && this.matches(".cube")) {
      Element.prototype.animate = animate;
      resolve({ tapped, moved: performance.now() });
    }
    return animate.apply(this, how);
  };
  const tap = () => {
    if (!rollButton()) return;
    watcher.disconnect();
    tapped = performance.now();
    rollButton().click();
  };
  const watcher = new MutationObserver(tap);
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
  tap();
});
if (location.search === "?roll") window.firstRoll = roll();
"""


class NotingHandler(FileHandler):
    """Keeps each file that it sends."""

    sent: ClassVar[list[bytes]] = []

    def copyfile(self, source: BinaryIO, outputfile: BinaryIO) -> None:
        self.sent.append(source.read())
        outputfile.write(self.sent[-1])


class Bench:
    """One browser profile, which has visited the site once and has a game in progress there."""

    def __init__(self, browser: BrowserContext, folder: Path, url: str) -> None:
        self.browser, self.folder, self.url = browser, folder, url
        browser.set_default_timeout(120_000)
        browser.add_init_script(ROLLER)
        with self.open_game(f"{url}site/") as page:
            self.game_url = page.url
            self.first_visit = list(NotingHandler.sent)
            linger(page)

    def open_game(self, url: str) -> Page:
        file = self.folder / "game.json"
        write_game(file)
        page = self.browser.new_page()
        page.goto(url)
        page.locator("input[type=file]").first.set_input_files(file)
        page.wait_for_function("() => rollButton()")
        return page

    def blank_page(self) -> Page:
        page = self.browser.new_page()
        page.goto(f"{self.url}blank.html")
        return page


def write_game(file: Path) -> None:
    """A game of four people who step from one mortgaged property to the next, so that each turn is one roll."""
    stops = [1, 4, 7, 10, 14, 17, 20, 23, 26, 30]
    players = [{"name": name, "at": stops[0], "owns": []} for name in ("Ana", "Bo", "Cy", "Di")]
    players[0]["owns"] = stops
    dice = [die for here, there in itertools.pairwise(stops) for die in (1, there - here - 1) * len(players)]
    position = {"edition": "millionaire", "players": players, "mortgaged": stops, "fortune": {}}
    passgo.from_position(position, seed=1, dice=dice).save(file)


def size(bench: Bench, _: int) -> Iterator[Figure]:
    # A browser fetches the icons only when it installs the site.
    files = bench.first_visit + [path.read_bytes() for path in bench.folder.glob("site/icons-*/*")]
    megabytes = sum(len(gzip.compress(content, 6)) for content in files) / 1e6
    detail = f"{len(files)} files, {sum(map(len, files)) / 1e6:.1f} MB uncompressed"
    yield Figure("First visit, MB with gzip", [megabytes], "at most", 10, detail)


def visit(bench: Bench, rounds: int) -> Iterator[Figure]:
    """From the start of navigation until the dice move, against the call alone on npm's Pyodide, from the cache."""
    times = []
    with bench.blank_page() as page:
        page.evaluate(START_WORKER, "bare.js")
        linger(page)
    # One more round than is counted, since a browser keeps a script's compiled code from its second run.
    for _ in range(1 + rounds):
        with bench.blank_page() as page:
            bare = page.evaluate(START_WORKER, "bare.js")
        with bench.browser.new_page() as page:
            page.goto(bench.game_url.replace("#", "?roll#"))
            times.append((page.evaluate("firstRoll")["moved"], bare))
    yield ratio("Return visit until Roll works, over loadPyodide()", times[1:], 1.4)


def games(bench: Bench, rounds: int) -> Iterator[Figure]:
    native: dict[str, object] = {}
    exec(STEADY_GAMES, native)
    with bench.blank_page() as page:
        page.evaluate(START_WORKER, "games.js")
        page.evaluate(ASK_WORKER, STEADY_GAMES)
        for edition in EDITIONS:
            times = []
            # The first round lets the browser optimise the engine.
            for number in range(1 + rounds):
                call = f"steady_games({edition!r}, {number * GAMES_A_ROUND}, {GAMES_A_ROUND})"
                began = browser_cpu()
                turns = page.evaluate(ASK_WORKER, call)
                in_site, began = browser_cpu() - began, time.process_time()
                if eval(call, native) != turns:
                    sys.exit("The two engines played different games. Run `make site` again.")
                times.append((in_site * 1000, (time.process_time() - began) * 1000))
            yield ratio(f"CPU of steady {edition} games, over native", times[1:], 2.5)


def tap(bench: Bench, rounds: int) -> Iterator[Figure]:
    server = Server(bench.folder)
    try:
        with bench.open_game(f"{bench.url}site/") as site, bench.open_game(server.url) as served:
            linger(site)
            taps = [(time_to_roll(site), time_to_roll(served)) for _ in range(1 + rounds * TAPS_A_ROUND)]
    finally:
        server.kill()
    yield ratio("Tap on Roll until the dice move, over a server", taps[1:], 1.5)


def time_to_roll(page: Page) -> float:
    page.bring_to_front()
    times = page.evaluate("roll()")
    page.wait_for_function("() => rollButton()")
    return times["moved"] - times["tapped"]


def linger(page: Page) -> None:
    """Waits until the browser has optimised the code that ran and stored it, as it does while a player looks."""
    for _ in range(20):
        before = browser_cpu()
        page.wait_for_timeout(2500)
        if browser_cpu() - before < 0.05:
            return


def browser_cpu() -> float:
    """Seconds of CPU that the browser's pages and their workers have used, on all threads."""
    renderers = (each for each in psutil.Process().children(recursive=True) if "=renderer" in " ".join(each.cmdline()))
    return sum(sum(each.cpu_times()[:2]) for each in renderers)


def ratio(name: str, milliseconds: list[tuple[float, float]], target: float) -> Figure:
    ours, theirs = (statistics.median(side) for side in zip(*milliseconds, strict=True))
    return Figure(name, [a / b for a, b in milliseconds], "at most", target, f"{ours:.0f} ms against {theirs:.0f}")


def lay_out(folder: Path, site: Path) -> None:
    """The site, and beside it Pyodide as npm has it and the benchmark's own workers."""
    shutil.copytree(site, folder / "site")
    shutil.copytree(packages.pyodide(), folder / "pyodide")
    (page,) = site.glob("page-*")
    workers = {"blank.html": "", "bare.js": BARE_WORKER, "games.js": GAMES_WORKER.replace("PAGE", page.name)}
    write_folder(folder, {name: text.encode() for name, text in workers.items()})


def main() -> None:
    parts = {part.__name__: part for part in (size, visit, games, tap)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("parts", nargs="*", help="by default, all of them")
    parser.add_argument("--rounds", type=int, default=5, choices=range(1, 12), metavar="N")
    parser.add_argument("--site", type=Path, default=SITE)
    asked = parser.parse_args()
    if unknown := set(asked.parts) - set(parts):
        parser.error(f"there is no part {min(unknown)}")
    if not any(asked.site.glob("engine-*")):
        parser.error(f"{asked.site} holds no site with the compiled engine: run `make site`")
    native = "compiled" if passgo.COMPILED else "NOT COMPILED"
    print(f"The site against passgo, {native}, on Python {platform.python_version()}, {os.cpu_count()} cores")
    print(f"{'':<54}{'Median':>6} {'Range':>11}  Target")
    with tempfile.TemporaryDirectory() as temporary, sync_playwright() as playwright:
        folder = Path(temporary)
        lay_out(folder, asked.site)
        # A profile on disk, because a private window keeps no compiled code and stores nothing durably.
        browser = playwright.chromium.launch_persistent_context(
            folder / "profile", executable_path=chromium_path(), args=[*QUIET, "--no-proxy-server"]
        )
        with serving(folder, handler=NotingHandler) as host, browser:
            bench = Bench(browser, folder, host.url)
            for name in asked.parts or parts:
                for figure in parts[name](bench, asked.rounds):
                    print(figure.line(), flush=True)


if __name__ == "__main__":
    main()
