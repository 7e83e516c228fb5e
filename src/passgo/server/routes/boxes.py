"""Boxes. A server keeps none: each is sent with the request that needs it."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response

from passgo.hosting import bodies
from passgo.hosting.operations import boxes
from passgo.hosting.showing import shapes
from passgo.server.routes.common import GameId, answer, caller_of

router = APIRouter(tags=["Boxes"])

_FILE = {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}


@router.get("/api/editions/{name}/box", response_model=dict[str, object])
async def box_of_edition(request: Request, name: str) -> Response:
    """An edition's whole file as JSON, to start a box from."""
    return answer(await boxes.box_of_edition(caller_of(request), name))


@router.get("/api/games/{id}/box", response_model=dict[str, object])
async def box_of_game(request: Request, game: GameId) -> Response:
    """The same for the edition that a game is played with, without its house rules."""
    return answer(await boxes.box_of_game(caller_of(request), game))


@router.post("/api/boxes/read", response_model=shapes.ReadFile, openapi_extra={"requestBody": _FILE})
async def read_box(request: Request, name: Annotated[str, Query(max_length=1000)] = "") -> Response:
    """Reads an edition file, as `passgo edition check` does. `name` is the file's, for a box that has no title."""
    return answer(await boxes.read_box(caller_of(request), await request.body(), name))


@router.post("/api/boxes/write", response_model=shapes.WrittenFile)
async def write_box(request: Request, body: bodies.WithBox) -> Response:
    """The box as an edition file, and a name for that."""
    return answer(await boxes.write_box(caller_of(request), body))


@router.post("/api/boxes/describe", response_model=shapes.SoundBox)
async def describe_box(request: Request, body: bodies.WithBox) -> Response:
    """What the page needs to show a box. One that cannot be played is a 422."""
    return answer(await boxes.describe_box(caller_of(request), body))


@router.post("/api/boxes/copy", response_model=shapes.SoundBox)
async def copy_box(request: Request, body: bodies.Copying) -> Response:
    """The same box, with a number after its title and its name."""
    return answer(await boxes.copy_box(caller_of(request), body))


@router.post("/api/boxes/trial", response_model=shapes.Trying)
async def try_box(request: Request, body: bodies.WithBox) -> Response:
    """Starts the quick balance trial, and answers at once. Send the same box again until `report` is not null."""
    return Response(await boxes.try_box(caller_of(request), body), media_type="application/json")
