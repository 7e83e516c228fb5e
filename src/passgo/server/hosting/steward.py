"""Does what falls to the server at a table: bots' moves, the clock, and the end of holds and offers."""

import asyncio
import contextlib
import logging
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from passgo.core.actions import Action
from passgo.server.coaching.coach import Coach
from passgo.server.hosting import thinking
from passgo.server.hosting.games import Copy, Games
from passgo.server.hosting.tasks import Tasks
from passgo.server.refusals import Conflict, NoSuchGame, Unavailable
from passgo.server.tables import acting, holds
from passgo.server.tables.duties import Duty, next_duty
from passgo.server.tables.match import Match

log = logging.getLogger("passgo")

THINKERS = 2
# In seconds. The server that made the last change goes first, so two seldom think about the same move.
HEAD_START = 1
RETRY = 1
# A deadline that is this far past fell while no server was running, which was not the player's fault.
OUTAGE = 5


class Steward:
    def __init__(self, games: Games, tasks: Tasks, coach: Coach) -> None:
        self._coach = coach
        self._games, self._tasks, self._limits = games, tasks, games.limits
        self._thinkers = ThreadPoolExecutor(THINKERS, "passgo-bot")
        self._timers: dict[Copy, asyncio.TimerHandle] = {}
        self._busy: set[Copy] = set()

    def review(self, copy: Copy) -> None:
        """Sets the game's one timer, after any change."""
        if timer := self._timers.pop(copy, None):
            timer.cancel()
        if copy in self._busy or copy.match is None or (duty := self._duty(copy.match)) is None:
            return
        wait = duty.at - time.time() + (0 if copy.ours or not self._games.database.shared else HEAD_START)
        self._timers[copy] = asyncio.get_running_loop().call_later(max(0, wait), self._begin, copy, copy.match, duty)

    def close(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        self._thinkers.shutdown(wait=False, cancel_futures=True)

    def _duty(self, match: Match) -> Duty | None:
        return next_duty(match, self._limits, asides="no asides" not in match.shown)

    def _begin(self, copy: Copy, match: Match, duty: Duty) -> None:
        del self._timers[copy]
        self._busy.add(copy)
        self._tasks.start(self._attend(copy, match, duty))

    async def _attend(self, copy: Copy, match: Match, duty: Duty) -> None:
        try:
            with contextlib.suppress(Conflict, NoSuchGame):
                await self._do(match, duty)
        except Unavailable:
            await asyncio.sleep(RETRY)
        except Exception:
            log.exception("A table could not go on.")
            await asyncio.sleep(60 * RETRY)
        self._busy.remove(copy)
        self.review(copy)

    async def _do(self, match: Match, duty: Duty) -> None:
        move = None
        if duty.kind != "release":
            move = await self._think(match, duty)
            if move is None:
                match.shown["no asides"] = True
                return
        await self._games.change(match.id, partial(self._carry_out, match, duty, move))

    async def _think(self, match: Match, duty: Duty) -> tuple[int, Action] | None:
        if duty.kind == "bot" and match.room.seats[match.played.table.actor].bot == "expert":
            with contextlib.suppress(Unavailable):  # then it thinks here after all
                return await self._coach.experts_move(match)
        think = thinking.bots_move if duty.kind in ("bot", "aside") else thinking.answer_for_absentee
        return await asyncio.get_running_loop().run_in_executor(self._thinkers, think, match.draft())

    def _carry_out(self, seen: Match, duty: Duty, move: tuple[int, Action] | None, match: Match) -> None:
        now, room = time.time(), match.room
        if match.version != seen.version or self._duty_like(duty, match) != duty:
            raise Conflict("The table changed meanwhile.")
        if move is None:
            holds.expire(match, now)
            room.since = now
        elif duty.kind in ("bot", "aside"):
            if room.seats[move[0]].bot is None:
                raise Conflict("The seat was taken back meanwhile.")
            acting.play_for_bot(match, *move, now, self._limits)
        elif now > duty.at + OUTAGE:
            room.clock_from = now
        else:
            acting.answer_for(match, *move, now, self._limits)

    def _duty_like(self, duty: Duty, match: Match) -> Duty | None:
        return next_duty(match, self._limits, asides=duty.kind == "aside")
