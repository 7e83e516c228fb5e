"""Stepping through a game, trying a mistake again, and the record."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.files import choose_file, downloaded
from browser.positions import saved
from browser.site_device import START

pytestmark = pytest.mark.once

SAMPLE = Path(__file__).parent / "samples" / "record-1.json"


def last_destination(*actions):
    """Ana is asked to buy the last Destination, which would win. If she passes, the bot takes it."""
    players = [
        {"name": "Ana", "at": 26, "cash": 90, "owns": [1, 3, 5, 7, 9, 11, 13, 15], "chips": [5, 5, 4, 4, 3]},
        {"name": "Bo", "at": 26, "cash": 90, "owns": [17, 19, 21, 23, 25, 27, 29]},
    ]
    return saved({"edition": "millennials", "players": players}, [2, 3, 2, 3], ["roll", *actions], bots={1: "easy"})


def follow(device, label):
    device.page.get_by_role("link", name=re.compile(f"^{label}")).click()


def wins(device):
    return device.sheet.locator("tbody tr")


def test_a_mistake_comes_back_as_a_puzzle_and_the_game_is_in_the_record(device, barriers):
    ana = device("phone").open(last_destination())
    ana.tap("Pass")
    expect(ana.sheet).to_contain_text("Bo wins")
    ana.tap("Review")
    expect(ana.button("Mistakes")).to_be_visible(timeout=START)
    ana.tap("Mistakes", "Try it again")
    expect(ana.dock).to_contain_text("turn 1 of your game")
    expect(ana.page.locator(".player").first).to_contain_text("+21")
    assert (ana.faults(), barriers(ana)) == ([], [])
    ana.tap("Pass")
    expect(ana.sheet).to_contain_text("This one will come back.", timeout=START)

    ana.home().tap("Delete the game", "Delete")
    ana.tap("Your record")
    expect(wins(ana)).to_have_text(["Easy bots10"])
    expect(ana.sheet.locator(".costs li")).to_have_count(1)
    assert barriers(ana) == []
    ana.tap("Close")
    follow(ana, "Puzzles 1 to try again")
    ana.tap("Buy")
    expect(ana.sheet).to_contain_text("Right: that is the best choice.", timeout=START)


@pytest.mark.server_only
def test_a_finished_game_is_stepped_through_and_played_on_from_any_seat(device, barriers):
    ana = device("phone").open(last_destination("pass", "roll", "buy"))
    follow(ana, "Step through")
    ana.tap("Next")
    expect(ana.dock).to_contain_text("Ana rolls")
    ana.page.keyboard.press("End")
    expect(ana.space(31)).to_contain_class("owned")
    expect(ana.page.get_by_role("button", name="Play on")).to_be_disabled()
    ana.page.keyboard.press("ArrowLeft")
    expect(ana.space(31)).not_to_contain_class("owned")
    assert barriers(ana) == []
    for size in ("sideways", "laptop", "phone"):
        ana.resize(size)
        assert ana.faults() == []
    ana.page.get_by_role("button", name="Play on").click()
    ana.tap("Play as Bo")
    ana.asks("buy")
    ana.tap("Buy")
    expect(ana.sheet).to_contain_text("wins this practice game")
    ana.home().tap("Your record")
    # The game that was over when it was opened is not there at all.
    expect(ana.sheet.locator(".played li")).to_have_text([re.compile("practice.*not reviewed")])
    expect(wins(ana)).to_have_count(0)


@pytest.mark.server_only
def test_a_record_of_format_1_merges_with_this_one_and_can_be_erased(device):
    ana = device("phone").home()
    expect(ana.page.locator(".learning")).to_have_count(0)
    choose_file(ana, "Open a saved game", last_destination())
    ana.tap("Buy")
    expect(ana.sheet).to_contain_text("Ana wins")
    expect(ana.home().page.locator(".learning")).to_have_count(0)

    ana.open(last_destination()).tap("Hint")
    expect(ana.sheet.locator(".odds")).to_be_visible()
    ana.tap("Buy")
    expect(ana.sheet).to_contain_text("Ana wins")
    ana.page.reload()
    expect(ana.sheet).to_contain_text("Ana wins")
    for told in ("Restored 4 games to your record. Restored 1 puzzle.", "All of that record was here already."):
        choose_file(ana.home(), "Open a saved game", SAMPLE.read_bytes())
        expect(ana.notice).to_contain_text(told)
    ana.tap("Your record")
    expect(wins(ana)).to_have_text(["Easy bots22 (1 with help)", "Expert bots10", "People10"])
    expect(ana.sheet).to_contain_text("It cost 19 points, in 2 of your last 3 reviewed games.")
    ana.sheet.get_by_label("Whose record").select_option(label="Cy: 1 game")
    expect(wins(ana)).to_have_text(["People11"])

    kept, sample = (json.loads(file.read_bytes())["record"] for file in (downloaded(ana, "Download"), SAMPLE))
    assert all(item in kept[part] for part in sample for item in sample[part])
    ana.tap("Erase", "Erase it")
    expect(ana.page.locator(".cover").first).to_be_visible()
    expect(ana.page.locator(".learning")).to_have_count(0)
    ana.go_to(ana.ticket["id"])
    expect(ana.sheet).to_contain_text("Ana wins")
    expect(ana.home().page.locator(".learning")).to_have_count(0)
