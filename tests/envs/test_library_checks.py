"""The checks that PettingZoo and Gymnasium ship, their registries and their vector environments."""

import subprocess
import sys
import warnings
from functools import partial

import gymnasium
import numpy as np
import pettingzoo
import pytest
from gymnasium.utils.env_checker import check_env

import passgo
from passgo.envs import PolicyBot, aec_env, gym_env
from support import EDITIONS

with warnings.catch_warnings():  # PettingZoo's checks import its own games in a way that it has deprecated
    warnings.filterwarnings("ignore", "The old environment creation API", DeprecationWarning)
    from pettingzoo.test import api_test, render_test, seed_test
    from pettingzoo.test.state_test import test_state as check_state
    from pettingzoo.test.state_test import test_state_space as check_state_space

pytestmark = pytest.mark.once


def sampling_alike(*arguments, **options):
    """The checks sample actions, and most of them give the spaces no seed."""
    env = aec_env(*arguments, **options)
    for seed, space in enumerate(env.action_spaces.values()):
        space.seed(seed)
    return env


# PettingZoo says these of any masked environment that is not on its list of its own.
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably should be")
@pytest.mark.filterwarnings("ignore:Observation is not a NumPy array")
@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("edition", EDITIONS)
def test_pettingzoo_checks_pass(edition, players):
    make = partial(sampling_alike, edition, players)
    api_test(make(), num_cycles=50)
    api_test(make(offers=False, rules={"round_limit": 5}), num_cycles=200)
    api_test(make(max_steps=20), num_cycles=50)
    seed_test(make, num_cycles=30)
    check_state_space(make())
    check_state(make(), num_cycles=10)


def test_pettingzoo_render_check_passes():
    render_test(partial(sampling_alike, "millionaire"))


@pytest.mark.parametrize("opponents", [["steady"], ["random", "easy", "steady"]])
@pytest.mark.parametrize("name", ["passgo/Millionaire-v0", "passgo/Millennials-v0"])
def test_gymnasium_checks_pass(name, opponents):
    env = gymnasium.make(name, opponents=opponents).unwrapped
    env.action_space.seed(1)
    check_env(env)


def test_versioned_names_take_edition_files_and_house_rules(classic):
    given = {"edition": classic, "rules": {"round_limit": 3}}
    for env in (
        pettingzoo.make("aec", "passgo/Millionaire-v0", **given),
        gymnasium.make("passgo/Millionaire-v0", **given),
    ):
        env.reset(seed=1)
        assert len(env.unwrapped.game.view(None).edition.spaces) == 40
        assert env.unwrapped.game.position()["rules"] == {"round_limit": 3}


def test_vector_environments_play_the_same_games_in_one_process_and_in_several():
    makers = [partial(gym_env, "millionaire", ["random"], offers=False, rules={"round_limit": 3})] * 2
    runs = []
    for envs in gymnasium.vector.SyncVectorEnv(makers), gymnasium.vector.AsyncVectorEnv(makers, context="spawn"):
        _, info = envs.reset(seed=5)
        steps = []
        for _ in range(60):
            assert np.array_equal(envs.call("action_masks"), info["action_mask"])
            seen, rewards, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
            steps.append((seen.tobytes(), rewards.tolist(), terminated.tolist()))
        envs.close()
        runs.append(steps)
    assert runs[0] == runs[1]
    assert sum(sum(terminated) for *_, terminated in runs[0]) > 2


def test_vector_environment_samples_legal_moves_with_its_masks():
    envs = gymnasium.make_vec("passgo/Millennials-v0", 2, opponents=["easy"], max_steps=10)
    envs.action_space.seed(1)
    _, info = envs.reset(seed=1)
    cut_off = 0
    for _ in range(30):
        *_, truncated, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
        cut_off += truncated.sum()
    assert cut_off == 4


def test_environments_load_on_first_use_and_a_missing_extra_is_named():
    script = """
import sys, passgo
from passgo import *
assert "gymnasium" not in sys.modules
sys.modules["pettingzoo"] = None
try:
    passgo.envs
except passgo.PassgoError as error:
    print(error)
del sys.modules["pettingzoo"]
print(passgo.envs.aec_env("millennials").max_num_agents, "torch" in sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout.endswith('pip install ".[envs]"\n4 False\n')


@pytest.mark.parametrize(
    ("make", "saying"),
    [
        (partial(aec_env, "chess"), "no edition"),
        (partial(aec_env, "millionaire", 5), "number of players"),
        (partial(aec_env, "millennials", rules={"goal": 5}), "Millionaire"),
        (partial(aec_env, "millionaire", max_steps=0), "max_steps"),
        (partial(aec_env, "millionaire", offers="no"), "True or False"),
        (partial(aec_env, "millionaire", offers=np.ones(2)), "True or False"),
        (partial(PolicyBot, max, offers="no"), "True or False"),
        (lambda: PolicyBot(max).interject(5), "needs a view"),
        (lambda: gym_env("millionaire").reset(options=passgo.new_game("millionaire", 2)), "must be a dict"),
        (partial(aec_env, "millionaire", reward=1), "function"),
        (partial(aec_env, "millionaire", render_mode="rgb_array"), "ansi or human"),
        (partial(gym_env, "millionaire", []), "1 to 3"),
        (partial(gym_env, "millionaire", ["stedy"]), "no bot"),
        (partial(gym_env, "millionaire", [7]), "An opponent is"),
        (partial(gym_env, "millionaire", seat=2), "The seat"),
        (lambda: gym_env("millionaire").reset(seed=-1), "The seed"),
        (lambda: gym_env("millionaire").step(0), "reset"),
        (lambda: aec_env("millionaire").step(0), "reset"),
        (lambda: aec_env("millionaire").last(), "reset"),
        (lambda: aec_env("millionaire").reset(options={"game": passgo.new_game("millennials", 4)}), "edition"),
    ],
)
def test_bad_input_is_refused_with_its_cause(make, saying):
    with pytest.raises(passgo.PassgoError, match=saying):
        make()
