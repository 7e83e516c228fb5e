"""One server process: a `Host` over the database and worker processes, kept in step with other servers."""

import asyncio
import contextlib
import math
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Mapping

from passgo.core.edition import Edition
from passgo.hosting.clock import SystemClock
from passgo.hosting.host import Host
from passgo.hosting.limits import Limits
from passgo.hosting.matches import CachedMatch
from passgo.hosting.refusals import Refusal
from passgo.hosting.scheduler import HEAD_START
from passgo.hosting.tasks import Tasks
from passgo.server.custom_bots import BotProcesses
from passgo.server.presence import Presence
from passgo.server.push.alerts import Alerts
from passgo.server.storage.database import Database
from passgo.server.storage.notifications import Listener, Notification
from passgo.server.storage.store import SqlStore
from passgo.server.thinker import ProcessThinker

_RESCUED_AT_ONCE = 500
_PINGS_THAT_PRESENCE_LASTS = 2.5
_PRUNED_AT_ONCE = 10
_SECONDS_BETWEEN_PRUNINGS = 3600
_DAY = 86_400


class Service:
    def __init__(self, database: Database, editions: Mapping[str, Edition], limits: Limits, bots: BotProcesses) -> None:
        self.database, self.limits, self._bots = database, limits, bots
        self.thinker = ProcessThinker(limits)
        self.sockets = Counter[str]()  # by address
        self._store, self._tasks = SqlStore(database), Tasks()
        self._presence = Presence(database, self._tasks, _PINGS_THAT_PRESENCE_LASTS * limits.ping_seconds)
        self.host = Host(self._store, SystemClock(), self.thinker, editions, limits, self._presence, bots)
        self.alerts = Alerts(self.host, database)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the work in the background, and at the end closes everything."""
        loop = asyncio.get_running_loop()
        postgres = self.database.postgres
        listener = postgres and Listener(postgres, lambda heard: loop.call_soon_threadsafe(self._hear, heard))
        self._repeat(self.limits.sweep_seconds, self._sweep)
        if self.limits.keep_days < math.inf:
            self._repeat(_SECONDS_BETWEEN_PRUNINGS, self._prune)
        if listener:
            listener.start()
            self._repeat(self.limits.ping_seconds, self._announce_presence)
        try:
            yield
        finally:
            if listener:
                await asyncio.to_thread(listener.stop)
            await self._tasks.close()
            await self.host.close()
            await self.alerts.close()
            self.thinker.close()
            self._bots.close()
            self.database.close()

    def _repeat(self, seconds: float, work: Callable[[], Awaitable[None]]) -> None:
        async def for_ever() -> None:
            while True:
                with self._surviving("Work in the background failed, and will be tried again."):
                    await work()
                await asyncio.sleep(seconds)

        self._tasks.start(for_ever())

    @contextlib.contextmanager
    def _surviving(self, message: str) -> Iterator[None]:
        """Goes on after any error. The cause of a refusal has been logged where it arose."""
        try:
            with contextlib.suppress(Refusal):
                yield
        except Exception as error:
            self.host.matches.log_once(message, key=(message, type(error).__name__), error=error)

    def _watched(self) -> list[CachedMatch]:
        return [cached for cached in self.host.matches.cached.values() if cached.watchers]

    async def _announce_presence(self) -> None:
        await self._presence.announce([each for each in self.host.matches.cached.values() if each.presence_shown])

    def _hear(self, notification: Notification) -> None:
        if "present" in notification:
            self._wake_watchers(self._presence.hear(notification))
        elif (cached := self.host.matches.cached.get(notification["game"])) and cached.watchers:
            self._tasks.start(self._catch_up(cached, notification["revision"]))

    def _wake_watchers(self, games: Iterable[str]) -> None:
        for game in games:
            if cached := self.host.matches.cached.get(game):
                cached.wake_watchers()

    async def _catch_up(self, cached: CachedMatch, revision: int) -> None:
        async with cached.lock:  # the notification may be of a change that this process is still making
            behind = cached.match is not None and cached.match.revision < revision
        if behind:
            await self._read(cached.id)

    async def _read(self, game: str) -> None:
        """Brings a game up to date in memory, which wakes its watchers and sets its timer."""
        with self._surviving(f"Game {game} could not be opened."):
            await self.host.matches.read(game)

    async def _sweep(self) -> None:
        """Makes up for lost notifications, and takes over the bots and clocks of a server that has stopped."""
        with self._surviving("Memory could not be freed."):
            self.host.tidy()
        self._wake_watchers(self._presence.expire())
        self.alerts.sweep()
        watched = {cached.id: cached.match.revision for cached in self._watched() if cached.match}
        stored = await self._store.revisions(watched) if watched else {}
        for game, revision in watched.items():
            cached = self.host.matches.cached.get(game)
            if cached and cached.match and cached.match.revision == revision != stored.get(game):
                await self._read(game)
        damaged = self.host.matches.damaged  # these stay overdue, and must not crowd out the rest
        for game in await self._store.overdue(self.host.clock.now() - HEAD_START, _RESCUED_AT_ONCE + len(damaged)):
            if game not in damaged:
                await self._read(game)

    async def _prune(self) -> None:
        """Deletes abandoned games, a few at a time so that play goes on meanwhile."""
        long_ago = self.host.clock.now() - self.limits.keep_days * _DAY
        while await self._store.prune(long_ago, _PRUNED_AT_ONCE):
            pass
