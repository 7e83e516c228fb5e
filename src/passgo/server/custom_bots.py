"""The bots that `passgo serve --bot` names. Each runs in a process of its own, which is sent no secret."""

import asyncio
import contextlib
import faulthandler
import logging
from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache, partial

from passgo.analysis.simulation.bots import BotFailed, BotSpec, UsersBot
from passgo.analysis.simulation.custom import by_level, read_custom
from passgo.api.game import Game, record_of
from passgo.api.view import View
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.hosting.limits import Limits
from passgo.hosting.refusals import Unavailable
from passgo.records.record import BotSeat
from passgo.workers.pool import CannotStart, JobFailed, Pool, WorkerDied

log = logging.getLogger("passgo")

_BOTS_KEPT = 64


class BotProcesses:
    """Hosting's `CustomBots`. Making this loads each bot, so that a broken one stops the server from starting."""

    def __init__(self, named: Iterable[str], limits: Limits) -> None:
        self._specs, self._limits = by_level(map(read_custom, named)), limits
        self._pools = {level: Pool(1) for level in self._specs}
        self._closed = False
        try:
            self._interjects = {level: self._try_out(level) for level in self._specs}
        except BaseException:
            self.close()
            raise

    @property
    def levels(self) -> Collection[str]:
        return self._specs.keys()

    async def ask(self, seated: BotSeat, view: View) -> Action | None:
        spec = self._specs[seated.level]
        assert view.seat is not None
        if view.seat != view.actor and not self._interjects[seated.level]:
            return None
        # A sample agrees with all that the seat has seen, and owes nothing to the rest.
        job = partial(_move, spec, seated.seed, view.seat, view.sample(0), self._limits)
        try:
            return await asyncio.wrap_future(self._pools[seated.level].submit(job))
        except (PassgoError, JobFailed) as error:
            if self._closed or isinstance(error, CannotStart):
                raise Unavailable("The bot cannot be asked just now.") from None
            cause = (
                f"it crashed, or took over {self._limits.bot_seconds:g} s." if isinstance(error, WorkerDied) else error
            )
            log.error("The bot %s failed: %s", spec.label, cause)
            raise PassgoError("The bot failed.") from None

    def close(self) -> None:
        self._closed = True
        for pool in self._pools.values():
            pool.close()

    def _try_out(self, level: str) -> bool:
        spec, seconds = self._specs[level], self._limits.bot_loading_seconds
        try:
            return self._pools[level].run(partial(_interjects, spec, seconds))
        except WorkerDied:
            raise PassgoError(f"The bot {spec.label} crashed, or took over {seconds:g} s to load.") from None


# The rest runs in the bot's process.


def _interjects(spec: BotSpec, seconds: float) -> bool:
    try:
        with _within(seconds):
            return _made(spec, 0, 0).interjects
    except BotFailed as failure:
        raise PassgoError(f"The bot {spec.label} cannot play: {failure}") from None


def _move(spec: BotSpec, seed: int, seat: int, sample: Game, limits: Limits) -> Action | None:
    try:
        with _within(limits.bot_loading_seconds):
            bot = _made(spec, seed, seat)
        with _within(limits.bot_seconds):
            return bot.act(record_of(sample).table)
    except BotFailed as failure:
        raise PassgoError(str(failure)) from None


@lru_cache(maxsize=_BOTS_KEPT)
def _made(spec: BotSpec, seed: int, seat: int) -> UsersBot:
    """The bot for one seat of one game, which its seed tells from all others."""
    return UsersBot(spec.maker(), seed, seat)


@contextlib.contextmanager
def _within(seconds: float) -> Iterator[None]:
    """Ends this process if the time runs out, even inside compiled code, and prints where it was."""
    faulthandler.dump_traceback_later(min(seconds, 10**6), exit=True)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
