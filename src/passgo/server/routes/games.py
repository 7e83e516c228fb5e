"""Starting, listing, downloading and deleting games."""

from fastapi import APIRouter, Request, Response

from passgo.hosting import bodies
from passgo.hosting.operations import games, going_back
from passgo.hosting.showing import shapes
from passgo.server.routes.common import GameId, answer, caller_of, service_of

router = APIRouter(tags=["Games"])

_SAVED_GAME = {"required": True, "content": {"application/json": {"schema": {"type": "object"}}}}


@router.get("/api/editions", response_model=shapes.Shelf)
async def list_editions(request: Request) -> Response:
    """The editions and the bots that this server offers."""
    host = service_of(request).host
    return answer(games.shelf(host.editions.values(), host.custom_levels))


@router.post("/api/games", status_code=201, response_model=shapes.Created)
async def create_game(request: Request, body: bodies.NewGame) -> Response:
    """The token holds every named seat. Play starts once no seat is open."""
    return answer(await games.create_game(caller_of(request), body), 201)


@router.post(
    "/api/games/import", status_code=201, response_model=shapes.Created, openapi_extra={"requestBody": _SAVED_GAME}
)
async def import_game(request: Request, pace: bodies.Pace = 0, courtesy: bool = False) -> Response:
    """Opens a saved game. The token holds all its people, and it claims no checked dice."""
    return answer(await games.import_game(caller_of(request), await request.body(), pace, courtesy), 201)


@router.post("/api/games/summaries", response_model=list[shapes.Summary])
async def summarise_games(request: Request, body: bodies.Listing) -> Response:
    """Those of the games that still exist and know their token, latest first. There is no list of all games."""
    return answer(await games.summarise_games(caller_of(request), body))


@router.get("/api/games/{id}/edition", response_model=shapes.Edition)
async def get_edition(request: Request, game: GameId) -> Response:
    """The game's own board and cards."""
    return answer(await games.get_edition(caller_of(request), game))


@router.get("/api/games/{id}/record", response_model=dict[str, object])
async def download_game(request: Request, game: GameId) -> Response:
    """The saved game. While it runs: only for its creator, and only if it was created with no open seat."""
    content = await games.download_game(caller_of(request), game)
    headers = {"Content-Disposition": f'attachment; filename="passgo-{game}.json"'}
    return Response(content, headers=headers, media_type="application/json")


@router.delete("/api/games/{id}", status_code=204)
async def delete_game(request: Request, game: GameId) -> Response:
    """For the host. A game that others are still playing cannot be deleted."""
    await games.delete_game(caller_of(request), game)
    return Response(status_code=204)


@router.post("/api/games/{id}/rematch", status_code=201, response_model=shapes.Created)
async def rematch(request: Request, game: GameId) -> Response:
    """A new game for the same people, whose tokens work there too. Among friends, all who ask get the same one."""
    return answer(await games.rematch(caller_of(request), game), 201)


@router.get("/api/games/{id}/decisions", response_model=list[shapes.PastDecision])
async def list_decisions(request: Request, game: GameId) -> Response:
    """Against bots alone: the player's own earlier decisions, which they can go back to. Otherwise 409."""
    return answer(await going_back.list_decisions(caller_of(request), game))


@router.post("/api/games/{id}/go-back", status_code=201, response_model=shapes.Created)
async def go_back(request: Request, game: GameId, body: bodies.GoBack) -> Response:
    """A new game from just before one of those decisions, with new dice and marked as practice. This one is kept."""
    return answer(await going_back.go_back(caller_of(request), game, body), 201)
