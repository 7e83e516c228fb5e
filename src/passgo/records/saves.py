"""The saved game: one JSON document. `docs/saved-games.md` describes it."""

import hashlib
import json
from dataclasses import asdict
from itertools import pairwise
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field, StrictBool, StrictInt, StrictStr

from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_SEED
from passgo.core.notation import parse
from passgo.editions.library import carried_edition, content_of
from passgo.inputs import files
from passgo.inputs.arguments import whole_number
from passgo.inputs.documents import Document, read_as
from passgo.positions import corrections
from passgo.positions.facts import check_facts
from passgo.positions.reading import read_position
from passgo.positions.schema import Digest
from passgo.positions.writing import Json, write_position
from passgo.records.dice_key import DiceKey
from passgo.records.event_shapes import event_shapes
from passgo.records.record import RULES_VERSION, Beginning, BotSeat, Move, Preferences, Record, SetUp
from passgo.records.replay import Checkpoint
from passgo.records.reshuffle import Reshuffle
from passgo.records.take_back import is_take_back

FORMAT = "passgo saved game"
# A game is written in the lowest version that holds it, so that earlier releases open all that they can.
FORMAT_VERSION = 3
MAX_SAVE = 32 << 20

Version = Annotated[StrictInt, Field(ge=1)]
# Text, because JavaScript and many JSON tools round numbers this large.
Seed = Annotated[StrictStr, Field(max_length=20)]


class _DiceKey(Document):
    key: Digest
    commitment: Digest
    entropy: Annotated[list[Annotated[StrictStr, Field(max_length=1000)]], Field(max_length=100)]


class _SetUp(Document):
    seed: Seed | None = None
    dice: _DiceKey | None = None
    first: StrictInt | None


class _Bot(Document):
    level: Annotated[StrictStr, Field(max_length=40)]
    seed: Seed


class _Action(Document):
    seat: StrictInt
    action: StrictStr


class _Reshuffle(Document):
    version: Annotated[StrictInt, Field(ge=0)]
    seed: Seed


class _Preferences(Document):
    pieces: list[Annotated[StrictStr, Field(max_length=32, pattern="^[a-z0-9-]+$")] | None] = Field(default=[])
    hints: StrictBool | None = None
    clock: Annotated[StrictInt, Field(ge=1, le=3600)] | None = None
    practice: StrictBool = False


class _Save(Document):
    format: StrictStr
    format_version: Version
    rules_version: Version
    edition: dict[StrictStr, Any]
    bots: list[_Bot | None]
    set_up: _SetUp | None
    reshuffles: list[_Reshuffle] = Field(default=[])
    preferences: _Preferences = Field(default_factory=_Preferences)
    start: dict[StrictStr, Any]
    actions: list[_Action]
    events: list[list[dict[StrictStr, Any]]]
    position: dict[StrictStr, Any]
    checksum: StrictStr


def save(record: Record, path: Path) -> None:
    content = encode(to_document(record))
    if len(content) > MAX_SAVE:
        raise PassgoError(f"The game is too long to save: the limit is {files.size_in_words(MAX_SAVE)}.")
    files.write_atomically(path, content)


def is_saved_in(record: Record, path: Path) -> bool:
    return files.read_bytes(path, MAX_SAVE) == encode(to_document(record))


def load(path: Path) -> Record:
    return open_save(path)[1]


def open_save(path: Path) -> tuple[Json, Record]:
    """Reads a file, and gives both what it says and the game that it holds."""
    content = files.read_bytes(path, MAX_SAVE)
    try:
        document = decode(content)
        return document, from_document(document)
    except PassgoError as error:
        raise PassgoError(f"{files.shown(path)}: {error}") from None


def to_document(record: Record) -> Json:
    beginning, moves = record.beginning, record.moves()
    set_up, additions = beginning.set_up, _additions_of_format_2(record)
    document = {
        "format": FORMAT,
        "format_version": _format_needed(record, moves, additions),
        "rules_version": beginning.rules_version,
        "edition": content_of(record.edition),
        "bots": [bot and {"level": bot.level, "seed": str(bot.seed)} for bot in record.bots],
        "set_up": set_up and _source_of_chance(set_up.seed) | {"first": set_up.first},
        **additions,
        "start": beginning.position,
        "actions": [{"seat": move.seat, "action": move.action} for move in moves],
        "events": [beginning.events, *(move.events for move in moves)],
        "position": write_position(record.table),
    }
    return document | {"checksum": checksum(document)}


def _format_needed(record: Record, moves: list[Move], additions: Json) -> int:
    if record.beginning.position.keys() & {"real_board", "amendments"}:
        return 3
    return 2 if additions or any(map(is_take_back, moves)) else 1


def _additions_of_format_2(record: Record) -> Json:
    additions: Json = {}
    if reshuffles := record.beginning.reshuffles:
        additions["reshuffles"] = [{"version": version, "seed": str(seed)} for version, seed in reshuffles]
    if record.preferences != Preferences():
        additions["preferences"] = asdict(record.preferences) | {"pieces": list(record.preferences.pieces)}
    return additions


def _source_of_chance(seed: int | DiceKey) -> Json:
    if isinstance(seed, DiceKey):
        return {"dice": {"key": seed.key, "commitment": seed.commitment, "entropy": list(seed.entropy)}}
    return {"seed": str(seed)}


def checksum(document: Json) -> str:
    """Hashes the content, whatever its spacing, encoding or order of keys. It shows edits; it is no signature."""
    content = {key: value for key, value in document.items() if key != "checksum"}
    return hashlib.sha256(json.dumps(content, sort_keys=True, separators=(",", ":")).encode()).hexdigest()


def encode(document: Json) -> bytes:
    """Writes a line for each key. It is plain ASCII, which no editor's encoding can harm."""
    lines = [f"{json.dumps(key)}: {json.dumps(value, separators=(',', ':'))}" for key, value in document.items()]
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def decode(content: bytes) -> Json:
    """Reads a file's bytes as far as to know that they claim to be a saved game."""
    text = files.decode(content)
    try:
        document = json.loads(text)
    except RecursionError:
        raise PassgoError("It is too deeply nested to be a saved game.") from None
    except ValueError:
        if FORMAT in text[:200]:
            raise PassgoError("This saved game is cut short or damaged: it is not valid JSON.") from None
        raise PassgoError("It is empty." if not text.strip() else "It is not a passgo saved game.") from None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise PassgoError("It is not a passgo saved game.")
    return document


def from_document(document: Json) -> Record:
    """Opens the game from its latest position. No action is replayed."""
    for key, known in (("format_version", FORMAT_VERSION), ("rules_version", RULES_VERSION)):
        if isinstance(document.get(key), int) and document[key] > known:
            raise PassgoError("This game was saved by a newer version of passgo. Upgrade passgo to open it.")
    try:
        return _record(read_as(_Save, document))
    except PassgoError as error:
        raise PassgoError(f"This saved game is damaged. {error}") from None


def _record(stored: _Save) -> Record:
    edition = carried_edition(stored.edition)
    table, start = read_position(stored.position, edition), read_position(stored.start, edition)
    if not table.count == start.count == len(stored.bots):
        raise PassgoError("Its parts do not agree on the number of players.")
    if len(stored.events) != len(stored.actions) + 1:
        raise PassgoError("Its events do not match its actions.")
    shapes = event_shapes(edition)
    for batch in stored.events:
        for event in batch:
            check_facts(event, shapes, table, "An event")
            if event["kind"] == "corrected" and not corrections.fits_event(event, table):
                raise PassgoError("An event (corrected) is impossible.")

    def seat(number: int) -> int:
        return whole_number(number, "A seat", 0, table.count - 1)

    set_up = None
    if stored.set_up is not None:
        first = None if stored.set_up.first is None else seat(stored.set_up.first)
        set_up = SetUp(_seed_or_key(stored.set_up), first, start.real_board)
    beginning = Beginning(write_position(start), stored.events[0], set_up, stored.rules_version, _reshuffles(stored))
    record = Record(table, beginning)
    record.preferences = _preferences(stored.preferences, table.count)
    record.bots = tuple(None if bot is None else BotSeat(bot.level, _seed(bot.seed)) for bot in stored.bots)
    for entry, events in zip(stored.actions, stored.events[1:], strict=True):
        record.append(Move(seat(entry.seat), str(parse(entry.action)), events))
    _check_take_backs(record.moves())
    # What is played from here on can be taken back, even if what came before no longer replays.
    record.checkpoint = Checkpoint(record.version, table.clone()) if record.version else None
    return record


def _reshuffles(stored: _Save) -> tuple[Reshuffle, ...]:
    if any(first.version >= second.version for first, second in pairwise(stored.reshuffles)):
        raise PassgoError("Its reshuffles are out of order.")
    return tuple(Reshuffle(each.version, _seed(each.seed)) for each in stored.reshuffles)


def _preferences(stored: _Preferences, players: int) -> Preferences:
    if len(stored.pieces) not in (0, players):
        raise PassgoError("Its pieces do not match its players.")
    return Preferences(tuple(stored.pieces), stored.hints, stored.clock, stored.practice)


def _check_take_backs(moves: list[Move]) -> None:
    standing = 0
    for move in moves:
        standing += -1 if is_take_back(move) else 1
        if standing < 0:
            raise PassgoError("It takes back an action that was never played.")


def _seed_or_key(stored: _SetUp) -> int | DiceKey:
    if stored.seed is not None and stored.dice is None:
        return _seed(stored.seed)
    if stored.seed is None and stored.dice is not None:
        return DiceKey(stored.dice.key, stored.dice.commitment, tuple(stored.dice.entropy))
    raise PassgoError("Its set-up should have either a seed or a key for the dice.")


def _seed(text: str) -> int:
    return whole_number(int(text) if text.isascii() and text.isdigit() else text, "A seed", 0, MAX_SEED)
