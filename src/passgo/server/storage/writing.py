"""Storing games. Each function runs within one transaction."""

import hashlib
import json
import time

from pydantic_core import to_json
from sqlalchemy import Connection, bindparam
from sqlalchemy.dialects import postgresql, sqlite

from passgo.positions.writing import write_position
from passgo.records import saves
from passgo.records.record import Record
from passgo.server.limits import CHAT_KEPT
from passgo.server.storage import bulletin
from passgo.server.storage.schema import beginnings, chat, editions, games, moves
from passgo.server.tables.match import Match

_REPLACE = games.update().where(games.c.id == bindparam("game"), games.c.revision == bindparam("before"))
_ADD_MOVE = moves.insert()


def create(connection: Connection, match: Match, due: float | None) -> None:
    source = match.edition.source
    edition = hashlib.sha256(source.encode()).hexdigest()
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    connection.execute(dialect.insert(editions).on_conflict_do_nothing(), {"digest": edition, "content": source})
    connection.execute(games.insert(), {"id": match.id, "edition": edition, **_row(match, due)})
    _append(connection, None, match)


def replace(connection: Connection, before: Match, after: Match, due: float | None) -> bool:
    """Compare and set: false, with nothing written, if another server changed the game first."""
    if not connection.execute(_REPLACE, {"game": after.id, "before": before.revision, **_row(after, due)}).rowcount:
        return False
    _append(connection, before, after)
    bulletin.post(connection, {"game": after.id, "revision": after.revision})
    return True


def delete(connection: Connection, match: Match) -> None:
    connection.execute(games.delete().where(games.c.id == match.id))
    bulletin.post(connection, {"game": match.id, "revision": match.revision + 1})


def _row(match: Match, due: float | None) -> dict[str, object]:
    return {
        "revision": match.revision,
        "version": match.version,
        "room": match.room.model_dump_json(),
        "position": match.record and to_json(write_position(match.record.table)).decode(),
        "due": due,
        "updated": time.time(),
    }


def _append(connection: Connection, before: Match | None, after: Match) -> None:
    version, said = (before.version, before.room.lines) if before else (0, 0)
    if after.record and not (before and before.record):
        connection.execute(beginnings.insert(), {"game": after.id, "document": _beginning(after.record)})
    if after.record and after.version > version:
        rows = [
            {"game": after.id, "version": number, "seat": seat, "action": action, "events": to_json(events).decode()}
            for number, (seat, action, events) in enumerate(after.record.moves(version), version + 1)
        ]
        connection.execute(_ADD_MOVE, rows)
    if after.room.lines > said:
        lines = [{"game": after.id, **line._asdict()} for line in after.chat if line.number > said]
        connection.execute(chat.insert(), lines)
        connection.execute(chat.delete().where(chat.c.game == after.id, chat.c.number <= after.room.lines - CHAT_KEPT))


def _beginning(record: Record) -> str:
    document = saves.to_document(Record(record.table.clone(), record.beginning))
    return json.dumps(document | {"edition": None, "position": None, "checksum": ""}, separators=(",", ":"))
