"""The short way to the busiest route. FastAPI's routing and reading of arguments cost more than playing the action."""

import re

from pydantic import ValidationError
from starlette.types import ASGIApp, Receive, Scope, Send

from passgo.core.errors import PassgoError
from passgo.hosting.bodies import Act
from passgo.hosting.caller import Caller
from passgo.hosting.host import Host
from passgo.hosting.operations.play import play_action
from passgo.hosting.refusals import status_of
from passgo.server.guard import BODY, HEADERS
from passgo.server.problems import problem
from passgo.server.routes.common import token_in

_PATH = re.compile("/api/games/([a-z0-9]+)/actions")


class ActionShortcut:
    """Plays a well-formed action from a device that is up to date. `routes.play.act` describes it and takes the rest.

    It stands behind the `Guard`, which has checked the request and read its body.
    """

    def __init__(self, app: ASGIApp, host: Host) -> None:
        self._app, self._host = app, host

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        path = BODY in scope and _PATH.fullmatch(scope["path"])
        body = _plain_action(scope) if path else None
        if not (path and body):
            await self._app(scope, receive, send)
            return
        address = scope["client"][0] if scope.get("client") else ""
        caller = Caller(self._host, token_in(scope[HEADERS]), address)
        since = body.version if scope["query_string"] else None
        try:
            content = await caller.show_encoded(await play_action(caller, path[1], body, since), body.seat, since)
        except PassgoError as error:
            await problem(scope[HEADERS], str(error), status_of(error))(scope, receive, send)
            return
        headers = [(b"content-length", b"%d" % len(content)), (b"content-type", b"application/json")]
        await send({"type": "http.response.start", "status": 200, "headers": headers})
        await send({"type": "http.response.body", "body": content})


def _plain_action(scope: Scope) -> Act | None:
    try:
        body = Act.model_validate_json(scope[BODY])
    except ValidationError:
        return None
    return body if scope["query_string"] in (b"", b"since=%d" % body.version) else None
