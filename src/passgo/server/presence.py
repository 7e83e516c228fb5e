"""Which seats have a device connected at another server. It is told by notification, and never stored."""

import contextlib
import secrets
import time
from collections.abc import Iterable, Iterator

from passgo.hosting.matches import CachedMatch
from passgo.hosting.refusals import Unavailable
from passgo.hosting.tasks import Tasks
from passgo.server.storage import notifications
from passgo.server.storage.database import Database

_GAMES_IN_A_NOTIFICATION = 200  # PostgreSQL takes 8,000 bytes


class Presence:
    """Hosting's `Peers`. What a server says is believed for `lifetime` seconds, so it must keep saying it."""

    def __init__(self, database: Database, tasks: Tasks, lifetime: float) -> None:
        self._database, self._tasks, self._lifetime = database, tasks, lifetime
        self._server = secrets.token_hex(8)
        # By game and then by server: the seats, and until when to believe it.
        self._elsewhere: dict[str, dict[str, tuple[list[int], float]]] = {}

    def seats_watching(self, game: str) -> list[int]:
        return [seat for seats, _ in self._elsewhere.get(game, {}).values() for seat in seats]

    def presence_changed(self, cached: CachedMatch) -> None:
        if self._database.shared:
            self._tasks.start(self.announce([cached]))

    async def announce(self, matches: Iterable[CachedMatch]) -> None:
        """Tells the other servers who is watching these games here."""
        present = [
            (cached.id, cached.attendance.seats_watching(cached.match.room, time.time()))
            for cached in matches
            if cached.match
        ]
        with contextlib.suppress(Unavailable):
            for start in range(0, len(present), _GAMES_IN_A_NOTIFICATION):
                some = dict(present[start : start + _GAMES_IN_A_NOTIFICATION])
                await self._database.run(notifications.send, {"server": self._server, "present": some})

    def hear(self, notification: notifications.Notification) -> Iterator[str]:
        """Takes in what a server has announced, and gives the games whose presence has changed."""
        server, until = notification["server"], time.monotonic() + self._lifetime
        if server == self._server:
            return
        for game, seats in notification["present"].items():
            known = self._elsewhere.setdefault(game, {})
            before, _ = known.get(server, ([], 0))
            known[server] = (seats, until)
            if seats != before:
                yield game

    def expire(self) -> Iterator[str]:
        """Forgets what servers that have fallen silent said, and gives the games whose presence has changed."""
        now = time.monotonic()
        for game, known in list(self._elsewhere.items()):
            for server in [server for server, (_, until) in known.items() if until < now]:
                if known.pop(server)[0]:
                    yield game
            if not known:
                del self._elsewhere[game]
