"""Transactions on threads of their own. Work that has queued up shares one, and so one wait for the disk."""

import asyncio
import contextlib
import queue
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import Connection

T = TypeVar("T")


class _Job(NamedTuple):
    work: Callable[[Connection], Any]
    outcome: asyncio.Future[Any]


class Batches:
    """`connect` gives the connection for one transaction, of up to `size` jobs."""

    def __init__(self, connect: Callable[[], AbstractContextManager[Connection]], threads: int, size: int) -> None:
        self._connect, self._size = connect, size
        self._waiting = queue.SimpleQueue[_Job | None]()  # None ends a thread
        self._threads = [
            threading.Thread(target=self._work, name="passgo-database", daemon=True) for _ in range(threads)
        ]
        for thread in self._threads:
            thread.start()

    async def run(self, work: Callable[[Connection], T], patience: float) -> T:
        """Gives the result once it is committed, or raises TimeoutError. Work may be rolled back and run again."""
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[T] = loop.create_future()
        timer = loop.call_later(patience, _fail, outcome, TimeoutError)
        self._waiting.put(_Job(work, outcome))
        try:
            return await outcome
        finally:
            timer.cancel()

    def close(self) -> None:
        self._waiting.put(None)
        for thread in self._threads:
            thread.join()

    def _work(self) -> None:
        is_closed = False
        while not is_closed:
            taken = [self._waiting.get()]
            with contextlib.suppress(queue.Empty):
                while len(taken) < self._size and not self._waiting.empty():
                    taken.append(self._waiting.get_nowait())
            is_closed = None in taken
            if jobs := [job for job in taken if job and not job.outcome.done()]:
                self._transact(jobs)
        self._waiting.put(None)  # for the next thread

    def _transact(self, jobs: list[_Job]) -> None:
        try:
            with self._connect() as connection, connection.begin():
                results = [job.work(connection) for job in jobs]
        except Exception as error:
            if len(jobs) == 1:
                _hand_back(_fail, jobs[0].outcome, error)
                return
            for job in jobs:  # so that only the one at fault fails
                self._transact([job])
        else:
            for job, result in zip(jobs, results, strict=True):
                _hand_back(_succeed, job.outcome, result)


def _hand_back(settle: Callable[[asyncio.Future[Any], T], None], outcome: asyncio.Future[Any], value: T) -> None:
    with contextlib.suppress(RuntimeError):  # its loop has closed
        outcome.get_loop().call_soon_threadsafe(settle, outcome, value)


def _succeed(outcome: asyncio.Future[T], result: T) -> None:
    if not outcome.done():
        outcome.set_result(result)


def _fail(outcome: asyncio.Future[Any], error: Exception | type[Exception]) -> None:
    if not outcome.done():
        outcome.set_exception(error)
