"""Hosting on the real clock, threads and database. `tests/hosting` has its rules."""

import threading

import pytest

from passgo.hosting import thinking
from server.visitors import PATIENCE, Device, ok, refused
from support import PINK, after, millionaire

pytestmark = pytest.mark.once


def test_the_clock_answers_for_a_slow_player(site):
    ana, bo = site.friends(clock=600)
    assert ok(ana.post("/table", clock=1))["awaited"]["left"] <= 1
    assert bo.until(lambda state: state["version"], since=0)["moves"][0]["action"] == "roll"


def test_time_without_a_server_does_not_count(serve, skip_seconds):
    first = serve()
    ana, _ = first.friends(clock=600)
    first.stop()
    skip_seconds(700)
    assert ana.at(serve()).until(lambda state: state["awaited"]["left"])["version"] == 0


def test_a_slow_bot_blocks_no_request(serve, monkeypatch):
    thinks, may_answer, real = threading.Event(), threading.Event(), thinking.next_bot_move

    def slowly(game, playouts):
        thinks.set()
        may_answer.wait(PATIENCE)
        return real(game, playouts)

    monkeypatch.setattr(thinking, "next_bot_move", slowly)
    ana = serve().upload(millionaire(turn=1), bots=[1])
    assert thinks.wait(PATIENCE)
    ok(ana.post("/hold", seat=0, on=True))
    ok(ana.act("offer 0>1 cash=1000"))
    may_answer.set()
    assert ana.until(lambda state: state["moves"], since=1)["moves"][0]["action"] in ("accept", "decline")


def test_a_take_back_works_at_another_server(database, serve):
    here = serve(database).upload(millionaire({"owns": PINK}))
    there = here.at(serve(database))
    before = there.state()["view"]
    ok(here.act("build 9"))
    assert ok(there.act("take-back"))["version"] == 2
    assert here.state()["view"] == before
    refused(here.act("take-back"), 422, "nothing to take back")


def test_bid_limits_amounts_and_going_back_have_routes(site):
    ana = site.upload(after(millionaire({"at": 8}), "roll", "pass"), bots=[1])
    assert ok(ana.post("/amount", text="7.5k")) == {"amount": 7500}
    ok(ana.post("/limit", seat=0, limit=200_000))
    ana.until(lambda state: 11 in state["view"]["players"][0]["owns"])
    assert ok(ana.get("/decisions"))[1]["label"] == "the choice not to buy Palace Gardens"
    assert Device(site, **ok(ana.post("/go-back", version=1))).state(seat=0)["legal"] == ["buy", "pass"]
