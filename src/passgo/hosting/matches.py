"""The matches in memory, and the commit loop: change a draft, store it, and only then show it to anyone."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from passgo.core.errors import PassgoError
from passgo.hosting import answers, holds, stored
from passgo.hosting.attendance import Attendance
from passgo.hosting.clock import Clock
from passgo.hosting.limits import Limits
from passgo.hosting.log_once import LogOnce
from passgo.hosting.match import RECENT_MOVES, Match, is_game_id, reaches_far_enough, set_history
from passgo.hosting.refusals import Conflict, Damaged, NoSuchGame
from passgo.hosting.showing.encoded import EncodedStates
from passgo.hosting.store import Store
from passgo.hosting.thinker import Thinker
from passgo.hosting.timers import next_timer
from passgo.records.record import Move

T = TypeVar("T")

_BOX_CHARACTERS_FOR_A_GAME = 12_000


@dataclass(eq=False)
class Watcher:
    """One open page or socket, which is woken whenever there is something new to show it."""

    visitor: str | None
    news: asyncio.Event = field(default_factory=asyncio.Event)


@dataclass(eq=False)
class CachedMatch:
    """What this process holds of one game. It stays in memory while it has users."""

    id: str
    attendance: Attendance
    match: Match | None = None  # None until it is read, and once it is deleted
    changed_here: bool = False  # whether this process made the latest change
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    watchers: set[Watcher] = field(default_factory=set)
    presence_shown: object = None  # what the watchers were last told of who is there
    encoded: EncodedStates | None = None  # what they are being shown, until there is more news
    users: int = 0
    last_used: float = 0

    @property
    def weight(self) -> int:
        """How many games it counts as, against the limit on those in memory."""
        return 1 + (len(self.match.edition.source) // _BOX_CHARACTERS_FOR_A_GAME if self.match else 0)

    def wake_watchers(self) -> None:
        self.encoded = None
        for watcher in self.watchers:
            watcher.news.set()


class Matches:
    """Reads and changes matches. The store is the truth, and `cached` only saves reading all of it again."""

    def __init__(
        self, store: Store, clock: Clock, thinker: Thinker, limits: Limits, on_change: Callable[[CachedMatch], None]
    ) -> None:
        self.on_commit: list[Callable[[Match | None, Match], None]] = []  # told of each change that is made here
        self.cached: dict[str, CachedMatch] = {}
        self.damaged: dict[str, str] = {}  # by game, why it could not be read when that was last tried
        self.log_once = LogOnce()
        self._store, self._clock, self._thinker, self._limits = store, clock, thinker, limits
        self._on_change = on_change

    @contextmanager
    def using(self, game: str) -> Iterator[CachedMatch]:
        """Keeps the game in memory meanwhile."""
        if not is_game_id(game):
            raise NoSuchGame
        cached = self.cached.get(game) or self.cached.setdefault(game, CachedMatch(game, Attendance(self._clock.now())))
        cached.users += 1
        try:
            yield cached
        finally:
            cached.users, cached.last_used = cached.users - 1, self._clock.monotonic()
            if cached.match is None and not cached.users:
                del self.cached[game]

    async def create(self, match: Match) -> None:
        with self.using(match.id) as cached:
            async with cached.lock:
                if not await self._commit(cached, None, match):
                    raise Conflict("There is a game with that id already.")

    async def read(self, game: str) -> Match:
        """The latest match. It asks the store, because another process may just have acknowledged a change."""
        with self.using(game) as cached:
            async with cached.lock:
                return await self._refresh(cached)

    async def change(self, game: str, edit: Callable[[Match], T], *, whole_history: bool = False) -> tuple[Match, T]:
        """Stores what `edit` does to a draft, unless it raises. On a stale draft, it is called again on a fresh one."""
        with self.using(game) as cached:
            async with cached.lock:
                before = cached.match or await self._refresh(cached)
                while True:
                    after = before.draft()
                    if whole_history and after.record:
                        set_history(after.record, await self.moves(before, 0))
                    try:
                        result = edit(after)
                    except PassgoError:
                        if await self._refresh(cached) is before:
                            raise
                    else:
                        if await self._commit(cached, before, after):
                            return after, result
                    before = await self._refresh(cached)

    async def delete(self, game: str) -> None:
        with self.using(game) as cached:
            async with cached.lock:
                await self._store.delete(game)
                self.damaged.pop(game, None)
                self._adopt(cached, None, changed_here=True)

    async def moves(self, match: Match, since: int) -> list[Move]:
        """The moves after that version: from memory if they are recent, or else from the store."""
        since = min(max(since, 0), match.version)
        recent = match.record.moves(since) if match.record else []
        if len(recent) == match.version - since:
            return recent
        try:
            return await stored.moves_between(self._store, match.id, since, match.version)
        except Damaged as damage:
            self.note_damage(match.id, damage)
            raise

    def note_damage(self, game: str, damage: Damaged) -> None:
        """Remembers it for the list, and tells whoever runs the server."""
        if game not in self.damaged:
            cause = damage.__cause__
            detail = str(cause) if isinstance(cause, PassgoError) else type(cause).__name__
            self.log_once(f"Game {game}: {damage}" + (f" ({detail})" if cause else ""), key=("damaged", game))
        self.damaged[game] = str(damage)

    def forget_idle(self) -> None:
        """Drops those that nobody has used for a while, and beyond the limit, those used longest ago."""
        idle = sorted((each for each in self.cached.values() if not each.users), key=lambda each: each.last_used)
        long_ago = self._clock.monotonic() - self._limits.idle_seconds
        held = sum(cached.weight for cached in self.cached.values())
        for cached in idle:
            if cached.last_used < long_ago or held > self._limits.games_in_memory:
                held -= cached.weight
                del self.cached[cached.id]
                self._adopt(cached, None, changed_here=False)

    async def _commit(self, cached: CachedMatch, before: Match | None, after: Match) -> bool:
        """False, with nothing stored, if another process changed the game first."""
        now = self._clock.now()
        holds.update(after, now, self._limits)
        after.room.waiting_for = answers.waiting_for(after)
        if before and after.over and not before.over:  # the ending is told from the whole game
            set_history(after.played, await self.moves(before, 0) + after.played.moves(before.version))
        timer = next_timer(after, self._limits)
        if not await self._store.write(stored.change_between(before, after, timer.at if timer else None, now)):
            return False
        self._adopt(cached, after, changed_here=True)
        for listener in self.on_commit:
            listener(before, after)
        return True

    async def _refresh(self, cached: CachedMatch) -> Match:
        try:
            match = await stored.load(self._store, self._thinker, cached.id, cached.match)
        except NoSuchGame:
            self._adopt(cached, None, changed_here=False)
            raise
        except Damaged as damage:
            self.note_damage(cached.id, damage)
            raise
        if match is not cached.match:
            self.damaged.pop(cached.id, None)
            self._adopt(cached, match, changed_here=False)
        return match

    def _adopt(self, cached: CachedMatch, match: Match | None, *, changed_here: bool) -> None:
        if match and match.record and not match.over and (cached.match is None or match.version % RECENT_MOVES == 0):
            recent = match.record.moves(max(0, match.version - RECENT_MOVES))
            if reaches_far_enough(match.record, recent):
                set_history(match.record, recent)
        cached.match, cached.changed_here = match, changed_here
        cached.wake_watchers()
        self._on_change(cached)
