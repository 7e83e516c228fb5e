"""What is answered for a person, and what they are told that they can do."""

import pytest

from passgo.api.game import record_of
from passgo.core.errors import PassgoError
from passgo.core.notation import parse
from passgo.hosting import bodies
from passgo.hosting.local import LocalMatch
from passgo.hosting.operations import play
from passgo.hosting.refusals import Conflict, Forbidden
from support import after, millennials, millionaire


def in_an_auction(*players):
    """Of Dream Avenue, at 35k. Bo is asked first."""
    return after(millionaire({"at": 7}, *players, dice=(1, 2, 1, 2)), "roll", "pass")


def test_the_higher_limit_wins_for_little_more_than_the_lower(rig):
    ana = rig.upload(in_an_auction())
    ana.limit(60_000, seat=0)
    ana.limit(20_000, seat=1)
    players = ana.state()["view"]["players"]
    assert players[0]["owns"] == [10]
    assert 372_000 - players[0]["cash"] in (20_000, 21_000)


@pytest.mark.parametrize(("cash", "limit"), [(372_000, 10_999), (10_999, 500_000)])
def test_a_limit_keeps_to_the_bidding_step_and_to_the_cash(rig, cash, limit):
    ana = rig.upload(after(in_an_auction({"cash": cash}), "pass", "bid 9000"))
    ana.limit(limit, seat=1)
    assert ana.actions()[-1] == "bid 10000"
    ana.act("bid 11000")
    assert ana.actions()[-1] == "pass"


def test_leaving_can_be_called_off_and_never_reaches_the_next_auction(rig):
    ana = rig.upload(in_an_auction({}, {}))
    ana.limit(0, seat=1)
    ana.act("bid 1000", seat=2)
    assert ana.limit(None, seat=1)["mine"]["1"]["limit"] is None
    ana.act("bid 2000")
    assert ana.state()["actor"] == 1
    seen = ana.version
    ana.limit(0, seat=1)
    ana.act("pass", seat=2)
    assert ana.state()["mine"]["1"]["limit"] is None
    with pytest.raises(Conflict, match="no auction"):
        ana.limit(5000)
    ana.act("roll", seat=1)
    ana.act("pass", seat=1)
    with pytest.raises(Conflict, match="That auction is over"):
        ana.limit(5000, version=seen)


def test_a_limit_is_a_secret_of_its_seat_and_outlasts_a_restart(rig):
    ana, bo = rig.friends_at(in_an_auction())
    assert ana.limit(43_000)["mine"]["0"]["limit"] == 43_000
    assert "43000" not in str([bo.state(since=-1), ana.stranger().state()])
    with pytest.raises(Forbidden):
        bo.limit(0, seat=0)
    rig.restart()
    bo.act("bid 5000")
    assert ana.actions() == ["bid 5000", "bid 6000"]


def test_at_the_keyboard_a_limit_rises_by_the_least_step():
    game = after(millionaire({"at": 28}), "roll", "pass")
    local = LocalMatch(record_of(game), courtesy=False)
    assert local.bid_within_limit() is None
    local.set_bid_limit(1, 90_000)
    assert str(local.bid_within_limit()) == "bid 1000"
    local.play(1, parse("bid 1000"))
    local.play(0, parse("bid 90000"))
    assert str(local.bid_within_limit()) == "pass"


def test_an_answer_given_at_once_leaves_room_for_a_deal_that_could_raise_the_price(rig):
    owner, pauper = (after(millennials({"cash": 0, "at": 9, "owns": owns}, dice=(1, 3)), "roll") for owns in ([1], []))
    assert LocalMatch(record_of(owner), courtesy=False).forced_answer(0) is None
    assert str(LocalMatch(record_of(pauper), courtesy=False).forced_answer(0)) == "pass"
    assert rig.upload(owner).mine["forced"] == "pass"


def test_a_counter_is_offered_only_where_one_could_be_sent(rig):
    ana = rig.upload(after(millionaire(), "offer 0>1 cash=1000"))
    assert [options["may_counter"] for options in ana.state()["mine"].values()] == [False, True]
    debtor = {"cash": 0, "at": 28, "owns": [1]}
    in_debt = after(millionaire(debtor, {"owns": [31]}), "roll", "mortgage 1", "offer 0>1 space=1; 1>0 cash=200000")
    assert not rig.upload(in_debt).state()["mine"]["1"]["may_counter"]


def test_a_typed_amount_is_read_as_everywhere_else(rig):
    ana = rig.create()
    assert [ana.do(play.read_amount, bodies.Typed(text=text))["amount"] for text in ("1k", " 7,500")] == [1000, 7500]
    for text in ("lots", "-5", ""):
        with pytest.raises(PassgoError, match="amount"):
            ana.do(play.read_amount, bodies.Typed(text=text))


def test_setting_a_limit_takes_the_seat_back_from_a_stand_in(rig):
    ana, bo = rig.friends_at(in_an_auction())
    ana.give_seat(0, "steady")
    ana.limit(0)
    bo.act("bid 1000")
    assert ana.actions() == ["bid 1000", "pass"]
