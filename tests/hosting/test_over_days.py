"""Games between friends who are not there at the same time."""

import pytest

from hosting.rig import A_DAY
from passgo.core.errors import PassgoError
from passgo.hosting.refusals import Conflict
from support import after, millennials, millionaire

ONE_DAY = {"over_days": True, "turn_days": 1}


def test_with_no_limit_offers_last_and_nobody_is_replaced(rig):
    ana, bo = rig.friends(over_days=True)
    ana.connect()
    ana.act("offer 0>1 cash=1000")
    rig.wait(30 * A_DAY)
    assert ana.state()["awaited"] | {"waited": 0} == {"seat": 1, "waited": 0, "left": None, "replace_in": None}
    with pytest.raises(Conflict, match="nobody is replaced"):
        ana.give_seat(1, "steady")
    assert [device.summary()["your_move"] for device in (ana, bo)] == [False, True]


def test_a_turn_that_takes_too_long_is_played_whole_with_nobody_there(rig):
    ana, bo = rig.friends_at(millionaire({"at": 8}), over_days=True, turn_days=3)
    rig.wait(3 * A_DAY - 1)
    assert ana.stranger().version == 0
    rig.wait(1)
    assert ana.stranger().actions() == ["roll", "buy"]
    assert bo.chat() == ["The clock answered for Ana."]
    assert bo.state()["awaited"]["left"] == 3 * A_DAY


def test_a_forced_answer_is_given_at_once(rig):
    ana, _ = rig.friends_at(millennials({"cash": 0, "at": 9}, dice=(1, 3)), over_days=True)
    assert ana.act("roll")["waiting_for"] == []
    assert ana.actions() == ["roll", "pass"]


def test_an_auction_asks_everyone_at_once_and_is_one_wait(rig):
    ana, bo = rig.friends_at(after(millionaire({"at": 8}), "roll"), over_days=True, turn_days=1)
    assert ana.act("pass")["waiting_for"] == [0, 1]
    rig.wait(A_DAY / 2)
    assert bo.limit(30_000)["waiting_for"] == [0]
    assert [device.summary()["your_move"] for device in (ana, bo)] == [True, False]
    assert ana.state()["awaited"]["left"] == A_DAY / 2
    rig.wait(A_DAY / 2)
    assert bo.state()["view"]["players"][1]["owns"] == [11]


def test_a_stand_in_plays_for_one_who_is_away_while_another_still_plays(rig):
    ana, bo = rig.friends_at(millionaire({"at": 8}), over_days=True, pace=10_000)
    ana.give_seat(0, "easy")
    rig.wait(A_DAY)
    assert bo.stranger().state()["actor"] == 1


@pytest.mark.parametrize(
    ("players", "settings"),
    [
        (["Ana", "Bo"], {"over_days": True}),
        (["Ana", None], {"over_days": True, "clock": 60}),
        (["Ana", None], {"turn_days": 1}),
    ],
)
def test_settings_that_do_not_go_together_are_refused(rig, players, settings):
    with pytest.raises(PassgoError, match="over days"):
        rig.create(*players, **settings)


def test_running_out_of_time_in_an_auction_does_not_cost_the_next_turn(rig):
    ana, bo = rig.friends_at(after(millionaire({"at": 8}), "roll", "pass", "pass", "bid 1000"), **ONE_DAY)
    rig.wait(A_DAY)
    assert ana.actions() == ["pass"]
    assert bo.state()["awaited"]["left"] == A_DAY


def test_a_turn_that_the_clock_began_and_a_forced_answer_ended_is_announced(rig):
    _, bo = rig.friends_at(millennials({"cash": 0, "at": 9}, dice=(1, 3)), **ONE_DAY)
    rig.wait(A_DAY)
    assert (bo.actions(), bo.chat()) == (["roll", "pass"], ["The clock answered for Ana."])


@pytest.mark.parametrize(("late", "actions"), [(60, ["roll", "buy"]), (A_DAY / 2, [])])
def test_only_a_long_outage_gives_a_turn_its_time_again(rig, late, actions):
    ana, _ = rig.friends_at(millionaire({"at": 8}), **ONE_DAY)
    rig.restart(after=A_DAY + late)
    ana.stranger().state()
    assert ana.actions() == actions


def test_a_pause_needs_those_who_are_away_too(rig):
    ana, bo = rig.friends(**ONE_DAY)
    rig.wait(600)
    assert not ana.settings(paused=True)["paused"]
    rig.wait(600)
    assert bo.settings(paused=True)["paused"]


def test_a_host_who_is_away_before_the_start_keeps_their_seat(rig):
    ana = rig.create("Ana", None, None, over_days=True)
    bo = ana.join("Bo")
    bo.connect()
    rig.wait(600)
    with pytest.raises(Conflict, match="nobody is replaced"):
        bo.give_seat(0, None)
    assert bo.give_seat(2, "easy")["started"]
