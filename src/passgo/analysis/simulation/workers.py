"""Worker processes on this machine.

Each is a fresh Python, on every system. Unlike those of `multiprocessing`, they do not run the caller's script again,
need no helper process, and can be stopped in the middle of a game.
"""

import contextlib
import os
import pickle
import queue
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial

from passgo.analysis.simulation.batches import Batch
from passgo.analysis.simulation.crews import PATIENCE
from passgo.analysis.simulation.interrupts import uninterrupted
from passgo.analysis.simulation.plan import Plan
from passgo.core.errors import PassgoError


class WorkerDied(PassgoError):
    pass


class Worker:
    """In a process group of its own: Ctrl-C is for its parent, which then ends it."""

    def __init__(self) -> None:
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "passgo.analysis.simulation.worker"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(str(entry) or os.curdir for entry in sys.path)},
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise PassgoError(f"A worker process cannot be started: {error.strerror}. Try fewer jobs.") from None

    def play(self, pickled_plan: bytes, games: range) -> Batch:
        orders, answers = self._process.stdin, self._process.stdout
        assert orders
        assert answers
        try:
            pickle.dump((pickled_plan, games), orders)
            orders.flush()
            answer: Batch | PassgoError = pickle.load(answers)
        except (EOFError, OSError, pickle.UnpicklingError):
            during = f"game {games.start}" if len(games) == 1 else f"games {games.start} to {games[-1]}"
            raise WorkerDied(f"A worker process died during {during}. A bot may have crashed it.") from None
        if isinstance(answer, PassgoError):
            raise answer
        return answer

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        """Once no thread is waiting for it."""
        self.kill()
        with contextlib.suppress(OSError), self._process:  # closes its pipes
            pass


class Workers:
    """A thread stands by each process while it plays."""

    def __init__(self, workers: list[Worker], threads: ThreadPoolExecutor) -> None:
        self._size, self._threads, self._idle = len(workers), threads, queue.SimpleQueue[Worker]()
        for worker in workers:
            self._idle.put(worker)

    def size(self) -> int:
        return self._size

    def start(self, plan: Plan, games: range) -> Callable[[], Batch]:
        return partial(_wait_for, self._threads.submit(self._play, pickle.dumps(plan), games))

    def _play(self, pickled_plan: bytes, games: range) -> Batch:
        worker = self._idle.get()
        try:
            return worker.play(pickled_plan, games)
        finally:
            self._idle.put(worker)


@contextlib.contextmanager
def local_workers(plan: Plan, jobs: int) -> Iterator[Workers]:
    _check_importable(plan)
    workers, threads = list[Worker](), ThreadPoolExecutor(jobs)
    try:
        for _ in range(jobs):
            with uninterrupted():
                workers.append(Worker())
        yield Workers(workers, threads)
    finally:
        with uninterrupted():
            for worker in workers:
                worker.kill()
            threads.shutdown(cancel_futures=True)
            for worker in workers:
                worker.close()


def _wait_for(future: Future[Batch]) -> Batch:
    while True:
        with contextlib.suppress(TimeoutError):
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
