"""The socket. It sends the latest state with all that the visitor has missed, so a slow one never builds a queue."""

import asyncio
import contextlib
from collections.abc import Iterator

from fastapi import APIRouter, WebSocket, WebSocketDisconnect
from pydantic import ValidationError
from pydantic_core import to_json

from passgo.core.errors import PassgoError
from passgo.server.hosting.games import Copy, Watcher
from passgo.server.hosting.venue import Venue
from passgo.server.refusals import NoSuchGame, TooMany, status_of
from passgo.server.routes.bodies import Hello
from passgo.server.routes.visit import GameId, address_of, cost_of_moves, rate_key, state_of, venue_of
from passgo.server.tables.match import Match
from passgo.server.tables.room import digest

router = APIRouter()

_MISSED_PINGS = 3
_FIRST_CLOSE_CODE = 4000


@router.websocket("/api/games/{id}/live")
async def live(socket: WebSocket, game: GameId) -> None:
    await socket.accept()
    venue = venue_of(socket)
    with contextlib.suppress(WebSocketDisconnect):
        try:
            with _counted(venue, address_of(socket)):
                await _serve(venue, socket, game)
        except PassgoError as error:
            await _send(socket, {"type": "error", "status": status_of(error), "detail": str(error)})
            await socket.close(_FIRST_CLOSE_CODE + status_of(error))
        except TimeoutError:
            await socket.close(_FIRST_CLOSE_CODE + 408)


@contextlib.contextmanager
def _counted(venue: Venue, address: str) -> Iterator[None]:
    if venue.sockets.total() >= venue.limits.sockets or venue.sockets[address] >= venue.limits.sockets_per_address:
        raise TooMany("This server has too many connections just now.")
    venue.sockets[address] += 1
    try:
        yield
    finally:
        venue.sockets[address] -= 1
        if not venue.sockets[address]:
            del venue.sockets[address]


async def _serve(venue: Venue, socket: WebSocket, game: str) -> None:
    try:
        hello = Hello.model_validate_json(await _receive(venue, socket))
    except ValidationError:
        raise PassgoError('The first message must be {"token": text or null, "since": a version or null}.') from None
    async with venue.games.using(game) as copy:
        match = await venue.games.read(game)
        watcher = Watcher(digest(hello.token) if hello.token else None)
        _require_room(venue, copy, match, watcher.visitor)
        cost = cost_of_moves(match, match.version if hello.since is None else hello.since)
        venue.changes.spend(rate_key(match, watcher.visitor, address_of(socket)), cost)
        with _watching(venue, copy, watcher, seated=match.room.knows(watcher.visitor)):
            tasks = [
                asyncio.create_task(_send_updates(venue, socket, copy, watcher, hello.since)),
                asyncio.create_task(_send_pings(venue, socket)),
                asyncio.create_task(_listen(venue, socket, watcher)),
            ]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)
            done.pop().result()


def _require_room(venue: Venue, copy: Copy, match: Match, visitor: str | None) -> None:
    """Spectators cannot crowd out a player."""
    if match.room.knows(visitor):
        if sum(watcher.visitor == visitor for watcher in copy.watchers) >= venue.limits.sockets_per_token:
            raise TooMany("This seat is open in too many tabs. Close one of them.")
    elif sum(not match.room.knows(watcher.visitor) for watcher in copy.watchers) >= venue.limits.spectators:
        raise TooMany("This table has no room for more spectators.")


@contextlib.contextmanager
def _watching(venue: Venue, copy: Copy, watcher: Watcher, *, seated: bool) -> Iterator[None]:
    copy.watchers.add(watcher)
    watcher.news.set()
    if seated:
        venue.presence_changed(copy)
    try:
        yield
    finally:
        copy.watchers.remove(watcher)
        if seated:
            venue.presence_changed(copy)


async def _send_updates(venue: Venue, socket: WebSocket, copy: Copy, watcher: Watcher, since: int | None) -> None:
    heard = 0
    while True:
        await watcher.news.wait()
        watcher.news.clear()
        if (match := copy.match) is None:
            raise NoSuchGame
        state = await state_of(venue, match, watcher.visitor, None, since)
        chat = [line._asdict() for line in match.chat if line.number > heard] if match.room.lines > heard else []
        await _send(socket, {"type": "state", **state, "chat": chat})
        since, heard = match.version if match.record else -1, match.room.lines


async def _send_pings(venue: Venue, socket: WebSocket) -> None:
    """A page cannot see the protocol's own pings, and needs these to notice a dead connection."""
    while True:
        await asyncio.sleep(venue.limits.ping_seconds)
        await socket.send_text('{"type":"ping"}')


async def _listen(venue: Venue, socket: WebSocket, watcher: Watcher) -> None:
    while True:
        await _receive(venue, socket)
        venue.changes.spend(watcher)


async def _receive(venue: Venue, socket: WebSocket) -> str | bytes:
    async with asyncio.timeout(_MISSED_PINGS * venue.limits.ping_seconds):
        message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    return message.get("text") or message.get("bytes") or ""


async def _send(socket: WebSocket, message: object) -> None:
    await socket.send_text(to_json(message).decode())
