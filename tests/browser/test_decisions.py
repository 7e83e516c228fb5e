"""Every kind of decision, from a prepared position, at every size."""

import pytest
from playwright.sync_api import expect

from browser.device import SIZES
from browser.positions import DECISIONS, KEPT, SWAP_WITH_BO, millennials, millionaire, saved
from lively import BEFORE_CHANCE, with_chance
from support import position

pytestmark = pytest.mark.once


@pytest.mark.parametrize("name", DECISIONS)
def test_a_decision_fits_every_screen_and_can_be_answered(device, barriers, name):
    game, kind, taps, told = DECISIONS[name]
    ana = device("phone").open(game())
    ana.asks(kind, "Ana")

    for size in reversed(SIZES):
        ana.resize(size)
        assert ana.faults() == [], size
    assert barriers(ana) == []

    ana.tap(*taps) if isinstance(taps, tuple) else ana.tap(taps)
    ana.tells(told)


@pytest.mark.server_only
def test_a_card_steals_a_chip_and_swaps_a_property(device):
    card = with_chance("millennials", {"do": "steal-chip", "chip": "best"}, {"do": "swap-property"})
    players = [{"at": BEFORE_CHANCE["millennials"], "owns": [1, 9]}, {"chips": [1, 4], "owns": [3, 31]}, {"chips": [2]}]
    ana = device("phone").open(saved(position(card, *players), [1, 2], ["roll"]))
    ana.asks("steal-chip", "Ana")
    assert ana.faults() == []
    ana.tap("Bo")
    ana.tells("Bo loses a chip to Ana")
    ana.asks("swap-property", "Ana")
    ana.tap(9, "Give")
    expect(ana.dock).to_contain_text("do you take for")
    ana.tap(3)
    assert ana.faults() == []
    ana.dock.locator('[data-action="choose 3"]').click()
    ana.tells("goes from Bo to Ana")


def test_houses_and_kept_cards_are_played_on_the_board(device):
    ana = device("phone").open(saved(millionaire({"cards": KEPT}, mortgaged=[4])))
    ana.tap("Build")
    expect(ana.space(9).locator(".badge")).to_have_text("25k")
    ana.tap(9)
    ana.tells("Castle View now has 1 house")
    assert ana.faults() == []

    ana.tap(9)
    expect(ana.page.locator(".toast")).to_contain_text("needs a house before Castle View gets a second")

    for taps, told in [
        (["Free House", 10], "Dream Avenue now has 1 house"),
        (["Pay off", 4], "Ana pays off the mortgage on Surfer's Cove"),
        (["Play Take", 19, "Take Party Plaza"], "Ana takes Party Plaza from Bo"),
        (["Play Swap", 4, 20, "Swap Surfer's Cove for Showtime"], "Showtime Boulevard goes from Dev to Ana"),
    ]:
        ana.tap(*taps)
        ana.tells(told)
    ana.tap("Done")
    ana.asks("roll", "Ana")


def test_a_free_ride_is_offered_beside_the_fare(device):
    ana = device("phone").open(DECISIONS["millennials-ride"][0]())
    ana.tap(31)
    assert ana.faults() == []
    ana.tap("Play Free Ride")
    ana.tells("Ana rides to Week-Long Meditation Retreat")
    ana.asks("buy")


def test_a_debt_shows_the_shortfall_and_bankruptcy_is_confirmed(device):
    ana = device("phone").open(saved(millionaire({"at": 18, "cash": 10_000}), [2, 3], ["roll"]))
    expect(ana.page.locator(".bill")).to_contain_text("385k short")
    ana.tap("Raise cash anyway")
    expect(ana.dock.locator(".way")).to_have_count(5)
    assert ana.faults() == []

    ana.tap("Go bankrupt", "Go back")
    ana.asks("debt", "Ana")
    ana.tap("Go bankrupt", "Yes, go bankrupt")
    ana.tells("Ana is bankrupt")


def test_a_deal_takes_cash_and_a_jail_card_and_warns_of_a_win(device, barriers):
    ana = device("phone").open(saved(millionaire({"cards": ["lifestyle/jail-free"]})))
    ana.tap("Deal", "Jail card", 19, "More Cash from Ana")
    expect(ana.page.get_by_label("Cash from Ana", exact=True)).to_have_value("10000")
    assert barriers(ana) == []

    ana.page.get_by_label("Cash from Ana", exact=True).fill("400000")
    expect(ana.dock).to_contain_text("This deal wins the game for Bo.")
    ana.page.get_by_label("Cash from Ana", exact=True).fill("500000")
    expect(ana.dock.locator(".refusal")).to_be_visible()
    expect(ana.button("Offer the deal")).to_be_disabled()
    for size in SIZES:
        ana.resize(size)
        assert ana.faults() == [], size

    ana.page.get_by_label("Cash from Ana", exact=True).fill("7501")
    ana.tap("Offer the deal")
    ana.asks("deal", "Bo")
    ana.tap("Accept")
    ana.tells("Ana pays Bo 7,501 in the deal")
    ana.tells("Ana hands Bo the Out of Jail card")


def test_a_counter_offer_starts_from_the_terms_on_offer(device):
    ana = device().open(saved(millionaire(), actions=[SWAP_WITH_BO]))
    ana.tap("Counter")
    ana.asks("propose", "Ana")
    ana.tap("More Cash from Bo", "Offer the deal")
    ana.asks("deal", "Bo")
    ana.tells("Ana offers a deal: Ana gives Bo Surfer's Cove; Bo gives Ana Party Plaza and 40k.")


def test_three_players_can_be_in_one_millennials_deal(device):
    ana = device("phone").open(saved(millennials()))
    ana.tap("Deal", 9, 19, 29)
    ana.page.get_by_label("Taker 3").select_option(label="Bo")
    expect(ana.dock).to_contain_text("This deal completes red for Ana.")
    ana.tap("Offer the deal")
    for name in ["Bo", "Cleo"]:
        ana.asks("deal", name)
        ana.tap("Accept")
    ana.tells("Cleo hands 3-Day Music Festival to Bo")


def test_cash_in_a_deal_is_shown_as_it_was_understood(device):
    ana = device("phone", expects=["status of 422"]).open(saved(millionaire()))
    ana.tap("Deal")
    cash = ana.page.get_by_label("Cash from Ana", exact=True)
    cash.fill("50")
    expect(ana.page.locator(".side .slip")).to_have_text("50")
    expect(ana.dock).to_contain_text("That is just 50. For 50k, type 50k.")

    cash.fill("lots")
    expect(ana.dock.locator(".refusal")).to_contain_text("lots")
    expect(ana.button("Offer the deal")).to_be_disabled()

    cash.fill("1.5K")
    expect(ana.page.locator(".side .slip")).to_have_text("1.5k")
    ana.tap(19, "Offer the deal")
    ana.tells("Ana gives Bo 1.5k")
