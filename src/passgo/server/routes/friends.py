"""The room: invitations, seats and chat."""

from typing import Annotated

import segno
from fastapi import APIRouter, Path, Query, Request, Response

from passgo.core.limits import MAX_PLAYERS
from passgo.hosting import bodies
from passgo.hosting.operations import friends, watching
from passgo.hosting.showing import shapes
from passgo.server.addresses import Addresses, is_local
from passgo.server.routes.common import GameId, Since, answer, caller_of

router = APIRouter(tags=["Friends"])

# Against the rate limit, where an action costs 1.
_COST_OF_A_QR_CODE = 10

SeatInPath = Annotated[int, Path(ge=0, lt=MAX_PLAYERS)]


@router.get("/api/games/{id}/invitation", response_model=shapes.Invitation)
async def get_invitation(request: Request, game: GameId) -> Response:
    """The link that lets someone join or watch, and its QR code."""
    caller = caller_of(request)
    caller.spend(game, _COST_OF_A_QR_CODE)
    url = _link(request, (await caller.read(game)).id)
    return answer(shapes.Invitation(url=url, qr=_qr(url), local_only=is_local(url)))


@router.post("/api/games/{id}/join", response_model=shapes.Seated)
async def join(request: Request, game: GameId, body: bodies.Join) -> Response:
    """Takes the first open seat; 409 if there is none. A name that is taken gets a number.

    Send a `token` of your own making, and the request can be repeated: it gives the same seat again.
    """
    return answer(await friends.join(caller_of(request), game, body))


@router.post("/api/games/{id}/ready", response_model=shapes.State)
async def say_ready(request: Request, game: GameId, body: bodies.Ready) -> Response:
    """Before play: adds this device's randomness, once, and takes the seats that a rematch has kept for it."""
    return answer(await friends.say_ready(caller_of(request), game, body))


@router.post("/api/games/{id}/seats/{seat}", response_model=shapes.State)
async def change_seat(request: Request, game: GameId, seat: SeatInPath, body: bodies.Occupant) -> Response:
    """Before play, the host gives a seat to a bot, or with null opens it.

    In play, a player hands their own seat to a bot, or with null takes it back.
    The others may hand over the awaited seat once `awaited.replace_in` is 0.
    """
    return answer(await friends.change_seat(caller_of(request), game, seat, body))


@router.post("/api/games/{id}/seats/{seat}/link", response_model=shapes.Link)
async def make_link(request: Request, game: GameId, seat: SeatInPath) -> Response:
    """A private link that moves the seat to the device that opens it. It works once, and replaces any earlier one."""
    caller = caller_of(request)
    caller.spend(game, _COST_OF_A_QR_CODE)
    return answer(_private_link(request, game, await friends.make_seat_code(caller, game, seat)))


@router.post("/api/games/{id}/seats/{seat}/readmit", response_model=shapes.Link)
async def readmit(request: Request, game: GameId, seat: SeatInPath) -> Response:
    """For another player: a link that lets someone back in whose device is gone. 409 while they are present."""
    caller = caller_of(request)
    caller.spend(game, _COST_OF_A_QR_CODE)
    return answer(_private_link(request, game, await friends.make_readmission_code(caller, game, seat)))


@router.post("/api/games/{id}/seats/{seat}/reclaim", response_model=shapes.State)
async def reclaim_seat(request: Request, game: GameId, seat: SeatInPath) -> Response:
    """Takes back a seat that the others moved from this token."""
    return answer(await friends.reclaim_seat(caller_of(request), game, seat))


@router.post("/api/games/{id}/leave", status_code=204)
async def leave(request: Request, game: GameId) -> Response:
    """Gives up this token's seats for good: before play they open, and in play a bot takes them. Hosting passes on.

    When the last person leaves, the game is deleted.
    """
    await friends.leave(caller_of(request), game)
    return Response(status_code=204)


@router.post("/api/games/{id}/claim", response_model=shapes.Seated)
async def claim_seat(request: Request, game: GameId, body: bodies.Claim) -> Response:
    """Takes the seat of a private link. Its old token no longer holds it. A `token` that is sent keeps its seats."""
    return answer(await friends.claim_seat(caller_of(request), game, body))


@router.get("/api/games/{id}/chat", response_model=list[shapes.Line])
async def get_chat(request: Request, game: GameId) -> Response:
    """The latest lines, oldest first. Spectators can read them."""
    return answer(await friends.get_chat(caller_of(request), game))


@router.post("/api/games/{id}/chat", response_model=shapes.Line)
async def say(request: Request, game: GameId, body: bodies.Chat) -> Response:
    """Says one line to the table."""
    return answer(await friends.say(caller_of(request), game, body))


@router.get("/api/games/{id}/updates", response_model=shapes.Update)
async def poll(request: Request, game: GameId, since: Since = None, heard: Annotated[int, Query(ge=0)] = 0) -> Response:
    """What the socket would send, with the chat after line `heard`. Ask every few seconds to count as connected."""
    return answer(await watching.poll(caller_of(request), game, since, heard))


def _private_link(request: Request, game: str, code: str) -> shapes.Link:
    url = f"{_link(request, game)}#claim={code}"  # a browser never sends a fragment, so no log has it
    return {"code": code, "url": url, "qr": _qr(url)}


def _link(request: Request, game: str) -> str:
    addresses: Addresses = request.app.state.addresses
    return f"{addresses.for_friends(request.url.scheme, request.url.netloc)}/g/{game}"


def _qr(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(light="white", omitsize=True)
