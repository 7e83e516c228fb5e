"""Nobody holds the table hostage."""

import time

import pytest

from passgo.hosting import timers
from server.visitors import ok, refused
from support import PINK, after, millionaire

pytestmark = pytest.mark.once


def test_the_clock_answers_for_a_slow_player(site):
    ana, bo = site.friends(clock=600)
    awaited = bo.state()["awaited"]
    assert awaited["seat"] == 0
    assert 500 < awaited["left"] <= 600
    assert ok(ana.post("/table", clock=1))["awaited"]["left"] <= 1
    assert bo.until(lambda state: state["version"], since=0)["moves"][0]["action"] == "roll"
    assert ana.chat()[:2] == ["The clock now gives 1 s for a decision.", "The clock answered for Ana."]
    assert ok(ana.post("/table", clock=None))["awaited"]["left"] is None


def test_the_clock_settles_a_whole_debt_as_one_decision(site, monkeypatch):
    monkeypatch.setattr(timers, "MAX_UNANSWERED", 1)  # the clock then leaves Bo's turn alone
    debtor = {"cash": 0, "at": 28, "owns": [1, 3, 4, 6, 7, *PINK]}
    ana = site.upload(after(millionaire(debtor, {"owns": [31]}), "roll"))
    ok(ana.post("/table", clock=1))
    state = ana.until(lambda state: state["actor"] == 1)
    assert state["version"] > 3
    assert ana.chat().count("The clock answered for Ana.") == 1


def test_the_clock_stops_when_everyone_has_gone(serve, monkeypatch):
    monkeypatch.setattr(timers, "MAX_UNANSWERED", 1)
    ana = serve().upload(millionaire())
    ok(ana.post("/table", clock=1))
    assert ana.until(lambda state: state["version"] == 1)["awaited"]["left"] is None
    assert ok(ana.act("buy"))["awaited"]["left"] is not None


def test_time_without_a_server_does_not_count(serve, skip_seconds):
    first = serve()
    ana, _ = first.friends(clock=600)
    first.stop()
    skip_seconds(700)
    assert ana.at(serve()).until(lambda state: state["awaited"]["left"])["version"] == 0


def test_an_open_offer_lapses_among_friends_only(serve):
    site = serve(offer_seconds=0.2)
    alone, (ana, _) = site.create(), site.friends()
    for device in (alone, ana):
        ok(device.act("offer 0>1 cash=1000"))
    assert ana.until(lambda state: not state["deal"], since=1)["moves"][0]["action"] == "decline"
    assert ana.chat() == ["The offer to Bo lapsed."]
    assert alone.state()["deal"]


def test_a_player_hands_their_seat_to_a_bot_and_takes_it_back(site):
    ana, bo = site.friends()
    seat = ok(ana.post("/seats/0", bot="easy"))["seats"][0]
    assert (seat["bot"], seat["stand_in"], seat["yours"]) == ("easy", True, True)
    bo.until(lambda state: state["actor"] == 1)
    refused(bo.post("/seats/0", bot=None), 403)
    assert ok(ana.post("/seats/0", bot=None))["seats"][0]["bot"] is None
    assert bo.chat() == ["A bot is playing for Ana.", "Ana is back."]


def test_acting_takes_a_seat_back(site):
    _, bo = site.friends()
    ok(bo.post("/seats/1", bot="easy"))
    assert not ok(bo.act("offer 1>0 cash=1000"))["seats"][1]["stand_in"]


def test_the_others_call_a_bot_for_someone_who_is_gone_but_not_for_someone_who_is_thinking(serve):
    ana, bo = serve(gone_seconds=0.1).friends()
    with ana.live() as feed:
        assert feed.next()["seats"][0]["present"]
        time.sleep(0.15)
        refused(bo.post("/seats/0", bot="easy"), 409, "Give Ana another")
    bo.until(lambda state: state["awaited"]["replace_in"] == 0)
    refused(ana.post("/seats/1", bot="easy"), 409, "Nobody is waiting")
    refused(ana.stranger().post("/seats/0", bot="easy"), 403)
    assert ok(bo.post("/seats/0", bot="random"))["seats"][0]["bot"] == "steady"
    bo.until(lambda state: state["version"])


def test_neither_an_open_tab_nor_fiddling_buys_time_for_ever(serve):
    ana, bo = serve(stalling_seconds=0.5).friends(pace=10_000)
    with ana.live() as feed:
        feed.next()
        bo.until(lambda state: state["awaited"]["replace_in"] == 0)
        ok(ana.post("/table", clock=600))
        ok(ana.post("/seats/0", bot="easy"))
        ok(ana.post("/seats/0", bot=None))
        assert ok(bo.post("/seats/0", bot="steady"))["seats"][0]["stand_in"]
