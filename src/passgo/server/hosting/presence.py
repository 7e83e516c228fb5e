"""Which seats have a device connected, here or at another server. It is never stored."""

import secrets
import time
from collections.abc import Iterable, Iterator

from passgo.server.hosting.games import Copy
from passgo.server.storage.bulletin import News

_GAMES_IN_A_NOTICE = 200  # PostgreSQL takes 8,000 bytes


class Presence:
    def __init__(self, lifetime: float) -> None:
        self._server = secrets.token_hex(8)
        self._lifetime = lifetime
        # By game and then by server: the seats, and until when to believe it.
        self._elsewhere: dict[str, dict[str, tuple[list[int], float]]] = {}

    def seats(self, game: str, copy: Copy | None) -> set[int]:
        elsewhere = self._elsewhere.get(game, {}).values()
        return {*(_here(copy) if copy else ()), *(seat for seats, _ in elsewhere for seat in seats)}

    def news(self, copies: Iterable[Copy]) -> Iterator[News]:
        present = [(copy.id, _here(copy)) for copy in copies]
        for start in range(0, len(present), _GAMES_IN_A_NOTICE):
            yield {"server": self._server, "present": dict(present[start : start + _GAMES_IN_A_NOTICE])}

    def hear(self, news: News) -> Iterator[str]:
        """Gives the games whose presence has changed."""
        server, until = news["server"], time.monotonic() + self._lifetime
        for game, seats in news["present"].items() if server != self._server else ():
            known = self._elsewhere.setdefault(game, {})
            before, _ = known.get(server, ([], 0))
            known[server] = (seats, until)
            if seats != before:
                yield game

    def expire(self) -> Iterator[str]:
        """Gives the games of servers that have fallen silent."""
        now = time.monotonic()
        for game, known in list(self._elsewhere.items()):
            for server in [server for server, (_, until) in known.items() if until < now]:
                if known.pop(server)[0]:
                    yield game
            if not known:
                del self._elsewhere[game]


def _here(copy: Copy) -> list[int]:
    visitors = {watcher.visitor for watcher in copy.watchers} - {None}
    return [
        number for number, seat in enumerate(copy.match.room.seats if copy.match else ()) if seat.holder in visitors
    ]
