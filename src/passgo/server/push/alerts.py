"""Telling a player who is not watching that it is their move: once a turn, whichever server notices."""

import asyncio
import importlib.util
import json
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from types import ModuleType
from typing import Any, TypeVar

from passgo.core.errors import PassgoError
from passgo.hosting.host import Host
from passgo.hosting.log_once import LogOnce
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict, Unavailable
from passgo.hosting.tasks import Tasks
from passgo.server.push.services import PushServices
from passgo.server.storage import subscriptions
from passgo.server.storage.database import Database

T = TypeVar("T")

_SENT_AT_ONCE = 8
_SUBSCRIPTION_IS_GONE = (404, 410)


class Alerts:
    def __init__(self, host: Host, database: Database) -> None:
        self.available = importlib.util.find_spec("pywebpush") is not None
        self._host, self._database = host, database
        self._services, self._tasks, self._log_once = PushServices(), Tasks(), LogOnce()
        self._threads = ThreadPoolExecutor(_SENT_AT_ONCE, "passgo-push")
        self._private_key: str | None = None
        # By game, the seats whose move has come while they seemed to be watching: a locked phone does, for a while.
        self._untold: dict[str, set[int]] = {}
        if self.available:
            host.matches.on_commit.append(self._notice)

    @property
    def is_idle(self) -> bool:
        """Whether no alert is on its way."""
        return not self._tasks

    async def public_key(self) -> str | None:
        if not self.available:
            return None
        key = await self._key()
        return await self._on_thread(lambda: str(_extra().public_key(key)))

    async def subscribe(self, match: Match, visitor: str, subscription: dict[str, Any], contact: str) -> None:
        """`contact` is the server's address, which a push service wants in case it has a complaint."""
        if not self.available:
            raise Conflict("This server cannot send alerts: it was installed without the push extra.")
        if not match.room.with_friends:
            raise Conflict("Alerts are for games with friends.")
        self._services.origin_of(subscription["endpoint"])
        await self._on_thread(lambda: _extra().check_keys(subscription))
        content = json.dumps(subscription | {"contact": contact})
        await self._database.run(subscriptions.subscribe, match.id, visitor, content)

    async def unsubscribe(self, game: str, visitor: str) -> None:
        await self._database.run(subscriptions.unsubscribe, game, visitor)

    async def is_subscribed(self, game: str, visitor: str) -> bool:
        return self.available and await self._database.run(subscriptions.is_subscribed, game, visitor)

    def sweep(self) -> None:
        """Alerts those who have stopped watching since their move came."""
        for game in list(self._untold):
            cached = self._host.matches.cached.get(game)
            if cached and cached.match:
                self._alert_the_absent(cached.match)
            else:
                del self._untold[game]

    async def close(self) -> None:
        await self._tasks.close()
        self._threads.shutdown(wait=False, cancel_futures=True)

    def _notice(self, before: Match | None, after: Match) -> None:
        if not (after.room.with_friends and after.record):
            return
        same_turn = before and before.record and before.record.table.turns == after.record.table.turns
        knew = (before.room.waiting_for or ()) if before and same_turn else ()
        if newly_awaited := set(after.room.waiting_for or ()).difference(knew):
            self._untold.setdefault(after.id, set()).update(newly_awaited)
            self._alert_the_absent(after)

    def _alert_the_absent(self, match: Match) -> None:
        awaited = self._untold.pop(match.id).intersection(match.room.waiting_for or ())
        watching = awaited.intersection(self._host.presence(match).watching)
        if watching:
            self._untold[match.id] = watching
        for seat in awaited - watching:
            self._tasks.start(self._alert(match.id, seat))

    async def _alert(self, game: str, seat: int) -> None:
        with suppress(PassgoError):  # the game has gone, or the service is no longer allowed
            try:
                match = await self._host.matches.read(game)  # they may have moved at another server
                visitor = match.room.seats[seat].holder
                if visitor and seat in (match.room.waiting_for or ()):
                    turn = match.played.table.turns
                    if content := await self._database.run(subscriptions.claim_alert, game, visitor, turn):
                        await self._send(match, visitor, content)
            except Unavailable:
                self._untold.setdefault(game, set()).add(seat)

    async def _send(self, match: Match, visitor: str, content: str) -> None:
        subscription, key = json.loads(content), await self._key()
        service, contact = self._services.origin_of(subscription["endpoint"]), subscription.pop("contact")
        try:
            status = await self._on_thread(lambda: _extra().send(subscription, _message(match), key, service, contact))
        except OSError as error:  # its own words would give away the subscription's address
            self._log_once(f"Turn alerts are not reaching {service}: {type(error).__name__}.")
            return
        if status in _SUBSCRIPTION_IS_GONE:
            await self._database.run(subscriptions.unsubscribe, match.id, visitor, content)
        elif not 200 <= status < 300:
            self._log_once(f"Turn alerts are not reaching {service}: it answers {status}.")

    async def _key(self) -> str:
        if self._private_key is None:
            new_key = await self._on_thread(lambda: _extra().new_private_key())
            self._private_key = await self._database.run(subscriptions.keep_push_key, new_key)
        return self._private_key

    async def _on_thread(self, work: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, work)


def _extra() -> ModuleType:
    """The module `sending`. It is slow to import, so that is left to a thread, and to a server that needs it."""
    return importlib.import_module("passgo.server.push.sending")


def _message(match: Match) -> bytes:
    """It may show on a locked screen, so it has nothing that a spectator could not see."""
    body = f"It is your move in {match.edition.title}."
    return json.dumps({"title": "Your move", "body": body, "url": f"/g/{match.id}", "tag": match.id}).encode()
