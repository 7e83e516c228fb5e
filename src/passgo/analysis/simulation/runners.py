"""Handing out batches to this process or to workers, and taking them back in order. `cluster` has a third runner."""

import contextlib
import math
import pickle
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from functools import partial
from typing import Any, Protocol, TypeVar

from passgo.analysis.simulation.plan import Plan
from passgo.core.errors import PassgoError
from passgo.workers.pool import CannotStart, Pool, WorkerDied

# Long enough to hide the cost of handing a batch over, and short enough for the progress bar and Ctrl-C.
BATCH_SECONDS = 0.2
MAX_BATCH = 5_000
_GROWTH = 16
# Batches in hand for each worker, so that the rest keep busy while the earliest is slow.
_AHEAD = 4
# Windows cannot interrupt a wait, so waits are short.
PATIENCE = 0.2


class Timed(Protocol):
    """What came of a batch, as far as sizing the next one goes."""

    @property
    def games(self) -> int: ...

    @property
    def seconds(self) -> float: ...


Batch = TypeVar("Batch", bound=Timed)
# Plays the games of these numbers. It can be pickled, so that any worker can be sent it.
Work = Callable[[range], Batch]


class Runner(Protocol):
    """Somewhere that batches are played."""

    def size(self) -> int:
        """How many batches it can play at once."""

    def start(self, work: Work[Batch], games: range) -> Callable[[], Batch]:
        """Starts a batch, and gives a function that waits for it."""


class InProcess:
    """Plays each batch in this process, when it is waited for."""

    def size(self) -> int:
        return 1

    def start(self, work: Work[Batch], games: range) -> Callable[[], Batch]:
        return partial(work, games)


def batches(runner: Runner, work: Work[Batch], games: int) -> Iterator[Batch]:
    """Plays a run's games, and gives the batches in order.

    A game takes from microseconds to seconds, so batches are sized by the clock. No result depends on their size.
    """
    in_hand, started, size = deque[Callable[[], Batch]](), 0, 1
    while in_hand or started < games:
        workers = runner.size()
        while started < games and len(in_hand) < _AHEAD * workers:
            fair_share = math.ceil((games - started) / workers)  # so that they all finish together
            stop = started + min(size, fair_share)
            in_hand.append(runner.start(work, range(started, stop)))
            started = stop
        batch = in_hand.popleft()()
        yield batch
        size = _next_size(batch)


def _next_size(last: Timed) -> int:
    """How many games should take BATCH_SECONDS. It grows in steps, since a few quick games prove little."""
    played = last.games
    in_time = int(played * BATCH_SECONDS / max(last.seconds, 1e-6))
    return max(1, min(in_time, _GROWTH * played, MAX_BATCH))


class OnWorkers:
    """Plays batches in worker processes on this machine."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool

    def size(self) -> int:
        return self._pool.size

    def start(self, work: Work[Batch], games: range) -> Callable[[], Batch]:
        return partial(_wait_for, self._pool.submit(partial(play_pickled, pickle.dumps(work), games)), games)


@contextlib.contextmanager
def local_workers(plans: Iterable[Plan], jobs: int) -> Iterator[OnWorkers]:
    for plan in plans:
        _check_importable(plan)
    with Pool(jobs) as pool:
        yield OnWorkers(pool)


def play_pickled(pickled_work: bytes, games: range) -> Any:  # noqa: ANN401 - whatever the work gives
    """Plays a batch in a worker. The work is opened here, so that a bot that is missing gets a plain message."""
    try:
        work = pickle.loads(pickled_work)
    except (ImportError, AttributeError) as error:
        raise PassgoError(f"A worker process cannot import a bot ({error}). Give it as file.py:Class.") from None
    return work(games)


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
    for spec in plan.bots:
        try:
            pickle.dumps(spec.code)
            importable = spec.code is None or spec.code.__module__ != "__main__"
        except (pickle.PicklingError, AttributeError):
            importable = False
        if not importable:
            raise PassgoError(f"Worker processes cannot import {spec.label}. Give it as file.py:Class, or use one job.")
