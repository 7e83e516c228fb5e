"""Hosting's `Store`, in SQL. Each method is one transaction."""

import json
from collections.abc import Collection
from typing import Any

from pydantic_core import to_json
from sqlalchemy import Connection, Executable, bindparam, select

from passgo.hosting.limits import CHAT_KEPT, MAX_VERSION
from passgo.hosting.room import Line
from passgo.hosting.store import Change, GameRow
from passgo.records.record import Move
from passgo.server.storage import notifications
from passgo.server.storage.database import Database
from passgo.server.storage.schema import beginnings, chat, editions, games, moves
from passgo.server.storage.statements import Precompiled, insert_into

_ROWS = select(*(games.c[name] for name in GameRow._fields))
_ROW = _ROWS.where(games.c.id == bindparam("game"))
_MOVES = (
    select(moves.c.seat, moves.c.action, moves.c.events)
    .where(moves.c.game == bindparam("game"), moves.c.version > bindparam("since"))
    .where(moves.c.version <= bindparam("until"))
    .order_by(moves.c.version)
)
_REPLACE = Precompiled(
    games.update().where(games.c.id == bindparam("game"), games.c.revision == bindparam("replaces")),
    ("revision", "version", "room", "position", "due", "updated"),
)
_ADD_MOVES = Precompiled(moves.insert(), moves.c.keys())


class SqlStore:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def shared(self) -> bool:
        return self._database.shared

    async def write(self, change: Change) -> bool:
        return await self._database.run(_write, change)

    async def delete(self, game: str) -> None:
        await self._database.run(_delete, game)

    async def row(self, game: str) -> GameRow | None:
        found = await self._fetch(_ROW, game=game)
        return GameRow(*found[0]) if found else None

    async def rows(self, ids: Collection[str], /) -> list[GameRow]:
        return [GameRow(*row) for row in await self._fetch(_ROWS.where(games.c.id.in_(list(ids))))]

    async def edition(self, digest: str) -> str:
        [(content,)] = await self._fetch(select(editions.c.content).where(editions.c.digest == digest))
        return str(content)

    async def beginning(self, game: str) -> str | None:
        found = await self._fetch(select(beginnings.c.document).where(beginnings.c.game == game))
        return found[0][0] if found else None

    async def moves(self, game: str, since: int, until: int) -> list[Move]:
        return await self._database.run(_read_moves, game, since, until)

    async def chat(self, game: str, until: int) -> list[Line]:
        lines = select(chat.c.number, chat.c.seat, chat.c.name, chat.c.text).order_by(chat.c.number)
        return [Line(*row) for row in await self._fetch(lines.where(chat.c.game == game, chat.c.number <= until))]

    async def revisions(self, ids: Collection[str]) -> dict[str, int]:
        """The stored revision of each of these games that exists."""
        found = await self._fetch(select(games.c.id, games.c.revision).where(games.c.id.in_(list(ids))))
        return {row.id: row.revision for row in found}

    async def overdue(self, before: float, most: int) -> list[str]:
        """The games in which a bot or a clock should have acted before that time, the longest overdue first."""
        found = await self._fetch(select(games.c.id).where(games.c.due < before).order_by(games.c.due).limit(most))
        return [row.id for row in found]

    async def prune(self, before: float, most: int) -> int:
        """Deletes up to `most` games in which nothing has happened since that time, and says how many."""
        return await self._database.run(_prune, before, most)

    async def _fetch(self, query: Executable, **values: object) -> list[Any]:
        return await self._database.run(lambda connection: list(connection.execute(query, values)))


def _read_moves(connection: Connection, game: str, since: int, until: int) -> list[Move]:
    rows = connection.execute(_MOVES, {"game": game, "since": since, "until": until})
    return [Move(seat, action, json.loads(events)) for seat, action, events in rows]


def _write(connection: Connection, change: Change) -> bool:
    if change.replaces is None:
        _insert(connection, change)
    elif not _replace(connection, change):
        return False
    _append(connection, change)
    return True


def _insert(connection: Connection, change: Change) -> None:
    edition = {"digest": change.row.edition, "content": change.match.edition.source}
    connection.execute(insert_into(editions, connection).on_conflict_do_nothing(), edition)
    connection.execute(games.insert(), change.row._asdict())


def _replace(connection: Connection, change: Change) -> bool:
    """Compare and set: false, with nothing written, if another server changed the game first."""
    game = change.row.id
    if not _REPLACE.run(connection, [{"game": game, "replaces": change.replaces, **change.row._asdict()}]):
        return False
    notifications.send(connection, {"game": game, "revision": change.row.revision})
    return True


def _append(connection: Connection, change: Change) -> None:
    game = change.row.id
    if change.beginning:
        connection.execute(beginnings.insert(), {"game": game, "document": change.beginning})
    if change.moves:
        rows = [
            {"game": game, "version": version, "seat": seat, "action": action, "events": to_json(events).decode()}
            for version, (seat, action, events) in enumerate(change.moves, change.row.version - len(change.moves) + 1)
        ]
        _ADD_MOVES.run(connection, rows)
    if change.chat:
        connection.execute(chat.insert(), [{"game": game, **line._asdict()} for line in change.chat])
        too_old = chat.c.number <= change.chat[-1].number - CHAT_KEPT
        connection.execute(chat.delete().where(chat.c.game == game, too_old))


def _delete(connection: Connection, game: str) -> None:
    edition = connection.scalar(select(games.c.edition).where(games.c.id == game))
    connection.execute(games.delete().where(games.c.id == game))
    # Any visitor can bring a box, so one that no game uses is not kept.
    is_used = select(games.c.id).where(games.c.edition == edition).exists()
    connection.execute(editions.delete().where(editions.c.digest == edition, ~is_used))
    notifications.send(connection, {"game": game, "revision": MAX_VERSION})


def _prune(connection: Connection, before: float, most: int) -> int:
    # A game over days may be waiting, as it should, for a turn's time to run out.
    is_abandoned = (games.c.updated < before) & (games.c.due.is_(None) | (games.c.due < before))
    some = select(games.c.id).where(is_abandoned).limit(most)
    deleted = connection.execute(games.delete().where(games.c.id.in_(some), is_abandoned)).rowcount
    if deleted:
        connection.execute(editions.delete().where(editions.c.digest.not_in(select(games.c.edition))))
    return deleted
