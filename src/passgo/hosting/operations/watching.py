"""Following a game as it changes."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager

from passgo.hosting.caller import Caller
from passgo.hosting.match import Match
from passgo.hosting.matches import CachedMatch, Watcher
from passgo.hosting.refusals import NoSuchGame, TooMany
from passgo.hosting.showing import shapes, state


class Updates:
    """The states that one watcher is sent. Each has all that they have missed, so a slow one builds no queue."""

    def __init__(self, caller: Caller, cached: CachedMatch, watcher: Watcher, since: int | None) -> None:
        self._caller, self._cached, self._watcher = caller, cached, watcher
        self._since, self._lines_heard = since, 0

    async def next(self) -> shapes.Update:
        """The first comes at once, and each other when something has changed. Raises NoSuchGame once it is deleted."""
        await self._watcher.news.wait()
        self._watcher.news.clear()
        if (match := self._cached.match) is None:
            raise NoSuchGame
        shown = await self._caller.show(match, None, self._since)
        update: shapes.Update = {"type": "state", **shown, "chat": state.chat(match, self._lines_heard)}
        self._since, self._lines_heard = match.version if match.record else -1, match.room.lines
        return update


@asynccontextmanager
async def watch(caller: Caller, game: str, since: int | None) -> AsyncIterator[Updates]:
    """Follows the game from version `since`. Meanwhile the caller's seats count as present."""
    with caller.host.matches.using(game) as cached:
        match = await caller.read(game)
        _require_room(caller, cached, match)
        caller.spend_on_moves(match, match.version if since is None else since)
        with _watching(caller, cached, seated=match.room.knows(caller.visitor)) as watcher:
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
def _watching(caller: Caller, cached: CachedMatch, *, seated: bool) -> Iterator[Watcher]:
    def tell_everyone() -> None:
        if seated:
            cached.wake_watchers()
            if caller.host.peers:
                caller.host.peers.presence_changed(cached)

    watcher = Watcher(caller.visitor)
    cached.watchers.add(watcher)
    watcher.news.set()
    tell_everyone()
    try:
        yield watcher
    finally:
        cached.watchers.remove(watcher)
        tell_everyone()
