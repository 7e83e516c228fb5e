"""Double taps as an iPhone sends them: it calls every tap the first."""

import pytest
from playwright.sync_api import expect

from browser.positions import millionaire, saved

pytestmark = pytest.mark.once

# Events happen at `window.now`, so how quick two taps are does not depend on this machine.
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


def test_a_drag_that_ends_outside_a_sheet_leaves_it_open(device):
    ana = device().home()
    ana.tap("Set the table")
    ana.page.get_by_label("Name for seat 1").hover()
    ana.page.mouse.down()
    ana.page.mouse.move(*CORNER)
    ana.page.mouse.up()
    expect(ana.sheet).to_be_visible()
