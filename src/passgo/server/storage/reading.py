"""Reading stored games. Moves and chat are read up to the game's own row, so the parts always agree."""

import json
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select

from passgo.core.edition import Edition
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import carried_edition, content_of
from passgo.positions.reading import read_position
from passgo.positions.writing import Json
from passgo.records import saves
from passgo.records.record import Move, Record
from passgo.server.refusals import NoSuchGame
from passgo.server.storage.schema import beginnings, chat, editions, games, moves
from passgo.server.tables.match import RECENT_MOVES, Match, remember
from passgo.server.tables.room import Line, Room

_GAME = select(games).where(games.c.id == bindparam("game"))
_MOVES = (
    select(moves.c.seat, moves.c.action, moves.c.events)
    .where(moves.c.game == bindparam("game"), moves.c.version > bindparam("since"))
    .where(moves.c.version <= bindparam("until"))
    .order_by(moves.c.version)
)


class Glance(NamedTuple):
    id: str
    edition: Edition
    room: Room
    position: Json | None
    updated: float


def load(connection: Connection, game: str, known: Match | None) -> Match:
    """It reads only what has changed since `known`, and returns that itself if nothing has."""
    row = connection.execute(_GAME, {"game": game}).first()
    if row is None:
        raise NoSuchGame
    if known and known.revision == row.revision:
        return known
    if known and known.revision > row.revision:  # a backup has been restored
        known = None
    room = Room.model_validate_json(row.room)
    edition = known.edition if known else with_house_rules(_edition(connection, row.edition), room.rules)
    record = row.position and _record(connection, game, edition, json.loads(row.position), row.version, known)
    lines = known.chat if known and known.room.lines == room.lines else _chat(connection, game, room.lines)
    return Match(game, edition, room, record, lines, row.revision)


def _record(
    connection: Connection, game: str, edition: Edition, position: Json, version: int, known: Match | None
) -> Record:
    if known and known.record:
        record = Record(read_position(position, edition), known.record.beginning)
    else:
        stored = connection.execute(select(beginnings.c.document).where(beginnings.c.game == game)).scalar_one()
        record = saves.from_document(json.loads(stored) | {"edition": content_of(edition), "position": position})
    record.version = version
    since = 0 if record.table.over else max(0, version - RECENT_MOVES)
    if known and known.record and since and since <= known.version <= version:
        remember(record, known.record.moves(since) + moves_between(connection, game, known.version, version))
    else:
        remember(record, moves_between(connection, game, since, version))
    return record


def moves_between(connection: Connection, game: str, since: int, until: int) -> list[Move]:
    rows = connection.execute(_MOVES, {"game": game, "since": since, "until": until})
    found = [Move(seat, action, json.loads(events)) for seat, action, events in rows]
    if len(found) != until - since:
        raise NoSuchGame
    return found


def _chat(connection: Connection, game: str, until: int) -> tuple[Line, ...]:
    lines = select(chat.c.number, chat.c.seat, chat.c.name, chat.c.text).order_by(chat.c.number)
    return tuple(Line(*row) for row in connection.execute(lines.where(chat.c.game == game, chat.c.number <= until)))


def _edition(connection: Connection, digest: str) -> Edition:
    return _assembled(connection.execute(select(editions.c.content).where(editions.c.digest == digest)).scalar_one())


@lru_cache(maxsize=32)
def _assembled(content: str) -> Edition:
    return carried_edition(json.loads(content))


def glance(connection: Connection, ids: Collection[str]) -> list[Glance]:
    """Enough to list games, without bringing them into memory."""
    rows = connection.execute(select(games).where(games.c.id.in_(ids)).order_by(games.c.updated.desc())).all()
    found = {digest: _edition(connection, digest) for digest in {row.edition for row in rows}}
    return [
        Glance(
            row.id,
            found[row.edition],
            Room.model_validate_json(row.room),
            json.loads(row.position or "null"),
            row.updated,
        )
        for row in rows
    ]


def revisions(connection: Connection, ids: Collection[str]) -> dict[str, int]:
    return {
        row.id: row.revision
        for row in connection.execute(select(games.c.id, games.c.revision).where(games.c.id.in_(ids)))
    }


def overdue(connection: Connection, before: float, most: int) -> list[str]:
    return list(connection.scalars(select(games.c.id).where(games.c.due < before).order_by(games.c.due).limit(most)))
