"""Somewhere to think, as hosting is given it: threads and processes on the server, Web Workers on the site."""

import asyncio
from collections.abc import Callable
from typing import Literal, Protocol, TypeVar

T = TypeVar("T")

# Each kind has workers of its own, so that a review never delays a hint, nor a hint a bot.
Work = Literal["bots", "hints", "reviews", "trials", "puzzles"]
Progress = Callable[[int], None]
Job = Callable[[Progress], T]


class Thinker(Protocol):
    async def briefly(self, job: Callable[[], T]) -> T:
        """Does a job that usually takes milliseconds, in this process."""

    def start(self, work: Work, job: Job[T], progress: Progress | None = None) -> asyncio.Future[T]:
        """Starts a job that may take seconds. It and its result can be pickled. It fails with `Unavailable`."""
