"""A family puts right a game on the real board, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from browser.positions import saved

pytestmark = pytest.mark.once


def real_game(edition, ana=(), bo=(), actions=()):
    players = [{"name": "Ana"} | dict(ana), {"name": "Bo"} | dict(bo)]
    return saved({"edition": edition, "real_board": True, "players": players}, actions=actions)


def press(phone, *labels):
    """Buttons on the page itself, each of which opens a sheet or leads to one."""
    for label in labels:
        phone.page.get_by_role("button", name=re.compile(f"^{re.escape(label)}")).first.click()
    expect(phone.sheet).to_be_visible()


def enter(phone, label, text):
    phone.sheet.get_by_label(label, exact=True).fill(text)


def tap_spaces(phone, *numbers):
    for number in numbers:
        phone.sheet.locator(f'[data-space="{number}"]').click()


@pytest.mark.server_only
def test_a_position_is_set_up_through_a_refusal_and_a_reload(device, barriers):
    phone = device("phone").open(real_game("millionaire"))
    press(phone, "Already playing?")
    tap_spaces(phone, 1)
    enter(phone, "Cash", "55")
    phone.tap("Cash: in thousands", "Houses", "2")
    tap_spaces(phone, 1, 3)
    phone.tap("Play on")
    expect(phone.sheet.locator(".trouble")).to_contain_text("no one player owns all of brown")
    assert barriers(phone) == []
    phone.page.reload()
    expect(phone.sheet.get_by_label("Cash", exact=True)).to_have_value("55k")
    tap_spaces(phone, 3)
    phone.sheet.get_by_label("Whose turn").select_option(label="Bo is next")
    phone.tap("Play on")
    expect(phone.sheet).to_have_count(0)
    for words in ("Ana has 55k", "Gadget Wharf has 2 houses", "it is Bo's turn"):
        phone.tells(words)

    press(phone, "Correct")
    phone.tap("Ana")
    enter(phone, "Amount paid", "60k")
    phone.tap("Correct it")
    expect(phone.sheet.locator(".flaw:not(:empty)")).to_have_text("Ana has only 55k.")
    phone.sheet.get_by_label("Who pays").select_option(label="The bank")
    phone.tap("Correct it")
    phone.tells("Bo has 432k")


def test_a_first_game_matches_the_box_and_counts_chips_that_ours_lacks(device):
    game = real_game("millennials", bo={"owns": [5]}, actions=["roll 2 3"])
    phone = device("phone").open(game)
    press(phone, "Deed says otherwise?")
    enter(phone, "Visit", "12")
    phone.sheet.get_by_label("Keep this game's changes").check()
    phone.tap("Play on with these")
    expect(phone.page.locator(".toast")).to_contain_text("Ana has paid Bo M7 more. Kept in My Millennials")

    press(phone, "Correct")
    enter(phone, "Chips in the pile", "0")
    phone.tap("Correct it")
    expect(phone.sheet).to_have_count(0)
    press(phone, "Count the chips")
    phone.tap("Add +2", "Next: Bo")
    phone.sheet.get_by_text("A chip with another value").click()
    enter(phone, "Its value", "7")
    phone.tap("Add as +", "Add −1")
    expect(phone.sheet.locator(".total")).to_have_text("7")
    phone.tap("Count up")
    expect(phone.sheet.locator(".count .won")).to_contain_text("Bo")


def test_the_score_sheet_counts_a_pair_and_asks_for_cash_in_a_tie(device, barriers):
    phone = device("phone").home()
    press(phone, "Got the real board?", "Score a finished game")
    expect(phone.sheet.get_by_role("heading", name="Score sheet")).to_be_visible()
    phone.tap("Parents' Basement", "Friend's Couch")
    enter(phone, "Friend's Couch: In a pair", "3")
    assert barriers(phone) == []
    phone.tap("Next: their chips", "Add −1", "Places", "Player 2", "Chips", "Add +4", "Count up")
    enter(phone, "Player 1's cash", "20")
    enter(phone, "Player 2's cash", "25")
    phone.tap("Settle the tie")
    expect(phone.sheet.locator(".who-won")).to_have_text("Player 2 wins.")
