"""The focus is always on the next obvious control."""

import pytest
from playwright.sync_api import expect

from browser.positions import SWAP_WITH_BO, millionaire, saved

pytestmark = pytest.mark.once


def press(device, *keys):
    for key in keys:
        device.page.keyboard.press(key)


def test_enter_in_a_debt_reads_first_and_the_next_roll_has_the_focus_after_it(device):
    ana = device().open(saved(millionaire({"at": 17, "cash": 280_000}), [1, 3]))
    press(ana, "Enter")
    ana.asks("debt")
    press(ana, "Enter")
    expect(ana.button("Mortgage Surfer's Cove")).to_be_focused()
    press(ana, "Escape")
    expect(ana.space(4)).to_be_focused()
    expect(ana.table).to_have_attribute("data-version", "1")

    press(ana, "ArrowLeft", "Enter", "Enter")
    ana.tells("Ana mortgages Style Square")
    expect(ana.button("Roll")).to_be_focused()


def test_an_offer_is_a_tab_away_and_the_roll_has_the_focus_once_it_is_declined(device):
    ana = device().open(saved(millionaire(), actions=[SWAP_WITH_BO]))
    ana.asks("deal")
    press(ana, "Enter", "Tab")
    expect(ana.button("Accept")).to_be_focused()
    press(ana, "Tab", "Tab", "Enter")
    ana.tells("Ana declines")
    expect(ana.button("Roll")).to_be_focused()


def test_the_arrows_go_on_from_what_was_just_built_and_escape_leaves_build(device):
    ana = device().open(saved(millionaire()))
    ana.button("Build").press("Enter")
    press(ana, "ArrowRight", "Enter")
    ana.tells("Dream Avenue now has 1 house")
    expect(ana.space(10)).not_to_contain_class("pick")
    press(ana, "ArrowRight")
    expect(ana.space(11)).to_be_focused()

    press(ana, "Escape")
    expect(ana.button("Roll")).to_be_focused()


def test_escape_leaves_a_deal_only_while_there_is_nothing_in_it(device):
    ana = device().open(saved(millionaire()))
    ana.tap("Deal", 4)
    press(ana, "Escape")
    ana.asks("propose")
    ana.tap(4)
    press(ana, "Escape")
    expect(ana.button("Roll")).to_be_focused()


def test_someone_reading_the_board_keeps_their_place_when_the_question_changes(device):
    ana = device().open(saved(millionaire({"at": 9}), [2, 3]))
    ana.space(20).focus()
    ana.post("/actions", seat=0, action="roll", version=0)
    ana.asks("buy")
    expect(ana.space(20)).to_be_focused()
