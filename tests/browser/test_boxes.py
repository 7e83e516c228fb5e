"""Your own boxes on the shelf."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.device import BLOCK_STORAGE
from browser.files import choose_file, downloaded
from browser.site_device import START
from passgo.editions.library import read_file

pytestmark = pytest.mark.once

SAMPLES = Path(__file__).parent / "samples"
TITLE = "<img src=x> Наша"
FILE = f'extends = "millennials"\ntitle = "{TITLE}"\nowner = "Ana"\n[money]\nstart = 123\n'.encode("utf-16")


def titles(device):
    return device.page.locator(".own .wordmark")


def opens(device, content=FILE):
    choose_file(device, "Open a box", content)
    return device.page.locator(".toast")


@pytest.mark.server_only
def test_a_box_is_opened_copied_tried_downloaded_played_and_removed(device, barriers):
    ana = device("phone", expects=["422"]).home()
    choose_file(ana, "Open a saved game", FILE)
    expect(ana.page.locator(".toast")).to_contain_text('"Open a box"')
    opens(ana, b'extends = "millennials"\n[money]\nstart = -1')
    expect(ana.sheet).to_contain_text("money.start")
    ana.tap("Close")
    expect(opens(ana)).to_have_text(f"{TITLE} is on your shelf.")
    expect(opens(ana)).to_contain_text("already")
    ana.tap("More for", "Copy")
    expect(titles(ana)).to_have_text([f"{TITLE} (2)", TITLE])
    assert barriers(ana) == []

    ana.tap("More for", "Balance trial")
    expect(ana.sheet).to_contain_text("A typical game gives each player")
    ana.tap("Close", "More for")
    assert read_file(downloaded(ana, "Download")).starting_cash == 123
    ana.tap("Close", TITLE)
    expect(ana.page.locator(".masthead")).to_contain_text("Figures from Ana's box")
    expect(ana.page.locator("img")).to_have_count(0)

    ana.home().tap("More for", "Remove")
    expect(titles(ana)).to_have_text([TITLE])
    ana.tap("Put it back")
    expect(titles(ana)).to_have_count(2)


@pytest.mark.server_only
def test_our_figures_are_not_put_down_to_an_owner_who_entered_none(device):
    ana = device("phone").home()
    opens(ana, b'extends = "millennials"\ntitle = "Ours"\nowner = "Ana"')
    expect(ana.page.locator(".own .pitch")).to_have_text("Ana's box")
    opens(ana)
    expect(ana.page.locator(".own .pitch")).to_have_text(["Figures from Ana's box", "Ana's box"])


@pytest.mark.usefixtures("built_site")
def test_the_site_downloads_plays_and_tries_a_box(device):
    ana = device("phone").home()
    expect(opens(ana)).to_contain_text("on your shelf")
    ana.tap("More for")
    assert read_file(downloaded(ana, "Download")).starting_cash == 123

    # Games that have been played are proof enough: a slow engine takes all of the trial's time to finish.
    ana.tap("Balance trial")
    expect(ana.sheet.locator('progress[value]:not([value="0"]), .in-short')).to_be_visible(timeout=START)

    ana.tap("Close", TITLE)
    expect(ana.page.locator(".masthead")).to_contain_text("Figures from Ana's box")


@pytest.mark.server_only
def test_a_friend_sees_whose_figures_they_are_before_joining_and_keeps_the_box(device):
    ana, bo = device("phone").home(), device("phone").home()
    opens(ana)
    expect(titles(ana)).to_have_count(1)
    ana.tap("Invite friends", "Open the room")
    expect(ana.page.locator(".room")).to_be_visible()

    shelf = bo.new_tab().home()
    bo.page.goto(ana.page.url)
    bo.tap("Figures from Ana's box")
    expect(bo.sheet).to_contain_text("Entered by Ana")
    bo.tap("Keep this box")
    expect(titles(shelf)).to_have_text([TITLE])


@pytest.mark.server_only
def test_with_storage_blocked_a_file_can_still_be_played(device):
    ana = device("phone")
    ana.context.add_init_script(BLOCK_STORAGE)
    expect(opens(ana.home())).to_contain_text("the box was not saved")
    ana.tap("Start the game")
    expect(ana.page.locator(".masthead")).to_contain_text(TITLE)


@pytest.mark.server_only
def test_a_stored_box_of_every_version_plays_and_a_newer_or_damaged_one_is_left_alone(device):
    ana = device("phone").home()
    samples = [json.loads(path.read_bytes()) for path in sorted(SAMPLES.glob("box-*.json"))]
    stored = {f"passgo.box.{box['id']}": json.dumps(box) for box in samples}
    stored |= {"passgo.box.new": json.dumps(samples[0] | {"id": "new", "format_version": 99}), "passgo.box.bad": "{"}
    ana.page.evaluate("(stored) => void Object.assign(localStorage, stored)", stored)
    expect(titles(ana.home())).to_have_count(len(samples))
    ana.tap("Set the table", "Start the game")
    expect(ana.page.locator(".masthead")).to_contain_text("Figures from Ana's box")
    assert ana.remembered("box.new")["format_version"] == 99


@pytest.mark.usefixtures("built_site")
def test_a_backup_carries_boxes_and_restoring_it_replaces_none(device):
    ana = device("phone").home()
    expect(opens(ana)).to_contain_text("on your shelf")
    backup = json.loads(downloaded(ana, "Back up everything").read_bytes())
    (box,) = backup["parts"]["boxes"]
    earlier = box | {"content": box["content"] | {"title": "Earlier"}}
    backup["parts"] = {"boxes": [box, earlier, box | {"content": {}}], "tomorrow": 1}

    choose_file(ana, "Restore a backup", json.dumps(backup).encode())
    expect(ana.notice).to_contain_text("Restored 1 box. 1 box was here already. 1 box could not be read")
    expect(ana.notice).to_contain_text("needs a newer version")
    expect(titles(ana)).to_have_text(["Earlier", TITLE])
