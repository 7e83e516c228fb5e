"""The editor of boxes."""

from fastapi import APIRouter, Request, Response

from passgo.hosting import bodies
from passgo.hosting.operations import editing
from passgo.hosting.showing.shapes.editing import BoxForm, CheckedBox
from passgo.server.routes.common import answer, caller_of

router = APIRouter(tags=["Boxes"])


@router.get("/api/forms/{game}", response_model=BoxForm)
async def get_form(game: str) -> Response:
    """The fields, kinds of space and card effects that a box of this game may have."""
    return answer(await editing.get_form(game))


@router.post("/api/boxes/check", response_model=CheckedBox)
async def check_draft(request: Request, body: bodies.WithBox) -> Response:
    """All the problems and likely slips in a box, each with its field. Amounts may be text, such as "150k"."""
    return answer(await editing.check_draft(caller_of(request), body))
