"""Seeing a game and playing it."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from passgo.hosting import bodies
from passgo.hosting.operations import play
from passgo.hosting.showing import shapes
from passgo.server.routes.common import GameId, Since, answer, caller_of

router = APIRouter(tags=["Play"])


@router.post("/api/games/{id}/actions", response_model=shapes.State)
async def act(request: Request, game: GameId, body: bodies.Act, since: Since = None) -> Response:
    """Answers once the action is on disk: 409 if `version` is not the current one, and 422 if it is illegal."""
    return answer(await play.act(caller_of(request), game, body, since))


@router.get("/api/games/{id}", response_model=shapes.State)
async def get_game(
    request: Request, game: GameId, seat: Annotated[int | None, Query()] = None, since: Since = None
) -> Response:
    """The game as `seat` sees it, which the token must hold. Without `seat`, as a spectator does."""
    return answer(await play.get_state(caller_of(request), game, seat, since))


@router.post("/api/games/{id}/check", response_model=shapes.Check)
async def check_action(request: Request, game: GameId, body: bodies.Trial) -> Response:
    """Whether an action is legal now, or why not. It changes nothing."""
    return answer(await play.check_action(caller_of(request), game, body))


@router.post("/api/games/{id}/table", response_model=shapes.State)
async def change_settings(request: Request, game: GameId, body: bodies.Settings) -> Response:
    """For the host. A pause stops the bots' rolls and the clock.

    Among friends any player may send `paused` alone. The game pauses once all who are present have, and goes on when
    any one of them plays or sends false.
    """
    return answer(await play.change_settings(caller_of(request), game, body))


@router.post("/api/games/{id}/hold", response_model=shapes.State)
async def hold_roll(request: Request, game: GameId, body: bodies.Hold) -> Response:
    """Holds the next roll, or carries on. Among friends each seat has an allowance of time for that in a turn."""
    return answer(await play.hold_roll(caller_of(request), game, body))


@router.post("/api/games/{id}/limit", response_model=shapes.State)
async def set_bid_limit(request: Request, game: GameId, body: bodies.BidLimit) -> Response:
    """Has the seat's bids made for it, up to a limit, until this auction ends. No other seat learns the limit."""
    return answer(await play.set_bid_limit(caller_of(request), game, body))


@router.post("/api/games/{id}/best-bid", response_model=shapes.AuctionResult)
async def tell_best_bid(request: Request, game: GameId, body: bodies.BestBid) -> Response:
    """On a real board, gives the action that the people's best bid leads to once bots have bid. It changes nothing."""
    return answer(await play.tell_best_bid(caller_of(request), game, body))


@router.post("/api/games/{id}/amount", response_model=shapes.Amount)
async def read_amount(request: Request, game: GameId, body: bodies.Typed) -> Response:
    """Reads an amount of this game's money as a person would type it, such as 7.5k. It changes nothing."""
    return answer(await play.read_amount(caller_of(request), game, body))
