"""Whoever is asking the host for something, and the steps that most operations share."""

from collections.abc import Callable, Hashable
from typing import TypeVar

from passgo.hosting.host import Host
from passgo.hosting.match import Match
from passgo.hosting.room import digest, new_token
from passgo.hosting.showing import shapes, state

T = TypeVar("T")

_MOVES_READ_FOR_ONE_ACTION = 20


class Caller:
    """One device. `visitor` is the digest of its token, and `address` is what rate limits know a stranger by."""

    def __init__(self, host: Host, token: str | None, address: str = "") -> None:
        self.host, self.token, self.address = host, token or "", address
        self.visitor = digest(token) if token else None

    async def read(self, game: str) -> Match:
        return await self.host.matches.read(game)

    async def change(self, game: str, edit: Callable[[Match], T], *, whole_history: bool = False) -> tuple[Match, T]:
        """Changes the match as `Matches.change` does, within the caller's rate limit."""
        self.spend(game)
        return await self.host.matches.change(game, edit, whole_history=whole_history)

    async def change_and_show(self, game: str, edit: Callable[[Match], object]) -> shapes.State:
        match, _ = await self.change(game, edit)
        return await self.show(match)

    async def show(self, match: Match, seat: int | None = None, since: int | None = None) -> shapes.State:
        """The state, with the view of `seat` (which the caller must hold) and the moves after version `since`."""
        host = self.host
        moves = [] if since is None else state.told(match, since, await host.matches.moves(match, since))
        return state.state(match, self.visitor, seat, moves, host.seats_present(match.id), host.limits, self.now())

    def new_token(self) -> str:
        """The token for a game that this caller is starting."""
        return new_token()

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
