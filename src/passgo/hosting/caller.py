"""Whoever is asking the host for something, and the steps that most operations share."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from pydantic_core import to_json

from passgo.hosting import absence, stopping
from passgo.hosting.attendance import Presence
from passgo.hosting.host import Host
from passgo.hosting.match import Match
from passgo.hosting.refusals import Unavailable
from passgo.hosting.room import digest, new_token
from passgo.hosting.showing import shapes, state
from passgo.hosting.showing.encoded import EncodedStates

T = TypeVar("T")

_MOVES_READ_FOR_ONE_ACTION = 20
# Any more would hold up the other tables, so they are put into words elsewhere.
_MOVES_TOLD_AT_ONCE = 500


class Caller:
    """One device. `visitor` is the digest of its token, and `address` is what rate limits know a stranger by."""

    def __init__(self, host: Host, token: str | None, address: str = "") -> None:
        self.host, self.token, self.address = host, token or "", address
        self.visitor = digest(token) if token else None

    async def read(self, game: str) -> Match:
        """The latest match. A player who asks for it is present."""
        return await self.attend(await self.host.matches.read(game))

    async def attend(self, match: Match, *, watching: bool = False, polling: bool = False) -> Match:
        """Counts the caller as present, and takes any time in which they were away out of the game's waits.

        `watching` says that they are opening a socket, and `polling` that they are asking for updates without one.
        """
        if self.visitor is None or not match.room.knows(self.visitor):
            return match
        without_them = self.host.presence(match)
        self._note_request(match, self.visitor, polling=polling)
        if match.room.held_by(self.visitor):
            with suppress(Unavailable):  # they can still look at the game
                match = await self._end_empty_spell(match, without_them)
                if watching or polling:
                    match = await self._welcome_back(match, self.visitor, without_them)
        return match

    async def _end_empty_spell(self, match: Match, without_them: Presence) -> Match:
        """If nobody was there, the game goes on from where the last player left it."""
        if stopping.has_stood_empty(match, without_them):
            resume = partial(stopping.resume_after_absence, last_present=without_them.last_present, now=self.now())
            match, _ = await self.host.matches.change(match.id, resume)
        return match

    async def _welcome_back(self, match: Match, visitor: str, without_them: Presence) -> Match:
        """If the others have been waiting for this player, the time away does not count as stalling."""
        if absence.is_coming_back(match, visitor, without_them, self.now(), self.host.limits):
            match, _ = await self.host.matches.change(match.id, partial(absence.note_back, now=self.now()))
        return match

    def sit_down(self, match: Match, token: str) -> None:
        """Counts a token as present that has just been given a seat."""
        self._note_request(match, digest(token))

    def _note_request(self, match: Match, visitor: str, *, polling: bool = False) -> None:
        with self.host.matches.using(match.id) as cached:
            cached.attendance.note_request(visitor, self.now() + self.host.limits.present_seconds, polling=polling)

    async def change(self, game: str, edit: Callable[[Match], T], *, whole_history: bool = False) -> tuple[Match, T]:
        """Changes the match as `Matches.change` does, within the caller's rate limit."""
        self.spend(game)
        if self.visitor:
            cached = self.host.matches.cached.get(game)
            await (self.attend(cached.match) if cached and cached.match else self.read(game))
        return await self.host.matches.change(game, edit, whole_history=whole_history)

    async def change_and_show(self, game: str, edit: Callable[[Match], object]) -> shapes.State:
        match, _ = await self.change(game, edit)
        return await self.show(match)

    async def show(self, match: Match, seat: int | None = None, since: int | None = None) -> shapes.State:
        """The state, with the view of `seat` (which the caller must hold) and the moves after version `since`."""
        host, moves = self.host, await self._told(match, since)
        return state.state(match, self.visitor, seat, moves, host.presence(match), host.limits, self.now())

    async def show_encoded(self, match: Match, seat: int | None, since: int | None) -> bytes:
        """What `show` gives, as JSON. It shares the work with everyone else at the table."""
        is_one_behind = match.version > 0 and since == match.version - 1 and not match.over
        moves = None if is_one_behind else to_json(await self._told(match, since))
        host, now = self.host, self.now()
        cached = host.matches.cached.get(match.id)
        encoded = cached.encoded if cached else None
        if not (encoded and encoded.is_fresh(match, now)):
            encoded = EncodedStates(match, host.presence(match), host.limits, now)
            if cached:
                cached.encoded = encoded
        return encoded.state(self.visitor, seat, moves or encoded.latest_move())

    async def _told(self, match: Match, since: int | None) -> list[shapes.Move]:
        """The moves after that version, in words. For a long game it does all the slow work of showing it elsewhere."""
        if match.over and match.version > _MOVES_TOLD_AT_ONCE:
            await self.host.thinker.briefly(partial(state.in_plain_sight, match))  # the ending, which is kept
        if since is None:
            return []
        moves = await self.host.matches.moves(match, since)
        if len(moves) > _MOVES_TOLD_AT_ONCE:
            return await self.host.thinker.briefly(partial(state.told, match, since, moves))
        return state.told(match, since, moves)

    def new_token(self) -> str:
        """The token for a game that this caller is starting."""
        return new_token()

    def require_host(self, match: Match) -> None:
        """Refuses anyone but the host, or the player who takes their place while they are away."""
        match.room.require_host(self.visitor, self.host.presence(match).acting_host)

    def now(self) -> float:
        return self.host.clock.now()

    def spend(self, game: str, cost: float = 1) -> None:
        """Counts against the caller's rate limit, where an action costs 1."""
        self.host.change_rate.spend(self.rate_key(game), cost)

    def spend_on_moves(self, match: Match, since: int) -> None:
        """Counts the reading of the moves after that version."""
        self.spend(match.id, 1 + max(0, match.version - since) / _MOVES_READ_FOR_ONE_ACTION)

    def rate_key(self, game: str) -> Hashable:
        """Each player has their own allowance, which no classmate and no stranger can use up."""
        cached = self.host.matches.cached.get(game)
        seated = cached and cached.match and cached.match.room.knows(self.visitor)
        return (game, self.visitor) if seated else self.address
