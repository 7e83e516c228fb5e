"""Nobody holds the table hostage."""

import pytest

from hosting.rig import A_DAY
from passgo.hosting import timers
from passgo.hosting.refusals import Conflict, Forbidden
from support import PINK, after, millionaire


def test_the_clock_answers_for_a_slow_player(rig):
    ana, bo = rig.friends(clock=600)
    bo.connect()
    rig.wait(100)
    assert bo.state()["awaited"] == {"seat": 0, "waited": 100, "left": 500, "replace_in": 0}
    assert ana.settings(clock=10)["awaited"]["left"] == 10
    rig.wait(9.5)
    assert bo.version == 0
    rig.wait(0.5)
    assert bo.actions() == ["roll"]
    assert ana.chat() == ["The clock now gives 10 s for a decision.", "The clock answered for Ana."]
    assert ana.settings(clock=None)["awaited"]["left"] is None


def test_the_clock_settles_a_whole_debt_as_one_decision(rig):
    debtor = {"cash": 0, "at": 28, "owns": [1, 3, 4, 6, 7, *PINK]}
    ana = rig.upload(after(millionaire(debtor, {"owns": [31]}), "roll"))
    ana.connect()
    ana.settings(clock=10)
    rig.wait(10)
    assert ana.state()["actor"] == 1
    assert ana.version > 3
    assert ana.chat().count("The clock answered for Ana.") == 1


def test_the_clock_stops_when_a_page_is_left_open(rig, monkeypatch):
    monkeypatch.setattr(timers, "MAX_UNANSWERED", 1)
    ana = rig.upload(millionaire())
    ana.connect()
    ana.settings(clock=10)
    rig.wait(A_DAY)
    assert (ana.version, ana.state()["awaited"]["left"]) == (1, None)
    assert ana.act("buy")["awaited"]["left"] == 10


def test_time_without_a_host_does_not_count(rig):
    ana, _ = rig.friends(clock=600)
    rig.restart(after=700)
    ana.state()
    assert (ana.version, ana.state()["awaited"]["left"]) == (0, 600)


def test_an_open_offer_lapses_among_friends_only(rig):
    alone, (ana, _) = rig.create(), rig.friends()
    for device in (alone, ana):
        device.connect()
        device.act("offer 0>1 cash=1000")
    rig.wait(89)
    assert ana.state()["deal"]
    rig.wait(1)
    assert ana.actions(since=1) == ["decline"]
    assert ana.chat() == ["The offer to Bo lapsed."]
    assert ana.state(since=1)["moves"][0]["events"][0]["text"] == "The offer to Bo lapsed."
    rig.wait(A_DAY)
    assert alone.state()["deal"]


def test_a_player_hands_their_seat_to_a_bot_and_takes_it_back(rig):
    ana, bo = rig.friends()
    seat = ana.give_seat(0, "easy")["seats"][0]
    assert (seat["bot"], seat["stand_in"], seat["yours"]) == ("easy", True, True)
    assert bo.state()["actor"] == 1
    with pytest.raises(Forbidden):
        bo.give_seat(0, None)
    assert ana.give_seat(0, None)["seats"][0]["bot"] is None
    assert bo.chat() == ["A bot is playing for Ana.", "Ana is back."]


def test_acting_takes_a_seat_back(rig):
    _, bo = rig.friends()
    bo.give_seat(1, "easy")
    assert not bo.act("offer 1>0 cash=1000")["seats"][1]["stand_in"]


def test_the_others_call_a_bot_for_someone_who_is_gone_but_not_for_someone_who_is_thinking(rig):
    ana, bo = rig.friends()
    bo.connect()
    disconnect = ana.connect()
    rig.wait(30)
    assert bo.state()["seats"][0]["present"]
    with pytest.raises(Conflict, match="Give Ana another 150 s"):
        bo.give_seat(0, "easy")
    disconnect()
    assert bo.state()["awaited"]["replace_in"] == 30
    rig.wait(30)
    assert bo.state()["awaited"]["replace_in"] == 0
    with pytest.raises(Conflict, match="Nobody is waiting"):
        ana.give_seat(1, "easy")
    with pytest.raises(Forbidden):
        ana.stranger().give_seat(0, "easy")
    assert bo.give_seat(0, "random")["seats"][0]["bot"] == "steady"
    assert bo.version


def test_neither_an_open_tab_nor_fiddling_buys_time_for_ever(rig):
    ana, bo = rig.friends()
    ana.settings(pace=10_000)
    disconnect = ana.connect()
    rig.wait(180)
    rig.thinker.free.clear()  # so that the bot has no time to roll
    ana.settings(clock=600)
    ana.give_seat(0, "easy")
    ana.give_seat(0, None)
    assert bo.give_seat(0, "steady")["seats"][0]["stand_in"]
    disconnect()
