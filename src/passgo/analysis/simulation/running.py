"""`simulate`: checking what is asked, playing it and writing what was found."""

import contextlib
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path

from passgo.analysis.report.page import page
from passgo.analysis.simulation.batches import Counts
from passgo.analysis.simulation.bots import borrowing_random, read_bots
from passgo.analysis.simulation.cluster import dask_cluster
from passgo.analysis.simulation.limits import HIGHEST_LIMIT, MAX_ACTIONS, MAX_GAMES, MAX_JOBS, MAX_TURNS, SURVEYED
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.recording import Recorder, refusal_for
from passgo.analysis.simulation.results import Results
from passgo.analysis.simulation.rows import check_format, row_writer
from passgo.analysis.simulation.runners import InProcess, Runner, batches, local_workers
from passgo.api.bots import Bot, BuiltInBot
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import find_edition
from passgo.inputs import files
from passgo.inputs.arguments import seed_or_random, whole_number
from passgo.inputs.files import FilePath
from passgo.workers.interrupts import uninterrupted

Bots = str | Sequence[str | BuiltInBot | type[Bot]]


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the results so far."""

    def __init__(self, results: Results) -> None:
        super().__init__()
        self.results = results


def simulate(
    edition: FilePath | Edition,
    bots: Bots,
    games: int,
    *,
    seed: int | None = None,
    rules: Mapping[str, object] | None = None,
    jobs: int = 1,
    scheduler: str | None = None,
    out: FilePath | None = None,
    report: FilePath | None = None,
    max_turns: int = MAX_TURNS,
    max_actions: int = MAX_ACTIONS,
    progress: Callable[[int], object] | None = None,
) -> Results:
    """Plays many games between two to four bots, which take the seats in rotation.

    A bot is a built-in name, "file.py:Class", "module:Class" or a class. The results depend on `seed`, and never on
    `jobs` (processes here) or `scheduler` (a Dask cluster's address). `out` gets a row for each game, as CSV or
    Parquet, and `report` an HTML page. `progress` is called with the number of games played so far.

    Ctrl-C finishes both files, and raises a KeyboardInterrupt whose `results` are the games so far.
    """
    plan = make_plan(edition, bots, seed, rules, max_turns, max_actions)
    games = whole_number(games, "The number of games", 1, MAX_GAMES)
    jobs = min(whole_number(jobs, "The number of jobs", 1, MAX_JOBS), games)
    if progress is not None and not callable(progress):
        raise PassgoError(f"The progress must be a function, not {quote(progress)}.")
    out, report = _destinations(out, report)
    plan = replace(plan, wants_rows=out is not None, surveyed=0 if report is None else SURVEYED)

    counts, interrupted = Counts(), False
    try:
        with _runner(plan, jobs, scheduler) as runner:
            _play(runner, plan, games, counts, out, progress)
    except KeyboardInterrupt:
        interrupted = True
    results = Results(plan, counts, interrupted=counts.games < games)
    if report is not None and counts.games:
        files.write_atomically(report, page(plan.edition, results.to_dict(), counts).encode(), private=False)
    if interrupted:
        raise Interrupted(results)
    return results


def make_plan(edition: object, bots: object, seed: object, rules: object, turns: object, actions: object) -> Plan:
    """Checks the arguments that decide what a run's games are."""
    found = with_house_rules(find_edition(edition), rules)
    plan = Plan(
        found.source,
        found.house_rules.settings,
        read_bots(bots),
        seed_or_random(None) % 10**9 if seed is None else seed_or_random(seed),  # short enough to type again
        whole_number(turns, "The limit on turns", 1, HIGHEST_LIMIT),
        whole_number(actions, "The limit on actions", 1, HIGHEST_LIMIT),
    )
    with borrowing_random():
        Recorder(plan)  # a bot that cannot be loaded is refused before any file is touched
    return plan


def _destinations(out: object, report: object) -> tuple[Path | None, Path | None]:
    """Checks where the rows and the report will go: now, and not after an hour of games."""
    rows, html = (None if path is None else writable(path) for path in (out, report))
    if rows is not None:
        check_format(rows)
        if html is not None and os.path.realpath(rows) == os.path.realpath(html):
            raise PassgoError(f"The rows and the report cannot both go to {files.shown(rows)}.")
    return rows, html


def writable(given: object) -> Path:
    """Gives the path, or refuses one that plainly cannot be written."""
    path = files.as_path(given)
    # Unlike pathlib's, these do not raise on a name that is too long.
    if os.path.isdir(path):  # noqa: PTH112
        raise PassgoError(f"{files.shown(path)} cannot be written: it is a folder.")
    if not os.path.isdir(path.parent):  # noqa: PTH112
        raise PassgoError(f"{files.shown(path)} cannot be written: there is no folder {files.shown(path.parent)}.")
    if not os.access(path.parent, os.W_OK):
        raise PassgoError(f"{files.shown(path)} cannot be written: permission denied.")
    return path


def _runner(plan: Plan, jobs: int, scheduler: object) -> AbstractContextManager[Runner]:
    if scheduler is not None:
        return dask_cluster(scheduler)
    return contextlib.nullcontext(InProcess()) if jobs == 1 else local_workers(plan, jobs)


def _play(
    runner: Runner, plan: Plan, games: int, counts: Counts, out: Path | None, progress: Callable[[int], object] | None
) -> None:
    """Plays the games into `counts` and the file of rows, so that both are there after a Ctrl-C."""
    with row_writer(out, len(plan.bots)) as write:
        for batch in batches(runner, plan, games):
            with uninterrupted():  # so that the rows and the counts are of the same games
                write(batch.rows)
                counts.add(batch.counts)
            if batch.fault is not None:
                raise refusal_for(batch.fault)
            if progress is not None:
                progress(counts.games)
