"""Long thought: hints, reviews and `expert`'s moves. It hands them to the thinker, and keeps the reviews."""

import asyncio
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import Any, TypeVar

from passgo.api.bot_turns import BotMove
from passgo.bots.expert import PLAYOUTS
from passgo.core.notation import parse
from passgo.hosting import jobs
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.refusals import TooMany
from passgo.hosting.thinker import Job, Progress, Thinker, Work

T = TypeVar("T")

_LEAST_PLAYOUTS = PLAYOUTS // 8


@dataclass
class Reviewing:
    """A review that is under way or done. `done` counts the actions judged, and is None until a worker is free."""

    done: int | None = None
    result: asyncio.Future[bytes] = field(init=False)

    @property
    def failed(self) -> bool:
        return self.result.done() and self.result.exception() is not None

    @property
    def size(self) -> int:
        return len(self.result.result()) if self.result.done() and not self.failed else 0


class Coach:
    def __init__(self, thinker: Thinker, limits: Limits) -> None:
        self.reviews: dict[str, Reviewing] = {}  # by game, the one asked for longest ago first
        self._thinker, self._limits = thinker, limits
        self._in_hand = Counter[Work]()  # jobs that are running or queueing
        self._unwatched = 0  # the tables with nobody at them at which `expert` has to decide
        self._turn_of_unwatched = asyncio.Lock()

    async def experts_move(self, match: Match, *, watched: bool) -> BotMove:
        """People come first: all the tables that nobody is watching take turns at one worker, and share its time."""
        if watched:
            decisions = 1 + self._in_hand["bots"] - self._turn_of_unwatched.locked()
            return await self._experts_move(match, playouts_for(decisions, max(1, int(self._limits.expert_workers))))
        self._unwatched += 1
        try:
            async with self._turn_of_unwatched:
                return await self._experts_move(match, playouts_for(self._unwatched, 1))
        finally:
            self._unwatched -= 1

    async def _experts_move(self, match: Match, playouts: int) -> BotMove:
        job = partial(jobs.experts_move, jobs.Snapshot.of(match), playouts)
        seat, action = await self._start("bots", float("inf"), job)
        return BotMove(seat, parse(action))

    async def hint(self, match: Match, seat: int) -> dict[str, Any]:
        job = partial(jobs.hint_for, jobs.Snapshot.of(match), seat)
        return await self._start("hints", self._limits.hints_waiting, job)

    def review(self, match: Match) -> Reviewing:
        """Starts the review, unless it is done or under way. One that failed is told once, and then forgotten."""
        reviewing = self.reviews.pop(match.id, None) or self._start_review(match)
        if not reviewing.failed:
            self.reviews[match.id] = reviewing
        return reviewing

    def forget_old_reviews(self) -> None:
        """Brings the finished reviews within their limit of memory. The latest always stays."""
        finished = [game for game, reviewing in self.reviews.items() if reviewing.result.done()]
        kept = sum(self.reviews[game].size for game in finished)
        for game in finished[:-1]:
            if kept > self._limits.review_bytes:
                kept -= self.reviews.pop(game).size

    def _start_review(self, match: Match) -> Reviewing:
        reviewing, job = Reviewing(), partial(jobs.review_of, match.game, self._limits.review_seconds)
        reviewing.result = self._start(
            "reviews", self._limits.reviews_waiting, job, partial(setattr, reviewing, "done")
        )
        return reviewing

    def _start(self, work: Work, most: float, job: Job[T], progress: Progress | None = None) -> asyncio.Future[T]:
        if self._in_hand[work] >= most:
            raise TooMany(f"The server is busy with other {work}. Try again in a moment.")
        future = self._thinker.start(work, job, progress)
        self._in_hand[work] += 1
        future.add_done_callback(partial(self._finished, work))
        return future

    def _finished(self, work: Work, future: asyncio.Future[Any]) -> None:
        self._in_hand[work] -= 1
        if not future.cancelled():
            future.exception()  # the thinker has logged it, and there may be nobody left to ask for it


def playouts_for(decisions: int, workers: int) -> int:
    """`expert`'s budget. With more decisions than workers each gets its share, so a game waits as long as ever."""
    return max(_LEAST_PLAYOUTS, PLAYOUTS * workers // max(decisions, workers))
