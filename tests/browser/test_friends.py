"""Friends on their own devices, over plain HTTP."""

import hashlib
import json
import re

import pytest
from playwright.sync_api import expect

from browser.device import CUT_OFF
from browser.playing import play
from browser.rig import HOME_NETWORK
from server.visitors import Site, eager, ok

pytestmark = [pytest.mark.once, pytest.mark.server_only]


def invite(host, seats=2, clock=None):
    host.home().page.get_by_role("button", name="Invite friends").nth(1).click()
    host.page.get_by_label("Name for seat 1").fill("Ana")
    host.page.get_by_role("combobox", name="most student debt").select_option(label="Ana")
    if seats == 2:
        host.tap("Remove seat 3")
    if clock:
        host.page.get_by_role("combobox", name="Time for each decision").select_option(label=clock)
    host.tap("Open the room")
    expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
    return "/g/" + host.page.get_by_label("Link to this game").input_value().split("/g/")[1]


def join(friend, path, name, *taps):
    friend.page.goto(friend.url + path)
    friend.page.get_by_label("Your name").fill(name)
    friend.tap(*taps, "Take a seat")


def test_friends_play_a_whole_game_through_a_reload_a_time_offline_and_a_restart(device, own_server, barriers):
    server = own_server()
    # A forced answer may be stored just as the line is cut. The page then sends it again, and is refused.
    expects = [*CUT_OFF, "status of 409"]
    ana = device("laptop", server.url, expects)
    bo = device("phone", f"http://{HOME_NETWORK}:{server.port}", expects)
    path = invite(ana, seats=3)
    join(bo, path, "Bo", "Cactus")
    assert not bo.page.evaluate("isSecureContext")
    expect(ana.page.locator(".seat-list")).to_contain_text("Bo")
    bo.tap("Copy")
    expect(bo.page.locator(".toast")).to_have_text("Link copied.")
    assert barriers(ana) == []
    ana.page.get_by_label("Bot for seat 3").select_option("Easy bot")

    expect(ana.page).to_have_title(re.compile("Your move"))
    expect(bo.dock).to_contain_text("Waiting for Ana to roll")
    expect(bo.page).not_to_have_title(re.compile("Your move"))
    play(ana, bo, turns=3)
    bo.page.reload()
    play(ana, bo, turns=3)

    bo.context.set_offline(True)
    expect(bo.page.locator(".connection")).to_contain_text("Connection lost")
    bo.context.set_offline(False)
    expect(bo.page.locator(".connection")).to_be_empty()
    play(ana, bo, turns=3)

    server.kill()
    for each in (ana, bo):
        expect(each.page.locator(".connection")).to_contain_text("Connection lost")
    server.start()
    for each in (ana, bo):
        expect(each.page.locator(".connection")).to_be_empty()
    play(ana, bo)

    for each in (ana, bo):
        expect(each.sheet).to_be_visible()
        each.tap("The dice")
        expect(each.sheet.locator(".bars")).to_have_count(3)
        expect(each.sheet.locator(".proof")).to_contain_text("this device's randomness went into the dice")
    assert ana.log.text_content() == bo.log.text_content()

    bo.tap("Rematch")
    expect(bo.page.locator(".seat-list")).to_contain_text("Asked to the rematch")
    ana.tap("Close", "Join the rematch")
    for each in (ana, bo):
        expect(each.page).not_to_have_url(re.compile(path))
        expect(each.page.locator(".player")).to_contain_text(["Ana", "Bo"])


def test_chat_a_spectator_a_clock_and_a_held_roll(device, barriers):
    ana, bo, watcher = device("phone"), device("laptop"), device("phone")
    path = invite(ana, clock="3 minutes")
    join(bo, path, "Bo")
    ana.asks("roll")
    watcher.page.goto(watcher.url + path)
    expect(watcher.dock).to_contain_text("Waiting for Ana")
    expect(watcher.page.get_by_role("timer")).to_have_text(re.compile(r"1\d\d s"))
    expect(watcher.button("Deal")).to_be_disabled()

    expect(bo.dock).to_contain_text("Waiting for Ana")
    bo.page.get_by_label("Message").fill("<b>Good luck</b>")
    bo.page.keyboard.press("Enter")
    expect(ana.page.locator(".toast")).to_have_text("Bo: <b>Good luck</b>")
    expect(ana.button("Chat")).to_contain_class("ready")
    ana.tap("Chat", "Close")
    expect(ana.button("Chat")).not_to_contain_class("ready")
    watcher.tap("Chat")
    expect(watcher.sheet).to_contain_text("<b>Good luck</b>")
    expect(watcher.page.get_by_label("Message")).to_be_hidden()

    bo.tap("Hold")
    expect(ana.button("Roll")).to_be_disabled()
    assert ana.faults() == bo.faults() == []
    assert barriers(bo) == []
    bo.tap("Carry on")
    ana.tap("Roll")
    watcher.tells("Ana rolls")


def test_a_seat_goes_to_a_bot_comes_back_and_moves_to_another_device(device):
    ana, bo, tablet = device("phone"), device("phone"), device("tablet")
    path = invite(ana)
    join(bo, path, "Bo")
    ana.asks("roll")

    ana.page.goto("about:blank")
    expect(bo.roles(0)).to_have_text(["away"])
    bo.tap("Let a bot play for Ana")
    bo.tells("Ana rolls")
    # Whatever the dice did, the table now stands still. Ana may be in Jail, which is a second role.
    expect(bo.page).to_have_title(re.compile("Your move"))
    expect(bo.roles(0).first).to_have_text("bot playing")
    ana.page.goto(ana.url + path)
    ana.tap("Take my seat back")
    expect(bo.roles(0).filter(has_not_text="in Jail")).to_have_count(0)
    expect(ana.roles(0).first).to_have_text("you")

    ana.tap("Menu", "Move my seat")
    link = ana.page.get_by_role("textbox", name="Private link").input_value()
    tablet.page.goto(link)
    expect(tablet.roles(0).first).to_have_text("you")
    expect(tablet.page).to_have_url(tablet.url + path)
    expect(ana.roles(0).filter(has_text="you")).to_have_count(0)

    tablet.tap("Menu", "Hand my seat to a bot")
    tablet.asks("away")


def test_a_limit_can_be_called_off_while_a_friend_thinks(device, shared_server):
    site = Site(shared_server.url)
    with site.http:
        friends = site.friends()
        while (state := friends[0].state())["view"]["decision"]["kind"] != "auction":
            legal = friends[state["actor"]].state(seat=state["actor"])["legal"]
            ok(friends[state["actor"]].act("pass" if "pass" in legal else eager(legal)))
        bidder, friend = friends[state["actor"]], friends[1 - state["actor"]]
        with friend.live():  # or the page would soon offer a bot for them
            phone = device("phone").sit({"id": bidder.id, "token": bidder.token})
            phone.tap("Bid up to")
            expect(phone.button("Change limit")).to_be_visible()
            assert phone.faults() == []
            phone.tap("Change limit")
            ok(friend.act(next(each for each in friend.state(seat=friend.seat)["legal"] if "bid" in each)))
            phone.asks("auction")


def test_the_page_hashes_as_sha_256_does_and_sees_through_a_changed_key(device):
    page = device().home().page
    texts = ["", "é" * 27, "a" * 55, "a" * 56, "0f" * 32, "long " * 100]
    hashes = page.evaluate("async (texts) => texts.map((await import('/static/js/lib/sha256.js')).sha256)", texts)
    assert hashes == [hashlib.sha256(text.encode()).hexdigest() for text in texts]

    promised = hashlib.sha256(b"key").hexdigest()
    page.evaluate(
        "(seen) => localStorage['passgo.dice.g'] = seen", json.dumps({"commitment": promised, "entropy": "1"})
    )
    judge = (
        "async (dice) => (await import('/static/js/friends/fairness.js')).diceVerdict({ id: 'g', latest: { dice } })"
    )
    honest = {"commitment": promised, "key": "key", "entropy": ["1"]}
    swapped = honest | {"commitment": hashlib.sha256(b"other").hexdigest(), "key": "other"}
    verdicts = [page.evaluate(judge, dice)["sound"] for dice in (honest, swapped, honest | {"entropy": ["2"]})]
    assert verdicts == [True, False, False]
