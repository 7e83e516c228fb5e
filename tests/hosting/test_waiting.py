"""A live game waits, and goes on, when people would expect."""

import pytest

from hosting.rig import A_DAY
from passgo.core.errors import PassgoError
from passgo.hosting.operations import games
from passgo.hosting.refusals import Conflict, Forbidden
from support import millionaire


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
