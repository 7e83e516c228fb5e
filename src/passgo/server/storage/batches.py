"""Transactions on threads of their own. Work that has queued up shares one, and so one wait for the disk."""

import contextlib
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine

T = TypeVar("T")
Job = tuple[Callable[[Connection], Any], Future[Any]]


class Batches:
    def __init__(self, engine: Engine, threads: int, size: int) -> None:
        self._engine, self._size = engine, size
        self._threads = ThreadPoolExecutor(threads, "passgo-database")
        self._waiting = deque[Job]()

    def submit(self, work: Callable[[Connection], T]) -> Future[T]:
        """The result comes once it is committed. Work may be rolled back and run again."""
        future = Future[T]()
        self._waiting.append((work, future))
        self._threads.submit(self._take_some)
        return future

    def close(self) -> None:
        self._threads.shutdown(cancel_futures=True)

    def _take_some(self) -> None:
        jobs = list[Job]()
        with contextlib.suppress(IndexError):
            while len(jobs) < self._size:
                work, future = self._waiting.popleft()
                if future.set_running_or_notify_cancel():
                    jobs.append((work, future))
        if jobs:
            self._transact(jobs)

    def _transact(self, jobs: list[Job]) -> None:
        try:
            with self._engine.begin() as connection:
                results = [work(connection) for work, _ in jobs]
        except Exception as error:
            if len(jobs) == 1:
                jobs[0][1].set_exception(error)
                return
            for job in jobs:  # so that only the one at fault fails
                self._transact([job])
        else:
            for (_, future), result in zip(jobs, results, strict=True):
                future.set_result(result)
