"""Does what no person asks for: bots' moves, bids within a limit, the clock, and the end of holds and offers."""

import contextlib
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial

from passgo.api.bot_turns import BotMove, searches_out_of_turn
from passgo.hosting import acting, answers, holds, stopping, thinking
from passgo.hosting.clock import Alarm, Clock
from passgo.hosting.coach import Coach
from passgo.hosting.custom_bots import CustomSeats
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.matches import CachedMatch, Matches
from passgo.hosting.refusals import Conflict, Damaged, NoSuchGame, Unavailable
from passgo.hosting.tasks import Tasks
from passgo.hosting.thinker import Thinker
from passgo.hosting.timers import Timer, needs_someone_present, next_timer, was_missed

# These are all in seconds.
# The process that made the last change goes first, so that two seldom think about the same move.
HEAD_START = 1
RETRY_WHEN_UNAVAILABLE = 1
RETRY_AFTER_AN_ERROR = 60


@dataclass
class _Schedule:
    """The scheduler's own notes on one match. None of it is stored."""

    alarm: Alarm | None = None
    busy: bool = False  # a timer is being carried out, or waits to be tried again
    bots_passed_at: int | None = None  # the revision at which no bot wanted to act out of turn


@dataclass(frozen=True)
class Scheduler:
    """Keeps one alarm for each match in memory, set for its `next_timer`."""

    matches: Matches
    clock: Clock
    thinker: Thinker
    coach: Coach
    custom_seats: CustomSeats
    tasks: Tasks
    limits: Limits
    head_start: float
    anyone_present: Callable[[Match], bool]
    _schedules: dict[CachedMatch, _Schedule] = field(default_factory=dict)

    def reschedule(self, cached: CachedMatch) -> None:
        """Sets the match's alarm afresh, after any change."""
        schedule, match = self._schedules.setdefault(cached, _Schedule()), cached.match
        if schedule.busy:
            return
        if schedule.alarm:
            schedule.alarm.cancel()
        if match is None:
            del self._schedules[cached]
        elif timer := next_timer(match, self.limits, ask_bots_out_of_turn=schedule.bots_passed_at != match.revision):
            wait = timer.at - self.clock.now() + (0 if cached.changed_here else self.head_start)
            schedule.alarm = self.clock.call_later(max(0, wait), partial(self._ring, cached, match, timer))

    def close(self) -> None:
        for schedule in self._schedules.values():
            if schedule.alarm:
                schedule.alarm.cancel()

    def _ring(self, cached: CachedMatch, match: Match, timer: Timer) -> None:
        self._schedules[cached].busy = True
        self.tasks.start(self._attend(cached, match, timer))

    async def _attend(self, cached: CachedMatch, match: Match, timer: Timer) -> None:
        schedule = self._schedules[cached]
        try:
            with contextlib.suppress(Conflict, NoSuchGame):
                await self._do(cached, match, timer)
        except Unavailable:
            schedule.alarm = self.clock.call_later(RETRY_WHEN_UNAVAILABLE, partial(self._resume, cached))
        except Exception as error:
            if not isinstance(error, Damaged):  # which has been logged
                self.matches.log_once(f"Game {match.id} could not go on.", error=error)
            schedule.alarm = self.clock.call_later(RETRY_AFTER_AN_ERROR, partial(self._resume, cached))
        else:
            self._resume(cached)

    async def _do(self, cached: CachedMatch, match: Match, timer: Timer) -> None:
        if needs_someone_present(match, timer) and not self.anyone_present(match):
            await self.matches.change(match.id, partial(self._stop, cached, match))
        elif (move := await self._choose(cached, match, timer)) is None and timer.kind == "bots-out-of-turn":
            self._schedules[cached].bots_passed_at = match.revision
        else:
            await self.matches.change(match.id, partial(self._carry_out, match, timer, move))

    def _stop(self, cached: CachedMatch, seen: Match, draft: Match) -> None:
        if draft.revision != seen.revision + 1 or self.anyone_present(draft):
            raise Conflict("The table changed meanwhile.")
        stopping.stop_for_absence(draft, cached.attendance.last_present(draft.room))

    def _resume(self, cached: CachedMatch) -> None:
        self._schedules[cached].busy = False
        self.reschedule(cached)

    async def _choose(self, cached: CachedMatch, match: Match, timer: Timer) -> BotMove | None:
        """The action to play, if the timer calls for one. The match is not locked meanwhile."""
        actor = match.played.table.actor
        if timer.kind == "hold-ends":
            return None
        if timer.kind == "bid-limit":
            return BotMove(actor, answers.bid_within_limit(match))
        if timer.kind == "forced" and (forced := answers.forced_answer(match, actor)):
            return BotMove(actor, forced)
        if timer.kind in ("clock", "offer-lapses"):
            return await self.thinker.briefly(partial(thinking.answer_for_absentee, match.draft()))
        return (
            await self.custom_seats.out_of_turn(match)
            or await self._built_in_move(cached, match, timer)
            or await self.custom_seats.in_turn(match)
        )

    async def _built_in_move(self, cached: CachedMatch, match: Match, timer: Timer) -> BotMove | None:
        actor = match.played.table.actor
        experts_turn = (timer.kind == "bot" or match.real_board) and match.room.seats[actor].bot == "expert"
        if experts_turn or searches_out_of_turn(match.game, match.room.bots):
            with contextlib.suppress(Unavailable):  # then it thinks in this process after all
                return await self.coach.experts_move(match, watched=bool(cached.watchers) or self.anyone_present(match))
        return await self.thinker.briefly(partial(thinking.bots_move, match.draft()))

    def _carry_out(self, seen: Match, timer: Timer, move: BotMove | None, match: Match) -> None:
        """Applies to the latest `match` what was chosen for `seen`, unless that is out of date."""
        now, room = self.clock.now(), match.room
        still_due = next_timer(match, self.limits, ask_bots_out_of_turn=timer.kind == "bots-out-of-turn")
        if match.version != seen.version or still_due != timer:
            raise Conflict("The table changed meanwhile.")
        if move is None:
            holds.stop_time(match, now)
        elif timer.kind == "bid-limit":  # the limit itself may have changed
            acting.play(match, move.seat, answers.bid_within_limit(match), now, self.limits)
        elif timer.kind == "forced":
            acting.play(match, *move, now, self.limits)
        elif timer.kind in ("bot", "bots-out-of-turn"):
            if room.seats[move.seat].bot is None:
                raise Conflict("Its player took the seat back meanwhile.")
            acting.play_for_bot(match, *move, now, self.limits)
        elif was_missed(match, timer, now):
            room.clock_from = now
        else:
            acting.answer_for(match, *move, now, self.limits)
