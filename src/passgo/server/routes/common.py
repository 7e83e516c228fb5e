"""What every route needs: who is asking, and how to answer."""

from collections.abc import Mapping
from typing import Annotated

from fastapi import Path, Query, Request, Response
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from passgo.hosting.caller import Caller
from passgo.hosting.limits import MAX_VERSION
from passgo.server.service import Service

GameId = Annotated[str, Path(alias="id")]
Since = Annotated[
    int | None, Query(ge=-1, le=MAX_VERSION, description="Gives the moves after this version; -1 gives them all.")
]


def answer(content: object, status: int = 200) -> Response:
    """A JSON response. Answers are built to their shapes, so FastAPI need not check and copy them."""
    return Response(to_json(content), status, media_type="application/json")


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.app.state.service
    return service


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def caller_of(request: Request) -> Caller:
    """Whoever sent the request, with the token in its Authorization header, if any."""
    return Caller(service_of(request).host, token_in(request.headers), address_of(request))


def token_in(headers: Mapping[str, str]) -> str | None:
    scheme, _, token = headers.get("authorization", "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None
