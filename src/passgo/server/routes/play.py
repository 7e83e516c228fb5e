"""Seeing a game and playing it."""

import time
from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from passgo.server.refusals import Conflict
from passgo.server.routes import bodies
from passgo.server.routes.visit import GameId, Since, Visit, answer, cost_of_moves
from passgo.server.showing import play, shapes
from passgo.server.tables import acting, holds
from passgo.server.tables.match import Match

router = APIRouter(tags=["Play"])


@router.post("/api/games/{id}/actions", response_model=shapes.State)
async def act(request: Request, game: GameId, body: bodies.Act, since: Since = None) -> Response:
    """Answers once the action is on disk: 409 if `version` is not the current one, and 422 if it is illegal."""
    visit = Visit(request, game)

    def edit(match: Match) -> None:
        acting.act(match, visit.visitor, body.seat, body.action, body.version, time.time(), visit.venue.limits)

    if since is not None and since < body.version:
        visit.spend(cost_of_moves(await visit.read(), since))
    return await visit.change_and_show(edit, body.seat, since)


@router.get("/api/games/{id}", response_model=shapes.State)
async def get_game(
    request: Request, game: GameId, seat: Annotated[int | None, Query()] = None, since: Since = None
) -> Response:
    """The game as `seat` sees it, which the token must hold. Without `seat`, as a spectator does."""
    visit = Visit(request, game)
    match = await visit.read()
    if seat is not None:
        match.room.require_seat(visit.visitor, seat)
    if since is not None:
        visit.spend(cost_of_moves(match, since))
    return await visit.show(match, seat, since)


@router.post("/api/games/{id}/check", response_model=shapes.Check)
async def check_action(request: Request, game: GameId, body: bodies.Trial) -> Response:
    """Whether an action is legal now, or why not. It changes nothing."""
    visit = Visit(request, game)
    match = await visit.read()
    match.room.require_seat(visit.visitor, body.seat)
    visit.spend()
    return answer(play.check(match, body.seat, body.action))


@router.post("/api/games/{id}/table", response_model=shapes.State)
async def change_settings(request: Request, game: GameId, body: bodies.Settings) -> Response:
    """For the host. A pause stops the bots' rolls and the clock; a game with friends has holds instead."""
    visit = Visit(request, game)

    def edit(match: Match) -> None:
        room = match.room
        room.require_host(visit.visitor)
        if body.paused and room.with_friends:
            raise Conflict("A game with friends cannot be paused. Hold the next roll instead.")
        if "clock" in body.model_fields_set and body.clock != room.clock:
            room.clock, room.clock_from, room.unanswered = body.clock, time.time(), 0
            match.say(f"The clock now gives {room.clock} s for a decision." if room.clock else "The clock is off.")
        if room.paused and body.paused is False:
            room.since = time.time()
        for name, value in body.model_dump(exclude_none=True).items():
            setattr(room, name, value)

    return await visit.change_and_show(edit)


@router.post("/api/games/{id}/hold", response_model=shapes.State)
async def hold_roll(request: Request, game: GameId, body: bodies.Hold) -> Response:
    """Holds the next roll, or carries on. Among friends a hold is brief, and each seat has one in a turn."""
    visit = Visit(request, game)

    def edit(match: Match) -> None:
        match.room.require_seat(visit.visitor, body.seat)
        if body.on:
            holds.ask(match, body.seat)
        else:
            holds.carry_on(match, body.seat, time.time())

    return await visit.change_and_show(edit)
