"""Hosting's thinker, over the page's other workers."""

import asyncio
import itertools
from collections.abc import Callable
from typing import TypeVar

from passgo.hosting.thinker import Job, Progress, Work
from passgo.site.jobs import packed, unpacked
from passgo.site.page import Page

T = TypeVar("T")


class WorkerThinker:
    def __init__(self, page: Page) -> None:
        self._page = page
        self._numbers = itertools.count()
        self._following: dict[int, Progress] = {}

    async def briefly(self, job: Callable[[], T]) -> T:
        """A worker has no threads, and the page does not wait for this one."""
        return job()

    def start(self, work: Work, job: Job[T], progress: Progress | None = None) -> asyncio.Future[T]:
        return asyncio.ensure_future(self._think(work, packed(job), progress))

    def report(self, number: int, done: int) -> None:
        """Passes on a job's progress."""
        if progress := self._following.get(number):
            progress(done)

    async def _think(self, work: Work, job: str, progress: Progress | None) -> T:
        number = next(self._numbers)
        if progress:
            self._following[number] = progress
        try:
            result: T = unpacked(await self._page.call("think", work, number, job))
        finally:
            self._following.pop(number, None)
        return result
