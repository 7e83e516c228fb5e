"""Policies as bots and as opponents."""

import json

import numpy as np
import pytest

import passgo
from passgo.cli.main import run
from passgo.envs import PolicyBot, gym_env
from support import EDITIONS, PINK, millionaire

BOT_FILE = """
import numpy as np
from passgo.envs import PolicyBot

class Wanderer(PolicyBot):
    def __init__(self, seed):
        super().__init__(lambda observation, mask, rng: rng.choice(np.flatnonzero(mask)), seed=seed)
"""


def last_legal(observation, mask):
    return np.flatnonzero(mask)[-1]


@pytest.mark.parametrize("edition", EDITIONS)
def test_bot_is_shown_what_the_agent_was_shown(edition):
    shown = []

    def watching(observation, mask):
        shown.append((observation.tobytes(), mask.tobytes()))
        return last_legal(observation, mask)

    env = gym_env(edition, ["steady"], skip_forced=True)
    seen, _ = env.reset(seed=1)
    for _ in range(60):
        if not seen[env.observation_fields["picked"]].any():
            bot, view = PolicyBot(watching), env.game.view(env.seat)
            shown.clear()
            (bot.choose if view.actor == view.seat else bot.interject)(view)
            assert shown[0] == (seen.tobytes(), env.action_masks().tobytes())
        seen, _, ended, *_ = env.step(last_legal(seen, env.action_masks()))
        if ended:
            seen, _ = env.reset()


def test_bot_makes_both_steps_of_a_swap():
    game = millionaire({"owns": [1, 9], "cards": ["fortune/swap"]}, {"owns": [12, 30]})
    assert PolicyBot(last_legal, offers=False).choose(game.view(0)) == "play swap 9 30"


def test_bot_acts_out_of_turn_only_if_it_was_trained_to():
    view = millionaire({}, {"owns": PINK}).view(1)
    assert PolicyBot(last_legal).interject(view) == "build 11"
    assert PolicyBot(last_legal, out_of_turn=False).interject(view) is None
    assert PolicyBot(lambda observation, mask: 0).interject(view) is None


def test_policy_that_ignores_its_mask_is_told_so():
    with pytest.raises(passgo.IllegalAction, match=r"Action 4 \(buy\) is masked"):
        PolicyBot(lambda observation, mask: 4).choose(millionaire({"owns": PINK}).view(0))


@pytest.mark.parametrize("answer", ["buy", 4])
def test_opponents_illegal_action_is_not_put_down_to_the_agent(answer):
    class Clumsy:
        def choose(self, view):
            return answer

    opponent = Clumsy if answer == "buy" else lambda observation, mask: answer
    env = gym_env("millionaire", [opponent], seat=0, offers=False, out_of_turn=False)
    env.reset(options={"game": millionaire({"at": 5}, {"owns": PINK})})
    with pytest.raises(passgo.PassgoError, match="opponent in seat 1") as raised:
        env.step(env.index_of("roll"))
    assert not isinstance(raised.value, passgo.IllegalAction)


@pytest.mark.once
def test_bot_in_a_file_plays_repeatably_in_simulate(tmp_path, capsys):
    (tmp_path / "mine.py").write_text(BOT_FILE)
    bots, runs = f"{tmp_path / 'mine.py'}:Wanderer,steady", []
    for _ in range(2):
        assert run(["simulate", "millionaire", "--bots", bots, "--games=4", "--seed=1", "--jobs=1", "--json"]) == 0
        runs.append(json.loads(capsys.readouterr().out))
    assert runs[0] == runs[1]
    assert sum(runs[0]["wins"]) == 4


def test_nobody_takes_an_action_back():
    class Regretful:
        def choose(self, view):
            return "take-back" if view.players[view.seat].jail is None else "bail"

    env = gym_env("millionaire", [Regretful], seat=1, offers=False, out_of_turn=False)
    with pytest.raises(passgo.PassgoError, match="cannot take an action back"):
        env.reset(options={"game": millionaire({"at": 8, "jail": 0}, {})})
    env.reset(options={"game": millionaire({}, {"at": 8, "jail": 0}, turn=1)})
    env.step(env.index_of("bail"))
    with pytest.raises(passgo.IllegalAction):
        env.index_of("take-back")
