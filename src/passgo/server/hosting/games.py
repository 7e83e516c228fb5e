"""The games in memory. Every change is made to a draft, stored, and only then shown to anyone."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from sqlalchemy import Connection

from passgo.core.errors import PassgoError
from passgo.records.record import Move
from passgo.server.limits import Limits
from passgo.server.refusals import NoSuchGame
from passgo.server.storage import reading, writing
from passgo.server.storage.database import Database
from passgo.server.tables import holds
from passgo.server.tables.duties import next_duty
from passgo.server.tables.match import RECENT_MOVES, Match, is_game_id, remember

T = TypeVar("T")


@dataclass(eq=False)
class Watcher:
    """One socket."""

    visitor: str | None
    news: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(eq=False)
class Copy:
    """This process's copy of one game. It stays in memory while it has users."""

    id: str
    match: Match | None = None  # None until it is read, and once it is deleted
    ours: bool = False  # whether this process made the latest change
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: set[Watcher] = field(default_factory=set)
    users: int = 0
    used: float = 0

    def tell_watchers(self) -> None:
        for watcher in self.watchers:
            watcher.news.set()


class Games:
    def __init__(self, database: Database, limits: Limits, on_change: Callable[[Copy], None]) -> None:
        self.database, self.limits = database, limits
        self.copies: dict[str, Copy] = {}
        self._on_change = on_change

    @asynccontextmanager
    async def using(self, game: str) -> AsyncIterator[Copy]:
        if not is_game_id(game):
            raise NoSuchGame
        copy = self.copies.get(game) or self.copies.setdefault(game, Copy(game))
        copy.users += 1
        try:
            yield copy
        finally:
            copy.users, copy.used = copy.users - 1, time.monotonic()
            if copy.match is None and not copy.users:
                del self.copies[game]

    async def create(self, match: Match) -> None:
        async with self.using(match.id) as copy, copy.lock:
            holds.review(match, time.time(), self.limits)
            await self.database.run(writing.create, match, self._due(match))
            self._adopt(copy, match, ours=True)

    async def read(self, game: str) -> Match:
        """It asks the database, because another server may just have acknowledged a change."""
        async with self.using(game) as copy, copy.lock:
            return await self._refresh(copy)

    async def change(self, game: str, edit: Callable[[Match], T]) -> tuple[Match, T]:
        """`edit` changes a draft or raises. If the copy turns out to be stale, it is called again on a fresh one."""
        async with self.using(game) as copy, copy.lock:
            before = copy.match or await self._refresh(copy)
            while True:
                after = before.draft()
                try:
                    result = edit(after)
                except PassgoError:
                    if await self._refresh(copy) is before:
                        raise
                else:
                    holds.review(after, time.time(), self.limits)
                    if await self.database.run(_store, before, after, self._due(after)):
                        self._adopt(copy, after, ours=True)
                        return after, result
                before = await self._refresh(copy)

    async def delete(self, match: Match) -> None:
        async with self.using(match.id) as copy, copy.lock:
            await self.database.run(writing.delete, match)
            self._adopt(copy, None, ours=True)

    async def moves(self, match: Match, since: int) -> list[Move]:
        since = min(max(since, 0), match.version)
        recent = match.record.moves(since) if match.record else []
        if len(recent) == match.version - since:
            return recent
        return await self.database.run(reading.moves_between, match.id, since, match.version)

    def forget_idle(self) -> None:
        """Those that nobody has used for a while, and beyond the limit, those used longest ago."""
        idle = sorted((copy for copy in self.copies.values() if not copy.users), key=lambda copy: copy.used)
        long_ago = time.monotonic() - self.limits.idle_seconds
        for copy in idle:
            if copy.used < long_ago or len(self.copies) > self.limits.games_in_memory:
                del self.copies[copy.id]
                self._adopt(copy, None, ours=False)

    async def _refresh(self, copy: Copy) -> Match:
        try:
            match = await self.database.run(reading.load, copy.id, copy.match)
        except NoSuchGame:
            self._adopt(copy, None, ours=False)
            raise
        if match is not copy.match:
            self._adopt(copy, match, ours=False)
        return match

    def _adopt(self, copy: Copy, match: Match | None, *, ours: bool) -> None:
        if match and match.record and not match.over and (copy.match is None or match.version % RECENT_MOVES == 0):
            remember(match.record, match.record.moves(max(0, match.version - RECENT_MOVES)))
        copy.match, copy.ours = match, ours
        copy.tell_watchers()
        self._on_change(copy)

    def _due(self, match: Match) -> float | None:
        duty = next_duty(match, self.limits)
        return None if duty is None else duty.at


def _store(connection: Connection, before: Match, after: Match, due: float | None) -> bool:
    if not writing.replace(connection, before, after, due):
        return False
    if after.over and not before.over:  # the ending is told from the whole game
        remember(after.played, reading.moves_between(connection, after.id, 0, after.version))
    return True
