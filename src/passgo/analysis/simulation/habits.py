"""What each habit is worth, for the report: every variation of `steady` plays the same games as `steady` itself."""

from dataclasses import replace
from functools import partial

from passgo.analysis.simulation.bots import USUAL_BOT, BotSpec, numbered
from passgo.analysis.simulation.pairing import Pairs, play_paired
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.runners import Runner, batches
from passgo.bots.variations import variations_in
from passgo.workers.interrupts import uninterrupted

# Each variation's games, paired with `steady`'s.
Habits = dict[str, Pairs]


def measure_habits(runner: Runner, plan: Plan, games: int, habits: Habits) -> None:
    """Plays them into `habits`, under the run's rules and among as many players.

    The opponents are `steady` whatever bots the run had, so the cost does not depend on those.
    """
    names, steady = variations_in(plan.edition), BotSpec(USUAL_BOT, USUAL_BOT)
    opponents = [steady] * (len(plan.bots) - 1)
    plans = [
        replace(plan, bots=numbered([BotSpec(name, name), *opponents]), wants_rows=False, surveyed=0)
        for name in [*names, steady.level]
    ]
    for batch in batches(runner, partial(play_paired, plans), games):
        with uninterrupted():
            for name, pairs in zip(names, batch.pairs, strict=True):
                habits.setdefault(name, Pairs()).add(pairs)
