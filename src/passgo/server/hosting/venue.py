"""All that one server process keeps, and the rounds that keep it true."""

import asyncio
import contextlib
import logging
import time
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Mapping

from passgo.core.edition import Edition
from passgo.server.coaching.coach import Coach
from passgo.server.hosting.games import Copy, Games
from passgo.server.hosting.presence import Presence
from passgo.server.hosting.steward import HEAD_START, Steward
from passgo.server.hosting.tasks import Tasks
from passgo.server.limits import Limits, Rate
from passgo.server.refusals import NoSuchGame, Unavailable
from passgo.server.storage import bulletin, reading
from passgo.server.storage.database import Database

log = logging.getLogger("passgo")

_RESCUED_AT_ONCE = 500


class Venue:
    def __init__(self, database: Database, editions: Mapping[str, Edition], limits: Limits) -> None:
        self.database, self.editions, self.limits = database, editions, limits
        self.games = Games(database, limits, self._changed)
        self.changes = Rate(limits.change_burst, limits.changes_per_second, "requests")
        self.new_games = Rate(limits.game_burst, limits.games_per_second, "new games")
        self.chats = Rate(limits.chat_burst, limits.chats_per_second, "messages")
        self.thoughts = Rate(limits.thought_burst, limits.thoughts_per_second, "hints and reviews")
        self.coach = Coach(limits)
        self.sockets = Counter[str]()  # by address
        self._presence = Presence(2.5 * limits.ping_seconds)
        self._tasks = Tasks()
        self._steward = Steward(self.games, self._tasks, self.coach)

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()
        listener = bulletin.Listener(self.database.engine, lambda news: loop.call_soon_threadsafe(self._hear, news))
        self._tasks.start(_every(self.limits.sweep_seconds, self._sweep))
        if self.database.shared:
            listener.start()
            self._tasks.start(_every(self.limits.ping_seconds, lambda: self._announce(self._watched())))
        try:
            yield
        finally:
            if self.database.shared:
                await asyncio.to_thread(listener.stop)
            await self._tasks.close()
            self._steward.close()
            self.coach.close()
            self.database.close()

    def present(self, game: str) -> set[int]:
        return self._presence.seats(game, self.games.copies.get(game))

    def presence_changed(self, copy: Copy) -> None:
        copy.tell_watchers()
        if self.database.shared:
            self._tasks.start(self._announce([copy]))

    def _changed(self, copy: Copy) -> None:
        self._steward.review(copy)

    def _watched(self) -> list[Copy]:
        return [copy for copy in self.games.copies.values() if copy.watchers]

    async def _announce(self, copies: Iterable[Copy]) -> None:
        with contextlib.suppress(Unavailable):
            for news in self._presence.news(copies):
                await self.database.run(bulletin.post, news)

    def _hear(self, news: bulletin.News) -> None:
        if "present" in news:
            self._tell_watchers(self._presence.hear(news))
        elif (copy := self.games.copies.get(news["game"])) and copy.watchers:
            self._tasks.start(self._catch_up(copy, news["revision"]))

    def _tell_watchers(self, games: Iterable[str]) -> None:
        for game in games:
            if copy := self.games.copies.get(game):
                copy.tell_watchers()

    async def _catch_up(self, copy: Copy, revision: int) -> None:
        async with copy.lock:  # the news may be of a change that this process is still making
            behind = copy.match is not None and copy.match.revision < revision
        if behind:
            await self._read(copy.id)

    async def _read(self, game: str) -> None:
        try:
            await self.games.read(game)
        except (NoSuchGame, Unavailable):
            pass
        except Exception:
            log.exception("A stored game could not be opened.")

    async def _sweep(self) -> None:
        """Makes up for lost news, and takes over the bots and clocks of a server that has stopped."""
        self.games.forget_idle()
        self.coach.tidy()
        self._tell_watchers(self._presence.expire())
        for rate in (self.changes, self.new_games, self.chats, self.thoughts):
            rate.forget_full_buckets()
        watched = {copy.id: copy.match.revision for copy in self._watched() if copy.match}
        stored = await self.database.run(reading.revisions, watched) if watched else {}
        for game, revision in watched.items():
            copy = self.games.copies.get(game)
            if copy and copy.match and copy.match.revision == revision != stored.get(game):
                await self._read(game)
        for game in await self.database.run(reading.overdue, time.time() - HEAD_START, _RESCUED_AT_ONCE):
            await self._read(game)


async def _every(seconds: float, work: Callable[[], Awaitable[None]]) -> None:
    while True:
        with contextlib.suppress(Unavailable):
            await work()
        await asyncio.sleep(seconds)
