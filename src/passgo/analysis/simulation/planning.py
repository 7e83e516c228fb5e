"""Checking what a run is asked to play."""

from collections.abc import Sequence
from dataclasses import replace

from passgo.analysis.simulation.bots import BotSpec, borrowing_random, table_of
from passgo.analysis.simulation.limits import HIGHEST_LIMIT, MAX_GAMES, MAX_JOBS
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.recording import Recorder
from passgo.analysis.simulation.starts import is_start, read_start
from passgo.api.bots import Bot, BuiltInBot
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import find_edition
from passgo.inputs.arguments import seed_or_random, whole_number

BuiltInOrClass = str | BuiltInBot | type[Bot]
Bots = str | Sequence[BuiltInOrClass]


def make_plan(edition: object, bots: object, seed: object, rules: object, turns: object, actions: object) -> Plan:
    """Checks the arguments that decide what a run's games are."""
    if not is_start(edition):
        found = with_house_rules(find_edition(edition), rules)
        return plan_for(found, table_of(bots), seed, turns, actions)
    found, start = read_start(edition)
    if with_house_rules(found, rules) is not found:
        raise PassgoError("A game that has begun keeps the house rules that it began with. Leave them out.")
    seats = start.table(found).count
    table = table_of(bots, seats)
    if len(table) != seats:
        raise PassgoError(f"That game has {seats} seats, so it needs {seats} bots, in seat order, not {len(table)}.")
    return replace(plan_for(found, table, seed, turns, actions), start=start)


def plan_for(edition: Edition, bots: tuple[BotSpec, ...], seed: object, turns: object, actions: object) -> Plan:
    plan = Plan(
        edition.source,
        edition.house_rules.settings,
        bots,
        seed_or_random(None) % 10**9 if seed is None else seed_or_random(seed),  # short enough to type again
        whole_number(turns, "The limit on turns", 1, HIGHEST_LIMIT),
        whole_number(actions, "The limit on actions", 1, HIGHEST_LIMIT),
    )
    with borrowing_random():
        Recorder(plan)  # a bot that cannot be loaded is refused before any file is touched
    return plan


def checked_effort(games: object, jobs: object, progress: object) -> tuple[int, int]:
    """Checks the arguments that decide how much is played, and how. It gives the games and the jobs."""
    count = whole_number(games, "The number of games", 1, MAX_GAMES)
    workers = min(whole_number(jobs, "The number of jobs", 1, MAX_JOBS), count)
    if progress is not None and not callable(progress):
        raise PassgoError(f"The progress must be a function, not {quote(progress)}.")
    return count, workers
