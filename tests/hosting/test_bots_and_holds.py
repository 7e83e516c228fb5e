"""When bots move, and when they wait."""

import pytest

from hosting.rig import A_DAY
from passgo.hosting import thinking
from passgo.hosting.refusals import Conflict, Forbidden, Unavailable
from support import PINK, after, millionaire


def stays_at(device, version):
    device.rig.wait(A_DAY)
    return device.version == version


def about_to_complete_pink(*others):
    return after(millionaire({"owns": PINK[:2], "at": 8}, *others), "roll")


def test_bots_alone_finish_a_game_that_nobody_watches(rig):
    assert rig.create("bot:easy", "bot:random", edition="millennials").state()["winners"]


def test_a_bot_waits_for_its_pace_and_a_new_pace_applies_at_once(rig):
    slow, hurried = (rig.create("bot:easy", "Ana", pace=10_000) for _ in range(2))
    rig.wait(9.5)
    assert (slow.version, hurried.version) == (0, 0)
    hurried.settings(pace=0)
    assert hurried.version > 0
    rig.wait(0.5)
    assert slow.actions() == ["roll"]


def test_paused_bots_answer_deals_but_do_not_roll(rig):
    ana = rig.upload(millionaire(turn=1), bots=[1], pace=10_000)
    ana.settings(paused=True, pace=0)
    ana.act("offer 0>1 cash=1000")
    assert stays_at(ana, 2)
    ana.settings(paused=False)
    assert ana.version > 2


def test_a_bot_waits_for_someone_who_has_just_become_able_to_build(rig):
    ana = rig.upload(about_to_complete_pink(), bots=[1], courtesy=True)
    (hold,) = ana.act("buy")["holds"]
    assert hold == {"seat": 0, "why": "courtesy", "text": "Ana can now build on pink.", "left": None}
    assert stays_at(ana, 2)
    assert ana.act("build 9")["holds"]
    assert not ana.hold(False)["holds"]
    assert ana.version > 3


def test_a_bot_waits_for_someone_whose_deal_has_completed_a_colour(rig):
    game = millionaire({"owns": PINK[:2]}, {"owns": PINK[2:]}, turn=1)
    ana = rig.upload(game, bots=[1], level="steady", courtesy=True, pace=10_000)
    ana.hold(True)
    ana.settings(pace=0)
    ana.act("offer 0>1 cash=250000; 1>0 space=11")
    assert ana.actions()[-1] == "accept"
    assert [hold["text"] for hold in ana.hold(False)["holds"]] == ["Ana can now build on pink."]
    assert stays_at(ana, 2)
    ana.hold(True)
    ana.act("build 9")
    assert not ana.hold(False)["holds"]


def test_the_same_chance_to_build_stops_the_bots_only_once(rig):
    game = millionaire({"owns": PINK, "at": 6}, dice=(1, 2))
    ana = rig.upload(game, bots=[1], courtesy=True)
    assert not ana.act("roll")["holds"]


def test_courtesy_ends_when_there_is_nothing_left_to_do(rig):
    game = after(millionaire({"owns": PINK[:2], "at": 8, "cash": 65_000}), "roll")
    ana = rig.upload(game, bots=[1], courtesy=True)
    assert ana.act("buy")["holds"]
    assert not ana.act("build 9")["holds"]


def test_courtesy_waits_past_another_persons_turn(rig):
    game = after(millionaire({"owns": PINK[:2], "at": 8}, {"at": 13}, {}, dice=(1, 2, 1, 2)), "roll")
    ana = rig.upload(game, bots=[2], courtesy=True)
    assert not ana.act("buy")["holds"]
    assert [hold["seat"] for hold in ana.act("roll", seat=1)["holds"]] == [0]


def test_a_plain_script_is_never_waited_for(rig):
    ana = rig.upload(about_to_complete_pink(), bots=[1])
    assert not ana.act("buy")["holds"]
    assert ana.version > 2


def test_a_slow_bot_blocks_nobody_and_its_stale_answer_is_dropped(rig):
    ana = rig.upload(millionaire(turn=1), bots=[1], pace=1000)
    rig.thinker.free.clear()
    rig.wait(1)
    assert rig.thinker.waiting == 1
    ana.hold(True)
    ana.act("offer 0>1 cash=1000")
    rig.thinker.free.set()
    assert stays_at(ana, 2)
    assert ana.actions(since=1)[0] in ("accept", "decline")


def test_a_bot_that_fails_does_not_stop_the_table(rig, monkeypatch, caplog):
    monkeypatch.setattr(thinking, "next_bot_move", lambda _: 1 / 0)
    assert rig.create("bot:easy", "Ana").state()["actor"] == 1
    assert "A bot failed" in caplog.text


def test_nothing_is_shown_that_was_not_stored_and_bots_try_again(rig):
    ana = rig.upload(millionaire(turn=1), bots=[1], pace=1000)
    rig.store.full = True
    with pytest.raises(Unavailable):
        ana.act("offer 0>1 cash=1000")
    rig.wait(30)
    assert ana.version == 0
    rig.store.full = False
    rig.wait(1)
    assert ana.actions()[0] == "roll"


def test_a_friends_hold_stops_the_roll_for_its_allowance_and_no_longer(rig):
    ana, bo = rig.friends()
    ana.connect()
    assert bo.hold(True)["holds"][0]["left"] == 45
    rig.wait(44)
    with pytest.raises(Conflict, match="Bo is holding"):
        ana.act("roll")
    rig.wait(1)
    assert not ana.state()["holds"]
    assert not bo.mine["may_hold"]
    with pytest.raises(Conflict, match="already"):
        bo.hold(True)
    assert ana.act("roll")["version"] == 1


def test_the_allowance_is_used_in_pieces_and_the_rollers_clock_only_waits(rig):
    ana, bo = rig.friends_at(millionaire({"at": 21}, dice=(1, 2)), clock=60)
    ana.connect()
    rig.wait(20)
    bo.hold(True)
    rig.wait(10)
    assert bo.state()["hold_left"] == {"1": 35}
    assert bo.hold(False)["awaited"]["left"] == 40
    rig.wait(5)
    assert bo.hold(True)["holds"][0]["left"] == 35
    rig.wait(5)
    bo.act("offer 1>0 cash=1000")
    rig.wait(50)  # Ana's thinking is not Bo's to pay for
    assert ana.act("decline")["holds"][0]["left"] == 30
    assert bo.hold(False)["awaited"]["left"] == 35
    while ana.state()["view"]["turn"] == 0:
        ana.act(ana.mine["choices"][0]["action"])
    assert bo.state()["hold_left"] == {"1": 45}


def test_only_the_host_sets_the_pace_and_only_a_seats_own_token_holds(rig):
    _, bo = rig.friends()
    with pytest.raises(Forbidden):
        bo.settings(pace=5)
    with pytest.raises(Forbidden):
        bo.hold(True, seat=0)
