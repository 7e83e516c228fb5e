"""Take-backs, and going back against bots."""

import pytest

from hosting.rig import A_DAY, Device
from passgo.core.errors import IllegalAction, PassgoError
from passgo.hosting import bodies
from passgo.hosting.operations import games, going_back, play
from passgo.hosting.refusals import Conflict, Forbidden
from passgo.records import saves
from passgo.records.verification import verify
from support import PINK, after, millennials, millionaire


def at_a_purchase(**more):
    return after(millionaire({"at": 8, **more}), "roll")


def verdict_on(content):
    document = saves.decode(content)
    return verify(document, saves.from_document(document))


def test_a_take_back_is_offered_after_what_allows_it_and_can_be_repeated(rig):
    ana = rig.upload(millionaire({"owns": PINK}))
    before = ana.state()["view"]
    assert ana.mine["take_back"] is None
    ana.act("build 9")
    ana.act("build 10")
    checked = ana.do(play.check_action, bodies.Trial(seat=0, action="take-back"))
    assert checked["words"] == "Take back the building on Dream Avenue"
    assert ana.act("take-back")["mine"]["0"]["take_back"] == {"label": "the building on Castle View"}
    rig.restart()
    state = ana.act("take-back")
    assert (state["version"], ana.state()["view"], state["mine"]["0"]["take_back"]) == (4, before, None)
    assert ana.act("roll")["mine"]["0"]["take_back"] is None
    with pytest.raises(IllegalAction, match="dice"):
        ana.act("take-back")
    assert verdict_on(ana.download()).status == "sound"


def test_a_run_longer_than_memory_keeps_can_be_taken_back_whole(rig):
    ana = rig.upload(millionaire({"owns": [1]}, rules={"mortgage_any_time": True}))
    before = ana.state()["view"]
    for action in ["mortgage 1", "redeem 1"] * 20:
        ana.act(action)
    for number in range(40):
        if number % 13 == 0:
            rig.restart()
        assert ana.mine["take_back"]
        ana.act("take-back")
    assert (ana.state()["view"], ana.mine["take_back"]) == (before, None)


def test_between_friends_only_the_player_can_and_only_until_another_acts(rig):
    ana, bo = rig.friends_at(at_a_purchase())
    ana.act("pass")
    assert bo.mine["take_back"] is None
    with pytest.raises(Forbidden):
        bo.act("take-back", seat=0)
    bo.act("bid 1000")
    with pytest.raises(IllegalAction, match="since Bo acted"):
        ana.act("take-back")


def test_a_take_back_among_friends_keeps_the_checked_dice_sound(rig):
    ana, bo = devices = rig.friends(edition="millennials", rules={"round_limit": 4})
    taken_back = 0
    while not (state := ana.state())["over"]:
        device = devices[state["actor"]]
        action = device.mine["choices"][0]["action"]
        if device.act(action)["mine"][str(device.seat)]["take_back"]:
            device.act("take-back")
            device.act(action)
            taken_back += 1
    assert taken_back
    assert verdict_on(bo.download()).status == "sound"


def test_a_take_back_never_restarts_the_clock(rig):
    ana = rig.upload(at_a_purchase())
    ana.connect()
    ana.settings(clock=30)
    rig.wait(20)
    assert ana.act("buy")["awaited"]["left"] == 30
    rig.wait(4)
    assert ana.act("take-back")["awaited"] | {"replace_in": 0} == {"seat": 0, "waited": 24, "left": 6, "replace_in": 0}
    ana.act("buy")
    rig.wait(25)
    ana.act("take-back")
    assert ana.chat()[-1] == "The clock answered for Ana."


def test_courteous_bots_leave_a_moment_for_a_take_back_and_scripts_are_not_slowed(rig):
    person, script = (rig.upload(at_a_purchase(), bots=[1], pace=1000, courtesy=on) for on in (True, False))
    person.act("buy")
    script.act("buy")
    rig.wait(1.5)
    assert (person.actions()[-1], script.actions()[-1]) == ("buy", "roll")
    assert person.mine["take_back"] == {"label": "the purchase of Palace Gardens"}
    rig.wait(0.5)
    assert person.actions()[-1] == "roll"


def test_a_mortgage_that_pays_a_debt_can_be_taken_back_even_at_instant_speed(rig):
    in_debt = after(millionaire({"cash": 40_000, "at": 28, "owns": [26]}, {"owns": [31]}), "roll")
    ana = rig.upload(in_debt, bots=[1], courtesy=True)
    assert ana.act("mortgage 26")["actor"] == 1
    rig.wait(2.5)
    assert ana.mine["take_back"]
    rig.wait(0.5)
    assert ana.actions(since=2)[0] == "roll"


def test_taking_back_a_purchase_takes_back_the_wait_to_build(rig):
    ana = rig.upload(at_a_purchase(owns=PINK[:2]), bots=[1], courtesy=True)
    assert ana.act("buy")["holds"]
    assert not ana.act("take-back")["holds"]
    assert ana.act("buy")["holds"]


def test_nothing_is_answered_for_a_player_who_has_just_taken_back(rig):
    poor = rig.upload(after(millennials({"cash": 0, "at": 9}, dice=(1, 3)), "roll"))
    poor.act(poor.mine["forced"])
    assert poor.act("take-back")["mine"]["0"]["forced"] is None
    bidder = rig.upload(after(at_a_purchase(), "pass"))
    bidder.limit(9000, seat=1)
    bidder.act("take-back", seat=1)
    assert bidder.actions()[-2:] == ["bid 2000", "take-back"]


def test_going_back_makes_a_practice_game_and_keeps_the_original(rig):
    ana = rig.create("Ana", "bot:easy", edition="millennials", pieces=["cat", "boba"], hints=False)
    views = {}
    for _ in range(6):
        views[ana.version] = ana.state()["view"]
        ana.act(ana.mine["choices"][0]["action"])
    original, decisions = ana.download(), ana.do(going_back.list_decisions)
    assert [(each["version"], each["turn"]) for each in decisions] == [
        (version, view["resume"]["turns"]) for version, view in views.items()
    ]
    again = ana.go_back(decisions[3]["version"])
    state = again.state()
    assert state["view"] == views[state["version"]]
    assert (state["practice"], state["may_go_back"], state["hints"]) == (True, True, False)
    assert [seat["piece"] for seat in state["seats"]] == ["cat", "boba"]
    assert (ana.download(), ana.state()["practice"]) == (original, False)
    again.act(again.mine["choices"][0]["action"])
    rig.restart()
    assert verdict_on(again.download()).status == "sound"
    assert rig.open_file(again.download()).state()["practice"]
    assert not Device(rig, **again.do(games.rematch)).state()["practice"]
    with pytest.raises(PassgoError, match="not one of your decisions"):
        ana.go_back(10**9)


def test_going_back_to_a_decision_out_of_turn_holds_the_bots_roll(rig):
    ana = rig.upload(after(millionaire({"owns": PINK}, turn=1), (0, "build 9")), bots=[1])
    again = ana.go_back(0)
    rig.wait(A_DAY)
    assert again.version == 0
    again.hold(False)
    assert again.actions()[0] == "roll"


def test_only_someone_who_plays_against_bots_alone_may_go_back(rig):
    for device in (rig.create(), rig.friends("bot:easy")[0]):
        assert not device.state()["may_go_back"]
        with pytest.raises(Conflict, match="bots alone"):
            device.go_back(0)
    stranger = rig.create("Ana", "bot:easy").stranger()
    assert not stranger.state()["may_go_back"]
    with pytest.raises(Forbidden):
        stranger.do(going_back.list_decisions)


def test_courteous_bots_leave_a_moment_before_bidding_for_what_was_passed_up(rig):
    ana = rig.upload(at_a_purchase(), bots=[1], pace=1000, courtesy=True)
    ana.act("pass")
    rig.wait(1.5)
    assert ana.act("take-back")["legal"][0] == "buy"
