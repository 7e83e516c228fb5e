"""Trains MaskablePPO to play two-player Millionaire, and then plays it against `easy` in games it has never seen.

pip install ".[envs]" sb3-contrib
python examples/train_ppo.py
passgo simulate millionaire --bots examples/train_ppo.py:Trained,steady --games 2000
"""

import argparse
import time
from functools import cache

import gymnasium
import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env
from stable_baselines3.common.torch_layers import BaseFeaturesExtractor

import passgo
from passgo.envs import PolicyBot, gym_env, result

MODEL = "millionaire-ppo.zip"
# `easy` declines every deal, so there is nothing to learn from offering it one.
OPTIONS = {"offers": False, "out_of_turn": False}
PLAIN_FIELDS = ["decision", "amount", "list_price", "amount_over_price", "cash", "lap", "mover", "jail"]
GOAL = 1_000_000
GAMES_AT_ONCE = 32

# On a network this small, more threads and torch's checks only cost time.
torch.set_num_threads(1)
torch.distributions.Distribution.set_default_validate_args(False)


class Summary(BaseFeaturesExtractor):
    """A small network learns sooner from a few fields, and from sums over the board, than from every space."""

    def __init__(self, space: gymnasium.Space, fields: dict[str, slice]) -> None:
        super().__init__(space, sum(fields[name].stop - fields[name].start for name in PLAIN_FIELDS) + 2 * 5)
        self.fields = fields
        spaces = passgo.new_game("millionaire", 2).view(None).edition.spaces
        groups = [getattr(space, "group", ()) for space in spaces]
        self.colours = torch.tensor(
            [[(n in group) / max(1, len(group)) for n in range(len(spaces))] for group in groups]
        )

    def forward(self, observations: torch.Tensor) -> torch.Tensor:
        seen = {name: observations[:, field] for name, field in self.fields.items()}
        owns = seen["owns"].unflatten(1, (4, -1))[:, :2]
        # For each of the two players: four sums over what they own, and their share of the colour that is at stake.
        weights = [seen["price"], 2 * seen["rent"], seen["mortgaged"] / 5, seen["whole_colour"] / 5]
        sums = owns @ torch.stack([*weights, seen["space"] @ self.colours], dim=2)
        return 2 * torch.cat([*(seen[name] for name in PLAIN_FIELDS), sums.flatten(1)], dim=1)


def lead(game: passgo.Game, seat: int) -> float:
    return 0.0 if game.over else (game.scores[seat] - game.scores[1 - seat]) / GOAL


def shaped(before: passgo.Game, after: passgo.Game, seat: int) -> float:
    """The changes in the lead cancel out over a game, so the result is still all that counts."""
    return result(before, after, seat) + lead(after, seat) - lead(before, seat)


def make_env() -> gymnasium.Env:
    return gym_env("millionaire", ["easy"], skip_forced=True, reward=shaped, **OPTIONS)


def train(steps: int, seed: int) -> MaskablePPO:
    fields = make_env().observation_fields
    model = MaskablePPO(
        "MlpPolicy",
        make_vec_env(make_env, GAMES_AT_ONCE, seed=seed),
        n_steps=128,
        batch_size=512,
        n_epochs=4,
        learning_rate=lambda left: 2e-3 * left,
        gamma=1.0,
        gae_lambda=0.9,
        ent_coef=0.005,
        policy_kwargs={"features_extractor_class": Summary, "features_extractor_kwargs": {"fields": fields}},
        seed=seed,
        verbose=1,
        stats_window_size=1000,
    )
    return model.learn(steps, log_interval=10)


@cache
def saved_model() -> MaskablePPO:
    return MaskablePPO.load(MODEL)


@torch.no_grad()
def policy(observation: np.ndarray, mask: np.ndarray, rng: np.random.Generator) -> int:
    """Drawn as in training. The likeliest action is often `pass` only because the bids share their chance."""
    logits = saved_model().policy.get_distribution(torch.from_numpy(observation)[None], mask).distribution.logits[0]
    return int(np.argmax(logits.numpy() + rng.gumbel(size=len(mask))))


class Trained(PolicyBot):
    """The saved model, as a bot."""

    def __init__(self, seed: int) -> None:
        super().__init__(policy, seed=seed, **OPTIONS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--steps", type=int, default=300_000, help="steps of training")
    parser.add_argument("--games", type=int, default=2000, help="games against easy afterwards")
    parser.add_argument("--seed", type=int, default=0, help="the seed of the training")
    arguments = parser.parse_args()

    clock, cpu = time.perf_counter(), time.process_time()
    train(arguments.steps, arguments.seed).save(MODEL)
    print(f"Trained in {time.perf_counter() - clock:.0f} s ({time.process_time() - cpu:.0f} s of CPU time).")
    # A simulation derives its games' seeds in another way than an environment, so none was met in training.
    print(passgo.simulate("millionaire", [Trained, "easy"], arguments.games, seed=2026))


if __name__ == "__main__":
    main()
