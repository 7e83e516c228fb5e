"""What every request passes through: who may ask, how much they may send, and the headers of every answer."""

import asyncio

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from passgo.core.text import quote
from passgo.hosting.limits import Limits
from passgo.hosting.refusals import Forbidden, Refusal, TooLarge
from passgo.inputs.files import size_in_words
from passgo.server.addresses import Addresses

_SECONDS_FOR_A_BODY = 120
_POLICY = (
    b"default-src 'self'; img-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'self'; "
    b"frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]
_API_HEADERS = [*_HEADERS, (b"cache-control", b"no-store")]
_PAGE_HEADERS = [*_HEADERS, (b"cache-control", b"no-cache")]


class Guard:
    def __init__(self, app: ASGIApp, addresses: Addresses, limits: Limits) -> None:
        self._app, self._addresses, self._limits = app, addresses, limits

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, receive, send)
            return
        try:
            if scope["type"] == "websocket":
                self._check_source(Headers(scope=scope), api=True)
        except Refusal:
            await send({"type": "websocket.close", "code": 1008})
        else:
            await self._app(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, api = Headers(scope=scope), scope["path"].startswith("/api/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                retry = [(b"retry-after", b"1")] if message["status"] in (429, 503) else []
                message["headers"] = [*message["headers"], *(_API_HEADERS if api else _PAGE_HEADERS), *retry]
            await send(message)

        try:
            if scope["path"] != "/healthz":  # a load balancer asks by whatever name it likes
                self._check_source(headers, api=api)
            if scope["method"] == "POST":
                receive = await self._take_body(scope, headers, receive)
        except Refusal as refusal:
            await JSONResponse({"detail": str(refusal)}, refusal.status)(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        else:
            await self._app(scope, receive, send_with_headers)

    def _check_source(self, headers: Headers, *, api: bool) -> None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._addresses.answers_to(host):
            raise Forbidden(
                f"This server does not answer to {quote(host)}. Its owner can allow that with --public-url."
            )
        foreign = origin is not None and not self._addresses.is_own_page(origin.lower(), host)
        if api and (foreign or headers.get("sec-fetch-site") == "cross-site"):
            raise Forbidden("Other sites may not use this server. If this is its own page, it needs --public-url.")

    async def _take_body(self, scope: Scope, headers: Headers, receive: Receive) -> Receive:
        limit = int(self._limits.upload_bytes if scope["path"] == "/api/games/import" else self._limits.body_bytes)
        declared = headers.get("content-length", "")
        if declared.isdecimal() and (len(declared) > 18 or int(declared) > limit):
            raise _too_large(limit)
        try:
            async with asyncio.timeout(_SECONDS_FOR_A_BODY):
                waiting = [{"type": "http.request", "body": await _read(receive, limit)}]
        except TimeoutError:
            raise Refusal("The request took too long to arrive.") from None
        # Other sites are kept out by their origin, so a body can be read as JSON whatever curl calls it.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return replay


async def _read(receive: Receive, limit: int) -> bytes:
    body = bytearray()
    while (message := await receive())["type"] == "http.request":
        body += message.get("body", b"")
        if len(body) > limit:
            raise _too_large(limit)
        if not message.get("more_body"):
            return bytes(body)
    raise ClientDisconnect


def _too_large(limit: int) -> TooLarge:
    return TooLarge(f"That is too large: the limit is {size_in_words(limit)}.")
