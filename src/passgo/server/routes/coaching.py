"""Hints and reviews."""

from fastapi import APIRouter, Request, Response

from passgo.server.refusals import Conflict, Forbidden
from passgo.server.routes import bodies
from passgo.server.routes.visit import GameId, Visit, answer
from passgo.server.showing import shapes
from passgo.server.tables.match import Match

router = APIRouter(tags=["Coaching"])

# Against the rate limit, where a hint costs 1.
_COST_OF_A_REVIEW = 5


@router.post("/api/games/{id}/hint", response_model=shapes.Hint)
async def ask_for_hint(request: Request, game: GameId, body: bodies.Asking) -> Response:
    """For the seat that has to decide, from what it can see. 409 if the game moves on before the hint is ready."""
    visit = Visit(request, game)
    match = await visit.read()
    match.room.require_seat(visit.visitor, body.seat)
    if not match.room.gives_hints:
        raise Forbidden("This table was set without hints.")
    _require_version(match, body.version)
    if match.actor != body.seat:
        raise Conflict("The game is over." if match.over else "A hint is for the player who has to decide.")
    visit.spend()
    if "hint" not in match.shown:
        visit.venue.thoughts.spend(visit.rate_key())
        match.shown["hint"] = await visit.venue.coach.hint(match, body.seat)
        latest = await visit.read()
        _require_version(latest, body.version)
    return answer(match.shown["hint"])


def _require_version(match: Match, version: int) -> None:
    if version != match.played.version:
        raise Conflict("The game has moved on, so that hint is no longer needed.")


@router.post("/api/games/{id}/review", response_model=shapes.Reviewing)
async def ask_for_review(request: Request, game: GameId) -> Response:
    """Starts the review of a finished game, and answers at once. Ask again until `review` is not null."""
    visit = Visit(request, game)
    match, coach = await visit.read(), visit.venue.coach
    if not match.over:
        raise Conflict("A game can be reviewed once it is over.")
    visit.spend()
    if match.id not in coach.reviewed:
        visit.venue.thoughts.spend(visit.address, _COST_OF_A_REVIEW)
    reviewing = coach.review(match)
    if not reviewing.result.done():
        return answer(shapes.Reviewing(done=reviewing.done, total=match.version, review=None))
    review = reviewing.result.result()  # it is JSON already, and may be large
    visit.spend(len(review) / 10_000)
    content = b'{"done":%d,"total":%d,"review":%b}' % (match.version, match.version, review)
    return Response(content, media_type="application/json")
