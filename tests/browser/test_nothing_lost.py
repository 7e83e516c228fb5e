"""A reload, or a killed server, in the middle of a decision."""

import pytest
from playwright.sync_api import expect

from browser.device import CUT_OFF
from browser.positions import SWAP_WITH_BO, millionaire, saved

pytestmark = pytest.mark.once

BOTS = {1: "easy", 2: "easy", 3: "easy"}


def test_the_same_decision_waits_after_a_reload_and_a_kill_and_the_bots_go_on(device, own_server):
    server = own_server()
    ana = {"at": 9, "owns": [4, 17]}
    games = {
        "auction": (
            saved(millionaire(ana), [2, 3], ["roll", "pass", "bid 9000", "pass", "pass"], BOTS),
            "Leave",
            "wins",
        ),
        "deal": (saved(millionaire(ana, turn=1), actions=[SWAP_WITH_BO], bots=BOTS), "Decline", "Bo rolls"),
        "debt": (
            saved(millionaire(ana | {"at": 17, "cash": 280_000}), [1, 3], ["roll"], BOTS),
            "Mortgage Style",
            "Bo rolls",
        ),
    }
    devices = {kind: device("phone", server.url, CUT_OFF).open(game) for kind, (game, _, _) in games.items()}
    for kind, each in devices.items():
        each.asks(kind)
        question = each.page.locator(".ask").inner_text()
        each.page.reload()
        expect(each.page.locator(".ask")).to_have_text(question)

    server.kill()
    for each in devices.values():
        expect(each.page.locator(".connection")).to_contain_text("Connection lost")
    server.start()

    for kind, (_, tap, told) in games.items():
        expect(devices[kind].page.locator(".connection")).to_be_empty()
        devices[kind].asks(kind)
        devices[kind].tap(tap)
        devices[kind].tells(told)


def test_a_reload_keeps_the_limits_of_an_auction_and_the_next_auction_has_none(device):
    players = [{"name": "Ana", "at": 9}, {"name": "Bo", "at": 9}, {"name": "Cleo"}]
    position = {"edition": "millionaire", "players": players, "fortune": {}}
    table = device("phone").open(saved(position, [2, 3, 1, 2], ["roll", "pass"]))
    for name, tap in [("Bo", "Bid up to 55k"), ("Cleo", "Leave")]:
        table.asks("auction", name)
        table.tap(tap)
    table.asks("auction", "Ana")
    table.page.reload()
    table.tap("Bid 22k")
    table.tells("Bo bids 24k")
    table.tap("Leave")
    table.tells("Bo wins Themepark City")

    table.tap("Roll", "Pass")
    table.asks("auction", "Cleo")
    table.page.reload()
    table.asks("auction", "Cleo")
