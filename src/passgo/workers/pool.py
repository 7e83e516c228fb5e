"""A pool of worker processes on this machine.

Each worker is a fresh Python, on every system. Unlike those of `multiprocessing`, they do not run the caller's script
again, need no helper process, can be stopped in the middle of a job, and end with their parent however it ends.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any, Self, TypeVar

from passgo.core.errors import PassgoError
from passgo.workers.child import Kind
from passgo.workers.interrupts import uninterrupted

T = TypeVar("T")
Progress = Callable[[int], None]


class WorkerDied(PassgoError):
    """The process ended in the middle of a job, or the pool was closed."""

    def __init__(self, message: str = "A worker process died.") -> None:
        super().__init__(message)


class CannotStart(PassgoError):
    """The system would not start another process."""


class JobFailed(Exception):
    """A job raised something other than a `PassgoError`. The message is its traceback."""


class Pool:
    """Does up to `size` jobs at once, each in a process that is started when it is first needed.

    A job is a callable that pickles, as must its answer. A `PassgoError` that it raises is raised again here.
    With `idle_seconds`, a worker that has had no job for that long is ended.
    """

    def __init__(self, size: int, idle_seconds: float | None = None) -> None:
        self.size = size
        self._idle_seconds = idle_seconds
        self._threads = ThreadPoolExecutor(size, "passgo-pool")  # one waits for each busy worker
        self._lock = threading.Lock()
        self._closed = False
        self._workers: set[_Worker] = set()
        self._idle: dict[_Worker, threading.Timer | None] = {}  # with the timer that will retire it

    @property
    def pids(self) -> list[int]:
        """The process ids of the workers, busy or idle."""
        with self._lock:
            return [worker.pid for worker in self._workers]

    def submit(self, job: Callable[..., T], progress: Progress | None = None) -> Future[T]:
        """Queues `job()`, or with `progress` it queues `job(report)`.

        Each number that the job gives to `report` reaches `progress`, in another thread of this process.
        """
        return self._threads.submit(self.run, job, progress)

    def run(self, job: Callable[..., T], progress: Progress | None = None) -> T:
        """Does a job at once and waits for it. It is for callers with threads of their own, so `size` is no limit."""
        worker = self._begin(pickle.dumps(job), progress is not None)
        try:
            kind, content = worker.finish(progress)
        except BaseException:
            self._dismiss(worker)
            raise
        self._rest(worker)
        if kind == "refusal":
            raise content
        if kind == "failure":
            raise JobFailed(content)
        answer: T = content
        return answer

    def close(self) -> None:
        """Ends every worker now. Jobs under way raise `WorkerDied`, and those in the queue are cancelled."""
        with uninterrupted():
            self._threads.shutdown(wait=False, cancel_futures=True)
            with self._lock:
                self._closed = True
                for worker in self._workers:
                    worker.kill()
            self._threads.shutdown()
            while idle := self._wake():
                self._dismiss(idle)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _begin(self, pickled_job: bytes, reports_progress: bool) -> "_Worker":
        """Hands the job to a worker. One that died while it was idle is passed over, at no cost to the job."""
        while True:
            idle = self._wake()
            if idle and idle.import_folders != _import_folders():
                self._dismiss(idle)
                continue
            worker = idle or self._hire()
            try:
                worker.begin(pickled_job, reports_progress)
            except BaseException as error:
                self._dismiss(worker)
                if idle is None or not isinstance(error, WorkerDied):
                    raise
            else:
                return worker

    def _hire(self) -> "_Worker":
        with self._lock:
            if self._closed:
                raise WorkerDied
            worker = _Worker()
            self._workers.add(worker)
            return worker

    def _wake(self) -> "_Worker | None":
        """Takes the worker that was used last, so that those that are not needed grow idle enough to retire."""
        with self._lock:
            if not self._idle:
                return None
            worker, timer = self._idle.popitem()
        if timer is not None:
            timer.cancel()
        return worker

    def _rest(self, worker: "_Worker") -> None:
        with self._lock:
            self._idle[worker] = None
            if self._idle_seconds is not None:
                timer = threading.Timer(min(self._idle_seconds, threading.TIMEOUT_MAX), self._retire, [worker])
                timer.daemon = True
                timer.start()
                self._idle[worker] = timer

    def _retire(self, worker: "_Worker") -> None:
        with self._lock:
            if self._idle.get(worker) is not threading.current_thread():  # it was woken just as the timer ran out
                return
            del self._idle[worker]
        self._dismiss(worker)

    def _dismiss(self, worker: "_Worker") -> None:
        worker.close()
        with self._lock:
            self._workers.discard(worker)


def _import_folders() -> list[str]:
    """Where a new worker would find its code. Under `make run`, the compiled engine's folder appears later."""
    return [entry for entry in map(str, sys.path) if Path(entry).exists()]


class _Worker:
    """One process. It is in a process group of its own: Ctrl-C is for its parent, which then ends it."""

    def __init__(self) -> None:
        self.import_folders = _import_folders()
        try:
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "passgo.workers.child"],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(str(entry) or os.curdir for entry in sys.path)},
                start_new_session=True,
                creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
            )
        except OSError as error:
            raise CannotStart(f"A worker process cannot be started: {error.strerror}.") from None
        self.pid = self._process.pid

    def begin(self, pickled_job: bytes, reports_progress: bool) -> None:
        """Sends the job, and waits to hear that it has started."""
        assert self._process.stdin
        try:
            pickle.dump((pickled_job, reports_progress), self._process.stdin)
            self._process.stdin.flush()
        except OSError:
            raise WorkerDied from None
        self._receive()

    def finish(self, progress: Progress | None) -> tuple[Kind, Any]:
        """Passes on the job's progress, and gives the message that ends it."""
        while True:
            kind, content = self._receive()
            if kind != "progress":
                return kind, content
            assert progress
            progress(content)

    def kill(self) -> None:
        self._process.kill()

    def close(self) -> None:
        """Ends the process and closes its pipes. No other thread may be reading them."""
        self.kill()
        with contextlib.suppress(OSError), self._process:
            pass

    def _receive(self) -> tuple[Kind, Any]:
        assert self._process.stdout
        try:
            message: tuple[Kind, Any] = pickle.load(self._process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError):
            raise WorkerDied from None
        return message
