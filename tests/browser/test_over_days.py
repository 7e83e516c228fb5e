"""A game whose players are not there at the same time."""

import base64
import json
import re

import pytest
from playwright.sync_api import expect

from browser.tables import seat
from server.visitors import Site, eager, eventually, ok

pytestmark = [pytest.mark.once, pytest.mark.server_only]

# No push service can be reached, so the browser's subscription is made up.
SUBSCRIPTION = {"endpoint": "https://push.invalid/1", "keys": {"p256dh": "key", "auth": "secret"}}
SUBSCRIBE = f"PushManager.prototype.subscribe = async () => ({{ toJSON: () => ({json.dumps(SUBSCRIPTION)}) }})"


@pytest.fixture
def site(shared_server):
    site = Site(shared_server.url)
    with site.http:
        yield site


def play_until(friends, holds):
    """Declines each purchase. Forced answers come from the server, so an action may be too late."""
    while not holds(state := friends[0].state()):
        for actor in state["waiting_for"][:1]:
            legal = friends[actor].state(seat=actor)["legal"]
            if legal:
                friends[actor].act("pass" if "pass" in legal else eager(legal), version=state["version"])
    return state


def test_the_host_chooses_over_days_and_a_friend_is_nudged(device, site, barriers):
    ana = device("phone").home()
    ana.page.get_by_role("button", name="Invite friends").nth(1).click()
    ana.page.get_by_role("combobox", name="Time for each decision").select_option(label="1 minute")
    ana.page.get_by_role("combobox", name="When will you play?").select_option(index=2)
    expect(ana.page.get_by_role("combobox", name="Time for each decision")).to_have_count(0)
    ana.page.get_by_role("combobox", name="most student debt").select_option(label="Seat 2")
    ana.tap("Remove seat 3", "Open the room")
    expect(ana.page.locator(".room")).to_contain_text("three days for each turn")

    game = ana.page.url.split("/g/")[1]
    ok(site.http.post(f"/api/games/{game}/join", json={"name": "Bo"}))
    expect(ana.page.get_by_role("timer")).to_have_text("3 days")
    ana.tap("Nudge")
    expect(ana.sheet.get_by_role("textbox")).to_have_value(re.compile(f"^Bo, it is your move in .*/g/{game}$"))
    assert barriers(ana) == []


def test_the_shelf_says_whose_move_it_is_and_the_game_tells_what_was_missed_once(device, site, barriers):
    friends = site.friends(edition="millennials", over_days=True)
    bo = seat(device("phone"), friends[1])
    bo.asks("watch")
    bo.home()
    expect(bo.page.locator(".games li")).not_to_contain_text("your move")
    play_until(friends, lambda state: state["waiting_for"] == [1])

    bo.home().page.get_by_role("link", name="your move").click()
    expect(bo.sheet).to_contain_text("Ana rolls")
    assert barriers(bo) == []
    bo.page.reload()
    expect(bo.page).to_have_title(re.compile("Your move"))
    expect(bo.sheet).to_have_count(0)


def test_a_bidder_gives_a_private_limit_out_of_turn(device, site):
    friends = site.friends(over_days=True)
    state = play_until(friends, lambda state: state["view"]["decision"]["kind"] == "auction")
    later = 1 - state["actor"]
    phone = device("phone").home()
    phone.page.evaluate("([key, seen]) => localStorage[key] = seen", [f"passgo.seen.{friends[0].id}", state["version"]])
    seat(phone, friends[later]).asks("private-limit")
    assert phone.faults() == []
    phone.tap("Bid up to")
    expect(phone.button("Change limit")).to_be_visible()
    assert friends[0].state()["waiting_for"] == [state["actor"]]


def test_in_a_live_game_a_bidder_may_give_a_limit_out_of_turn(device, site):
    friends = site.friends()
    actor = play_until(friends, lambda state: state["view"]["decision"]["kind"] == "auction")["actor"]
    later = friends[1 - actor]
    phone = seat(device("phone"), later)
    phone.tap("Set a limit")
    phone.asks("private-limit")
    assert phone.faults() == []
    phone.tap("Bid up to")
    expect(phone.button("Change limit")).to_be_visible()
    expect(phone.button("Set a limit")).to_have_count(0)
    ok(friends[actor].act("bid 1000"))
    assert later.until(lambda state: state["view"]["decision"]["other"] == later.seat)["actor"] == actor


def test_alerts_are_asked_for_shown_and_stopped(device, site):
    _, bo = site.friends(over_days=True)
    phone, sent = device("phone", permissions=["notifications"]), []

    def alerts(route):
        sent.append((route.request.method, route.request.post_data_json))
        route.fulfill(json={"on": route.request.method == "POST"})

    phone.context.add_init_script(SUBSCRIBE)
    phone.context.route(
        "**/api/push", lambda route: route.fulfill(json={"key": base64.urlsafe_b64encode(b"k" * 66).decode()})
    )
    phone.context.route("**/alerts", alerts)
    seat(phone, bo).asks("watch")
    phone.tap("Alert me", "Stop alerts")
    expect(phone.button("Alert me")).to_be_visible()
    assert sent == [("GET", None), ("POST", SUBSCRIPTION), ("DELETE", None)]

    registrations, tools = [], phone.context.new_cdp_session(phone.page)
    tools.on("ServiceWorker.workerRegistrationUpdated", lambda news: registrations.extend(news["registrations"]))
    tools.send("ServiceWorker.enable")
    eventually(lambda: phone.page.title() and registrations)
    alert = json.dumps({"title": "Your move", "body": "It is your move.", "url": f"/g/{bo.id}", "tag": bo.id})
    push = {"origin": site.url, "registrationId": registrations[0]["registrationId"], "data": alert}
    tools.send("ServiceWorker.deliverPushMessage", push)
    shown = "async () => (await (await navigator.serviceWorker.ready).getNotifications()).map((one) => one.data.url)"
    assert eventually(lambda: phone.page.evaluate(shown)) == [f"/g/{bo.id}"]
