"""All that one process keeps in order to host games."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from typing import Protocol

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.text import listed, quote
from passgo.editions.ids import name_among
from passgo.hosting import stopping
from passgo.hosting.attendance import Attendance, Presence
from passgo.hosting.clock import Clock
from passgo.hosting.coach import Coach
from passgo.hosting.custom_bots import CustomBots, CustomSeats
from passgo.hosting.limits import Limits, Rate
from passgo.hosting.match import Match
from passgo.hosting.matches import CachedMatch, Matches
from passgo.hosting.refusals import Refusal
from passgo.hosting.scheduler import HEAD_START, Scheduler
from passgo.hosting.store import Store
from passgo.hosting.tasks import Tasks
from passgo.hosting.thinker import Thinker


class Peers(Protocol):
    """The other processes that host the same games, as far as they need to know who is present."""

    def seats_watching(self, game: str) -> Collection[int]:
        """The seats whose device is watching at one of them."""

    def presence_changed(self, cached: CachedMatch) -> None:
        """A player has begun or ceased to watch here."""


class Host:
    """The parts of hosting, joined up. `editions` are those on its shelf, by name."""

    def __init__(
        self,
        store: Store,
        clock: Clock,
        thinker: Thinker,
        editions: Mapping[str, Edition],
        limits: Limits,
        peers: Peers | None = None,
        custom_bots: CustomBots | None = None,
    ) -> None:
        self.store, self.clock, self.thinker = store, clock, thinker
        self.editions, self.limits, self.peers = editions, limits, peers
        self.custom_levels = list(custom_bots.levels) if custom_bots else []
        self.change_rate = Rate(clock, limits.change_burst, limits.changes_per_second, "requests")
        self.game_rate = Rate(clock, limits.game_burst, limits.games_per_second, "new games")
        self.chat_rate = Rate(clock, limits.chat_burst, limits.chats_per_second, "messages")
        self.thought_rate = Rate(clock, limits.thought_burst, limits.thoughts_per_second, "hints, reviews and trials")
        self.tasks = Tasks()
        self.coach = Coach(thinker, limits)
        self.matches = Matches(store, clock, thinker, limits, self._reschedule)
        custom_seats = CustomSeats(custom_bots, self.matches, thinker)
        head_start = HEAD_START if store.shared else 0
        self._scheduler = Scheduler(
            self.matches, clock, thinker, self.coach, custom_seats, self.tasks, limits, head_start, self._anyone_present
        )

    def edition_named(self, name: str) -> Edition:
        """One of those on its shelf."""
        edition = self.editions.get(name_among(name, self.editions) or "")
        if edition is None:
            raise PassgoError(f"There is no edition {quote(name)}. Choose {listed(self.editions, 'or')}.")
        return edition

    def presence(self, match: Match) -> Presence:
        """Who is at the match now, here or at a peer."""
        now, cached = self.clock.now(), self.matches.cached.get(match.id)
        attendance = cached.attendance if cached else Attendance(now)
        elsewhere = self.peers.seats_watching(match.id) if self.peers else ()
        return attendance.presence(match.room, elsewhere, now, self.limits)

    def tell_of_presence(self, cached: CachedMatch) -> None:
        """Tells watchers and peers, if who is watching or who acts as host has changed."""
        if cached.match is None:
            return
        presence = self.presence(cached.match)
        shown = (cached.attendance.seats_watching(cached.match.room, self.clock.now()), presence.acting_host)
        if shown != cached.presence_shown:
            cached.presence_shown = shown
            cached.wake_watchers()
            if self.peers:
                self.peers.presence_changed(cached)

    def tidy(self) -> None:
        """Frees memory, and notices who has come or gone. Call it every few seconds."""
        self.matches.forget_idle()
        self.coach.forget_old_reviews()
        for rate in (self.change_rate, self.game_rate, self.chat_rate, self.thought_rate):
            rate.forget_full_buckets()
        for cached in self.matches.cached.values():
            if cached.presence_shown:
                self.tell_of_presence(cached)
            match = cached.match
            if match and (match.room.is_stopped or match.room.pause_asked) and not cached.lock.locked():
                self._follow_presence(match)

    def _follow_presence(self, match: Match) -> None:
        def edit(draft: Match) -> None:
            stopping.bring_into_step(draft, self.presence(draft).present, self.clock.now())

        async def change() -> None:
            with suppress(Refusal):  # it is tried again next time
                await self.matches.change(match.id, edit)

        if stopping.is_out_of_step(match, self.presence(match).present):
            self.tasks.start(change())

    async def close(self) -> None:
        """Stops every timer and all work in the background."""
        self._scheduler.close()
        await self.tasks.close()
        self._scheduler.close()  # a task may have set another alarm as it ended

    def _anyone_present(self, match: Match) -> bool:
        return bool(self.presence(match).present)

    def _reschedule(self, cached: CachedMatch) -> None:
        self._scheduler.reschedule(cached)
