"""A seat is never lost, and no room is stuck."""

import pytest

from hosting.rig import Device
from passgo.hosting import bodies
from passgo.hosting.operations import friends, games
from passgo.hosting.refusals import Conflict, Forbidden, NoSuchGame

OWN_TOKEN = "made-by-the-device-itself"


def seats_of(device):
    return [number for number, seat in enumerate(device.state()["seats"]) if seat["yours"]]


def test_joining_again_gives_the_same_seat_even_once_play_has_started(rig):
    ana = rig.create("Ana", None, None)
    assert [ana.join("Bo", OWN_TOKEN).seat for _ in range(2)] == [1, 1]
    ana.join("Cy")
    again = ana.join("Bo", OWN_TOKEN)
    assert (again.token, seats_of(again), again.state()["started"]) == (OWN_TOKEN, [1], True)


def test_a_link_opened_on_a_device_that_plays_adds_its_seat_and_can_be_opened_again(rig):
    ana, bo = rig.friends()
    code = bo.do(friends.make_seat_code, 1)
    assert [ana.claim(code, ana.token).seat for _ in range(2)] == [1, 1]
    assert seats_of(ana) == [0, 1]
    assert bo.state()["moved"] == [{"seat": 1, "may_reclaim": False}]
    with pytest.raises(Forbidden):
        bo.claim(code)
    with pytest.raises(Forbidden):
        bo.do(friends.reclaim_seat, 1)


def test_the_others_let_someone_back_in_and_the_old_device_can_take_the_seat_back(rig):
    ana, bo = rig.friends()
    with pytest.raises(Conflict, match="Ana is still here"):
        bo.do(friends.make_readmission_code, 0)
    rig.wait(60)
    with pytest.raises(Forbidden):
        bo.stranger().do(friends.make_readmission_code, 0)
    code = bo.do(friends.make_readmission_code, 0)
    with pytest.raises(Conflict, match="This link is for Ana"):
        bo.claim(code, bo.token)
    phone = bo.stranger().claim(code)
    assert (seats_of(phone), phone.state()["host"]) == ([0], True)
    assert bo.chat() == ["Bo made a link to let Ana back in.", "Ana was let back in, on another device."]
    assert ana.state()["moved"] == ana.summary()["moved"] == [{"seat": 0, "may_reclaim": True}]
    third = phone.stranger().claim(phone.do(friends.make_seat_code, 0))
    for _ in range(2):
        assert ana.do(friends.reclaim_seat, 0)["host"]
    assert (seats_of(ana), ana.state()["moved"]) == ([0], [])
    assert third.state()["moved"] == [{"seat": 0, "may_reclaim": False}]


def test_a_readmission_link_is_refused_once_the_player_is_back_and_ends_when_they_play(rig):
    ana, bo = rig.friends()
    rig.wait(60)
    code = bo.do(friends.make_readmission_code, 0)
    ana.state()
    with pytest.raises(Conflict, match="still here"):
        bo.stranger().claim(code)
    ana.act("roll")
    rig.wait(60)
    with pytest.raises(Forbidden):
        bo.stranger().claim(code)


def test_while_the_host_is_away_another_player_can_start_the_game(rig):
    ana = rig.create("Ana", None, None)
    bo = ana.join("Bo")
    bo.connect()
    with pytest.raises(Forbidden):
        bo.give_seat(2, "easy")
    rig.wait(40)
    assert bo.state()["host"]
    with pytest.raises(Forbidden):
        bo.do(games.delete_game)
    assert bo.give_seat(2, "easy")["started"]
    assert (ana.state()["host"], bo.state()["host"]) == (True, False)


def test_a_rematch_goes_on_without_whoever_pressed_first(rig_with):
    rig = rig_with(actions_in_game=1)
    ana, bo = rig.friends()
    ana.act("roll")
    new_ana, new_bo = (Device(rig, **device.do(games.rematch)) for device in (ana, bo))
    new_bo.connect()
    new_bo.do(friends.say_ready, bodies.Ready())
    rig.wait(40)
    assert new_bo.give_seat(0, "easy")["started"]
    assert (new_bo.summary()["host"], new_ana.summary()) == (True, None)


def test_leaving_before_the_start_opens_the_seat_and_passes_on_the_hosting(rig):
    ana = rig.create("Ana", None, None, None)
    bo, cy = ana.join("Bo"), ana.join("Cy")
    cy.do(friends.leave)
    ana.do(friends.leave)
    assert [seat["open"] for seat in bo.state()["seats"]] == [True, False, True, True]
    assert bo.chat() == ["Cy has left.", "Ana has left.", "Bo is now the host."]
    with pytest.raises(Forbidden):
        ana.do(friends.leave)
    bo.do(friends.leave)
    with pytest.raises(NoSuchGame):
        bo.state()


def test_leaving_a_running_game_gives_the_seat_to_a_bot_for_good(rig):
    ana, bo = rig.friends()
    ana.do(friends.leave)
    state = bo.state()
    assert (state["seats"][0]["bot"], state["seats"][0]["stand_in"], state["host"]) == ("steady", False, True)
    assert state["actor"] == 1
    assert (ana.summary(), bo.summary()["may_delete"]) == (None, True)


def readmit(helper, seat, token=None):
    return helper.stranger().claim(helper.do(friends.make_readmission_code, seat), token)


def test_a_seat_can_be_taken_back_even_if_whoever_was_let_in_has_given_it_up(rig):
    ana, bo = rig.friends()
    rig.wait(60)
    readmit(ana, 1).do(friends.leave)
    assert bo.summary()["moved"] == [{"seat": 1, "may_reclaim": True}]
    seat = bo.do(friends.reclaim_seat, 1)["seats"][1]
    assert (seat["yours"], seat["bot"]) == (True, None)


def test_a_device_that_has_its_seat_again_is_not_told_that_it_moved(rig):
    ana, bo = rig.friends()
    rig.wait(60)
    phone = readmit(ana, 1)
    bo.claim(phone.do(friends.make_seat_code, 1), bo.token)
    assert (seats_of(bo), bo.state()["moved"]) == ([1], [])


def test_two_people_who_shared_a_lost_device_can_share_the_next(rig):
    bo = rig.create("Ana", "Cy", None).join("Bo")
    rig.wait(60)
    readmit(bo, 0, OWN_TOKEN)
    assert seats_of(readmit(bo, 1, OWN_TOKEN)) == [0, 1]


def test_a_host_who_takes_no_seat_stays_the_host(rig):
    organiser = rig.create(None, None)
    bo = organiser.join("Bo")
    bo.connect()
    rig.wait(40)
    assert bo.give_seat(1, "easy")["started"]
    assert organiser.summary()["host"]


def test_the_last_two_leaving_at_once_delete_the_game(rig):
    ana, bo = rig.friends()
    rig.together(*(device.begin(friends.leave) for device in (ana, bo)))
    assert not rig.store.games
