"""The terms of a deal, every way out of a debt and each figure's meaning can be seen."""

import pytest
from playwright.sync_api import expect

from browser.device import SIZES
from browser.positions import DECISIONS, KEPT, THREE_WAY, millennials, millionaire, saved

pytestmark = pytest.mark.once


def all_in_view(locator, count):
    expect(locator).to_have_count(count)
    for each in locator.all():
        expect(each).to_be_in_viewport(ratio=0.99)


def a_long_offer():
    players = [
        {"name": "Anastasia of the Long Name", "owns": [1, 3, 4, 6, 7, 9, 10, 17, 19]},
        {"name": "Anastasia of the Last Name", "owns": [11, 20, 21, 22, 25, 26]},
    ]
    gives, gets = (" ".join(f"space={space}" for space in spaces) for spaces in ([11, 20, 21, 25], [1, 3, 4, 6, 7]))
    offer = f"offer 1>0 {gives}; 0>1 {gets} cash=90000"
    return saved({"edition": "millionaire", "players": players, "fortune": {}}, actions=[(1, offer)])


def test_an_offer_that_does_not_fit_is_read_whole_before_it_is_accepted(device, barriers):
    ana = device("phone").open(a_long_offer())
    expect(ana.button("Read it all")).to_be_visible()
    expect(ana.button("Accept")).to_have_count(0)
    all_in_view(ana.page.locator(".stage .slip"), 10)

    ana.tap("Read it all")
    expect(ana.sheet.locator(".slip")).to_have_count(10)
    assert barriers(ana) == []
    ana.tap("Accept")
    ana.asks("roll")
    expect(ana.sheet).to_have_count(0)
    ana.tells("accepts")


def test_the_whole_deal_closes_when_its_offer_is_withdrawn(device):
    ana = device("phone").open(a_long_offer())
    ana.tap("Read it all")
    ana.post("/actions", seat=1, action="withdraw", version=1)
    expect(ana.sheet).to_have_count(0)


def test_three_sides_fit_while_a_deal_is_answered_and_while_it_is_built(device):
    ana = device("tablet").open(saved(millennials(), actions=[THREE_WAY, "accept"]))
    expect(ana.button("Accept")).to_be_visible()
    all_in_view(ana.page.locator(".side"), 3)
    ana.tap("Counter")
    ana.asks("propose")
    for size in ["tablet", "phone"]:
        ana.resize(size)
        all_in_view(ana.page.locator(".side"), 3)
        assert ana.faults() == [], size


def test_a_debtor_with_four_destinations_sees_every_way_out(device):
    position = millennials({"cash": 5, "owns": [9, 11, 17, 31]}, decks={"chance": ["pay-20"]})
    ana = device("phone").open(saved(position, [2, 4], ["roll"]))
    for size in ["phone", "tablet", "laptop"]:
        ana.resize(size)
        all_in_view(ana.dock.locator(".way"), 4)
    for size in SIZES:
        ana.resize(size)
        all_in_view(ana.button("Try a deal"), 1)


def test_stars_and_kept_cards_show_at_every_size(device):
    ana = device("phone").open(saved(millionaire({"cards": KEPT})))
    for size in SIZES:
        ana.resize(size)
        all_in_view(ana.page.locator(".player .stars"), 4)
        all_in_view(ana.page.locator(".player .kept"), 1)


def test_a_space_shows_one_amount_for_a_ride_and_it_is_clear_of_the_picture(device):
    ana = device("phone").open(DECISIONS["millennials-ride"][0]())
    expect(ana.dock).to_contain_text("Fares are on the spaces")
    expect(ana.space(13)).to_have_text("M20", use_inner_text=True)
    covered = """(tiles) => tiles.filter((tile) => {
      const [picture, fare] = [".plot > .art", ".badge"].map((css) => tile.querySelector(css).getBoundingClientRect());
      return picture.bottom > fare.top + 1 || picture.height < 16;
    }).map((tile) => tile.dataset.space)"""
    assert ana.page.locator(".tile.pick").evaluate_all(covered) == []
