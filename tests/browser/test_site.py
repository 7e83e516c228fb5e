"""What only the static site does: playing with no server, and keeping its own games."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect
from scripts.site.serving import FileHandler, serving

import passgo
from browser.device import BLOCK_STORAGE, CUT_OFF
from browser.files import choose_file, downloaded
from browser.playing import play
from browser.positions import file_of, millennials, millionaire, saved
from browser.site_device import START

pytestmark = [pytest.mark.once, pytest.mark.usefixtures("built_site")]

SAMPLES = Path(__file__).parent.parent / "site_engine" / "samples"

# The engine's worker gets no message until `letEngineStart()`.
HOLD_ENGINE = """{
  const post = Worker.prototype.postMessage, held = new Promise((resolve) => { window.letEngineStart = resolve; });
  Worker.prototype.postMessage = function (message) { held.then(() => post.call(this, message)); };
}"""
# The first worker that is given a job never gets it, nor any other.
STALL_A_THINKER = """() => {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (message) {
    if (message.name === "think") window.stalled ??= this;
    if (this !== window.stalled) post.call(this, message);
  };
}"""
FILL_STORAGE = """() => {
  const put = IDBObjectStore.prototype.put;
  window.freeStorage = () => { IDBObjectStore.prototype.put = put; };
  // The game's own row is written by then, and must not stay.
  IDBObjectStore.prototype.put = function (...what) {
    if (this.name === "moves") throw new DOMException("Full.", "QuotaExceededError");
    return put.apply(this, what);
  };
}"""
OPEN_DATABASE = """(version, upgrade) => new Promise((resolve, reject) => {
  const opening = indexedDB.open(`passgo:${new URL(".", location).pathname}`, version);
  opening.onupgradeneeded = () => upgrade?.(opening.result);
  opening.onsuccess = () => resolve(opening.result.close());
  opening.onerror = () => reject(opening.error);
})"""
PUT_ROWS = f"""({{ version, stores }}) => ({OPEN_DATABASE})(version, (database) => {{
  for (const [name, rows] of Object.entries(stores)) {{
    const store = database.createObjectStore(name);
    for (const [key, value] of rows) store.put(value, key);
  }}
}})"""


def about_to_buy():
    return saved(millionaire({"at": 9}), [2, 3])


def test_inviting_friends_says_that_it_needs_a_server(device, barriers):
    ana = device("phone").home()
    ana.tap("Invite friends")
    expect(ana.sheet).to_contain_text(re.compile("need a server.*passgo serve"))
    assert barriers(ana) == []
    ana.tap("Play on this device")
    expect(ana.sheet.get_by_role("option", name="Person")).to_have_count(3)
    expect(ana.sheet.get_by_role("option", name="Friend online")).to_have_count(0)


def test_one_tap_backs_up_every_game_and_the_file_restores_them(device, barriers):
    ana = device("phone").open(saved(millennials())).open(about_to_buy())
    ana.tap("Roll")
    ana.asks("buy")
    backup = downloaded(ana.home(), "Back up all games").read_bytes()
    ana.tap("Delete the game", "Delete")
    expect(ana.page.locator(".games li")).to_have_count(1)

    choose_file(ana, "Restore a backup", backup[:-9])
    expect(ana.page.locator(".toast")).to_contain_text("cut short")
    choose_file(ana, "Restore a backup", backup)
    expect(ana.notice).to_contain_text("Restored 1 game. 1 game was here already.")
    expect(ana.page.locator(".games li")).to_have_count(2)
    assert barriers(ana) == []
    ana.go_to(ana.ticket["id"]).asks("buy")


def test_a_person_and_an_expert_play_on_while_a_review_is_being_made(device):
    finished = passgo.new_game("millennials", ["Ana", "Bo"], seed=1, rules={"round_limit": 1})
    while finished.actor is not None:
        finished.apply(finished.legal_actions()[0])
    ana = device("phone").open(file_of(finished))
    ana.page.evaluate(STALL_A_THINKER)
    ana.tap("Review")
    ana.page.wait_for_function("() => window.stalled")

    ana.open(saved(millennials(rules={"round_limit": 1}), [1, 2], bots={1: "expert"})).tap("Roll")
    expect(ana.log).to_contain_text("Bo rolls", timeout=START)


def test_with_full_storage_a_move_is_refused_whole_and_can_be_made_once_there_is_room(device):
    ana = device("phone").open(about_to_buy())
    ana.page.evaluate(FILL_STORAGE)
    ana.tap("Roll")
    expect(ana.notice).to_contain_text("storage is full")
    expect(ana.table).to_have_attribute("data-version", "0")

    ana.page.evaluate("freeStorage()")
    ana.go_to(ana.ticket["id"]).tap("Roll")
    ana.asks("buy")
    expect(ana.notice).to_be_empty()

    # A newer version may change the database's layout. This tab lets it, and then keeps its hands off.
    ana.page.evaluate(f"({OPEN_DATABASE})(2)")
    ana.tap("Buy")
    expect(ana.notice).to_contain_text("A newer version of passgo")


@pytest.mark.whole_chromium
def test_after_one_visit_a_whole_game_is_played_reviewed_and_downloaded_offline(device, built_site):
    with serving(built_site, under="/games/passgo/") as server:
        ana = device("phone", server.url, CUT_OFF).home()
    ana.context.set_offline(True)
    ana.page.reload()
    game = passgo.new_game("millennials", ["Ana", "Bo", "Cleo"], seed=1)
    choose_file(ana.wait_for_engine(), "Open a saved game", file_of(game, {1: "easy", 2: "easy"}))

    assert {"roll", "buy"} <= set(play(ana))

    played = passgo.load(downloaded(ana, "Download"))
    expect(ana.sheet.locator("h2")).to_contain_text(played.view(0).players[played.winners[0]].name)
    ana.tap("Review")
    expect(ana.sheet.get_by_role("slider")).to_be_visible(timeout=START)


def test_the_shelf_and_the_board_need_neither_the_engine_nor_local_storage_and_a_tap_waits(device, barriers):
    ana = device("phone")
    ana.context.add_init_script("navigator.storage.persist = async () => { window.askedToKeep = true; }")
    ana.open(about_to_buy()).tap("Roll")
    ana.asks("buy")
    assert ana.page.evaluate("window.askedToKeep")
    story = ana.log.inner_text()
    ana.page.evaluate("localStorage.clear()")
    ana.context.add_init_script(HOLD_ENGINE)

    ana.page.goto(ana.url)
    ana.page.get_by_role("link", name="Continue").click()
    ana.asks("buy")
    assert ana.log.inner_text() == story
    ana.tap("Buy")
    expect(ana.page.locator(".loading")).to_contain_text("One moment")
    assert barriers(ana) == []
    ana.page.evaluate("letEngineStart()")
    ana.wait_for_engine().tells("Ana buys")
    expect(ana.page.locator(".loading")).to_have_count(0)


def test_two_tabs_see_each_others_moves_and_a_closed_one_loses_nothing(device):
    one = device("phone").open(about_to_buy())
    other = one.new_tab().go_to(one.ticket["id"])
    one.tap("Roll")
    other.tap("Buy")
    one.tells("Ana buys")
    other.page.close()
    one.tap("Roll")
    one.tells("Bo rolls")

    third = one.new_tab()
    third.page.goto(one.url)
    third.tap("Delete the game", "Delete")
    expect(one.page.locator(".connection")).to_contain_text("deleted")


def test_with_storage_blocked_a_game_plays_and_says_what_will_not_be_kept(device):
    ana = device("phone", service_workers="block")
    ana.context.add_init_script(BLOCK_STORAGE)
    ana.open(about_to_buy())
    expect(ana.notice).to_contain_text("only until this tab is closed")
    ana.notice.get_by_role("button", name="OK").click()
    ana.tap("Roll", "Buy")
    ana.tells("Ana buys")
    (game,) = json.loads(downloaded(ana.home(), "Back up all games").read_bytes())["games"]
    assert [action for _, action, _ in game["moves"]] == ["roll", "buy"]


def test_an_interrupted_download_says_so_and_the_tap_that_waited_still_starts_a_game(device, built_site):
    class Breaking(FileHandler):
        broken = True

        def copyfile(self, source, outputfile):
            cut = self.broken and self.path.endswith("pyodide.asm.wasm")
            outputfile.write(source.read(1000 if cut else -1))
            self.close_connection = cut

    with serving(built_site, handler=Breaking) as server:
        ana = device("phone", server.url, CUT_OFF)
        ana.page.goto(server.url)
        ana.tap("Millionaire Buy")
        expect(ana.notice).to_contain_text("did not finish downloading", timeout=START)
        Breaking.broken = False
        ana.notice.get_by_role("button", name="Try again").click()
        ana.wait_for_engine().tells("throws highest and starts")


def test_a_browser_that_is_too_old_is_told_so(device):
    ana = device("phone")
    ana.context.add_init_script("delete WebAssembly.Tag")
    ana.page.goto(ana.url)
    expect(ana.page.locator("#page")).to_contain_text("This browser is too old")


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("database-*.json")), ids=lambda path: path.stem)
def test_games_stored_in_every_version_of_the_format_play_on_and_another_copy_of_the_site_has_none(
    device, built_site, tmp_path, sample
):
    for name in ("one", "other"):
        shutil.copytree(built_site, tmp_path / name)
    with serving(tmp_path) as server:
        ana = device("phone", f"{server.url}one/", ["404"])
        ana.page.goto(f"{ana.url}licences.txt")
        ana.page.evaluate(PUT_ROWS, json.loads(sample.read_text("utf-8")))
        ana.page.goto(ana.url)
        expect(ana.page.locator(".games li")).to_have_count(2)
        ana.wait_for_engine().page.get_by_role("link", name="Continue").click()
        ana.tap("Buy")
        ana.tells("Ana buys")

        ana.page.goto(f"{server.url}other/")
        expect(ana.page.locator(".cover")).to_have_count(2)
        expect(ana.page.locator(".games li")).to_have_count(0)
