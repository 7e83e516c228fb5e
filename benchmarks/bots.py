"""What `expert`'s decisions cost, and whether win chances are honest.

python benchmarks/bots.py cost
python benchmarks/bots.py honesty [--games N] [--bots steady,steady,easy,easy]
"""

import argparse
import random
import statistics
import time

import passgo
from passgo.analysis.coaching.likeness import Likeness
from passgo.analysis.coaching.odds import win_chances
from passgo.analysis.simulation.series import Noted
from passgo.bots.playing import play_on
from passgo.bots.policy import Policy
from passgo.bots.roster import policy_for
from passgo.core import play
from passgo.core.actions import Action
from passgo.core.chance import seeded
from passgo.core.events import SILENT
from passgo.core.player import HINDSIGHT, NOBODY
from passgo.core.table import Table
from passgo.editions.library import BUILT_IN, built_in

PLAYOUTS = 100  # a review uses ten times as many, which only makes it steadier
FIRST_SEED = 5 * 10**9


def cost(edition: str, games: int) -> None:
    """Times `expert`'s decisions that have more than one listed action, against three `steady` bots."""
    seconds: list[float] = []
    for seed in range(games):
        game = passgo.new_game(edition, 4, seed=seed)
        expert, steady = passgo.bot("expert", seed=1), passgo.bot("steady")
        while (seat := game.actor) is not None:
            view, started = game.view(seat), time.process_time()
            action = (steady if seat else expert).choose(view)
            if seat == 0 and len(view.legal_actions()) > 1:
                seconds.append(time.process_time() - started)
            game.apply(action)
    print(f"{edition}: {len(seconds)} decisions, median {statistics.median(seconds):.3f} s, most {max(seconds):.3f} s")


def likeness_of(table: Table, moves: list[tuple[int, Action]]) -> Likeness:
    """As a review finds it: from the moves, without being told who played."""
    likeness = Likeness(table.edition, table.count)
    for seat, action in moves:
        likeness.see(table.rules.sight(table, seat), action)
        play.apply(table, seat, action)
    return likeness


def honesty(name: str, games: int, levels: list[str]) -> None:
    """Every seat's chance at the start of one turn in 25, drawn at random."""
    edition, luck = built_in(name), random.Random(0)
    tenths: list[list[tuple[float, float]]] = [[] for _ in range(10)]
    for seed in range(FIRST_SEED, FIRST_SEED + games):
        moves: list[tuple[int, Action]] = []
        policies: list[Policy] = [Noted(policy_for(level, edition, seeded(seed + games)), moves) for level in levels]
        table, moments = play.set_up(edition, ("",) * len(levels), seeded(seed), NOBODY, SILENT), []
        while not table.over:
            moments.append(table.clone())
            play_on(table, policies, table.turns, 1000)
        models = likeness_of(moments[0].clone(), moves).policies()
        for moment in [moment for moment in moments if luck.random() < 1 / 25]:
            chances = win_chances(moment.rules.sight(moment, HINDSIGHT), PLAYOUTS, f"{seed} {moment.turns}", models)
            for seat, chance in enumerate(chances):
                tenths[min(9, int(10 * chance))].append((chance, (seat in table.winners) / len(table.winners)))
    print(f"{name}, {games:,} games of {','.join(levels)}\n  given     won  positions")
    for pairs in filter(None, tenths):
        given, won = (statistics.fmean(column) for column in zip(*pairs, strict=True))
        print(f"  {given:5.1%}  {won:6.1%}  {len(pairs):9,}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("figure", choices=["cost", "honesty"])
    parser.add_argument("--games", type=int)
    parser.add_argument("--bots", default="steady,steady,steady,steady")
    given = parser.parse_args()
    for each in BUILT_IN:
        if given.figure == "cost":
            cost(each, given.games or 8)
        else:
            honesty(each, given.games or 3000, given.bots.split(","))
