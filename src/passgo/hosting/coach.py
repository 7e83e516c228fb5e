"""Long thought: hints, reviews, trials and `expert`'s moves. It hands them to the thinker, and keeps results."""

import asyncio
from collections import Counter
from functools import partial
from typing import Any, TypeVar

from passgo.api.bot_turns import BotMove
from passgo.bots.expert import PLAYOUTS
from passgo.core.edition import Edition
from passgo.core.notation import parse
from passgo.hosting import jobs
from passgo.hosting.limits import TRIALS_KEPT, Limits
from passgo.hosting.match import Match
from passgo.hosting.progress import Followed
from passgo.hosting.refusals import TooMany
from passgo.hosting.thinker import Job, Progress, Thinker, Work

T = TypeVar("T")

_LEAST_PLAYOUTS = PLAYOUTS // 8


class Coach:
    def __init__(self, thinker: Thinker, limits: Limits) -> None:
        self.reviews: dict[str, Followed] = {}  # by game, the one asked for longest ago first
        self.trials: dict[str, Followed] = {}  # by the digest of the box, in the same order
        self._thinker, self._limits = thinker, limits
        self._in_hand = Counter[Work]()  # jobs that are running or queueing
        self._unwatched = 0  # the tables with nobody at them at which `expert` has to decide
        self._turn_of_unwatched = asyncio.Lock()

    async def experts_move(self, match: Match, *, watched: bool) -> BotMove | None:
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

    async def _experts_move(self, match: Match, playouts: int) -> BotMove | None:
        job = partial(jobs.experts_move, jobs.Snapshot.of(match), playouts, self._limits.expert_seconds)
        move = await self._start("bots", float("inf"), job)
        return BotMove(move[0], parse(move[1])) if move else None

    async def hint(self, match: Match, seat: int) -> dict[str, Any]:
        job = partial(jobs.hint_for, jobs.Snapshot.of(match), seat, self._limits.hint_seconds)
        return await self._start("hints", self._limits.hints_waiting, job)

    async def think(self, work: Work, most: float, job: Job[T]) -> T:
        """Does a job whose result is not kept, unless `most` of its kind are in hand."""
        return await self._start(work, most, job)

    def review(self, match: Match) -> Followed:
        """Starts the review, unless it is done or under way. One that failed is told once, and then forgotten."""
        reviewing = self.reviews.pop(review_key(match), None) or self._start_review(match)
        if not reviewing.failed:
            self.reviews[review_key(match)] = reviewing
        return reviewing

    def start_trial(self, key: str, edition: Edition) -> None:
        """Starts a box's balance trial, and makes room for it among those that are kept."""
        job = partial(jobs.trial_of, edition.source, self._limits.trial_seconds)
        self.trials[key] = self._follow("trials", self._limits.trials_waiting, job)
        finished = [each for each, trial in self.trials.items() if trial.result.done()]
        for each in finished[:-TRIALS_KEPT]:
            del self.trials[each]

    def trial(self, key: str) -> Followed:
        """A trial that has been started. One that failed is told once, and then forgotten."""
        trial = self.trials.pop(key)
        if not trial.failed:
            self.trials[key] = trial
        return trial

    def forget_old_reviews(self) -> None:
        """Brings the finished reviews within their limit of memory. The latest always stays."""
        finished = [game for game, reviewing in self.reviews.items() if reviewing.result.done()]
        kept = sum(self.reviews[game].size for game in finished)
        for game in finished[:-1]:
            if kept > self._limits.review_bytes:
                kept -= self.reviews.pop(game).size

    def _start_review(self, match: Match) -> Followed:
        job = partial(jobs.review_of, match.game, self._limits.review_seconds)
        return self._follow("reviews", self._limits.reviews_waiting, job)

    def _follow(self, work: Work, most: float, job: Job[bytes]) -> Followed:
        followed = Followed()
        followed.result = self._start(work, most, job, partial(setattr, followed, "done"))
        return followed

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


def review_key(match: Match) -> str:
    """On a real board the end can be taken back, so one game may end in several ways."""
    return f"{match.id} {match.version}" if match.real_board else match.id


def playouts_for(decisions: int, workers: int) -> int:
    """`expert`'s budget. With more decisions than workers each gets its share, so a game waits as long as ever."""
    return max(_LEAST_PLAYOUTS, PLAYOUTS * workers // max(decisions, workers))
