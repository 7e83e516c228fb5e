"""The room: invitations, seats and chat."""

import time
from typing import Annotated

import segno
from fastapi import APIRouter, Path, Request, Response

from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_PLAYERS
from passgo.core.text import tidy
from passgo.inputs.arguments import whole_number
from passgo.server.addresses import Addresses, is_local
from passgo.server.routes import bodies
from passgo.server.routes.visit import GameId, Visit, answer
from passgo.server.showing import shapes
from passgo.server.tables import absence, acting, seating
from passgo.server.tables.match import Match
from passgo.server.tables.room import digest, new_token

router = APIRouter(tags=["Friends"])

_COST_OF_A_CODE = 10

SeatInPath = Annotated[int, Path(ge=0, lt=MAX_PLAYERS)]


@router.get("/api/games/{id}/invitation", response_model=shapes.Invitation)
async def get_invitation(request: Request, game: GameId) -> Response:
    """The link that lets someone join or watch, and its QR code."""
    visit = Visit(request, game)
    visit.spend(_COST_OF_A_CODE)
    url = _link(request, await visit.read())
    return answer(shapes.Invitation(url=url, qr=_qr(url), local_only=is_local(url)))


@router.post("/api/games/{id}/join", response_model=shapes.Seated)
async def join(request: Request, game: GameId, body: bodies.Join) -> Response:
    """Takes the first open seat; 409 if there is none. A name that is taken gets a number."""
    token = new_token()
    _, seat = await Visit(request, game).change(
        lambda match: seating.join(match, digest(token), body.name, body.piece, body.entropy)
    )
    return answer(shapes.Seated(seat=seat, token=token))


@router.post("/api/games/{id}/ready", response_model=shapes.State)
async def say_ready(request: Request, game: GameId, body: bodies.Ready) -> Response:
    """Before play: adds this device's randomness, once, and takes the seats that a rematch has kept for it."""
    visit = Visit(request, game)

    def edit(match: Match) -> None:
        match.room.require_player(visit.visitor)
        seating.arrive(match, digest(visit.token), body.entropy)

    return await visit.change_and_show(edit)


@router.post("/api/games/{id}/seats/{seat}", response_model=shapes.State)
async def change_seat(request: Request, game: GameId, seat: SeatInPath, body: bodies.Occupant) -> Response:
    """Before play, the host gives a seat to a bot, or with null opens it.

    In play, a player hands their own seat to a bot, or with null takes it back.
    The others may hand over the awaited seat once `awaited.replace_in` is 0.
    """
    visit = Visit(request, game)

    def edit(match: Match) -> None:
        room, now = match.room, time.time()
        whole_number(seat, "The seat", 0, len(room.seats) - 1)
        if match.record is None:
            room.require_host(visit.visitor)
            seating.reseat(match, seat, body.bot, body.piece)
        elif body.bot is None:
            room.require_seat(visit.visitor, seat)
            acting.take_back(match, seat)
        else:
            allowed = absence.replaceable_at(match, seat in visit.venue.present(game), visit.venue.limits)
            absence.hand_to_bot(match, visit.visitor, seat, body.bot, None if allowed is None else allowed - now)

    return await visit.change_and_show(edit)


@router.post("/api/games/{id}/seats/{seat}/link", response_model=shapes.Link)
async def make_link(request: Request, game: GameId, seat: SeatInPath) -> Response:
    """A private link that moves the seat to the device that opens it. It works once, and replaces any earlier one."""
    visit, code = Visit(request, game), new_token()

    def edit(match: Match) -> None:
        match.room.require_seat(visit.visitor, seat)
        match.room.change_seat(seat, link=digest(code))

    visit.spend(_COST_OF_A_CODE)
    match, _ = await visit.change(edit)
    url = f"{_link(request, match)}#claim={code}"  # a browser never sends a fragment, so no log has it
    return answer(shapes.Link(code=code, url=url, qr=_qr(url)))


@router.post("/api/games/{id}/claim", response_model=shapes.Seated)
async def claim_seat(request: Request, game: GameId, body: bodies.Claim) -> Response:
    """Takes the seat of a private link. Its old token no longer holds it."""
    token = new_token()
    _, seat = await Visit(request, game).change(lambda match: absence.claim(match, digest(body.code), digest(token)))
    return answer(shapes.Seated(seat=seat, token=token))


@router.get("/api/games/{id}/chat", response_model=list[shapes.Line])
async def get_chat(request: Request, game: GameId) -> Response:
    """The latest lines, oldest first. Spectators can read them."""
    return answer([line._asdict() for line in (await Visit(request, game).read()).chat])


@router.post("/api/games/{id}/chat", response_model=shapes.Line)
async def say(request: Request, game: GameId, body: bodies.Chat) -> Response:
    """Says one line to the table."""
    visit, text = Visit(request, game), tidy(body.text)
    if not text:
        raise PassgoError("The message is empty.")
    (await visit.read()).room.require_seat(visit.visitor, body.seat)
    visit.venue.chats.spend(visit.rate_key())
    match, _ = await visit.change(lambda match: match.say(text, body.seat))
    return answer(match.chat[-1]._asdict())


def _link(request: Request, match: Match) -> str:
    addresses: Addresses = request.app.state.addresses
    return f"{addresses.for_friends(request.url.scheme, request.url.netloc)}/g/{match.id}"


def _qr(url: str) -> str:
    return segno.make_qr(url, error="m").svg_data_uri(light="white", omitsize=True)
