"""Passing, leaving and setting a limit, on one device."""

import json

import pytest
from playwright.sync_api import expect

from browser.device import SIZES
from browser.positions import millionaire, saved

pytestmark = pytest.mark.once


def auction():
    return saved(millionaire({"at": 9}), [2, 3], ["roll", "pass"])


def answer(table, *steps):
    for name, tap in steps:
        table.asks("auction", name)
        table.tap(tap)


def test_who_passes_is_asked_again_and_who_leaves_is_not_until_they_rejoin(device, barriers):
    table = device("phone").open(auction())
    expect(table.button("Pass")).to_contain_text("on this bid only")
    expect(table.button("Leave")).to_contain_text("every bid")
    answer(table, ("Bo", "Pass"), ("Cleo", "Leave"), ("Dev", "Bid 1k"), ("Ana", "Bid 2k"), ("Bo", "Bid 3k"))
    table.asks("auction", "Dev")
    for size in reversed(SIZES):
        table.resize(size)
        assert table.faults() == [], size
    assert barriers(table) == []

    table.tap("Rejoin Cleo")
    expect(table.button("Rejoin")).to_have_count(0)
    answer(table, ("Dev", "Bid 4k"), ("Ana", "Pass"), ("Bo", "Pass"))
    table.asks("auction", "Cleo")


@pytest.mark.server_only
def test_a_limit_that_the_browser_kept_is_handed_over_once(device):
    table = device("phone").open(auction())
    kept = json.dumps({"auction": f"{table.ticket['id']} 2", "bySeat": {"1": 30_000}})
    table.page.evaluate("(kept) => localStorage['passgo.limits'] = kept", kept)
    table.page.reload()
    table.tells("Bo bids")
    table.asks("auction", "Cleo")
    table.tap("Change limit Bo, 30k")
    expect(table.button("Change limit")).to_have_count(0)
    assert table.remembered("limits") is None
