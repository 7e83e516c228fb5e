"""What runs on a Dask worker. Each of its threads hands batches on to a process of its own.

Threads would share one core, and share `random` with each other and with Dask, which would change a user's bot's play.
"""

import contextlib
import threading
from functools import cache
from importlib import metadata

from passgo.analysis.simulation.batches import Batch
from passgo.analysis.simulation.workers import Worker, WorkerDied
from passgo.core.errors import PassgoError
from passgo.records.record import RULES_VERSION

IDLE_SECONDS = 2
_TRIES = 3

_lock = threading.Lock()
_idle: dict[Worker, threading.Timer] = {}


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
    for _ in range(_TRIES - 1):
        with contextlib.suppress(WorkerDied):
            return _play(pickled_plan, games)
    return _play(pickled_plan, games)


def _play(pickled_plan: bytes, games: range) -> Batch:
    worker = _wake() or Worker()
    try:
        batch = worker.play(pickled_plan, games)
    except BaseException:
        worker.close()
        raise
    with _lock:
        _idle[worker] = timer = threading.Timer(IDLE_SECONDS, _retire, [worker])
        timer.daemon = True
        timer.start()
    return batch


def _wake() -> Worker | None:
    with _lock:
        if not _idle:
            return None
        worker, timer = _idle.popitem()
        timer.cancel()
        return worker


def _retire(worker: Worker) -> None:
    """Nothing tells a Dask worker that a run is over."""
    with _lock:
        if _idle.get(worker) is threading.current_thread():
            del _idle[worker]
            worker.close()
