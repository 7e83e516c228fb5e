"""Restoring a backup, which `web/js/site/backup.js` makes. It never takes a move away.

The games are restored here. Its other `parts`, such as boxes, are the page's own, and are handed back to it.
"""

import hashlib
import json
from collections import Counter
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, ValidationError

from passgo.api.bots import stored_level
from passgo.core.errors import PassgoError
from passgo.hosting import bodies, stored, uploads
from passgo.hosting.host import Host
from passgo.hosting.match import Match
from passgo.hosting.refusals import Unavailable
from passgo.hosting.room import Room
from passgo.inputs import files
from passgo.records import saves
from passgo.records.record import Move
from passgo.site.owner import VISITOR
from passgo.site.store import FORMAT_VERSION, NewerGame, move_from

FORMAT = uploads.BACKUP_FORMAT
BACKUP_VERSION = 1

_NEWER = "This backup is from a newer version of passgo. Close passgo's tabs, open it again online, and then restore."
_ID_LENGTH = 14
_LAST_TIME = 1e11

Outcome = Literal["restored", "forked", "here", "damaged"]
# For one game, and for more.
_TOLD: dict[Outcome, tuple[str, str]] = {
    "restored": ("Restored 1 game.", "Restored {} games."),
    "forked": (
        "1 game had gone another way here, so both are kept.",
        "{} games had gone another way here, so both of each are kept.",
    ),
    "here": ("1 game was here already.", "{} games were here already."),
    "damaged": ("1 game is damaged, and was left out.", "{} games are damaged, and were left out."),
}


class _Game(bodies.Body):
    """A game as the browser stores it, with the source of its edition in place of the digest."""

    format_version: int
    id: Annotated[str, Field(pattern="^[a-z0-9]{1,32}$")]
    revision: Annotated[int, Field(ge=0, le=2**40)]
    version: int
    updated: Annotated[float, Field(ge=0, le=_LAST_TIME)]
    edition: str
    room: str
    position: str
    beginning: str
    moves: list[Annotated[tuple[int, str, str], Field(strict=False)]]


async def restore(host: Host, content: bytes) -> dict[str, object]:
    """Restores each game that can be, and gives what to tell the player. Doing it again changes nothing."""
    outcomes, (games, parts) = Counter[Outcome](), _contents_of(content)
    for entry in games:
        try:
            match, updated = _match_from(entry)
        except (PassgoError, ValidationError, ValueError, TypeError, KeyError, RecursionError):
            outcomes["damaged"] += 1
        else:
            outcomes[await _merge(host, match, updated)] += 1
    told = [_TOLD[kind][outcomes[kind] > 1].format(outcomes[kind]) for kind in _TOLD if outcomes[kind]]
    return {"told": " ".join(told) or "This backup holds no games.", "parts": parts}


def _contents_of(content: bytes) -> tuple[list[object], dict[str, object]]:
    """The games, and the other parts by name. An older backup has none of those."""
    uploads.refuse_other_kinds(content, "backup")
    try:
        backup = json.loads(files.decode(content))
    except (PassgoError, ValueError, RecursionError):
        backup = {"format": FORMAT if uploads.kind_of(content) == "backup" else None}
    kind = backup.get("format") if isinstance(backup, dict) else None
    if kind != FORMAT:
        raise PassgoError("That is not a passgo backup.")
    if _is_newer(backup, BACKUP_VERSION):
        raise PassgoError(_NEWER)
    games, parts = backup.get("games"), backup.get("parts", {})
    if not isinstance(games, list) or not isinstance(parts, dict):
        raise PassgoError("This backup is cut short or damaged. Nothing was changed.")
    if any(_is_newer(game, FORMAT_VERSION) for game in games):
        raise PassgoError(_NEWER)
    return games, parts


def _is_newer(document: object, known: int) -> bool:
    version = document.get("format_version") if isinstance(document, dict) else None
    return isinstance(version, int) and version > known


def _match_from(entry: object) -> tuple[Match, float]:
    """The match with all its moves, checked as a saved game is, and when it was last played."""
    game = _Game.model_validate(entry)
    beginning: dict[str, Any] = json.loads(game.beginning)
    moves = [move_from(move) for move in game.moves]
    rest = {
        "edition": json.loads(game.edition),
        "position": json.loads(game.position),
        "actions": [{"seat": move.seat, "action": move.action} for move in moves],
        "events": [*beginning["events"], *(move.events for move in moves)],
    }
    record, room = saves.from_document(beginning | rest), Room.model_validate_json(game.room)
    if record.version != game.version or not _is_room_for(room, record.table.count):
        raise PassgoError("Its parts do not agree.")
    if room.rules != record.table.edition.house_rules.to_dict():
        raise PassgoError("Its parts do not agree on the house rules.")
    return Match(game.id, record.edition, room, record, (), game.revision), game.updated


def _is_room_for(room: Room, players: int) -> bool:
    """Whether it seats that many, all of them bots or people at this device."""
    seated = all(seat.name and (stored_level(seat.bot) if seat.bot else seat.holder == VISITOR) for seat in room.seats)
    held = all(0 <= hold.seat < players for hold in room.holds)
    return seated and held and len(room.seats) == players and room.host == VISITOR and not room.with_friends


async def _merge(host: Host, match: Match, updated: float) -> Outcome:
    """History only grows, so of two copies of a game, the later is the one that begins with all of the other."""
    try:
        row = await host.store.row(match.id)
    except NewerGame:
        return "here"
    moves = match.played.moves()
    if row is not None:
        shared = min(row.version, match.version)
        if await stored.moves_between(host.store, match.id, 0, shared) != moves[:shared]:
            outcome = await _merge(host, replace(match, id=_id_of_fork(match.id, moves), shown={}), updated)
            return "forked" if outcome == "restored" else outcome
        if row.version >= match.version:
            return "here"
        match = replace(match, revision=max(match.revision, row.revision + 1))
    change = stored.change_between(None, match, None, updated)._replace(replaces=row.revision if row else None)
    if not await host.store.write(change):
        raise Unavailable("A game changed in another tab meanwhile. Nothing is lost: restore the backup again.")
    return "restored"


def _id_of_fork(game: str, moves: list[Move]) -> str:
    """The same each time, so that restoring twice makes one copy."""
    return hashlib.sha256(json.dumps([game, moves]).encode()).hexdigest()[:_ID_LENGTH]
