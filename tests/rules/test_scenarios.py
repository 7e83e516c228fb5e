"""Model-labelled cases, each with its rule: a position, dice, steps, and a part of the outcome."""

import json
from pathlib import Path

import pytest

import passgo
from support import refuse

SCENARIOS = json.loads(Path(__file__).with_name("scenarios.json").read_text("utf-8"))


def cut_to(expected, actual, key=None):
    """The part of the outcome that the case speaks of. Hands may be in any order."""
    if key == "players":
        return [cut_to(*pair) for pair in zip(expected, actual, strict=True)]
    if isinstance(expected, dict) and key not in ("buildings", "fortune"):
        return {name: cut_to(part, actual[name], name) for name, part in expected.items()}
    if key in ("cards", "chips") and sorted(expected) == sorted(actual):
        return expected
    return actual


@pytest.mark.parametrize("case", SCENARIOS, ids=lambda case: f"{case['rule']} {case['name']}")
def test_scenario(case):
    game = passgo.from_position(case["position"], seed=0, dice=case["dice"])
    for step in ({"do": step} if isinstance(step, str) else step for step in case["steps"]):
        if "refuse" in step:
            refuse(game, step["refuse"], step.get("seat"))
        else:
            game.apply(step["do"], step.get("seat"))
    outcome = game.position() | {key: getattr(game, key) for key in ("actor", "over", "winners", "scores")}
    assert cut_to(case["expect"], outcome) == case["expect"]
    if "chips" in case["expect"]:
        assert outcome["chips"] == case["expect"]["chips"]
