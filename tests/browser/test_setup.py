"""Setting the table: nothing that was entered is lost, and the focus is never left nowhere."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.once


def seat_two_people(device, first, second):
    device.tap("Set the table")
    device.page.get_by_label("Name for seat 1").fill(first)
    device.page.get_by_label("Seat 2", exact=True).select_option("person")
    device.page.get_by_label("Name for seat 2").fill(second)


def test_closing_the_sheet_keeps_every_choice(device):
    ana = device().home()
    seat_two_people(ana, "Ana", "Bo")
    ana.tap("Add a seat")
    ana.sheet.get_by_label("Hints").uncheck()
    ana.sheet.get_by_text("House rules").click()
    ana.sheet.locator('[name="starting_cash"]').fill("500k")

    for close in (lambda: ana.page.mouse.click(2, 2), lambda: ana.page.keyboard.press("Escape")):
        close()
        expect(ana.sheet).to_have_count(0)
        ana.tap("Set the table")
        expect(ana.sheet.get_by_label("Name for seat 1")).to_have_value("Ana")
        expect(ana.sheet.get_by_label("Name for seat 2")).to_have_value("Bo")
        expect(ana.sheet.locator(".place")).to_have_count(4)
        expect(ana.sheet.get_by_label("Hints")).not_to_be_checked()
        expect(ana.sheet.locator('[name="starting_cash"]')).to_have_value("500k")


def test_a_drag_that_ends_outside_the_sheet_leaves_it_open(device):
    ana = device().home()
    ana.tap("Set the table")
    ana.page.get_by_label("Name for seat 1").hover()
    ana.page.mouse.down()
    ana.page.mouse.move(2, 2)
    ana.page.mouse.up()
    expect(ana.sheet).to_be_visible()


def test_the_focus_stays_in_the_form_as_seats_come_and_go(device):
    ana = device().home()
    ana.tap("Set the table")
    for key, heir in [("Add a seat", "seat 4:"), ("Remove seat 2", "seat 2:"), ("Remove seat 3", "Add a seat")]:
        ana.button(key).press("Enter")
        expect(ana.sheet.get_by_role("button", name=heir)).to_be_focused()


def test_a_name_that_cannot_be_seen_is_refused_and_nothing_is_lost_or_remembered(device):
    ana = device(expects=["422"]).home()
    seat_two_people(ana, "\u200b\u3164", "Bo")
    ana.tap("Start the game")
    expect(ana.sheet.locator(".toast")).to_contain_text("name")
    expect(ana.sheet.get_by_label("Name for seat 2")).to_have_value("Bo")
    ana.tap("Close")
    ana.page.locator(".cover").first.click()
    expect(ana.page.locator(".player").first).to_contain_text("Player 1")


def test_two_names_that_look_the_same_are_told_apart(device):
    ana = device().home()
    seat_two_people(ana, "Sam", "S\u0430m")
    ana.tap("Start the game")
    expect(ana.page.locator(".player")).to_contain_text(["Sam", "S\u0430m 2"])
