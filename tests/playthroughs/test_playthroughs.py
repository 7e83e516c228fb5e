"""Whole stored games, a move to a line, which catch any change of behaviour. `regenerate.py` rewrites them."""

import json
from pathlib import Path

import pytest

import passgo
from support import EDITIONS, play


@pytest.mark.parametrize("edition", EDITIONS)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_same_seed_and_actions_give_the_stored_game(edition, players):
    lines = Path(__file__).with_name(f"{edition}-{players}.jsonl").read_text("utf-8").splitlines()
    opening, *moves, position = map(json.loads, lines)
    game = passgo.new_game(opening["edition"], opening["players"], seed=opening["seed"])
    assert [event.to_dict() for event in game.events(None)] == opening["events"]
    for line, move in enumerate(moves, 2):
        assert play(game, (move["seat"], move["action"])) == move["events"], f"line {line}"
    assert game.over
    assert game.position() == position
