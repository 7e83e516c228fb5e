"""A copy of a game, however it is made, goes on as the game would have; and nothing handed out leads back in."""

import copy
import json
import pickle

import pytest

import passgo
from random_play import moves
from support import after, each, millennials, millionaire, refuse, snapshot


def reloaded(game, folder):
    game.save(folder / "game.json")
    return passgo.load(folder / "game.json")


COPIES = {
    "position": lambda game, _: passgo.from_position(json.loads(json.dumps(game.position()))),
    "save": reloaded,
    "clone": lambda game, _: game.clone(),
    "deepcopy": lambda game, _: copy.deepcopy(game),
    "pickle": lambda game, _: pickle.loads(pickle.dumps(game)),
}


@pytest.mark.parametrize("how", COPIES)
def test_copy_continues_the_very_same_game_from_any_decision(how, moments, tmp_path):
    for moment in moments:
        game, before = moment.clone(), snapshot(moment)
        twin = COPIES[how](game, tmp_path)
        assert (twin.position(), twin.actor, twin.winners) == (game.position(), game.actor, game.winners)
        future = list(moves(twin, 1, 25))
        assert snapshot(game) == before
        assert list(moves(game, 1, 25)) == future
        assert twin.position() == game.position()
        assert how == "position" or twin.events(1) == game.events(1)


@pytest.mark.parametrize("how", COPIES)
def test_copy_remembers_doubles_offers_and_a_turn_to_be_missed(how, tmp_path):
    game = after(millennials(dice=[4, 4, 4, 4, 1, 1]), "roll", "roll", *["offer 0>1 cash=1", "decline"] * 10)
    twin = COPIES[how](game, tmp_path)
    refuse(twin, "offer 0>1 cash=1", saying="10 offers")
    assert each(after(twin, "roll"), "jail")[0] == 0
    game = after(millennials({"at": 11}, dice=[1, 2, 3, 5], decks={"chance": ["miss-turn"]}), "roll")
    assert after(COPIES[how](game, tmp_path), "roll").actor == 1


@pytest.mark.parametrize("how", COPIES)
def test_copy_remembers_which_cards_everyone_has_seen(how, tmp_path):
    board = {"decks": {"chance": ["treat"]}, "fortune": {"3": "collect-100"}}
    game = after(millionaire({"at": 15}, dice=[1, 2] * 2, **board), "roll", "roll")
    seen = COPIES[how](game, tmp_path).view(None).to_dict()["resume"]
    assert (seen["seen"]["chance"], seen["spent"]) == (["treat"], ["collect-100"])


def wreck(value):
    if isinstance(value, dict | list):
        for part in list(value.values() if isinstance(value, dict) else value):
            wreck(part)
        value.clear()


def test_nothing_handed_out_can_change_the_game(moments):
    for moment in moments:
        game = moment.clone()
        news = [event for *_, events in moves(game, 0, 1) for event in events]
        before, view = pickle.dumps(game), game.view(0)
        wreck([game.position(), game.scores, game.winners, game.legal_actions(), game.events(0)])
        wreck([view.to_dict(), view.legal_actions(), [event.to_dict() for event in news + game.events(0)]])
        list(moves(view.sample(0), 0, 5))
        assert pickle.dumps(game) == before


def test_game_keeps_no_hold_on_the_position_that_it_came_from(moments):
    for moment in moments:
        position = moment.position()
        game = passgo.from_position(position)
        assert position == moment.position()
        wreck(position)
        assert game.position() == moment.position()


def test_view_is_read_only():
    view = passgo.new_game("millennials", 2).view(0)
    for target, name in [(view, "seat"), (view, "players"), (view.players[0], "cash"), (view.decision, "seat")]:
        with pytest.raises(AttributeError):
            setattr(target, name, 1)
