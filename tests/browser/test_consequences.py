"""A prompt says what an answer leads to, and offers nothing that leads nowhere."""

import pytest
from playwright.sync_api import expect

from browser.device import SIZES
from browser.positions import DECISIONS, millennials, millionaire, saved

pytestmark = pytest.mark.once


def test_a_mortgage_is_named_in_an_offer_a_counter_and_a_take(device):
    position = millionaire({"cards": ["fortune/take"]})
    ana = device("phone").open(saved(position, actions=[(3, "offer 3>0 space=25; 0>3 cash=20000")]))
    slip = ana.page.locator(".stage .slip", has_text="Mortgaged")
    expect(slip).to_contain_text("to pay off", use_inner_text=True)
    ana.tap("Counter")
    ana.asks("propose")
    expect(slip).to_contain_text("to pay off", use_inner_text=True)
    ana.tap("Cancel", "Play Take", 25)
    expect(ana.dock.locator(".primary")).to_contain_text("to pay off")


def test_a_free_ride_leads_where_the_fare_would_leave_too_little_to_buy(device):
    ana = device("phone").open(saved(millennials({"cash": 40, "cards": ["chance/free-ride"]}), [1, 3], ["roll"]))
    ana.tap(13)
    expect(ana.dock.locator(".primary")).to_contain_text("Play Free Ride")
    expect(ana.button("Ride to")).to_contain_text("too little to buy it")
    for size in SIZES:
        ana.resize(size)
        assert ana.faults() == [], size


def test_a_forced_answer_says_why(device):
    ana = device("phone").open(saved(millennials({"cash": 5}), [1, 3]))
    ana.tap("Roll")
    expect(ana.page.locator(".toast")).to_contain_text("fare")
    ana.asks("roll", "Bo")


def test_mortgages_that_cannot_reach_the_price_are_shown_only_on_request(device):
    ana = device("phone").open(saved(millionaire({"at": 23, "cash": 1000, "owns": [4]}), [2, 3], ["roll"]))
    ana.asks("buy")
    expect(ana.page.locator(".way, .tile.pick")).to_have_count(0)
    assert ana.faults() == []
    ana.tap("Raise cash anyway")
    expect(ana.dock.locator(".way")).to_have_count(1)


def test_a_sale_says_what_experience_it_costs(device):
    ana = device("phone").open(DECISIONS["millennials-debt"][0]())
    expect(ana.button("Sell Yoga Studio")).to_contain_text("Experience")


def test_there_is_no_counter_to_a_debtors_offer_where_only_they_may_deal(device):
    debt = millionaire({"at": 17, "cash": 260_000})
    table = device("phone").open(saved(debt, [1, 3], ["roll", (0, "offer 0>2 space=17; 2>0 cash=100000")]))
    table.asks("deal", "Cleo")
    expect(table.button("Decline")).to_be_visible()
    expect(table.button("Counter")).to_have_count(0)


def test_bots_wait_when_a_deal_completes_a_colour(device):
    players = [{"name": "Ana", "cash": 600_000, "owns": [9, 10]}, {"name": "Bo", "owns": [11]}]
    position = {"edition": "millionaire", "players": players, "fortune": {}, "turn": 1}
    ana = device("phone").open(
        saved(position, actions=[(1, "offer 1>0 space=11; 0>1 cash=300000")], bots={1: "steady"})
    )
    ana.tap("Counter")
    ana.page.get_by_label("Cash from Ana", exact=True).fill("290k")
    ana.tap("Offer the deal")
    expect(ana.dock).to_contain_text("Ana can now build on pink")
    expect(ana.log).not_to_contain_text("Bo rolls")
