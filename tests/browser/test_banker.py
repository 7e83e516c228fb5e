"""The banker of a real board, on the phone in the middle of the table."""

import re

import pytest
from playwright.sync_api import expect

import passgo
from browser.device import SIZES
from browser.positions import file_of
from support import PINK, after, position

pytestmark = pytest.mark.once

COUNT_WAKE_LOCKS = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { async request() {
  const lock = { released: false, release: async () => { lock.released = true; } };
  return locks.push(lock) && lock;
} } });"""


def rich(*players, **rest):
    return passgo.from_position(position("millionaire", *players, real_board=True, face_down=[], **rest))


def two_rounds(edition):
    return file_of(passgo.new_game(edition, ["Ana", "Bo"], real_board=True, rules={"round_limit": 2}))


def tell(bank, *taps):
    """Makes the taps of one action, waits for it to be shown, and gives how many they were."""
    version, before = bank.table.get_attribute("data-version"), bank.taps
    bank.tap(*taps)
    expect(bank.table).not_to_have_attribute("data-version", version)
    return bank.taps - before


def throw(bank, first, second):
    return tell(bank, f"First die: {first}", f"Second die: {second}")


def says(bank, *lines):
    expect(bank.page.locator(".bulletin li:not(.earlier)")).to_contain_text(list(lines))


def has_cash(bank, *amounts):
    expect(bank.page.locator(".purse .amount")).to_have_text(list(amounts))


def correct_cash(bank, seat, amount):
    bank.page.locator(f'.purse[data-seat="{seat}"]').click()
    bank.taps += 1
    bank.tap("Correct ")
    bank.sheet.get_by_label("Cash", exact=True).fill(amount)
    tell(bank, "Correct it")


def tell_unknown_card(bank, amount):
    bank.tap("None of these")
    bank.sheet.locator('[data-do="collect"]').click()
    bank.taps += 1
    bank.sheet.locator(".sentence input").first.fill(amount)
    tell(bank, "Play this card")


def test_a_whole_game_of_millionaire(device, barriers):
    bank = device("phone").open(two_rounds("millionaire"))
    throw(bank, 1, 2)
    says(bank, "Move Ana to Gadget Wharf.")
    assert (bank.faults(), barriers(bank)) == ([], [])
    assert tell(bank, "Money out", "Pay each opponent 20k") == 2
    assert tell(bank, "Buy") == 1
    says(bank, "Take the deed to Gadget Wharf, Ana.")
    assert throw(bank, 2, 1) == 2
    says(bank, "Move Bo to Gadget Wharf.", "Bo pays Ana 7k in rent")
    bank.asks("dice", "Ana")
    correct_cash(bank, 1, "400k")
    has_cash(bank, "354k", "400k")

    throw(bank, 1, 2)
    tell_unknown_card(bank, "11k")
    has_cash(bank, "365k", "400k")
    tell(bank, "Pass")
    assert bank.faults() == []
    assert tell(bank, "2", "0", "Bo") == 3
    says(bank, "Bo wins", "Take the deed")
    assert throw(bank, 2, 3) == 2
    expect(bank.sheet.locator("h2")).to_have_text("Bo wins!")
    assert bank.taps == 21

    bank.tap("Close")
    tell(bank, "Take back")
    says(bank, "Put Bo back on Gadget Wharf.")
    has_cash(bank, "365k", "380k")


def test_a_whole_game_of_millennials(device):
    bank = device("phone").open(two_rounds("millennials"))
    throw(bank, 1, 2)
    tell(bank, "Buy")
    assert throw(bank, 1, 2) == 2
    says(bank, "Bo pays Ana M5 to visit", "Each take a chip, Bo and Ana.")
    correct_cash(bank, 1, "90")
    throw(bank, 1, 2)
    tell_unknown_card(bank, "33")
    says(bank, "Ana collects M33.")
    assert throw(bank, 2, 3) == 2
    bank.tap("Count the chips")
    expect(bank.sheet).to_be_visible()
    tell(bank, "Add +1", "Next", "Add +2", "Count up")
    expect(bank.sheet.locator("h2")).to_have_text("Ana wins!")
    assert bank.taps == 20

    bank.tap("Review")
    expect(bank.sheet.get_by_text("Swings")).to_be_visible()


def test_an_owner_finds_the_way_in_and_a_wrong_die_costs_one_tap(device):
    bank = device("phone").home()
    bank.tap("Got the real board?", "Millennials")
    bank.sheet.get_by_label("Name for seat 2").fill("Bo")
    bank.sheet.locator(".first select").select_option(label="Bo")
    bank.tap("Start the game")
    bank.asks("dice", "Bo")
    says(bank, "Leave the money in the box.")
    assert tell(bank, "Second die: 6", "Second die: 2", "First die: 1") == 3
    says(bank, "Bo rolls 1 and 2.")
    bank.page.reload()
    bank.asks("buy", "Bo")
    expect(bank.home().page.locator(".games").first).to_contain_text("Real board")


@pytest.mark.server_only
def test_a_double_tap_tells_one_die_and_the_keyboard_tells_both(device):
    bank = device("phone").open(file_of(rich()))
    bank.button("First die: 3").dblclick()
    bank.button("Second die: 5").dblclick()
    bank.asks("dice", "Bo")
    expect(bank.dock.locator('[aria-pressed="true"]')).to_have_count(0)
    bank.page.keyboard.type("26")
    says(bank, "Bo rolls 2 and 6.")
    expect(bank.page.locator(".purse .where")).to_have_text(["Just visiting"] * 2)
    expect(bank.table).to_have_attribute("data-version", "2")


@pytest.mark.server_only
def test_anyone_builds_and_deals_and_it_all_fits_each_screen(device, barriers):
    bank = device("phone").open(file_of(rich({"owns": [1]}, {"owns": PINK}, {}, {})))
    tell(bank, "Build", 9)
    bank.tap("Done")
    says(bank, "Put a house on Castle View.")
    bank.tap("Deal", 1)
    tell(bank, "Make the deal")
    says(bank, "Hand Bo the deed to")
    bank.asks("dice", "Ana")
    for size in SIZES:
        bank.resize(size)
        assert bank.faults() == [], size
    assert barriers(bank) == []
    bank.page.set_viewport_size({"width": 320, "height": 568})
    assert bank.faults() == []


@pytest.mark.server_only
def test_a_bot_is_thrown_for_outbids_people_and_waits_after_a_take_back(device):
    bank = device("phone").open(file_of(after(rich({"at": 6}, {"at": 7}), "roll 1 2", "pass"), {1: "steady"}))
    bank.tap("5", "Ana")
    expect(bank.dock).to_contain_text("Bo bids 6k. Anyone higher?")
    tell(bank, "Sold to Bo")
    bank.asks("dice", "For Bo")
    throw(bank, 1, 2)
    says(bank, "Move Bo to Dream Avenue.", "Take the deed to Dream Avenue for Bo.")
    tell(bank, "Take back")
    bank.asks("paused")
    tell(bank, "Let Bo choose again")
    bank.asks("dice", "Ana")


@pytest.mark.server_only
def test_others_watch_the_cash_and_the_screen_stays_awake(device):
    bank, watcher = device("phone"), device("phone")
    bank.context.add_init_script(COUNT_WAKE_LOCKS)
    bank.open(file_of(rich({}, {"owns": [3]}))).tap("Menu", "Watch the cash")
    expect(bank.sheet.locator(".qr")).to_be_visible()
    assert bank.sheet.locator("input").input_value().endswith(bank.ticket["id"])
    watcher.go_to(bank.ticket["id"]).asks("watch", "Ana")
    bank.tap("Close")
    throw(bank, 1, 2)
    has_cash(watcher, "365k", "379k")
    expect(watcher.page.locator(".dock, .toolbar, .offers").get_by_role("button")).to_have_text(["Menu", "Board"])

    assert bank.page.evaluate("locks.length") == 1
    bank.page.evaluate("locks[0].release().then(() => document.dispatchEvent(new Event('visibilitychange')))")
    bank.page.wait_for_function("() => locks.length === 2")
    bank.tap("Menu")
    bank.sheet.get_by_role("link", name=re.compile("All games")).click()
    bank.page.wait_for_function("() => locks[1].released")
