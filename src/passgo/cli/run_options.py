"""What `passgo simulate` and `passgo compare` share."""

import contextlib
import json
import os
import sys
from collections.abc import Callable
from typing import TYPE_CHECKING, Annotated

import typer

from passgo.analysis.simulation.limits import MAX_JOBS
from passgo.cli.progress import progress_bar

if TYPE_CHECKING:
    from passgo.analysis.simulation.running import Findings

Seed = Annotated[int | None, typer.Option(metavar="N", help="Fix the games. By default one is drawn.")]
Jobs = Annotated[int | None, typer.Option(metavar="N", help="Processes to use. By default one a core.")]
Rules = Annotated[list[str] | None, typer.Option(metavar="KEY=VALUE", help="Play by a house rule. It can be repeated.")]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster, in place of --jobs.")
]
MaxTurns = Annotated[int, typer.Option(metavar="N", help="Cut a game off after this many turns.")]
MaxActions = Annotated[int, typer.Option(metavar="N", help="Or after this many actions.")]
AsJson = Annotated[bool, typer.Option("--json", help="Give the results as JSON.")]

Progress = Callable[[int], None] | None


def run_and_print(run: Callable[[Progress], "Findings"], games: int, *, as_json: bool) -> None:
    """Plays a run under a progress bar, and prints what it found, even if Ctrl-C ends it early."""
    from passgo.analysis.simulation.running import Interrupted

    interrupt = None
    try:
        with progress_bar(games, "games") as progress, only_results_on_stdout():
            findings = run(progress)
    except Interrupted as stopped:
        findings, interrupt = stopped.results, stopped
    print(json.dumps(findings.to_dict()) if as_json else findings, flush=True)
    if interrupt is not None:
        raise interrupt


def jobs_or_cores(jobs: int | None) -> int:
    if jobs is not None:
        return jobs
    allowed = getattr(os, "sched_getaffinity", None)
    return min(len(allowed(0)) if allowed else os.cpu_count() or 1, MAX_JOBS)


def only_results_on_stdout() -> contextlib.AbstractContextManager[object]:
    """A user's bot may print."""
    return contextlib.redirect_stdout(sys.stderr)
