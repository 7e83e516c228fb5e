"""`simulate`: checking what is asked, playing it and writing what was found."""

import contextlib
import json
import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from passgo.analysis.report.data import report_data
from passgo.analysis.report.page import page
from passgo.analysis.simulation.batches import Counts, play_batch
from passgo.analysis.simulation.cluster import dask_cluster
from passgo.analysis.simulation.habits import Habits, measure_habits
from passgo.analysis.simulation.limits import MAX_ACTIONS, MAX_TURNS, SURVEYED
from passgo.analysis.simulation.plan import Plan
from passgo.analysis.simulation.planning import Bots, checked_effort, make_plan
from passgo.analysis.simulation.recording import refusal_for
from passgo.analysis.simulation.results import Results
from passgo.analysis.simulation.rows import check_format, row_writer
from passgo.analysis.simulation.runners import InProcess, Runner, batches, local_workers
from passgo.api.game import Game
from passgo.api.view import View
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.inputs import files
from passgo.inputs.files import FilePath
from passgo.workers.interrupts import uninterrupted


class Findings(Protocol):
    """The results of a simulation, or of a comparison."""

    def to_dict(self) -> dict[str, Any]: ...


class Interrupted(KeyboardInterrupt):
    """Ctrl-C, with the results so far."""

    def __init__(self, results: Findings) -> None:
        super().__init__()
        self.results = results


def simulate(
    edition: FilePath | Edition | Game | View | Mapping[str, Any],
    bots: Bots | None,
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
    Parquet, and `report` an HTML page, or its data if the name ends in .json. `progress` is called with the number of
    games played so far.

    In place of an edition it takes a game, a view, a position or a .json file of either. Every game then starts from
    there, with the bots in seat order, new dice, and all that has not been seen shuffled again.

    Ctrl-C finishes both files, and raises a KeyboardInterrupt whose `results` are the games so far.
    """
    plan = make_plan(edition, bots, seed, rules, max_turns, max_actions)
    games, jobs = checked_effort(games, jobs, progress)
    out, report = _destinations(out, report)
    _check_not_overwritten(edition, report)
    plan = replace(plan, wants_rows=out is not None, surveyed=0 if report is None else SURVEYED)

    counts, habits, interrupted = Counts(), Habits(), False
    try:
        with runner_for([plan], jobs, scheduler) as runner:
            _play(runner, plan, games, counts, out, progress)
            if report is not None and plan.start is None:
                measure_habits(runner, plan, min(games, SURVEYED), habits)
    except KeyboardInterrupt:
        interrupted = True
    results = Results(plan, counts, habits, interrupted=counts.games < games)
    if report is not None and counts.games:
        found = plan.edition, results.to_dict(), counts, habits
        text = json.dumps(report_data(*found)) if report.suffix.lower() == ".json" else page(*found)
        files.write_atomically(report, text.encode(), private=False)
    if interrupted:
        raise Interrupted(results)
    return results


def _destinations(out: object, report: object) -> tuple[Path | None, Path | None]:
    """Checks where the rows and the report will go: now, and not after an hour of games."""
    rows, html = (None if path is None else writable(path) for path in (out, report))
    if rows is not None:
        check_format(rows)
        if html is not None and os.path.realpath(rows) == os.path.realpath(html):
            raise PassgoError(f"The rows and the report cannot both go to {files.shown(rows)}.")
    return rows, html


def _check_not_overwritten(start: object, report: Path | None) -> None:
    if report and isinstance(start, str | os.PathLike) and os.path.realpath(start) == os.path.realpath(report):
        raise PassgoError(f"The games start from {files.shown(report)}, so the report cannot go there.")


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


def runner_for(plans: Sequence[Plan], jobs: int, scheduler: object) -> AbstractContextManager[Runner]:
    if scheduler is not None:
        return dask_cluster(scheduler)
    return contextlib.nullcontext(InProcess()) if jobs == 1 else local_workers(plans, jobs)


def _play(
    runner: Runner, plan: Plan, games: int, counts: Counts, out: Path | None, progress: Callable[[int], object] | None
) -> None:
    """Plays the games into `counts` and the file of rows, so that both are there after a Ctrl-C."""
    with row_writer(out, len(plan.bots)) as write:
        for batch in batches(runner, partial(play_batch, plan), games):
            with uninterrupted():  # so that the rows and the counts are of the same games
                write(batch.rows)
                counts.add(batch.counts)
            if batch.fault is not None:
                raise refusal_for(batch.fault)
            if progress is not None:
                progress(counts.games)
