"""Taking back an action, and going back to an earlier decision."""

import pytest
from playwright.sync_api import expect

from browser.device import SIZES
from browser.positions import DECISIONS, millionaire, saved

pytestmark = pytest.mark.once


def test_a_purchase_is_taken_back_on_every_screen_and_after_a_reload(device, barriers):
    ana = device("phone").open(DECISIONS["millionaire-buy"][0]())
    expect(ana.button("Take back")).to_have_count(0)
    ana.tap("Buy")
    ana.asks("roll", "Bo")
    for size in reversed(SIZES):
        ana.resize(size)
        assert ana.faults() == [], size
    assert barriers(ana) == []

    ana.tap("Take back")
    for _ in range(2):
        ana.asks("buy", "Ana")
        expect(ana.space(14)).not_to_contain_class("owned")
        expect(ana.page.locator(".player .cash").first).to_have_text("412k")
        expect(ana.log.locator("s").filter(has_text="Ana buys Themepark City")).to_have_count(1)
        ana.tells("Ana takes back")
        expect(ana.button("Take back")).to_have_count(0)
        ana.page.reload()


def test_houses_are_taken_back_one_by_one_while_build_stays_open(device):
    ana = device("phone").open(saved(millionaire()))
    houses = ana.page.locator('.tile[data-seat="0"] .band .art')
    ana.tap("Build")
    for built, space in enumerate([9, 10], 1):
        ana.tap(space)
        expect(houses).to_have_count(built)
    for left in [1, 0]:
        ana.tap("Take back")
        expect(houses).to_have_count(left)
    ana.asks("manage")


def test_taking_back_what_came_before_build_closes_it(device):
    ana = device("phone").open(DECISIONS["millionaire-buy"][0]())
    ana.tap("Buy")
    ana.asks("roll", "Bo")
    ana.tap("Build", "Take back")
    ana.asks("buy", "Ana")
    ana.tap("Buy")
    ana.asks("roll", "Bo")


@pytest.mark.server_only
def test_someone_watching_sees_an_upgrade_taken_back(device):
    ana = device().open(DECISIONS["millionaire-salary"][0]())
    watcher = device("phone").go_to(ana.ticket["id"])
    stars = watcher.page.locator(".player .stars").first
    ana.tap("Upgrade")
    expect(stars).to_have_accessible_name("5-star mover")
    expect(watcher.button("Take back")).to_have_count(0)
    ana.tap("Take back")
    expect(stars).to_have_accessible_name("3-star mover")


def test_against_bots_a_player_goes_back_to_a_practice_game_and_the_original_is_kept(device, barriers):
    bots = {1: "easy", 2: "easy", 3: "easy"}
    ana = device("phone").open(saved(millionaire({"at": 9}), [2, 3], ["roll", "buy"], bots))
    original = ana.ticket["id"]
    ana.tap("Menu", "Go back to an earlier decision")
    expect(ana.sheet.locator(".decisions")).to_be_visible()
    assert barriers(ana) == []
    ana.sheet.get_by_role("button", name="The purchase of Themepark City").click()

    expect(ana.page.locator(".counter.round")).to_have_text("Practice")
    ana.asks("buy")
    ana.tells("This is a practice game")

    ana.go_to(original)
    ana.tells("Ana buys Themepark City")
    expect(ana.page.locator(".counter.round")).to_have_count(0)


def test_people_who_share_a_device_cannot_go_back(device):
    ana = device("phone").open(DECISIONS["millionaire-buy"][0]())
    ana.tap("Menu")
    expect(ana.button("How to play")).to_be_visible()
    expect(ana.button("Go back")).to_have_count(0)
