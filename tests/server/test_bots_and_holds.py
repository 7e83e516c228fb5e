"""When bots move, and when they wait."""

import threading
import time

import pytest

from passgo.hosting import thinking
from server.visitors import ok, refused
from support import PINK, after, millionaire

pytestmark = pytest.mark.once


def stays_at(device, version):
    time.sleep(0.25)
    return device.state()["version"] == version


def about_to_complete_pink(*others):
    return after(millionaire({"owns": PINK[:2], "at": 8}, *others), "roll")


def test_bots_alone_finish_a_game_that_nobody_watches(site):
    assert site.create("bot:easy", "bot:random", edition="millennials").until(lambda state: state["over"])["winners"]


def test_a_bot_waits_for_its_pace_and_a_new_pace_applies_at_once(site):
    ana = site.create("bot:easy", "Ana", pace=10_000)
    assert stays_at(ana, 0)
    ok(ana.post("/table", pace=0))
    ana.until(lambda state: state["version"] > 0)


def test_paused_bots_answer_deals_but_do_not_roll(site):
    ana = site.upload(millionaire(turn=1), bots=[1], pace=10_000)
    ok(ana.post("/table", paused=True, pace=0))
    ok(ana.act("offer 0>1 cash=1000"))
    ana.until(lambda state: state["version"] == 2)
    assert stays_at(ana, 2)
    ok(ana.post("/table", paused=False))
    ana.until(lambda state: state["version"] > 2)


def test_a_bot_waits_for_someone_who_has_just_become_able_to_build(site):
    ana = site.upload(about_to_complete_pink(), bots=[1], courtesy=True)
    (hold,) = ok(ana.act("buy"))["holds"]
    assert hold == {"seat": 0, "why": "courtesy", "text": "Ana can now build on pink.", "left": None}
    assert stays_at(ana, 2)
    assert ok(ana.act("build 9"))["holds"]
    assert not ok(ana.post("/hold", seat=0, on=False))["holds"]
    ana.until(lambda state: state["version"] > 3)


def test_the_same_chance_to_build_stops_the_bots_only_once(site):
    game = millionaire({"owns": PINK, "at": 6}, dice=(1, 2))
    ana = site.upload(game, bots=[1], courtesy=True)
    assert not ok(ana.act("roll"))["holds"]


def test_courtesy_ends_when_there_is_nothing_left_to_do(site):
    game = after(millionaire({"owns": PINK[:2], "at": 8, "cash": 65_000}), "roll")
    ana = site.upload(game, bots=[1], courtesy=True)
    assert ok(ana.act("buy"))["holds"]
    assert not ok(ana.act("build 9"))["holds"]


def test_courtesy_waits_past_another_persons_turn(site):
    game = after(millionaire({"owns": PINK[:2], "at": 8}, {"at": 13}, {}, dice=(1, 2, 1, 2)), "roll")
    ana = site.upload(game, bots=[2], courtesy=True)
    assert not ok(ana.act("buy"))["holds"]
    assert [hold["seat"] for hold in ok(ana.act("roll", seat=1))["holds"]] == [0]


def test_a_plain_script_is_never_waited_for(site):
    ana = site.upload(about_to_complete_pink(), bots=[1])
    assert not ok(ana.act("buy"))["holds"]
    ana.until(lambda state: state["version"] > 2)


def test_a_slow_bot_blocks_nobody_and_its_stale_answer_is_dropped(serve, monkeypatch):
    thinks, may_answer, real = threading.Event(), threading.Event(), thinking.next_bot_move

    def slowly(game):
        thinks.set()
        may_answer.wait(30)
        return real(game)

    monkeypatch.setattr(thinking, "next_bot_move", slowly)
    ana = serve().upload(millionaire(turn=1), bots=[1])
    assert thinks.wait(30)
    ok(ana.post("/hold", seat=0, on=True))
    ok(ana.act("offer 0>1 cash=1000"))
    may_answer.set()
    ana.until(lambda state: state["version"] == 2)
    assert stays_at(ana, 2)
    assert ana.state(since=1)["moves"][0]["action"] in ("accept", "decline")


def test_a_bot_that_fails_does_not_stop_the_table(serve, monkeypatch, caplog):
    monkeypatch.setattr(thinking, "next_bot_move", lambda _: 1 / 0)
    ana = serve().create("bot:easy", "Ana")
    ana.until(lambda state: state["actor"] == 1)
    assert "A bot failed" in caplog.text


def test_a_friends_hold_stops_the_roll_briefly_and_once_in_a_turn(serve, skip_seconds):
    ana, bo = serve(hold_seconds=600).friends()
    state = ok(bo.post("/hold", seat=1, on=True))
    refused(ana.act("roll", version=0), 409, "Bo is holding")
    assert 500 < state["holds"][0]["left"] <= 600
    assert not state["mine"]["1"]["may_hold"]
    skip_seconds(600)
    ok(ana.post("/chat", seat=0, text="Ready?"))
    ana.until(lambda state: not state["holds"])
    refused(bo.post("/hold", seat=1, on=True), 409, "already")
    ok(ana.act("roll"))


def test_nobody_can_pause_a_game_with_friends(site):
    ana, bo = site.friends()
    refused(ana.post("/table", paused=True), 409)
    refused(bo.post("/table", pace=5), 403)
    refused(bo.post("/hold", seat=0, on=True), 403)
