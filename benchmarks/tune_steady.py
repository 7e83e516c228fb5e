"""Searches for `steady`'s weights, and prints them for its `Style`.

    python benchmarks/tune_steady.py millionaire

It climbs the average win rate against a mix of tables, so that it does not fit one bot's habits.
Its seeds start at 10**12, far from any that the published figures use.
"""

import argparse
import ast
import random
from importlib import import_module
from pathlib import Path

from passgo.bots.millennials.steady import SteadyMillennials
from passgo.bots.millionaire.steady import SteadyMillionaire
from passgo.bots.playing import play_on
from passgo.bots.policy import Policy
from passgo.bots.roster import policy_for, steady_for
from passgo.bots.search import WIN, merit, share_of_win
from passgo.core import play
from passgo.core.chance import seeded
from passgo.core.edition import Edition
from passgo.core.events import SILENT
from passgo.core.player import NOBODY
from passgo.editions.library import BUILT_IN, built_in
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millionaire.edition import MillionaireEdition

Weights = dict[str, float]
CLEARLY = 0.001
SOURCE = Path(__file__).parent.parent / "src/passgo/bots"


def present_weights(game: str) -> Weights:
    """From the source, because a compiled class has no signature."""
    module = ast.parse((SOURCE / game / "worth.py").read_text("utf-8"))
    style = next(node for node in ast.walk(module) if isinstance(node, ast.arguments) and node.kwonlyargs)
    return {
        arg.arg: ast.literal_eval(value)
        for arg, value in zip(style.kwonlyargs, style.kw_defaults, strict=True)
        if value
    }


def steady(edition: Edition, weights: Weights) -> Policy:
    style = import_module(f"passgo.bots.{edition.game}.worth").Style(**{k: round(v) for k, v in weights.items()})
    if isinstance(edition, MillionaireEdition):
        return SteadyMillionaire(edition, style)
    assert isinstance(edition, MillennialsEdition)
    return SteadyMillennials(edition, style)


def win_rate(edition: Edition, policy: Policy, rivals: list[Policy], seeds: range, margin: int = 1) -> float:
    """With a `margin`, wins are blurred by how close they were, which takes fewer games to compare."""
    wins, count = 0.0, len(rivals) + 1
    for seed in seeds:
        table = play.set_up(edition, ("",) * count, seeded(seed), NOBODY, SILENT)
        play_on(table, [policy, *rivals], 1000, 20_000)
        wins += (merit(table, 0, margin) if margin > 1 else share_of_win(table, 0)) / WIN
    return wins / len(seeds)


def tune(edition: Edition, rounds: int, games: int) -> Weights:
    """One weight at a time: a step up or down is kept if it does clearly better on the same seeds."""
    luck, weights, easy = random.Random(0), present_weights(edition.game), policy_for("easy", edition, seeded(0))
    table = play.set_up(edition, ("", ""), seeded(0), NOBODY, SILENT)
    margin = steady_for(edition).clear_lead(table.rules.sight(table, 0))
    for number in range(rounds):
        itself = steady(edition, weights)
        odd = steady(edition, {name: value * luck.uniform(0.5, 1.8) for name, value in weights.items()})
        tables = [[easy] * 3] * 6 + [[itself] * 3, [easy, odd, itself], [easy], [odd]]
        first = 10**12 + number * games * len(tables)
        matches = [(rivals, range(first + n * games, first + (n + 1) * games)) for n, rivals in enumerate(tables)]
        best = score(edition, weights, matches, margin)
        for name in weights:
            step = (weights[name] + 40) * 0.4 / (1 + number / 2)
            for value in (weights[name] + step, max(0, weights[name] - step)):
                if (trial := score(edition, weights | {name: value}, matches, margin)) > best + CLEARLY:
                    best, weights = trial, weights | {name: value}
                    break
    return weights


def score(edition: Edition, weights: Weights, matches: list[tuple[list[Policy], range]], margin: int) -> float:
    policy = steady(edition, weights)
    return sum(win_rate(edition, policy, rivals, seeds, margin) for rivals, seeds in matches) / len(matches)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("edition", choices=BUILT_IN)
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--games", type=int, default=2500, help="at each table, for each trial")
    given = parser.parse_args()
    print({name: round(value) for name, value in tune(built_in(given.edition), given.rounds, given.games).items()})
