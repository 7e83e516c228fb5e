"""Moving between the shelf and a game, and what the browser remembers of its games."""

import contextlib
import json
import re
import sqlite3
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.device import BLOCK_STORAGE
from browser.positions import millennials, millionaire, saved

pytestmark = pytest.mark.once

TESTS = Path(__file__).parent.parent


def test_links_back_and_forward_change_the_screen_without_loading_the_page(device):
    ana = device("phone").open(saved(millennials(), [1, 2]))
    address = ana.page.url
    ana.page.evaluate("window.sameLoad = true")
    ana.tap("Menu")
    ana.sheet.get_by_role("link", name="All games").click()
    expect(ana.page.locator(".cover")).to_have_count(2)
    expect(ana.sheet).to_have_count(0)
    expect(ana.page).to_have_title("passgo")

    ana.page.go_back()
    ana.tap("Roll")
    ana.tells("Ana takes a chip.")
    ana.page.go_forward()
    ana.page.get_by_role("link", name="Continue").click()
    expect(ana.log.get_by_text("Ana takes a chip.")).to_have_count(1)
    expect(ana.page).to_have_url(address)
    assert ana.page.evaluate("window.sameLoad")


def test_a_game_that_was_left_keeps_off_the_next_screen(device):
    ana = device("phone").open(saved(millionaire({"at": 9}), [2, 3]))
    ana.tap("Menu")
    ana.sheet.get_by_role("link", name="All games").click()
    expect(ana.page.locator(".cover")).to_have_count(2)
    ana.post("/actions", seat=0, action="roll", version=0)
    expect(ana.page).to_have_title("passgo")
    ana.page.go_back()
    ana.asks("buy")


def test_an_address_of_no_game_leads_back_to_the_shelf(device):
    ana = device("phone", expects=["404"]).go_to("gone")
    expect(ana.page.locator(".notice")).to_contain_text("There is no such game")
    ana.page.get_by_role("link", name="Back to the games").click()
    expect(ana.page.locator(".cover")).to_have_count(2)


@pytest.mark.server_only
def test_with_storage_blocked_a_new_game_plays_and_says_what_will_not_be_kept(device, barriers):
    ana = device("phone")
    ana.context.add_init_script(BLOCK_STORAGE)
    ana.home().page.locator("input[type=file]").first.set_input_files(
        {"name": "a.json", "mimeType": "application/json", "buffer": saved(millionaire({"at": 9}), [2, 3])}
    )
    expect(ana.notice).to_contain_text("will forget your game when this tab closes")
    assert barriers(ana) == []
    ana.notice.get_by_role("button", name="OK").click()
    ana.tap("Roll")
    ana.asks("buy")
    ana.page.reload()
    ana.tap("Buy")
    ana.tells("Ana buys")


@pytest.mark.server_only
@pytest.mark.parametrize("sample", sorted(TESTS.glob("release/*/browser.json")), ids=lambda path: path.parent.name)
def test_what_a_release_left_in_the_browser_still_opens(device, own_server, tmp_path, sample):
    stored = json.loads(sample.read_text("utf-8"))
    with contextlib.closing(sqlite3.connect(tmp_path / "games.db")) as connection:
        connection.executescript((TESTS / stored["database"]).read_text("utf-8"))
    bo = device("phone", own_server().url).home()
    bo.page.evaluate("(items) => Object.assign(localStorage, items)", stored["localStorage"])
    tickets = json.loads(stored["localStorage"]["passgo.games"])

    expect(bo.home().page.locator(".games li")).to_have_count(len(tickets))
    bo.tap("Set the table")
    expect(bo.page.get_by_label("Name for seat 1")).to_have_value("Bo")
    bo.tap("Close")
    for ticket in tickets:
        bo.page.locator(f'.games a[href$="{ticket["id"]}"]').click()
        expect(bo.page.locator(".table, .room")).to_be_visible()
        if bo.table.count():
            bo.tap("Menu")
            # Neither of these is offered to a spectator.
            expect(bo.sheet).to_contain_text(re.compile("Download|Move my seat"))
            expect(bo.sheet.get_by_label("Sound")).not_to_be_checked()
            expect(bo.button("Fast")).to_have_attribute("aria-pressed", "true")
        else:
            expect(bo.page.locator(".room")).to_contain_text(re.compile(r"You(?!r| are invited)"))
        bo.page.go_back()
