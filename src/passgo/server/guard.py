"""What every request passes through: who may ask, how much they may send, and the headers of every answer."""

import asyncio
import re

from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from passgo.core.text import quote
from passgo.editions.library import MAX_FILE
from passgo.hosting.limits import Limits
from passgo.hosting.log_once import LogOnce
from passgo.hosting.refusals import Forbidden, Refusal, TooLarge
from passgo.inputs.files import size_in_words
from passgo.server.addresses import Addresses
from passgo.server.problems import problem
from passgo.server.routes.live import refuse

# The keys under which it leaves, in a request's scope, what it has read.
HEADERS, BODY = "passgo.headers", "passgo.body"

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
_SOCKET_PATH = re.compile("/api/games/[^/]+/live")
_ADDED_BY_PROXIES = ("forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip")


class _WrongHost(Forbidden):
    """The request is for a name that this server has not been given."""


class _NotASocket(Refusal):
    status = 426


class Guard:
    def __init__(self, app: ASGIApp, addresses: Addresses, limits: Limits) -> None:
        self._app, self._addresses, self._limits = app, addresses, limits
        self._log_once = LogOnce()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._http(scope, receive, send)
        elif scope["type"] == "websocket":
            await self._socket(scope, receive, send)
        else:
            await self._app(scope, receive, send)

    async def _socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers = _headers_of(scope)
        try:
            self._check_source(headers, api=True)
        except Refusal as refusal:
            socket = WebSocket(scope, receive, send)
            # A page cannot read why a handshake failed, so one that may be our own is let in to be told.
            if isinstance(refusal, _WrongHost) or any(name in headers for name in _ADDED_BY_PROXIES):
                await socket.accept()
                await refuse(socket, refusal)
            else:
                await socket.close(1008)
        else:
            await self._app(scope, receive, send)

    async def _http(self, scope: Scope, receive: Receive, send: Send) -> None:
        headers, api = _headers_of(scope), scope["path"].startswith("/api/")
        scope[HEADERS] = headers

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
            elif scope["method"] == "GET" and _SOCKET_PATH.fullmatch(scope["path"]):
                raise self._not_a_socket(headers)
        except Refusal as refusal:
            await problem(headers, str(refusal), refusal.status)(scope, receive, send_with_headers)
        except ClientDisconnect:
            pass
        else:
            await self._app(scope, receive, send_with_headers)

    def _check_source(self, headers: dict[str, str], *, api: bool) -> None:
        host, origin = headers.get("host", "").lower(), headers.get("origin")
        if not self._addresses.answers_to(host):
            self._log_once(
                f"A request for {quote(host)} was refused. If a proxy or a domain gives this server that name, "
                "start it with --public-url.",
                key="host",
            )
            raise _WrongHost(
                f"This server does not answer to {quote(host)}. Its owner can allow that with --public-url."
            )
        foreign = origin is not None and not self._addresses.is_own_page(origin.lower(), host)
        site = headers.get("sec-fetch-site")
        if api and foreign and site in (None, "same-origin"):
            self._log_once(
                f"A page at {quote(origin)} was refused, because its request was for {quote(host)}. If that page is "
                "this server's, a proxy is changing the Host header: have it passed on, or use --public-url.",
                key="origin",
            )
        if api and (foreign or site == "cross-site"):
            raise Forbidden("Other sites may not use this server. If this is its own page, it needs --public-url.")

    def _not_a_socket(self, headers: dict[str, str]) -> Refusal:
        if "sec-websocket-key" not in headers:
            return _NotASocket("This address is for a WebSocket.")
        self._log_once(
            "A proxy is dropping the Upgrade header, so pages have no socket and poll, which is slower. "
            "Have it pass on Upgrade and Connection, as docs/hosting.md shows."
        )
        return _NotASocket("A proxy in front of this server does not pass on WebSockets.")

    def _body_limit(self, path: str) -> int:
        if path == "/api/games/import":
            return int(self._limits.upload_bytes)
        may_carry_a_box = path == "/api/games" or path.startswith(("/api/boxes/", "/api/puzzles/"))
        return int(self._limits.body_bytes) + (MAX_FILE if may_carry_a_box else 0)

    async def _take_body(self, scope: Scope, headers: dict[str, str], receive: Receive) -> Receive:
        limit = self._body_limit(scope["path"])
        declared = headers.get("content-length", "")
        if declared.isdecimal() and (len(declared) > 18 or int(declared) > limit):
            raise _too_large(limit)
        try:
            async with asyncio.timeout(_SECONDS_FOR_A_BODY):
                scope[BODY] = await _read(receive, limit)
        except TimeoutError:
            raise Refusal("The request took too long to arrive.") from None
        # Other sites are kept out by their origin, so a body can be read as JSON whatever curl calls it.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
        waiting = [{"type": "http.request", "body": scope[BODY]}]

        async def replay() -> Message:
            return waiting.pop() if waiting else await receive()

        return replay


def _headers_of(scope: Scope) -> dict[str, str]:
    """Of a header that is repeated, the first counts."""
    return {name.decode("latin-1"): value.decode("latin-1") for name, value in reversed(scope["headers"])}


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
