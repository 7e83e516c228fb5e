"""What every route needs: who is asking, and how to answer."""

from collections.abc import Callable, Hashable
from typing import Annotated, Any, TypeVar

from fastapi import Path, Query, Request, Response
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from passgo.server.hosting.venue import Venue
from passgo.server.routes.bodies import MAX_VERSION
from passgo.server.showing import shapes, state
from passgo.server.tables.match import Match
from passgo.server.tables.room import digest

T = TypeVar("T")

GameId = Annotated[str, Path(alias="id")]
Since = Annotated[
    int | None, Query(ge=-1, le=MAX_VERSION, description="Gives the moves after this version; -1 gives them all.")
]


def answer(content: object, status: int = 200) -> Response:
    """Answers are built to their shapes, so FastAPI need not check and copy them."""
    return Response(to_json(content), status, media_type="application/json")


def venue_of(connection: HTTPConnection) -> Venue:
    venue: Venue = connection.app.state.venue
    return venue


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def rate_key(match: Match | None, visitor: str | None, address: str) -> Hashable:
    """Each player has their own allowance, which no classmate and no stranger can use up."""
    return (match.id, visitor) if match and match.room.knows(visitor) else address


def cost_of_moves(match: Match, since: int) -> float:
    """Against the rate limit, where an action costs 1."""
    return 1 + max(0, match.version - since) / 20


async def state_of(
    venue: Venue, match: Match, visitor: str | None, seat: int | None = None, since: int | None = None
) -> shapes.State:
    moves = [] if since is None else state.told(match, since, await venue.games.moves(match, since))
    return state.state(match, visitor, seat, moves, venue.present(match.id), venue.limits)


class Visit:
    """One request about one game. `visitor` is the digest of its token."""

    def __init__(self, request: Request, game: str) -> None:
        scheme, _, token = request.headers.get("authorization", "").strip().partition(" ")
        self.token = token.strip() if scheme.lower() == "bearer" else ""
        self.visitor = digest(self.token) if self.token else None
        self.venue, self.address, self.game = venue_of(request), address_of(request), game

    async def read(self) -> Match:
        return await self.venue.games.read(self.game)

    async def change(self, edit: Callable[[Match], T]) -> tuple[Match, T]:
        self.spend()
        return await self.venue.games.change(self.game, edit)

    async def change_and_show(
        self, edit: Callable[[Match], Any], seat: int | None = None, since: int | None = None
    ) -> Response:
        match, _ = await self.change(edit)
        return await self.show(match, seat, since)

    async def show(self, match: Match, seat: int | None = None, since: int | None = None) -> Response:
        return answer(await state_of(self.venue, match, self.visitor, seat, since))

    def spend(self, cost: float = 1) -> None:
        self.venue.changes.spend(self.rate_key(), cost)

    def rate_key(self) -> Hashable:
        copy = self.venue.games.copies.get(self.game)
        return rate_key(copy.match if copy else None, self.visitor, self.address)
