"""How few taps play takes, and that nobody misses their moment."""

import pytest
from playwright.sync_api import expect

from browser.positions import DECISIONS, millennials, millionaire, saved

pytestmark = pytest.mark.once

BOTS = {1: "easy", 2: "easy", 3: "easy"}
# Bo, Cleo and Dev each go from GO to visit the Jail.
QUIET_ROUND = [3, 5] * 3
# A second click is then a quick one however busy this machine is. Timers fire at once, or never.
STOP_TIME = """(fire) => {
  const [now, later] = [performance.now(), setTimeout];
  performance.now = () => now;
  Object.defineProperty(Event.prototype, "timeStamp", { get: () => now });
  window.setTimeout = (then, ms) => (fire && ms < 1000 ? later(then) : 0);
}"""


def at_go(**ana):
    players = [{"name": "Ana", **ana}, {"name": "Bo"}, {"name": "Cleo"}, {"name": "Dev"}]
    return {"edition": "millionaire", "players": players, "fortune": {}}


def test_a_plain_turn_takes_one_tap_and_watching_the_bots_none(device):
    ana = device("phone").open(saved(at_go(owns=[4]), [1, 3, *QUIET_ROUND], bots=BOTS))
    ana.tap("Roll")
    ana.tells("Dev lands on")
    ana.asks("roll")
    assert ana.taps == 1


def test_a_turn_with_a_purchase_takes_two_taps(device):
    ana = device("phone").open(saved(millionaire({"at": 9}), [2, 3]))
    ana.tap("Roll", "Buy for 55k leaves 357k")
    ana.asks("roll", "Bo")
    assert ana.taps == 2


@pytest.mark.server_only
def test_a_question_that_the_socket_brings_early_can_be_answered_at_once(device):
    ana, late = device("phone").open(saved(millionaire({"at": 9}), [2, 3])), []
    ana.page.route("**/actions?*", lambda route: late.append((route, route.fetch())), times=1)
    ana.tap("Roll", "Buy")
    ana.asks("roll", "Bo")
    [(route, response)] = late
    route.fulfill(response=response)
    ana.tap("Roll")
    ana.tells("Bo rolls")


def test_a_forced_answer_takes_no_tap(device):
    ana = device("phone").open(saved(millennials({"at": 26, "cash": 5}), [2, 3]))
    ana.tap("Roll")
    ana.tells("Ana does not buy Week-Long Meditation Retreat")
    ana.asks("roll", "Bo")
    assert ana.taps == 1


def test_an_auction_takes_at_most_two_taps_for_each_person(device):
    table = device("phone").open(saved(millionaire({"at": 9}), [2, 3], ["roll", "pass"]))
    expect(table.dock).to_contain_text("List price 55k, and you have 655k")
    for name, tap in [("Bo", "Bid up to 55k"), ("Cleo", "Bid 2"), ("Dev", "Leave")]:
        table.asks("auction", name)
        table.tap(tap)
    table.asks("auction", "Ana")
    table.page.get_by_label("Your limit").click()
    table.tap("Bid up to")
    table.asks("auction", "Cleo")
    table.tap("Leave")

    table.tells("Ana wins Themepark City at auction for 5")
    assert table.taps == 5


def test_a_one_for_one_deal_takes_four_taps_with_the_board_in_view(device):
    ana = device("phone").open(saved(millionaire()))
    ana.tap("Deal", 4, 12)
    uncovered = """(tiles) => tiles.every((tile) => {
      const { x, y, width, height } = tile.getBoundingClientRect();
      return tile.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    })"""
    assert ana.page.locator(".tile").evaluate_all(uncovered)
    ana.tap("Offer the deal")
    ana.tells("Ana gives Cleo Surfer's Cove; Cleo gives Ana Adventure Park")
    assert ana.taps == 4


def test_bots_wait_for_someone_who_has_just_become_able_to_build(device):
    position = at_go(at=4, owns=[9, 10])
    ana = device("phone").open(saved(position, [3, 4, *QUIET_ROUND], bots=BOTS))
    ana.tap("Roll", "Buy")
    ana.asks("held")
    ana.tap("Build", 11)
    ana.tells("Palace Gardens now has 1 house")
    expect(ana.log).not_to_contain_text("Bo rolls")
    ana.tap("Done")
    ana.tells("Bo rolls")


def test_the_bots_can_be_paused_to_deal(device):
    ana = device("phone").open(saved(at_go(owns=[4]), [1, 3, *QUIET_ROUND], bots=BOTS))
    ana.tap("Pause")
    expect(ana.button("Resume")).to_be_visible()
    ana.tap("Roll")
    ana.asks("paused")
    ana.tap("Deal", 4, "Offer the deal")
    ana.asks("paused")
    ana.tells("Ana offers a deal")
    expect(ana.log).not_to_contain_text("Bo rolls")
    ana.tap("Resume")
    ana.tells("Bo rolls")


@pytest.mark.parametrize("count", [2, 1], ids=["counted by the browser", "two quick taps"])
@pytest.mark.server_only
def test_a_double_click_is_never_the_next_players_move(device, count):
    ana = device("phone").open(saved(millionaire(), [1, 3]))
    ana.asks("roll", "Ana")
    ana.page.evaluate(STOP_TIME, count == 2)
    sent = []
    ana.page.on("request", lambda request: "/actions" in request.url and sent.append(request))
    ana.tap("Roll")
    ana.asks("roll", "Bo")
    expect(ana.button("Roll")).to_be_enabled(enabled=count == 2)
    ana.button("Roll").dispatch_event("click", {"detail": count})
    ana.tap("Rules", "Close")
    assert len(sent) == 1


@pytest.mark.server_only
def test_a_tap_meant_for_roll_never_accepts_an_offer_that_has_just_come(device):
    ana, sent = device("phone").open(saved(millionaire())), []
    ana.asks("roll", "Ana")
    ana.page.evaluate(STOP_TIME, False)
    ana.page.on("request", lambda request: "/actions" in request.url and sent.append(request))
    ana.post("/actions", seat=1, action="offer 0>1 space=17", version=0)
    ana.asks("deal", "Ana")
    ana.button("Accept").dispatch_event("click", {"detail": 1})
    ana.tap("Rules", "Close")
    assert sent == []


def test_someone_who_is_out_can_skip_to_the_end(device):
    position = millionaire({"at": 18, "cash": 0, "owns": []}, rules={"round_limit": 3})
    ana = device("phone").open(saved(position, [2, 3], ["roll"], BOTS))
    ana.post("/table", paused=True)
    ana.tap("Go bankrupt", "Yes, go bankrupt", "Skip to the end")
    expect(ana.sheet.locator("h2")).to_contain_text("win")


def test_a_turn_can_be_played_with_the_keyboard_alone(device):
    ana = device().open(saved(millennials(), [1, 3]))
    expect(ana.button("Roll")).to_be_focused()
    ana.page.keyboard.press("Enter")
    ana.asks("ride")
    expect(ana.space(0)).to_be_focused()
    for key in ["ArrowLeft", "Enter"]:
        ana.page.keyboard.press(key)
    expect(ana.button("Ride to Week-Long")).to_be_focused()
    ana.page.keyboard.press("Enter")
    expect(ana.page.get_by_role("log")).to_contain_text("Ana rides to Week-Long Meditation Retreat")


def test_with_motion_on_a_turn_plays_out_and_a_tap_skips_it(device):
    ana = device(speed="normal", reduced_motion="no-preference").open(DECISIONS["millennials-roll"][0]())
    ana.page.evaluate("""() => {
      const animate = Element.prototype.animate;
      window.animated = new Set();
      Element.prototype.animate = function (...rest) {
        animated.add(this.classList[0]);
        return animate.apply(this, rest);
      };
    }""")
    ana.tap("Roll")
    ana.asks("roll", "Bo")
    assert {"cube", "token", "flier"} <= set(ana.page.evaluate("[...animated]"))

    # With the page's timers stopped, only a skip can end the next throw.
    expect(ana.button("Roll")).to_be_enabled()
    ana.page.evaluate("void (window.setTimeout = () => 0)")
    ana.tap("Roll")
    ana.tells("Bo rolls")
    expect(ana.log).not_to_contain_text("Bo lands")
    ana.page.locator(".ask").click()
    ana.tells("Bo lands")


def test_a_property_shows_its_rent_from_the_moment_that_it_is_bought(device):
    ana = device("phone", speed="normal", reduced_motion="no-preference").open(DECISIONS["millionaire-buy"][0]())
    ana.space(14).evaluate("""(tile) => {
      window.figures = new Set();
      const note = () => tile.matches(".owned") && figures.add(tile.querySelector(".figure").textContent);
      new MutationObserver(note).observe(tile, { childList: true });
    }""")
    ana.tap("Buy")
    ana.asks("roll", "Bo")
    assert ana.page.evaluate("[...figures]") == ["25k"]
