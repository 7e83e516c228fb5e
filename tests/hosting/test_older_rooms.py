"""A room that release e27e101 stored goes on, with its running hold and clock."""

import json

import pytest

from passgo.hosting.refusals import Conflict

RELEASED = {"seats", "host", "first", "rules", "key", "entropy", "pace", "courtesy", "hints", "excuses", "paused"}
RELEASED |= {"clock", "clock_from", "unanswered", "holds", "since", "lines", "rematch"}
RELEASED_SEAT = {"name", "piece", "bot", "seed", "holder", "link", "expected", "openings", "held_in_turn"}
RELEASED_HOLD = {"seat", "why", "text", "until"}


def only(names, fields):
    return {name: fields[name] for name in names}


def upgrade(rig, game):
    """Restarts, with the room as that release would have stored it."""
    row = rig.store.games[game]
    room = only(RELEASED, json.loads(row.room))
    room["seats"] = [only(RELEASED_SEAT, seat) for seat in room["seats"]]
    room["holds"] = [only(RELEASED_HOLD, hold) for hold in room["holds"]]
    rig.store.games[game] = row._replace(room=json.dumps(room))
    rig.restart(after=5)


def test_a_running_hold_ends_and_then_the_clock_runs(rig):
    ana, bo = rig.friends(clock=15)
    bo.hold(True)
    upgrade(rig, ana.id)
    ana.connect()
    assert ana.summary()["your_move"]
    with pytest.raises(Conflict, match="Bo is holding"):
        ana.act("roll")
    rig.wait(40 + 14)
    assert (ana.state()["holds"], ana.version) == ([], 0)
    rig.wait(1)
    assert ana.actions() == ["roll"]


def test_an_open_offer_lapses_and_the_roller_has_their_whole_time(rig):
    ana, _ = rig.friends(clock=15)
    ana.act("offer 0>1 cash=1000")
    upgrade(rig, ana.id)
    ana.connect()
    rig.wait(15)
    assert (ana.actions(since=1), ana.state()["awaited"]["left"]) == (["decline"], 15)
