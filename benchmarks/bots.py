"""What `expert`, a hint and a review cost, and whether win chances are honest.

python benchmarks/bots.py cost [--games N] [--against PYTHON]
python benchmarks/bots.py honesty [--games N] [--bots steady,steady,easy,easy] [--rule KEY=VALUE]
"""

import argparse
import json
import os
import random
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial

# Only what every release has, since `cost` runs this file with another one.
import passgo
from passgo.analysis.coaching import review as reviewing
from passgo.analysis.coaching.hints import hint
from passgo.analysis.coaching.odds import win_chances
from passgo.api.game import record_of
from passgo.bots.playing import play_on
from passgo.bots.policy import Policy
from passgo.bots.roster import policy_for
from passgo.core import play
from passgo.core.chance import Chance, seeded
from passgo.core.events import SILENT
from passgo.core.player import HINDSIGHT, NOBODY
from passgo.core.table import Table
from passgo.editions.house_rules import rules_from_options, with_house_rules
from passgo.editions.library import BUILT_IN, built_in

FIRST_SEED = 5 * 10**9
HINTS_IN_A_GAME = 4
PLAYOUTS = 72  # for a chance, as in a review
ENDINGS = 16  # for each position, the games that are played to the end to check its chances


def seconds_for(work: Callable[[], object]) -> float:
    started = time.process_time()
    work()
    return time.process_time() - started


def costs(edition: str, games: int) -> dict[str, float]:
    """CPU seconds. Hints and reviews are of games between `easy` bots, which are the same in every release."""
    easy, levels = passgo.bot("easy"), ["expert", "steady", "steady", "steady"]
    passgo.simulate(edition, ["steady"] * 4, 1, seed=0, jobs=1)  # so that loading it is not timed
    playing = seconds_for(partial(passgo.simulate, edition, levels, 4 * games, seed=1, jobs=1))
    hints, reviews = [], []
    for seed in range(games):
        game, choices = passgo.new_game(edition, 4, seed=seed), []
        while (seat := game.actor) is not None:
            if len(game.legal_actions()) > 1:
                choices.append(game.clone())
            game.apply(easy.choose(game.view(seat)))
        asked = random.Random(seed).sample(choices, HINTS_IN_A_GAME)
        hints += [seconds_for(partial(hint, each.view(each.actor))) for each in asked]
        public = hasattr(passgo, "review")
        reviews.append(
            seconds_for(partial(passgo.review, game) if public else partial(reviewing.review, record_of(game)))
        )
    return {
        "a game of expert": playing / (4 * games),
        "a hint": statistics.fmean(hints),
        "a review": statistics.fmean(reviews),
    }


def cost(edition: str, games: int, against: str | None) -> None:
    """Prints the costs, and their ratios to those of the passgo that the Python `against` has installed."""
    others = None
    if against:
        command = [against, __file__, "costs", "--games", str(games), "--edition", edition]
        others = json.loads(subprocess.check_output(command, env=os.environ | {"PYTHONPATH": ""}))
    print(edition)
    for name, seconds in costs(edition, games).items():
        ratio = f", which is {seconds / others[name]:.3f} of {others[name]:.3f} s" if others else ""
        print(f"  {name}: {seconds:.3f} s{ratio}", flush=True)


def shares_won(moment: Table, policies: list[Policy], chance: Chance) -> list[float]:
    """How often each seat wins from here, in games that are played to the end."""
    wins = [0.0] * moment.count
    for _ in range(ENDINGS):
        table = moment.rules.sight(moment, HINDSIGHT).sample(chance)
        play_on(table, policies, table.turns + 1000, 20_000)
        for seat in table.winners:
            wins[seat] += 1 / (len(table.winners) * ENDINGS)
    return wins


def honesty(name: str, games: int, levels: list[str], rules: list[str]) -> None:
    """Every seat's chance at the start of one turn in 25, drawn at random, against how the game goes from there."""
    edition, luck, chance = with_house_rules(built_in(name), rules_from_options(rules)), random.Random(0), seeded(0)
    policies = [policy_for(level, edition, chance) for level in levels]
    tenths: list[list[tuple[float, float]]] = [[] for _ in range(10)]
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        table = play.set_up(edition, ("",) * len(levels), seeded(seed), NOBODY, SILENT)
        while not table.over:
            if luck.random() < 1 / 25:
                chances = win_chances(table.rules.sight(table, HINDSIGHT), PLAYOUTS, f"{seed} {table.turns}")
                for given, won in zip(chances, shares_won(table, policies, chance), strict=True):
                    tenths[min(9, int(10 * given))].append((given, won))
            play_on(table, policies, table.turns, 1000)
    print(f"{name}, {games:,} games of {','.join(levels)}\n  given     won  give or take  chances")
    for pairs in [pairs for pairs in tenths if len(pairs) > 1]:
        given, won = (statistics.fmean(column) for column in zip(*pairs, strict=True))
        margin = 1.96 * statistics.stdev(won - given for given, won in pairs) / len(pairs) ** 0.5
        print(f"  {given:5.1%}  {won:6.1%}  {100 * margin:12.1f}  {len(pairs):7,}", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("figure", choices=["cost", "costs", "honesty"], help="`costs` is `cost` as JSON")
    parser.add_argument("--edition", choices=BUILT_IN, help="by default both")
    parser.add_argument("--games", type=int)
    parser.add_argument("--against", metavar="PYTHON", help="a Python that has another release installed")
    parser.add_argument("--bots", default="steady,steady,steady,steady")
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    asked = parser.parse_args()
    for each in [asked.edition] if asked.edition else BUILT_IN:
        if asked.figure == "cost":
            cost(each, asked.games or 4, asked.against)
        elif asked.figure == "costs":
            json.dump(costs(each, asked.games or 4), sys.stdout)
        else:
            honesty(each, asked.games or 1000, asked.bots.split(","), asked.rule)
