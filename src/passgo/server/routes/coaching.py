"""Hints and reviews."""

from fastapi import APIRouter, Request, Response

from passgo.hosting import bodies
from passgo.hosting.operations import coaching
from passgo.hosting.showing import shapes
from passgo.server.routes.common import GameId, answer, caller_of

router = APIRouter(tags=["Coaching"])


@router.post("/api/games/{id}/hint", response_model=shapes.Hint)
async def ask_for_hint(request: Request, game: GameId, body: bodies.Asking) -> Response:
    """For the seat that has to decide, from what it can see. 409 if the game moves on before the hint is ready."""
    return answer(await coaching.ask_for_hint(caller_of(request), game, body))


@router.post("/api/games/{id}/review", response_model=shapes.Reviewing)
async def ask_for_review(request: Request, game: GameId) -> Response:
    """Starts the review of a finished game, and answers at once. Ask again until `review` is not null."""
    return Response(await coaching.ask_for_review(caller_of(request), game), media_type="application/json")
