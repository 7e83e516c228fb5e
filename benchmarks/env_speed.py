"""Masked random steps a second in the learning environments, against PettingZoo's Connect Four in the same loop.

    python benchmarks/env_speed.py [--rounds N] [--steps N]

A figure is the median of its rounds. Connect Four runs before and after each, so a busy machine slows both alike.
"""

import argparse
import platform
import random
import statistics
import time
from collections.abc import Callable
from functools import partial

import gymnasium
import numpy as np
import pettingzoo

import passgo
from passgo.envs import aec_env, gym_env


def any_legal(mask: np.ndarray) -> int:
    """As PettingZoo's own benchmark picks. A space's `sample` would take a third of the time that is measured."""
    return random.choice(np.flatnonzero(mask).tolist())


def aec_rate(env: pettingzoo.AECEnv, steps: int, seed: int) -> float:
    """Steps for each CPU second, with an observation for every one. Resets are timed; steps of None are not counted."""
    started, left = time.process_time(), steps
    env.reset(seed=seed)
    while left:
        observation, _, terminated, truncated, _ = env.last()
        if terminated or truncated:
            env.step(None)
        else:
            env.step(any_legal(observation["action_mask"]))
            left -= 1
        if not env.agents:
            env.reset()
    return steps / (time.process_time() - started)


def gym_rate(env: gymnasium.Env, steps: int, seed: int) -> float:
    started = time.process_time()
    _, info = env.reset(seed=seed)
    for _ in range(steps):
        _, _, terminated, truncated, info = env.step(any_legal(info["action_mask"]))
        if terminated or truncated:
            _, info = env.reset()
    return steps / (time.process_time() - started)


def contenders() -> dict[str, Callable[[int, int], float]]:
    found: dict[str, Callable[[int, int], float]] = {}
    for edition in ("millionaire", "millennials"):
        for players in (2, 4):
            found[f"{edition}, {players} agents"] = partial(aec_rate, aec_env(edition, players))
        found[f"{edition}, against steady"] = partial(gym_rate, gym_env(edition))
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--steps", type=int, default=10_000, help="in each round")
    arguments = parser.parse_args()
    yardstick = partial(aec_rate, pettingzoo.make("aec", "classic/connect_four_v3"), arguments.steps // 4)
    build = "compiled" if passgo.COMPILED else "plain"
    print(f"The {build} build on Python {platform.python_version()}, and PettingZoo {pettingzoo.__version__}")
    for name, rate in contenders().items():
        rates, ratios = [], []
        for seed in range(arguments.rounds):
            random.seed(seed)
            before = yardstick(seed)
            rates.append(rate(arguments.steps, seed))
            ratios.append(rates[-1] / statistics.harmonic_mean([before, yardstick(seed)]))
        ratio = statistics.median(ratios)
        print(
            f"{name:<30}{ratio:>5.2f} of Connect Four ({min(ratios):.2f}-{max(ratios):.2f}), "
            f"at least 1: {'met' if ratio >= 1 else 'MISSED':<7}{statistics.median(rates):>7,.0f} steps a second"
        )


if __name__ == "__main__":
    main()
