"""What runs on a Dask worker. Each of its threads hands batches on to a process of its own.

Threads would share one core, and share `random` with each other and with Dask, which would change a user's bot's play.
"""

import contextlib
from functools import cache, partial
from importlib import metadata

from passgo.analysis.simulation.batches import Batch
from passgo.analysis.simulation.workers import explaining_workers, play_pickled
from passgo.core.errors import PassgoError
from passgo.records.record import RULES_VERSION
from passgo.workers.pool import Pool, WorkerDied

IDLE_SECONDS = 2
_TRIES = 3

# Nothing tells a Dask worker that a run is over, so its processes retire by themselves.
_pool = Pool(1, IDLE_SECONDS)


@cache
def release() -> str:
    try:
        return f"{metadata.version('passgo')} (rules {RULES_VERSION})"
    except metadata.PackageNotFoundError:
        return f"uninstalled (rules {RULES_VERSION})"


def play_there(callers_release: str, pickled_plan: bytes, games: range) -> Batch:
    if callers_release != release():
        raise PassgoError(
            f"A worker has passgo {release()} and this is {callers_release}, so their games could differ."
        )
    job = partial(play_pickled, pickled_plan, games)
    for _ in range(_TRIES - 1):
        with contextlib.suppress(WorkerDied):
            return _pool.run(job)
    with explaining_workers(games):
        return _pool.run(job)
