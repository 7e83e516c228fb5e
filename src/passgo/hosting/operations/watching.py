"""Following a game as it changes."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from passgo.hosting.caller import Caller
from passgo.hosting.match import Match
from passgo.hosting.matches import CachedMatch, Watcher
from passgo.hosting.refusals import NoSuchGame, TooMany
from passgo.hosting.showing import shapes, state
from passgo.hosting.showing.encoded import as_update


class Updates:
    """The states that one watcher is sent. Each has all that they have missed, so a slow one builds no queue."""

    def __init__(self, caller: Caller, cached: CachedMatch, watcher: Watcher, since: int | None) -> None:
        self._caller, self._cached, self._watcher = caller, cached, watcher
        self._since, self._lines_heard = since, 0

    async def next(self) -> shapes.Update:
        """The first comes at once, and each other when something has changed. Raises NoSuchGame once it is deleted."""
        return await _update(self._caller, *await self._news())

    async def next_encoded(self) -> bytes:
        """The same, as JSON."""
        match, since, lines_heard = await self._news()
        return as_update(await self._caller.show_encoded(match, None, since), state.chat(match, lines_heard))

    async def _news(self) -> tuple[Match, int | None, int]:
        """The match once it has changed, with the version and the line of chat that the watcher had reached."""
        await self._watcher.news.wait()
        self._watcher.news.clear()
        if (match := self._cached.match) is None:
            raise NoSuchGame
        if match.room.empty_since is not None:  # another process did not know of this watcher
            match = await self._caller.attend(match)
        news = match, self._since, self._lines_heard
        self._since, self._lines_heard = match.version if match.record else -1, match.room.lines
        return news


@asynccontextmanager
async def watch(caller: Caller, game: str, since: int | None) -> AsyncIterator[Updates]:
    """Follows the game from version `since`. Meanwhile the caller's seats count as present."""
    with caller.host.matches.using(game) as cached:
        match = await caller.attend(await caller.host.matches.read(game), watching=True)
        _require_room(caller, cached, match)
        caller.spend_on_moves(match, match.version if since is None else since)
        with _watching(caller, cached) as watcher:
            yield Updates(caller, cached, watcher, since)


def _require_room(caller: Caller, cached: CachedMatch, match: Match) -> None:
    """Refuses one watcher too many. Spectators cannot crowd out a player."""
    limits = caller.host.limits
    if match.room.knows(caller.visitor):
        if sum(watcher.visitor == caller.visitor for watcher in cached.watchers) >= limits.sockets_per_token:
            raise TooMany("This seat is open in too many tabs. Close one of them.")
    elif sum(not match.room.knows(watcher.visitor) for watcher in cached.watchers) >= limits.spectators:
        raise TooMany("This table has no room for more spectators.")


@contextmanager
def _watching(caller: Caller, cached: CachedMatch) -> Iterator[Watcher]:
    watcher, visitor = Watcher(caller.visitor), caller.visitor
    cached.watchers.add(watcher)
    watcher.news.set()
    if visitor:
        cached.attendance.open_socket(visitor)
        caller.host.tell_of_presence(cached)
    try:
        yield watcher
    finally:
        cached.watchers.remove(watcher)
        if visitor:
            cached.attendance.close_socket(visitor, caller.now())
            if not (cached.match and cached.match.room.knows(visitor)):
                cached.attendance.forget(visitor)
            caller.host.tell_of_presence(cached)


async def poll(caller: Caller, game: str, since: int | None, lines_heard: int) -> shapes.Update:
    """One update, for a page that has no socket. Its seats count as watching for as long as it keeps asking."""
    with caller.host.matches.using(game) as cached:
        match = await caller.attend(await caller.host.matches.read(game), polling=True)
        caller.spend_on_moves(match, match.version if since is None else since)
        caller.host.tell_of_presence(cached)
        return await _update(caller, match, since, lines_heard)


async def _update(caller: Caller, match: Match, since: int | None, lines_heard: int) -> shapes.Update:
    return {"type": "state", **await caller.show(match, None, since), "chat": state.chat(match, lines_heard)}
