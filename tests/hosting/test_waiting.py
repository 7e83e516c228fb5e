"""A live game waits, and goes on, when people would expect."""

import contextlib

import pytest

from hosting.rig import A_DAY
from passgo.core.errors import PassgoError
from passgo.hosting.operations import games
from passgo.hosting.refusals import Conflict, Forbidden
from support import PINK, millionaire


def test_the_clock_waits_for_the_night_and_goes_on_from_where_it_was(rig):
    ana, bo = rig.friends(clock=15)
    sockets = [ana.connect(), bo.connect()]
    rig.wait(5)
    for close in sockets:
        close()
    rig.wait(A_DAY)
    assert ana.stranger().state()["awaited"]["left"] is None
    assert ana.stranger().version == 0
    assert rig.store.games[ana.id].due is None
    bo.connect()
    assert bo.state()["awaited"] == {"seat": 0, "waited": 5, "left": 10, "replace_in": 25}
    rig.wait(10)
    assert bo.actions() == ["roll"]


def test_a_spectator_does_not_keep_the_game_going(rig):
    ana, _ = rig.friends(clock=15)
    ana.stranger().connect()
    rig.wait(A_DAY)
    assert ana.stranger().version == 0


def test_a_script_that_polls_keeps_the_clock_running(rig):
    ana, _ = rig.friends(clock=15)
    for _ in range(3):
        assert ana.version == 0
        rig.wait(5)
    assert ana.actions() == ["roll"]


@pytest.mark.parametrize("over_days", [False, True])
def test_stand_ins_do_not_finish_the_game_without_anyone(rig, over_days):
    ana, bo = rig.friends(pace=1000, over_days=over_days)
    for device in (ana, bo):
        close = device.connect()
        device.give_seat(device.seat, "easy")
        close()
    rig.wait(A_DAY)
    assert ana.stranger().version == 0
    ana.connect()
    rig.wait(A_DAY)
    assert ana.state()["over"]


def test_time_away_is_not_stalling(rig):
    ana, bo = rig.friends()
    rig.restart(after=A_DAY)
    bo.connect()
    assert bo.state()["awaited"]["replace_in"] == 30
    rig.wait(600)
    ana.connect()
    assert bo.state()["awaited"]["replace_in"] == 180


def test_a_page_that_polls_counts_as_connected_until_it_stops(rig):
    ana, bo = rig.friends()
    bo.connect()
    assert ana.poll(since=-1)["moves"][0]["version"] == 0
    assert bo.state()["seats"][0]["present"]
    rig.wait(10)
    assert not bo.state()["seats"][0]["present"]
    bo.give_seat(1, "easy")
    assert [line["text"] for line in ana.poll()["chat"]] == ["A bot is playing for Bo."]
    assert ana.poll(heard=1)["chat"] == []


def test_friends_pause_together_and_any_one_plays_on(rig):
    ana, bo = rig.friends(clock=60)
    ana.connect()
    bo.connect()
    rig.wait(20)
    for _ in range(2):
        asked = bo.settings(paused=True)
    assert (asked["paused"], asked["pause_asked"]) == (False, [1])
    with pytest.raises(Forbidden):
        ana.stranger().settings(paused=True)
    assert ana.settings(paused=True)["paused"]
    rig.wait(A_DAY)
    assert (ana.version, ana.state()["awaited"]["replace_in"]) == (0, None)
    assert bo.settings(paused=False)["awaited"]["left"] == 40
    assert ana.chat() == ["Bo would like to pause.", "The game is paused.", "Bo ended the pause."]
    bo.settings(paused=True)
    ana.settings(paused=True)
    assert not ana.act("roll")["paused"]


def test_a_pause_needs_nobody_who_has_gone(rig):
    _, bo = rig.friends()
    bo.connect()
    rig.wait(60)
    assert bo.settings(paused=True)["paused"]


def test_mortgaging_and_redeeming_restart_no_timer(rig):
    ana, bo = rig.friends_at(millionaire({"owns": [1]}, {"owns": [3]}, rules={"mortgage_any_time": True}), clock=60)
    ana.connect()
    for device, action in [(ana, "mortgage 1"), (ana, "redeem 1"), (ana, "take-back"), (bo, "mortgage 3")]:
        rig.wait(10)
        device.act(action)
    assert ana.state()["awaited"] == {"seat": 0, "waited": 40, "left": 20, "replace_in": 140}


def test_offers_to_an_idle_player_share_one_wait(rig):
    ana = rig.create("Ana", None, None)
    bo, cy = ana.join("Bo"), ana.join("Cy")
    ana.connect()
    rig.wait(20)
    bo.act("offer 1>2 cash=1000")
    rig.wait(60)
    bo.act("withdraw")
    assert bo.act("offer 1>2 cash=2000")["awaited"]["left"] == 30
    rig.wait(30)
    bo.act("offer 1>2 cash=3000")
    assert bo.actions(since=3) == ["decline", "offer 1>2 cash=3000", "decline"]
    assert ana.state()["awaited"]["waited"] == 20
    cy.act("offer 2>0 cash=1000")
    ana.act("decline")
    assert bo.act("offer 1>2 cash=4000")["awaited"]["left"] == 90


def test_a_game_at_the_action_limit_can_be_saved_replayed_and_deleted(rig_with):
    ana, bo = rig_with(actions_in_game=1).friends()
    assert "limit of 1 actions" in ana.act("offer 0>1 cash=1000")["cut_short"]
    with pytest.raises(PassgoError, match="limit"):
        bo.act("decline")
    assert b"passgo saved game" in bo.download()
    assert bo.do(games.rematch)["id"] != bo.id
    assert ana.summary()["may_delete"]
    ana.do(games.delete_game)


def test_a_running_game_with_friends_says_that_it_cannot_be_deleted(rig):
    ana, bo = rig.friends()
    assert [device.summary()["may_delete"] for device in (ana, bo)] == [False, False]
    with pytest.raises(Conflict):
        ana.do(games.delete_game)


def test_a_pause_comes_when_the_player_who_had_not_asked_leaves(rig):
    ana, bo = rig.friends()
    ana.connect()
    leave = bo.connect()
    ana.settings(paused=True)
    rig.tidy()
    assert not ana.state()["paused"]
    leave()
    rig.tidy()
    assert ana.state()["paused"]


def test_a_pause_uses_none_of_a_hold(rig):
    ana, bo = rig.friends()
    ana.connect()
    bo.connect()
    bo.hold(True)
    rig.wait(10)
    ana.settings(paused=True)
    bo.settings(paused=True)
    rig.wait(600)
    assert bo.hold(False)["hold_left"] == {"1": 35}
    bo.hold(True)
    with pytest.raises(Conflict, match="Bo is holding"):
        ana.act("roll")
    assert ana.settings(paused=False)["holds"][0]["left"] == 35


def test_a_restart_does_not_lengthen_a_hold(rig):
    ana, bo = rig.friends()
    ana.connect()
    rig.wait(170)
    bo.hold(True)
    rig.restart(after=5)
    assert bo.state()["holds"][0]["left"] == 45


def test_a_game_goes_on_for_someone_who_came_back_while_the_store_was_full(rig):
    ana, _ = rig.friends(clock=15)
    rig.wait(A_DAY)
    rig.store.full = True
    ana.connect()
    rig.tidy()
    rig.store.full = False
    rig.tidy()
    rig.wait(15)
    assert ana.stranger().actions() == ["roll"]


def test_a_stand_in_does_not_build_before_a_bots_roll_with_nobody_there(rig):
    ana = rig.upload(millionaire({"owns": PINK}, turn=1), bots=[1], pace=1000)
    leave = ana.connect()
    ana.give_seat(0, "steady")
    leave()
    rig.wait(A_DAY)
    assert ana.stranger().version == 0
    ana.connect()
    rig.wait(1)
    assert ana.actions()[0].startswith("build")


@pytest.mark.parametrize(
    "steps",
    [
        ["mortgage 9", "redeem 9"],
        ["mortgage 9", "take-back"],
        ["offer 0>1 cash=1000", "withdraw"],
        [True, False],
    ],
)
@pytest.mark.parametrize("courtesy", [False, True])
def test_no_free_action_keeps_a_bot_from_rolling_among_friends(rig, steps, courtesy):
    game = millionaire({"owns": PINK, "cash": 900_000}, {}, {}, turn=2, rules={"mortgage_any_time": True})
    ana, bo = rig.friends_at(game, "bot:easy", pace=10_000, courtesy=courtesy)
    ana.connect()
    for step in steps * 10:
        rig.wait(7)
        if "roll" in bo.actions():
            return
        with contextlib.suppress(Conflict):  # her allowance is used up
            ana.act(step) if isinstance(step, str) else ana.hold(step)
    pytest.fail("The bot never rolled.")


def test_taking_back_a_building_does_not_charge_the_roller_for_the_hold(rig):
    ana, bo = rig.friends_at(millionaire({}, {"owns": PINK}), clock=15)
    ana.connect()
    rig.wait(5)
    bo.hold(True)
    bo.act("build 9")
    rig.wait(30)
    bo.act("take-back")
    assert bo.hold(False)["awaited"]["left"] == 10
