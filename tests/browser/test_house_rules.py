"""Setting house rules, and seeing them at the table."""

import pytest
from playwright.sync_api import expect

from browser.positions import at_a_veto, millennials, millionaire, saved

pytestmark = pytest.mark.once


@pytest.mark.server_only
def test_house_rules_and_hints_are_set_by_the_host_and_shown_to_all(device, barriers):
    ana = device("phone").home()
    ana.tap("Invite friends")
    ana.sheet.get_by_label("Remove seat 3").click()
    expect(ana.sheet.get_by_label("Hints")).not_to_be_checked()
    ana.sheet.get_by_label("Hints").check()
    ana.sheet.get_by_text("House rules").click()
    ana.sheet.get_by_label("Free Parking pot").check()
    ana.sheet.get_by_label("Round limit").fill("12")
    ana.sheet.get_by_label("Starting cash").fill("500k")
    assert barriers(ana) == []
    ana.tap("Open the room")
    expect(ana.page.locator(".room")).to_be_visible()

    bo = device()
    bo.page.goto(ana.page.url)
    rules = ["Starting cash 500,000", "Round limit 12", "Free Parking pot", "Hints"]
    expect(bo.page.locator(".room .rules b")).to_have_text(rules)
    bo.page.get_by_label("Your name").fill("Bo")
    bo.tap("Take a seat")
    bo.tells("House rules: Starting cash 500,000; Round limit 12; Free Parking pot.")
    expect(bo.page.locator(".round")).to_have_text("Round 1 of 12")
    expect(bo.button("Hint")).to_be_visible()
    bo.tap("Rules")
    expect(bo.sheet.locator(".rules").first.locator("b")).to_have_text(rules)


def test_the_pot_is_on_the_board_and_the_last_round_ends_the_game(device):
    position = millennials({"at": 12}, rules={"free_parking_pot": True, "round_limit": 3}, pot=35, round=3, first=1)
    ana = device("phone").open(saved(position, [1, 3]))
    expect(ana.space(16).locator(".pot")).to_have_text("M35")
    expect(ana.page.locator(".round")).to_have_text("Last round")
    ana.tap("Roll")
    expect(ana.sheet).to_contain_text("The last round has been played")
    expect(ana.space(16).locator(".pot")).to_have_text("M0")


def test_face_up_chips_are_there_for_all_to_see(device):
    ana = device().open(saved(millennials(rules={"chips_face_up": True}), bots={1: "easy"}))
    expect(ana.page.locator(".player .hand").nth(1)).to_contain_text("+7")
    ana.tap("Chips")
    expect(ana.sheet.locator(".chip")).to_have_count(14)


def test_net_worth_is_the_race_and_a_mortgage_can_be_raised_at_any_time(device):
    rules = {"net_worth": True, "mortgage_any_time": True, "goal": 3_000_000}
    ana = device("phone").open(saved(millionaire(rules=rules)))
    expect(ana.page.locator(".worth").first).to_have_text("617k")
    share = ana.page.locator(".race").first.evaluate("(bar) => bar.style.getPropertyValue('--share')")
    assert float(share) == pytest.approx(617 / 3000)
    ana.tap("Manage", "Mortgage", 17)
    ana.tells("Ana mortgages Style Square")
    assert ana.faults() == []


def test_ways_to_raise_cash_do_not_crowd_the_answers_to_a_question(device):
    ana = device("phone").open(at_a_veto(rules={"mortgage_any_time": True}))
    expect(ana.dock.locator(".controls .button")).to_have_count(2)


def test_the_log_gives_a_cards_amount_for_the_drawers_mover_alone(device):
    game = saved(millionaire({"at": 10}, decks={"lifestyle": ["perk-large"]}), [1, 2], ["roll"])
    device().open(game).tells('" Collect 100k.')


def test_an_owners_edition_is_on_the_shelf_and_can_be_played_against_expert(device, own_server, tmp_path):
    (tmp_path / "box.toml").write_text('extends = "millennials"\n[board]\n13 = { name = "Food Hall" }\n')
    ana = device(url=own_server("--edition", str(tmp_path / "box.toml")).url).home()
    ana.page.get_by_role("button", name="where the figures come from").click()
    expect(ana.sheet.locator("h3").first).to_have_text("Entered by the box's owner")
    ana.tap("Close", "Set the table")
    ana.sheet.get_by_label("Seat 2", exact=True).select_option("bot:expert")
    expect(ana.sheet).to_contain_text("The strongest")
    ana.sheet.locator(".first select").select_option("1")
    ana.tap("Start the game")
    expect(ana.space(13)).to_contain_text("Food Hall")
    ana.tells("Penny rolls")
