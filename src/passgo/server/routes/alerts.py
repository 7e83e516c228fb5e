"""Asking to be told, by Web Push, when it is your move."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from passgo.hosting.caller import Caller
from passgo.hosting.match import Match
from passgo.hosting.refusals import Forbidden
from passgo.server.addresses import Addresses
from passgo.server.routes.common import GameId, answer, caller_of, service_of

router = APIRouter(tags=["Friends"])

# Against the rate limit, where an action costs 1.
_COST_OF_SUBSCRIBING = 10

Key = Annotated[str, Field(max_length=200)]


class SubscriptionKeys(BaseModel):
    p256dh: Key
    auth: Key


class Subscription(BaseModel):
    """A browser's `PushSubscription`, as its `toJSON` gives it."""

    endpoint: str = Field(max_length=2000)
    keys: SubscriptionKeys


class PushKey(TypedDict):
    key: str | None


class Alerting(TypedDict):
    on: bool


@router.get("/api/push", response_model=PushKey)
async def get_push_key(request: Request) -> Response:
    """The `applicationServerKey` to subscribe with, or null if this server cannot send alerts."""
    return answer(PushKey(key=await service_of(request).alerts.public_key()))


@router.get("/api/games/{id}/alerts", response_model=Alerting)
async def get_alerts(request: Request, game: GameId) -> Response:
    """Whether this token has asked for alerts in this game."""
    _, visitor = await _as_player(caller_of(request), game)
    return answer(Alerting(on=await service_of(request).alerts.is_subscribed(game, visitor)))


@router.post("/api/games/{id}/alerts", response_model=Alerting)
async def subscribe(request: Request, game: GameId, body: Subscription) -> Response:
    """Among friends: alerts this device once a turn, if it is its move and it is not watching."""
    match, visitor = await _as_player(caller_of(request), game, _COST_OF_SUBSCRIBING)
    addresses: Addresses = request.app.state.addresses
    contact = addresses.public or f"https://{request.url.netloc}"
    await service_of(request).alerts.subscribe(match, visitor, body.model_dump(), contact)
    return answer(Alerting(on=True))


@router.delete("/api/games/{id}/alerts", response_model=Alerting)
async def unsubscribe(request: Request, game: GameId) -> Response:
    """Stops this token's alerts in this game."""
    _, visitor = await _as_player(caller_of(request), game)
    await service_of(request).alerts.unsubscribe(game, visitor)
    return answer(Alerting(on=False))


async def _as_player(caller: Caller, game: str, cost: float = 1) -> tuple[Match, str]:
    match = await caller.read(game)
    caller.spend(game, cost)
    if not (caller.visitor and match.room.held_by(caller.visitor)):
        raise Forbidden("Only a player at this table can have alerts.")
    return match, caller.visitor
