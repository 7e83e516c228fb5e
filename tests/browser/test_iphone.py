"""An iPhone's ways, imitated in Chromium: its taps, its sliders, its zoom on small fields, and its notch."""

import pytest
from playwright.sync_api import expect

from browser.positions import millionaire, one_roll_from_the_last_destination, saved

# Each test needs a browser of its own, and the site has the same page.
pytestmark = [pytest.mark.once, pytest.mark.server_only]

# It calls every tap the first. Events happen at `window.now`, so their speed does not depend on this machine.
LIKE_AN_IPHONE = """
  window.now = 0;
  const counted = Object.getOwnPropertyDescriptor(UIEvent.prototype, "detail").get;
  Object.defineProperty(UIEvent.prototype, "detail", { get() { return Math.min(counted.call(this), 1); } });
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => window.now });
"""
QUICKLY, DELIBERATELY = 150, 600
CORNER = (2, 2)


@pytest.fixture
def iphone(device):
    phone = device("phone", has_touch=True)
    phone.context.add_init_script(LIKE_AN_IPHONE)
    return phone


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def touch(phone, point, after=DELIBERATELY):
    phone.page.evaluate("(ms) => { window.now += ms }", after)
    phone.page.touchscreen.tap(*point)


def test_a_double_tap_opens_a_sheet_and_a_later_tap_closes_it(iphone):
    iphone.open(saved(millionaire()))
    beside_the_sheet = middle(iphone.page.locator(".player").first)
    touch(iphone, beside_the_sheet)
    expect(iphone.sheet).to_be_visible()
    touch(iphone, beside_the_sheet, after=QUICKLY)
    expect(iphone.sheet).to_be_visible()
    touch(iphone, beside_the_sheet)
    expect(iphone.sheet).to_have_count(0)


def test_a_double_tap_that_closes_a_sheet_presses_nothing_behind_it(iphone):
    iphone.open(saved(millionaire()))
    player = middle(iphone.page.locator(".player").first)
    touch(iphone, player)
    touch(iphone, player)
    touch(iphone, player, after=QUICKLY)
    expect(iphone.sheet).to_have_count(0)


def test_a_quick_tap_elsewhere_and_a_quick_key_both_count(iphone):
    iphone.open(saved(millionaire()))
    rules = middle(iphone.button("Rules"))
    touch(iphone, rules)
    expect(iphone.sheet).to_be_visible()
    touch(iphone, CORNER, after=QUICKLY)
    expect(iphone.sheet).to_have_count(0)
    iphone.button("Rules").press("Enter")
    expect(iphone.sheet).to_be_visible()
    iphone.button("Close").press("Enter")
    expect(iphone.sheet).to_have_count(0)


def test_a_double_tap_on_roll_does_not_buy(iphone):
    iphone.open(saved(millionaire({"at": 9}), [2, 3]))
    x, y = middle(iphone.button("Roll"))
    touch(iphone, (x, y))
    iphone.asks("buy")
    iphone.button("Buy").dispatch_event("click", {"detail": 1, "clientX": x, "clientY": y})
    touch(iphone, middle(iphone.button("Pass")))
    iphone.asks("auction")


def test_a_double_tap_removes_one_seat(iphone):
    iphone.home().tap("Set the table", "Add a seat")
    x, y = middle(iphone.button("Remove seat 2"))
    touch(iphone, (x, y))
    expect(iphone.sheet.locator(".place")).to_have_count(3)
    iphone.button("Remove seat 2").dispatch_event("click", {"detail": 1, "clientX": x, "clientY": y})
    expect(iphone.sheet.locator(".place")).to_have_count(3)


def test_the_reviews_chart_follows_a_finger_from_anywhere(iphone):
    iphone.open(one_roll_from_the_last_destination()).tap("Buy")
    touch(iphone, middle(iphone.sheet.get_by_role("button", name="Review")))
    slider, moment = iphone.sheet.get_by_role("slider"), iphone.sheet.locator(".then h3")
    box = slider.bounding_box()
    # A made-up event moves no slider by itself, as on iOS a real one does not.
    slider.dispatch_event("pointerdown", {"buttons": 1, "clientX": box["x"] + 5})
    expect(moment).to_have_text("The start")
    slider.dispatch_event("pointermove", {"buttons": 1, "clientX": box["x"] + box["width"] + 20})
    expect(moment).to_contain_text("After turn")
    slider.dispatch_event("pointermove", {"buttons": 0, "clientX": box["x"]})
    expect(moment).to_contain_text("After turn")


def smallest_field(phone):
    fields = phone.page.locator("select, input:not([type=checkbox], [type=range], [type=file])")
    return min(fields.evaluate_all("(all) => all.map((field) => parseFloat(getComputedStyle(field).fontSize))"))


@pytest.mark.server_only
def test_no_field_is_small_enough_to_be_zoomed_in_on(device):
    ana = device("phone").home()
    ana.tap("Invite friends")
    assert smallest_field(ana) >= 16
    ana.tap("Open the room")
    expect(ana.page.get_by_label("Bot for seat 2")).to_be_visible()
    assert smallest_field(ana) >= 16
    ana.open(saved(millionaire())).tap("Deal", 4, 12)
    assert smallest_field(ana) >= 16


def test_the_game_and_its_sheets_keep_clear_of_the_notch_and_the_home_bar(device):
    ana = device("sideways").open(saved(millionaire()))
    insets = {"left": 47, "right": 47, "bottom": 21}
    ana.context.new_cdp_session(ana.page).send("Emulation.setSafeAreaInsetsOverride", {"insets": insets})
    ana.tap("Menu")
    for box in (ana.table.bounding_box(), ana.sheet.bounding_box()):
        assert 47 <= box["x"] < box["x"] + box["width"] <= 640 - 47
        assert box["y"] + box["height"] <= 360 - 21
