"""A few worker processes, each started when it is first needed."""

import asyncio
import contextlib
import logging
import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, cast

from passgo.server.coaching.worker import Job
from passgo.server.refusals import TooMany, Unavailable

log = logging.getLogger("passgo")

T = TypeVar("T")
Progress = Callable[[int], None]

_COMMAND = [sys.executable, "-P", "-c", "from passgo.server.coaching.worker import main; main()"]


class _Worker:
    """In a process group of its own: Ctrl+C is for the server, which then ends it."""

    def __init__(self) -> None:
        self.process = subprocess.Popen(
            _COMMAND,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(str(entry) or os.curdir for entry in sys.path)},
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self.used = time.monotonic()

    def do(self, job: Job, progress: Progress | None) -> object:
        assert self.process.stdin
        assert self.process.stdout
        self.process.stdin.write(pickle.dumps(job))
        self.process.stdin.flush()
        while (message := pickle.load(self.process.stdout))[0] == "progress":
            if progress:
                progress(message[1])
        if message[0] == "failure":
            raise ChildProcessError(message[1])
        self.used = time.monotonic()
        return message[1]

    def end(self) -> None:
        self.process.kill()
        with contextlib.suppress(OSError), self.process:  # leaving it closes the pipes
            self.process.wait()


class Pool:
    """At most `size` jobs run at once, and at most `room` are taken on."""

    def __init__(self, size: int, room: float, what: str) -> None:
        self.size, self.jobs = size, 0
        self.workers: set[_Worker] = set()
        self._room, self._what = room, what
        self._idle: list[_Worker] = []
        self._lock, self._closed = threading.Lock(), False
        self._threads = ThreadPoolExecutor(size, "passgo-pool")

    def start(self, job: Callable[[], T], progress: Progress | None = None) -> asyncio.Future[T]:
        """`job` must pickle. `progress` is called from another thread."""
        if self.jobs >= self._room:
            raise TooMany(f"The server is busy with other {self._what}. Try again in a moment.")
        self.jobs += 1
        future = asyncio.get_running_loop().run_in_executor(self._threads, self._do, job, progress)
        future.add_done_callback(self._done)
        return cast(asyncio.Future[T], future)

    def retire(self, idle_seconds: float) -> None:
        with self._lock:
            for worker in [each for each in self._idle if time.monotonic() - each.used > idle_seconds]:
                self._idle.remove(worker)
                self.workers.remove(worker)
                self._threads.submit(worker.end)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            for worker in self.workers:
                worker.process.kill()
        self._threads.shutdown(cancel_futures=True)
        for worker in self.workers:
            worker.end()
        self.workers.clear()

    def _done(self, future: asyncio.Future[object]) -> None:
        self.jobs -= 1
        if not future.cancelled():
            future.exception()  # it has been logged, and there may be nobody left to ask for it

    def _do(self, job: Job, progress: Progress | None) -> object:
        worker = None
        try:
            worker = self._hire()
            answer = worker.do(job, progress)
        except (OSError, EOFError, pickle.UnpicklingError):
            if not self._closed:
                log.exception("A worker process failed.")
            if worker:
                worker.end()
                with self._lock:
                    self.workers.discard(worker)
            raise Unavailable("The server could not work that out. Its log says why.") from None
        with self._lock:
            self._idle.append(worker)
        return answer

    def _hire(self) -> _Worker:
        with self._lock:
            if self._closed:
                raise ChildProcessError
            if self._idle:
                return self._idle.pop()
        worker = _Worker()
        with self._lock:
            self.workers.add(worker)
            if self._closed:
                worker.process.kill()
        return worker
