"""Turning a match into a store's rows, and back. This is a released format: stored rows must always open."""

import hashlib
import json
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

from pydantic_core import to_json

from passgo.core.edition import Edition
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import carried_edition, content_of
from passgo.hosting.match import RECENT_MOVES, Match, reaches_far_enough, set_history
from passgo.hosting.refusals import NoSuchGame
from passgo.hosting.room import Room
from passgo.hosting.store import Change, GameRow, Store
from passgo.positions.reading import read_position
from passgo.positions.writing import Json, write_position
from passgo.records import saves
from passgo.records.record import Move, Record


class ListedGame(NamedTuple):
    """Enough of a match to list it, without bringing it into memory."""

    id: str
    edition: Edition
    room: Room
    position: Json | None
    version: int
    updated: float


def change_between(before: Match | None, after: Match, due: float | None, now: float) -> Change:
    """What a store that holds `before` must write to hold `after`."""
    record = after.record
    position = to_json(write_position(record.table)).decode() if record else None
    edition, room = _digest_of(after.edition.source), after.room.model_dump_json()
    version, lines = (before.version, before.room.lines) if before else (0, 0)
    has_begun = before is not None and before.record is not None
    return Change(
        match=after,
        row=GameRow(after.id, edition, after.revision, after.version, room, position, due, now),
        replaces=before.revision if before else None,
        beginning=_beginning_of(record) if record and not has_begun else None,
        moves=record.moves(version) if record else [],
        chat=[line for line in after.chat if line.number > lines] if after.room.lines > lines else [],
    )


@lru_cache(maxsize=32)
def _digest_of(source: str) -> str:
    return hashlib.sha256(source.encode()).hexdigest()


def _beginning_of(record: Record) -> str:
    """The saved game as it was before its first action, less what the other rows hold."""
    document = saves.to_document(Record(record.table.clone(), record.beginning))
    return json.dumps(document | {"edition": None, "position": None, "checksum": ""}, separators=(",", ":"))


async def load(store: Store, game: str, known: Match | None) -> Match:
    """Reads what has changed since `known`, and returns that itself if nothing has.

    Moves and chat are read up to the game's own row, so the parts agree even while another process adds to them.
    """
    row = await store.row(game)
    if row is None:
        raise NoSuchGame
    if known and known.revision == row.revision:
        return known
    if known and known.revision > row.revision:  # a backup has been restored
        known = None
    room = Room.model_validate_json(row.room)
    edition = known.edition if known else with_house_rules(_edition_from(await store.edition(row.edition)), room.rules)
    record = await _load_record(store, row, edition, json.loads(row.position), known) if row.position else None
    chat = known.chat if known and known.room.lines == room.lines else tuple(await store.chat(game, room.lines))
    return Match(game, edition, room, record, chat, row.revision)


async def _load_record(store: Store, row: GameRow, edition: Edition, position: Json, known: Match | None) -> Record:
    """A running game gets its latest moves, and a finished one all of them."""
    if known and known.record:
        record = Record(read_position(position, edition), known.record.beginning)
    elif beginning := await store.beginning(row.id):
        record = saves.from_document(json.loads(beginning) | {"edition": content_of(edition), "position": position})
    else:
        raise NoSuchGame
    record.version = row.version
    since = 0 if record.table.over else max(0, row.version - RECENT_MOVES)
    if known and known.record and 0 < since <= known.version <= row.version:
        moves = known.record.moves(since) + await moves_between(store, row.id, known.version, row.version)
    else:
        moves = await moves_between(store, row.id, since, row.version)
    if since and not reaches_far_enough(moves):
        moves = await moves_between(store, row.id, 0, row.version)
    set_history(record, moves)
    return record


async def moves_between(store: Store, game: str, since: int, until: int) -> list[Move]:
    moves = await store.moves(game, since, until) if since < until else []
    if len(moves) != until - since:  # it has just been deleted
        raise NoSuchGame
    return moves


async def list_games(store: Store, games: Collection[str]) -> list[ListedGame]:
    """Those of the games that exist, latest first."""
    rows = sorted(await store.rows(games), key=lambda row: row.updated, reverse=True)
    editions = {digest: _edition_from(await store.edition(digest)) for digest in {row.edition for row in rows}}
    return [listed_game(row, editions[row.edition]) for row in rows]


def listed_game(row: GameRow, edition: Edition) -> ListedGame:
    position = json.loads(row.position) if row.position else None
    return ListedGame(row.id, edition, Room.model_validate_json(row.room), position, row.version, row.updated)


@lru_cache(maxsize=32)
def _edition_from(source: str) -> Edition:
    return carried_edition(json.loads(source))
