"""The ASGI application."""

import contextlib
from collections.abc import Iterable
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.text import quote
from passgo.editions.library import BUILT_IN, built_in, find_edition
from passgo.hosting.limits import Limits
from passgo.hosting.refusals import status_of
from passgo.hosting.showing.shapes import Problem
from passgo.inputs.documents import explain
from passgo.inputs.files import FilePath
from passgo.server.addresses import Addresses
from passgo.server.custom_bots import BotProcesses
from passgo.server.guard import Guard
from passgo.server.page import mended_link, page_router
from passgo.server.problems import problem
from passgo.server.routes import alerts, boxes, coaching, correcting, editing, friends, games, live, play, teaching
from passgo.server.routes.common import answer
from passgo.server.service import Service
from passgo.server.shortcut import ActionShortcut
from passgo.server.storage.database import Database

_REFUSALS: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": Problem, "description": "Refused, with the cause. Nothing has changed."},
    500: {"model": Problem, "description": "What is stored of this game is damaged."},
    503: {"model": Problem, "description": "The database cannot be used just now."},
}
_PLAINLY = {
    400: "The body is not JSON that can be read.",
    404: "There is nothing at this address.",
    405: "This address does not take that method.",
}
# One state is smaller than this, and compressing it would cost more than the action did.
_WORTH_COMPRESSING = 12 << 10


def create_app(
    database_url: str,
    editions: Iterable[FilePath] = (),
    *,
    addresses: Addresses | None = None,
    limits: Limits | None = None,
    bots: Iterable[str] = (),
) -> FastAPI:
    """Makes the application, and opens its database, so a bad one is a `PassgoError`.

    `editions` are files, and `bots` are more bots to offer, each as file.py:Class or module:Class.
    """
    limits, shelf = limits or Limits.from_environment(), _shelf(editions)
    with contextlib.ExitStack() as undo:
        processes = undo.enter_context(contextlib.closing(BotProcesses(bots, limits)))
        service = Service(Database(database_url), shelf, limits, processes)
        undo.pop_all()
    app = FastAPI(
        title="passgo",
        version="1",
        description="Unofficial. A token goes in `Authorization: Bearer`. The socket is described in `docs/http.md`.",
        docs_url=None,  # those pages load scripts from another host
        redoc_url=None,
        redirect_slashes=False,
        responses=_REFUSALS,
        generate_unique_id_function=lambda route: route.name,
        lifespan=lambda _: service.running(),
    )
    app.state.service, app.state.addresses = service, addresses or Addresses()
    app.add_api_route("/healthz", _health, name="health", response_model=dict[str, bool])
    app.add_api_route("/healthz", _health, methods=["HEAD"], include_in_schema=False)
    for routes in (play, games, boxes, editing, correcting, friends, alerts, coaching, teaching, live):
        app.include_router(routes.router)
    app.include_router(page_router())
    for kind in (PassgoError, RequestValidationError, HTTPException, Exception):
        app.add_exception_handler(kind, _refuse)
    app.add_middleware(GZipMiddleware, minimum_size=_WORTH_COMPRESSING, compresslevel=4)
    app.add_middleware(ActionShortcut, host=service.host)
    app.add_middleware(Guard, addresses=app.state.addresses, limits=limits)
    _describe_tokens(app)
    return app


def _shelf(files: Iterable[FilePath]) -> dict[str, Edition]:
    """A file takes the place of a built-in edition of the same name."""
    given: dict[str, Edition] = {}
    for edition in map(find_edition, files):
        if given.setdefault(edition.name, edition).source != edition.source:
            raise PassgoError(f"Two edition files have the name {quote(edition.name)}.")
    return given | {name: built_in(name) for name in BUILT_IN if name not in given}


async def _health() -> Response:
    """The process is up. It does not ask the database."""
    return answer({"ok": True})


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, PassgoError):
        return problem(request.headers, str(error), status_of(error))
    if isinstance(error, RequestValidationError):
        return problem(request.headers, _in_words(error), 422)
    if isinstance(error, HTTPException):
        path = request.scope["path"]
        if request.method in ("GET", "HEAD") and (meant := mended_link(path)) and meant != path:
            return RedirectResponse(meant)
        response = problem(request.headers, _PLAINLY.get(error.status_code, error.detail), error.status_code)
        response.headers.update(error.headers or {})
        return response
    return problem(request.headers, "Something went wrong in the server. Its log says what.", 500)


def _in_words(error: RequestValidationError) -> str:
    first = error.errors()[0]
    if first["type"] == "json_invalid":
        return _PLAINLY[400]
    if first["loc"] == ("body",):
        return "The body must be a JSON object."
    kind = "int_type" if first["type"].startswith("int_parsing") else first["type"]
    return explain(first | {"type": kind, "loc": first["loc"][1:]})


def _describe_tokens(app: FastAPI) -> None:
    """Routes read the header themselves, which is quicker than a dependency, so FastAPI does not know of it."""
    generate = app.openapi

    def openapi() -> dict[str, Any]:
        schema = generate()
        schema["components"]["securitySchemes"] = {"token": {"type": "http", "scheme": "bearer"}}
        schema["security"] = [{"token": []}, {}]
        return schema

    app.openapi = openapi  # type: ignore[method-assign]
