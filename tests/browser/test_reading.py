"""A tap or a key that reads never also spends."""

import pytest
from playwright.sync_api import expect

from browser.positions import DECISIONS, millionaire, saved

pytestmark = pytest.mark.once


@pytest.mark.parametrize(
    ("decision", "space", "name", "confirm", "told"),
    [
        ("millennials-debt", 17, "Yoga Studio", "Sell Yoga Studio", "Ana sells Yoga Studio"),
        ("millionaire-short", 17, "Style Square", "Mortgage Style Square", "Ana mortgages Style Square"),
    ],
)
def test_a_tap_on_what_could_raise_cash_shows_its_card_and_asks(device, decision, space, name, confirm, told):
    ana = device("phone").open(DECISIONS[decision][0]())
    version = ana.table.get_attribute("data-version")
    ana.tap(9, "Keep it", space, space)
    expect(ana.page.locator(".stage .deed")).to_contain_text(name)
    expect(ana.table).to_have_attribute("data-version", version)
    assert ana.faults() == []

    ana.tap(confirm)
    ana.tells(told)
    expect(ana.table).to_have_attribute("data-version", str(int(version) + 1))


def test_paying_off_the_last_mortgage_does_not_turn_into_building(device):
    ana = device("phone").open(saved(millionaire(mortgaged=[9])))
    ana.tap("Pay off", 9)
    ana.tells("Ana pays off the mortgage on Castle View")
    expect(ana.dock).to_contain_text("No more of that")
    ana.tap(9)
    expect(ana.sheet.locator("h2")).to_have_text("Castle View")

    ana.tap("Close", "Build", 9)
    ana.tells("Castle View now has 1 house")
    expect(ana.table).to_have_attribute("data-version", "2")


def test_a_mode_that_was_not_asked_for_by_name_confirms_first(device):
    ana = device("phone").open(saved(millionaire({"owns": [4, 17]}, mortgaged=[4])))
    ana.tap("Build", 4)
    expect(ana.button("Pay off Surfer's Cove")).to_be_visible()
    expect(ana.table).to_have_attribute("data-version", "0")
    ana.tap("Pay off Surfer's Cove")
    ana.tells("Ana pays off the mortgage on Surfer's Cove")


def test_a_double_tap_on_a_space_builds_one_house(device):
    position = millionaire()
    position["buildings"] |= {"10": 1, "11": 1}
    ana = device("phone", has_touch=True).open(saved(position))
    ana.tap("Build")
    # As on an iPhone, each tap says that it is the first. Time stands still, so the second is a quick one.
    ana.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', { get: () => 1e9 })")
    for _ in range(2):
        ana.space(9).dispatch_event("click", {"detail": 1})
        ana.tells("Castle View now has 1 house")
        expect(ana.space(10)).to_contain_class("pick")
    ana.button("Done").press("Enter")
    ana.asks("roll")
    expect(ana.table).to_have_attribute("data-version", "1")
