import random
from pathlib import Path

import numpy as np
import pytest

from passgo.envs import aec_env


@pytest.fixture
def classic():
    return Path(__file__).parent.parent / "editions" / "classic.toml"


@pytest.fixture
def at():
    """An AEC environment that starts from a game."""

    def start(game, **options):
        position = game.position()
        env = aec_env(position["edition"], len(position["players"]), rules=position.get("rules"), **options)
        env.reset(seed=0, options={"game": game})
        return env

    return start


@pytest.fixture
def legal():
    """The names of the indices that the agent who is to step may use."""
    return lambda env: [env.action_names[index] for index in np.flatnonzero(env.last()[0]["action_mask"])]


@pytest.fixture
def take():
    """Steps by the names of indices."""

    def steps(env, *names):
        for name in names:
            env.step(env.action_names.index(name))

    return steps


@pytest.fixture
def wander():
    """Random steps of an AEC environment. Before each it yields what `last` gave."""

    def steps(env, seed, count):
        chance = random.Random(seed)
        for _ in env.agent_iter(count):
            seen, reward, terminated, truncated, _ = env.last()
            yield seen, reward, terminated, truncated
            env.step(None if terminated or truncated else chance.choice(np.flatnonzero(seen["action_mask"])))

    return steps
