"""Setting up a position, playing on it and looking at the result."""

import pytest

import passgo

EDITIONS = ("millionaire", "millennials")
START = 372_000
THREE = (1, 2)
PINK = [9, 10, 11]


def position(edition, *players, **rest):
    """Ana and Bo at least, and then Cy and Di."""
    entries = [*players, {}, {}][: max(2, len(players))]
    named = [{"name": name, **entry} for name, entry in zip(("Ana", "Bo", "Cy", "Di"), entries, strict=False)]
    return {"edition": edition, "players": named, **rest}


def millionaire(*players, dice=THREE, **rest):
    """With no Fortune cards on the board, unless some are given."""
    return passgo.from_position(position("millionaire", *players, **{"fortune": {}, **rest}), seed=1, dice=dice)


def millennials(*players, dice=THREE, **rest):
    return passgo.from_position(position("millennials", *players, **rest), seed=1, dice=dice)


def play(game, *steps):
    """A step is the actor's action, or a seat and its action. Returns the events as dicts."""
    events = []
    for step in steps:
        seat, action = step if isinstance(step, tuple) else (None, step)
        events += [event.to_dict() for event in game.apply(action, seat)]
    return events


def after(game, *steps):
    play(game, *steps)
    return game


def refuse(game, action, seat=None, saying=None):
    before = snapshot(game)
    with pytest.raises(passgo.IllegalAction, match=saying):
        game.apply(action, seat)
    assert snapshot(game) == before


def snapshot(game):
    return game.position(), game.events(0), game.actor


def each(game, key):
    """That key of every player, by seat."""
    return [player[key] for player in game.position()["players"]]


def asked(game):
    decision = game.view(None).decision
    return decision.seat, decision.kind


def legal(game, seat=None):
    return {str(action) for action in game.legal_actions(seat)}


def payments(events):
    return [(event["payer"], event["payee"], event["amount"]) for event in events if event["kind"] == "paid"]


def levels(game, *spaces):
    buildings = game.position()["buildings"]
    return [buildings.get(str(space), 0) for space in spaces]


def built(spaces, *heights):
    """A position's `buildings`: one height for all the spaces, or one for each."""
    return dict(zip(map(str, spaces), heights * len(spaces), strict=False))
