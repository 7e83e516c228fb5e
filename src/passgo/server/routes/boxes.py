"""Boxes. A server keeps none: each is sent with the request that needs it."""

from fastapi import APIRouter, Request, Response

from passgo.hosting.operations import boxes
from passgo.server.routes.common import GameId, answer, caller_of

router = APIRouter(tags=["Boxes"])


@router.get("/api/editions/{name}/box", response_model=dict[str, object])
async def box_of_edition(request: Request, name: str) -> Response:
    """An edition's whole file as JSON, to start a box from."""
    return answer(await boxes.box_of_edition(caller_of(request), name))


@router.get("/api/games/{id}/box", response_model=dict[str, object])
async def box_of_game(request: Request, game: GameId) -> Response:
    """The same for the edition that a game is played with, without its house rules."""
    return answer(await boxes.box_of_game(caller_of(request), game))
