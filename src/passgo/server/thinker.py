"""Where the server thinks. Compiled search keeps the interpreter's lock, so long jobs run in other processes."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar

from passgo.hosting.limits import Limits
from passgo.hosting.refusals import Unavailable
from passgo.hosting.thinker import Job, Progress, Work
from passgo.workers.pool import Pool

log = logging.getLogger("passgo")

T = TypeVar("T")

_THREADS = 4


class ProcessThinker:
    """Hosting's `Thinker`: a few threads for brief jobs, and a pool of processes for each kind of long one."""

    def __init__(self, limits: Limits) -> None:
        sizes: dict[Work, float] = {
            "bots": limits.expert_workers,
            "hints": limits.hint_workers,
            "reviews": limits.review_workers,
            "trials": limits.trial_workers,
            "puzzles": limits.puzzle_workers,
        }
        self.pools = {work: Pool(max(1, int(size)), limits.idle_seconds) for work, size in sizes.items()}
        self._threads = ThreadPoolExecutor(_THREADS, "passgo-thinker")
        self._closed = False

    async def briefly(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, job)

    def start(self, work: Work, job: Job[T], progress: Progress | None = None) -> asyncio.Future[T]:
        return asyncio.ensure_future(self._result_of(self.pools[work].submit(job, progress or _ignore)))

    def close(self) -> None:
        self._closed = True
        self._threads.shutdown(wait=False, cancel_futures=True)
        for pool in self.pools.values():
            pool.close()

    async def _result_of(self, job: Future[T]) -> T:
        try:
            return await asyncio.wrap_future(job)
        except Exception:
            if not self._closed:
                log.exception("A worker process failed.")
            raise Unavailable("The server could not work that out. Its log says why.") from None


def _ignore(_done: int) -> None:
    """Progress that nobody is waiting to hear."""
