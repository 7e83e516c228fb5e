"""What the engine's worker runs: one host, with the page as its only caller."""

import asyncio
import contextlib
import logging

from pydantic_core import to_json

from passgo.core.errors import PassgoError
from passgo.hosting.clock import Clock, SystemClock
from passgo.hosting.host import Host
from passgo.hosting.operations.watching import watch
from passgo.hosting.refusals import NoSuchGame, status_of
from passgo.site import routes
from passgo.site.owner import LIMITS, TOKEN, Owner
from passgo.site.page import Bridge, Page
from passgo.site.shelf import BuiltInEditions
from passgo.site.store import BrowserStore
from passgo.site.thinker import WorkerThinker

log = logging.getLogger("passgo")

_FAULT = "Something went wrong in passgo. Every move so far is saved."


class Engine:
    """`web/js/site/engine-worker.js` calls its methods for the page."""

    def __init__(self, bridge: Bridge, clock: Clock | None = None) -> None:
        self._page = Page(bridge)
        self._thinker = WorkerThinker(self._page)
        self.host = Host(BrowserStore(self._page), clock or SystemClock(), self._thinker, BuiltInEditions(), LIMITS)
        self._owner = Owner(self.host, TOKEN)
        self._listeners: dict[int, asyncio.Task[None]] = {}

    async def ask(self, method: str, address: str, content: bytes | memoryview) -> str:
        """Answers a request with its status as in HTTP, a space, and JSON."""
        try:
            answer = await routes.answer(self._owner, method, address, bytes(content))
        except Exception as error:
            status, detail = _explained(error)
            return f"{status} {to_json({'detail': detail}).decode()}"
        return f"200 {(answer if isinstance(answer, bytes) else to_json(answer)).decode()}"

    def listen(self, listener: int, game: str, since: int) -> None:
        """Tells the page of each change to the game after that version, until it hangs up."""
        self._listeners[listener] = asyncio.ensure_future(self._follow(listener, game, since))

    def hang_up(self, listener: int) -> None:
        self._listeners.pop(listener).cancel()
        self.host.tidy()

    def changed(self, game: str) -> None:
        """Hears that another tab may have changed the game, or that the page has deleted it."""
        cached = self.host.matches.cached.get(game)
        if cached and cached.users:  # a listener counts from before its first read, which this news may overtake
            self.host.tasks.start(self._catch_up(game))

    def progress(self, job: int, done: int) -> None:
        self._thinker.report(job, done)

    async def _follow(self, listener: int, game: str, since: int) -> None:
        try:
            async with watch(self._owner, game, since) as updates:
                while True:
                    await self._page.call("tell", listener, await updates.next())
        except Exception as error:
            status, detail = _explained(error)
            await self._page.call("tell", listener, {"status": status, "detail": detail})

    async def _catch_up(self, game: str) -> None:
        try:
            with contextlib.suppress(NoSuchGame):  # its watchers have been told
                await self.host.matches.read(game)
        except PassgoError as error:
            await self._page.call("warn", str(error))


def _explained(error: Exception) -> tuple[int, str]:
    """The status and the words for the player."""
    if isinstance(error, PassgoError):
        return status_of(error), str(error)
    log.error("A request failed.", exc_info=error)
    return 500, _FAULT
