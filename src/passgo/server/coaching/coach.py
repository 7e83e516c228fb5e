"""Hands long thought to the pools, and keeps what it has cost much to find."""

import asyncio
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from passgo.bots.expert import PLAYOUTS
from passgo.core.actions import Action
from passgo.core.notation import parse
from passgo.server.coaching import jobs
from passgo.server.coaching.pool import Pool
from passgo.server.limits import Limits
from passgo.server.tables.match import Match

_LEAST_PLAYOUTS = PLAYOUTS // 8


@dataclass
class Reviewing:
    """`done` counts the actions that have been judged, and is None until a worker is free."""

    done: int | None = None
    result: asyncio.Future[bytes] = field(init=False)

    @property
    def size(self) -> int:
        return len(self.result.result()) if self.result.done() and not self.result.exception() else 0


class Coach:
    """Each kind of work has its own pool, so a review never delays a hint, nor a hint a bot."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self.experts = Pool(_whole(limits.expert_workers), float("inf"), "bots")
        self.hints = Pool(_whole(limits.hint_workers), limits.hints_waiting, "hints")
        self.reviews = Pool(_whole(limits.review_workers), limits.reviews_waiting, "reviews")
        self.reviewed: dict[str, Reviewing] = {}  # by game, the one asked for longest ago first

    async def experts_move(self, match: Match) -> tuple[int, Action]:
        playouts = playouts_for(self.experts.jobs + 1, self.experts.size)
        seat, action = await self.experts.start(partial(jobs.experts_move, jobs.Snapshot.of(match), playouts))
        return seat, parse(action)

    async def hint(self, match: Match, seat: int) -> dict[str, Any]:
        return await self.hints.start(partial(jobs.hint_for, jobs.Snapshot.of(match), seat))

    def review(self, match: Match) -> Reviewing:
        """Starts it, unless it is done or under way. One that failed is told once, and then forgotten."""
        reviewing = self.reviewed.pop(match.id, None) or self._begin(match)
        if not (reviewing.result.done() and reviewing.result.exception()):
            self.reviewed[match.id] = reviewing
        return reviewing

    def tidy(self) -> None:
        for pool in (self.experts, self.hints, self.reviews):
            pool.retire(self._limits.idle_seconds)
        finished = [game for game, reviewing in self.reviewed.items() if reviewing.result.done()]
        kept = sum(self.reviewed[game].size for game in finished)
        for game in finished[:-1]:
            if kept > self._limits.review_bytes:
                kept -= self.reviewed.pop(game).size

    def close(self) -> None:
        for pool in (self.experts, self.hints, self.reviews):
            pool.close()

    def _begin(self, match: Match) -> Reviewing:
        reviewing = Reviewing()
        job = partial(jobs.review_of, match.game, self._limits.review_seconds)
        reviewing.result = self.reviews.start(job, partial(setattr, reviewing, "done"))
        return reviewing


def playouts_for(waiting: int, workers: int) -> int:
    """With more decisions than workers each gets its share, so that a table waits about as long as ever."""
    return max(_LEAST_PLAYOUTS, PLAYOUTS * workers // max(waiting, workers))


def _whole(limit: float) -> int:
    return max(1, int(limit))
