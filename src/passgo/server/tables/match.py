"""One game at one moment, with its room and its chat."""

from __future__ import annotations

import re
import secrets
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

from passgo.api.game import Game
from passgo.core.edition import Edition
from passgo.core.player import seat_or_none
from passgo.core.turns import Roll
from passgo.records.record import Move, Record
from passgo.server.limits import CHAT_KEPT
from passgo.server.refusals import Conflict
from passgo.server.tables.room import Line, Room

# A running game keeps only its latest moves in memory, so a long one costs no more than a short one.
RECENT_MOVES = 32

_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
is_game_id = re.compile(r"[a-z0-9]{1,32}").fullmatch


def new_game_id() -> str:
    """Whoever knows it can watch, so it cannot be guessed. It has no letters that look alike."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(14))


@dataclass
class Match:
    """Once stored it never changes: a change is made to a `draft`, which then takes its place."""

    id: str
    edition: Edition
    room: Room
    record: Record | None = None  # None until play starts
    chat: tuple[Line, ...] = ()
    revision: int = 0  # counts every change, where `version` counts only actions
    shown: dict[Hashable, Any] = field(default_factory=dict)  # what has been worked out from it for visitors

    def draft(self) -> Match:
        record = self.record and self.record.clone()
        return Match(self.id, self.edition, self.room.model_copy(), record, self.chat, self.revision + 1)

    @property
    def played(self) -> Record:
        if self.record is None:
            raise Conflict("Play has not started: the table is still waiting for someone.")
        return self.record

    @property
    def game(self) -> Game:
        return Game(self.played)

    @property
    def version(self) -> int:
        return self.record.version if self.record else 0

    @property
    def over(self) -> bool:
        return self.record is not None and self.record.table.over

    @property
    def actor(self) -> int | None:
        return seat_or_none(self.record.table.actor) if self.record else None

    @property
    def before_roll(self) -> bool:
        return self.record is not None and isinstance(self.record.table.decision, Roll)

    def name(self, seat: int) -> str:
        return self.room.seats[seat].name or f"Seat {seat}"

    def say(self, text: str, seat: int | None = None) -> None:
        self.room.lines += 1
        line = Line(self.room.lines, seat, None if seat is None else self.name(seat), text)
        self.chat = (*self.chat, line)[-CHAT_KEPT:]


def remember(record: Record, moves: Iterable[Move]) -> None:
    """Makes these the latest moves of the record, and the only ones that it holds."""
    record.history = None
    for move in moves:
        record.history = (move, record.history)
