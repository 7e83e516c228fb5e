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

Worker = subprocess.Popen[bytes]


class Workers:
    """A thread stands by each process while it plays."""

    def __init__(self, processes: list[Worker], threads: ThreadPoolExecutor) -> None:
        self._size, self._threads, self._idle = len(processes), threads, queue.SimpleQueue[Worker]()
        for process in processes:
            self._idle.put(process)

    def size(self) -> int:
        return self._size

    def start(self, plan: Plan, games: range) -> Callable[[], Batch]:
        return partial(_wait_for, self._threads.submit(self._play, plan, games))

    def _play(self, plan: Plan, games: range) -> Batch:
        worker = self._idle.get()
        assert worker.stdin
        assert worker.stdout
        try:
            pickle.dump(pickle.dumps((plan, games)), worker.stdin)
            worker.stdin.flush()
            answer: Batch | PassgoError = pickle.load(worker.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            during = f"game {games.start}" if len(games) == 1 else f"games {games.start} to {games[-1]}"
            raise PassgoError(f"A worker process died during {during}. A bot may have crashed it.") from None
        finally:
            self._idle.put(worker)
        if isinstance(answer, PassgoError):
            raise answer
        return answer


@contextlib.contextmanager
def local_workers(plan: Plan, jobs: int) -> Iterator[Workers]:
    _check_importable(plan)
    processes, threads = list[Worker](), ThreadPoolExecutor(jobs)
    try:
        for _ in range(jobs):
            with uninterrupted():
                processes.append(_spawn())
        yield Workers(processes, threads)
    finally:
        with uninterrupted():
            _end(processes, threads)


def _end(processes: list[Worker], threads: ThreadPoolExecutor) -> None:
    for process in processes:
        process.kill()
    threads.shutdown(cancel_futures=True)
    for process in processes:
        with contextlib.suppress(OSError), process:  # closes its pipes
            pass
        process.wait()


def _spawn() -> Worker:
    """In a group of its own: Ctrl-C is for this process, which then ends the workers."""
    try:
        return subprocess.Popen(
            [sys.executable, "-P", "-m", "passgo.analysis.simulation.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(entry or os.curdir for entry in sys.path)},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
    except OSError as error:
        raise PassgoError(f"A worker process cannot be started: {error.strerror}. Try fewer jobs.") from None


def _wait_for(future: Future[Batch]) -> Batch:
    while True:
        with contextlib.suppress(TimeoutError):
            return future.result(PATIENCE)


def _check_importable(plan: Plan) -> None:
    for entrant in plan.entrants:
        code = entrant.code
        if isinstance(code, type) and (code.__module__ == "__main__" or "<locals>" in code.__qualname__):
            raise PassgoError(
                f"Worker processes cannot import {entrant.label}. Give it as file.py:Class, or use one job."
            )
