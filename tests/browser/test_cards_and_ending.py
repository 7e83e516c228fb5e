"""What a deed, a player's sheet and the count tell a player."""

import pytest
from playwright.sync_api import expect

import passgo
from browser.positions import file_of, millennials, millionaire, saved
from passgo.api.game import record_of
from passgo.records.record import Preferences
from support import after

pytestmark = pytest.mark.once


def test_deed_and_log_give_a_doubled_rent_and_a_mortgage_goes_wherever_its_property_is_shown(device, barriers):
    position = millionaire(turn=2)
    position["players"][2]["at"] = 6
    table = device("phone").open(saved(position, [1, 2], ["roll"]))
    table.tells("Cleo pays Ana 40k in rent for Castle View, doubled for the whole of pink.")
    table.tap(9)
    expect(table.sheet.locator(".deed .now")).to_have_text("Whole colour40k")
    expect(table.sheet).to_contain_text("The rent is doubled, because Ana owns all of pink.")
    assert table.faults() == []

    table.tap("Close", 25)
    expect(table.sheet.locator(".deed")).to_contain_text("Mortgaged, 50k to pay off")
    expect(table.sheet.locator(".deed .now")).to_have_count(0)
    table.tap("Close")
    table.page.locator('.player[data-seat="3"]').click()
    slips = ["Aqua Park Resort", "Showtime Boulevard", "Treetop Retreat Mortgaged, 50k to pay off"]
    expect(table.sheet.locator(".slip")).to_have_text(slips)
    expect(table.sheet.locator(".slip .mortgage")).to_be_visible()
    assert barriers(table) == []


def test_count_puts_the_winner_of_a_tie_first_and_says_what_decided_it(device):
    players = [{"name": "Ana", "cash": 10, "chips": [3]}, {"name": "Bo", "cash": 200, "at": 8, "jail": 0, "chips": [1]}]
    position = {"edition": "millennials", "players": players, "chips": [2, 1], "rules": {"round_limit": 1}}
    game = after(passgo.from_position(position, dice=[3, 5, 1, 2]), "roll")
    record_of(game).preferences = Preferences(practice=True)
    table = device("phone").open(file_of(game))
    table.tap("Roll")
    expect(table.sheet.locator("h2")).to_have_text("Bo wins this practice game!")
    rows = table.sheet.locator(".count li")
    expect(rows.locator("strong")).to_have_text(["Bo", "Ana"])
    expect(table.sheet.locator(".count .won .note")).to_have_text(
        ["Wins the tie on cash, M200 to M10.", "Took a last chip, worth +2, for being in Jail at the end."]
    )
    assert table.faults() == []


def test_with_chips_face_up_nothing_calls_them_secret(device):
    table = device("phone")
    table.context.add_init_script("""localStorage["passgo.tips.millennials"] = '["ask-roll", "visit"]'""")
    table.open(saved(millennials(rules={"chips_face_up": True}), [1, 2])).tap("Roll")
    expect(table.page.locator(".tip")).to_contain_text("see everyone's under Chips")
    for sheet, words in (("Chips", "Everyone's chips"), ("Rules", "you each take a chip")):
        table.tap(sheet)
        expect(table.sheet).to_contain_text(words)
        expect(table.page.locator("body")).not_to_contain_text("secret")
        table.tap("Close")
