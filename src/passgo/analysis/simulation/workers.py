"""Playing batches in worker processes on this machine."""

import contextlib
import pickle
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from functools import partial

from passgo.analysis.simulation.batches import Batch, play_batch
from passgo.analysis.simulation.crews import PATIENCE
from passgo.analysis.simulation.plan import Plan
from passgo.core.errors import PassgoError
from passgo.workers.pool import CannotStart, Pool, WorkerDied


class Workers:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    def size(self) -> int:
        return self._pool.size

    def start(self, plan: Plan, games: range) -> Callable[[], Batch]:
        return partial(_wait_for, self._pool.submit(partial(play_pickled, pickle.dumps(plan), games)), games)


@contextlib.contextmanager
def local_workers(plan: Plan, jobs: int) -> Iterator[Workers]:
    _check_importable(plan)
    with Pool(jobs) as pool:
        yield Workers(pool)


def play_pickled(pickled_plan: bytes, games: range) -> Batch:
    """Plays a batch in a worker. The plan is opened here, so that a bot that is missing gets a plain message."""
    try:
        plan = pickle.loads(pickled_plan)
    except (ImportError, AttributeError) as error:
        raise PassgoError(f"A worker process cannot import a bot ({error}). Give it as file.py:Class.") from None
    return play_batch(plan, games)


@contextlib.contextmanager
def explaining_workers(games: range) -> Iterator[None]:
    """Tells a user what the loss of a worker means for these games."""
    try:
        yield
    except WorkerDied:
        during = f"game {games.start}" if len(games) == 1 else f"games {games.start} to {games[-1]}"
        raise WorkerDied(f"A worker process died during {during}. A bot may have crashed it.") from None
    except CannotStart as error:
        raise PassgoError(f"{error} Try fewer jobs.") from None


def _wait_for(future: Future[Batch], games: range) -> Batch:
    while True:
        with explaining_workers(games), contextlib.suppress(TimeoutError):
            return future.result(PATIENCE)


def _check_importable(plan: Plan) -> None:
    for entrant in plan.entrants:
        try:
            pickle.dumps(entrant.code)
            importable = entrant.code is None or entrant.code.__module__ != "__main__"
        except (pickle.PicklingError, AttributeError):
            importable = False
        if not importable:
            raise PassgoError(
                f"Worker processes cannot import {entrant.label}. Give it as file.py:Class, or use one job."
            )
