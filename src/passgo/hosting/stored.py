"""Turning a match into a store's rows, and back. This is a released format: stored rows must always open."""

import hashlib
import json
from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from pydantic_core import to_json

from passgo.core.edition import Edition
from passgo.editions.games import format_of
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import carried_edition, content_of
from passgo.hosting.damage import damaged, reading
from passgo.hosting.match import RECENT_MOVES, Match, reaches_far_enough, set_history
from passgo.hosting.refusals import NoSuchGame, Refusal
from passgo.hosting.room import Room
from passgo.hosting.store import Change, GameRow, Store
from passgo.hosting.thinker import Thinker
from passgo.positions.reading import read_position
from passgo.positions.writing import Json, write_position
from passgo.records import saves
from passgo.records.record import Move, Record

T = TypeVar("T")

# In characters. A larger edition is checked and built elsewhere, so that it holds up no other game.
_QUICK_TO_BUILD = 12_000
# A store may do one thing at a time, so a long game is read in pieces, with room for other games between them.
_MOVES_READ_AT_ONCE = 500


class Label(NamedTuple):
    """Enough of an edition to list its games. Each may have a box of its own, and checking them all would be slow."""

    name: str
    title: str
    game: str
    source: str


class ListedGame(NamedTuple):
    """Enough of a match to list it, without bringing it into memory."""

    id: str
    edition: Edition | Label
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


async def load(store: Store, thinker: Thinker, game: str, known: Match | None) -> Match:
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
    with reading("seats and settings"):
        room = Room.model_validate_json(row.room)
    with reading("edition"):
        edition = known.edition if known else await _load_edition(store, thinker, row, room)
    has_begun = row.position is not None or row.version
    record = await _load_record(store, thinker, row, edition, known) if has_begun else None
    if record and len(record.table.players) != len(room.seats):
        raise damaged("seats and settings")
    with reading("chat"):
        chat = known.chat if known and known.room.lines == room.lines else tuple(await store.chat(game, room.lines))
    return Match(game, edition, room, record, chat, row.revision)


async def _load_edition(store: Store, thinker: Thinker, row: GameRow, room: Room) -> Edition:
    source = await store.edition(row.edition)
    return await _built(thinker, source, lambda: with_house_rules(_edition_from(source), room.rules))


async def _built(thinker: Thinker, source: str, build: Callable[[], T]) -> T:
    return build() if len(source) < _QUICK_TO_BUILD else await thinker.briefly(build)


async def _load_record(store: Store, thinker: Thinker, row: GameRow, edition: Edition, known: Match | None) -> Record:
    """A running game gets its latest moves, and a finished one all of them."""
    with reading("position"):
        position = json.loads(row.position or "")
        table = read_position(position, edition)
    if known and known.record:
        record = Record(table, known.record.beginning)
    elif beginning := await store.beginning(row.id):
        with reading("beginning"):
            document = json.loads(beginning) | {"edition": content_of(edition), "position": position}
            record = await _built(thinker, edition.source, lambda: saves.from_document(document))
    else:
        raise await _why_missing(store, row.id, "beginning")
    record.version = row.version
    since = 0 if record.table.over else max(0, row.version - RECENT_MOVES)
    if known and known.record and 0 < since <= known.version <= row.version:
        moves = known.record.moves(since) + await moves_between(store, row.id, known.version, row.version)
    else:
        moves = await moves_between(store, row.id, since, row.version)
    if since and not reaches_far_enough(record, moves):
        moves = await moves_between(store, row.id, 0, row.version)
    set_history(record, moves)
    return record


async def moves_between(store: Store, game: str, since: int, until: int) -> list[Move]:
    """The moves whose version is above `since` and at most `until`."""
    moves: list[Move] = []
    with reading("moves"):
        for start in range(since, until, _MOVES_READ_AT_ONCE):
            some = await store.moves(game, start, min(until, start + _MOVES_READ_AT_ONCE))
            if not all(isinstance(event["kind"], str) for move in some for event in move.events):
                raise damaged("moves")
            moves += some
    if len(moves) != until - since:
        raise await _why_missing(store, game, "moves")
    return moves


async def _why_missing(store: Store, game: str, part: str) -> Refusal:
    return damaged(part) if await store.row(game) else NoSuchGame()


async def label_of(store: Store, row: GameRow) -> Label:
    with reading("edition"):
        source = await store.edition(row.edition)
        content = json.loads(source)
        format_of(content["game"])  # it raises if there is no such game
        return Label(str(content["name"]), str(content["title"]), content["game"], source)


def listed_game(row: GameRow, edition: Edition | Label) -> ListedGame:
    with reading("seats and settings"):
        room = Room.model_validate_json(row.room)
    with reading("position"):
        position = json.loads(row.position or "") if row.position is not None or row.version else None
    return ListedGame(row.id, edition, room, position, row.version, row.updated)


@lru_cache(maxsize=32)
def _edition_from(source: str) -> Edition:
    return carried_edition(json.loads(source))
