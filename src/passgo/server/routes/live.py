"""The socket, which sends a game's updates and pings."""

import asyncio
import contextlib
from collections.abc import Iterator

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from passgo.core.errors import PassgoError
from passgo.hosting.bodies import Hello
from passgo.hosting.caller import Caller
from passgo.hosting.operations.watching import Updates, watch
from passgo.hosting.refusals import TooMany, status_of
from passgo.server.routes.common import GameId, address_of, service_of
from passgo.server.service import Service

router = APIRouter()

_MISSED_PINGS = 3
_FIRST_CLOSE_CODE = 4000
_BYTES_IN_A_REASON = 123  # all that the protocol allows


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket, game: GameId) -> None:
    await socket.accept()
    service = service_of(socket)
    with contextlib.suppress(WebSocketDisconnect):
        try:
            with _counted(service, address_of(socket)):
                await _serve(service, socket, game)
        except PassgoError as error:
            await refuse(socket, error)
        except TimeoutError:
            await socket.close(_FIRST_CLOSE_CODE + 408, "The server heard nothing from this device for too long.")


async def refuse(socket: WebSocket, error: PassgoError) -> None:
    """Tells an accepted socket why it is refused, and closes it."""
    reason = str(error).encode()[:_BYTES_IN_A_REASON].decode(errors="ignore")
    with contextlib.suppress(WebSocketDisconnect):
        await _send(socket, {"type": "error", "status": status_of(error), "detail": str(error)})
        await socket.close(_FIRST_CLOSE_CODE + status_of(error), reason)


@contextlib.contextmanager
def _counted(service: Service, address: str) -> Iterator[None]:
    limits = service.limits
    if service.sockets.total() >= limits.sockets or service.sockets[address] >= limits.sockets_per_address:
        raise TooMany("This server has too many connections just now.")
    service.sockets[address] += 1
    try:
        yield
    finally:
        service.sockets[address] -= 1
        if not service.sockets[address]:
            del service.sockets[address]


async def _serve(service: Service, socket: WebSocket, game: str) -> None:
    try:
        hello = Hello.model_validate_json(await _receive(service, socket))
    except ValidationError:
        raise PassgoError('The first message must be {"token": text or null, "since": a version or null}.') from None
    async with watch(Caller(service.host, hello.token, address_of(socket)), game, hello.since) as updates:
        tasks = [
            asyncio.create_task(_send_updates(socket, updates)),
            asyncio.create_task(_send_pings(service, socket)),
            asyncio.create_task(_listen(service, socket, updates)),
        ]
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
        done.pop().result()


async def _send_updates(socket: WebSocket, updates: Updates) -> None:
    while True:
        await socket.send_text((await updates.next_encoded()).decode())


async def _send_pings(service: Service, socket: WebSocket) -> None:
    """Pings in messages, because a page cannot see the protocol's own pings and must notice a dead connection."""
    while True:
        await asyncio.sleep(service.limits.ping_seconds)
        await socket.send_text('{"type":"ping"}')


async def _listen(service: Service, socket: WebSocket, updates: Updates) -> None:
    while True:
        await _receive(service, socket)
        service.host.change_rate.spend(updates)


async def _receive(service: Service, socket: WebSocket) -> str | bytes:
    async with asyncio.timeout(_MISSED_PINGS * service.limits.ping_seconds):
        message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, message: object) -> None:
    await socket.send_text(to_json(message).decode())
