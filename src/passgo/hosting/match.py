"""One game at one moment, with its room and its chat."""

from __future__ import annotations

import re
import secrets
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any

from passgo.api.game import Game
from passgo.core.edition import Edition
from passgo.core.player import seat_or_none
from passgo.core.turns import Roll
from passgo.hosting.limits import CHAT_KEPT
from passgo.hosting.refusals import Conflict
from passgo.hosting.room import Line, Room
from passgo.records.record import Move, Record
from passgo.records.take_back import is_reversible, is_take_back

# A running game keeps only its latest moves in memory, so a long one costs no more than a short one.
RECENT_MOVES = 32

ID_LENGTH = 14
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
is_game_id = re.compile(r"[a-z0-9]{1,32}").fullmatch


def new_game_id() -> str:
    """An id that cannot be guessed, because whoever knows it can watch. It has no letters that look alike."""
    return "".join(secrets.choice(_ID_LETTERS) for _ in range(ID_LENGTH))


@dataclass
class Match:
    """A hosted game. Once stored it never changes: a change is made to a `draft`, which then takes its place."""

    id: str
    edition: Edition  # as the game began with it, which is what is stored
    room: Room
    record: Record | None = None  # None until play starts
    chat: tuple[Line, ...] = ()
    revision: int = 0  # counts every change, where `version` counts only actions
    shown: dict[Hashable, Any] = field(default_factory=dict)  # a cache for `showing`, and for nothing else

    def draft(self) -> Match:
        """The next revision, to be changed and then stored."""
        record = self.record and self.record.clone()
        return Match(self.id, self.edition, self.room.model_copy(), record, self.chat, self.revision + 1)

    @property
    def played(self) -> Record:
        """The record, for what can only be done once play has started."""
        if self.record is None:
            raise Conflict("Play has not started: the table is still waiting for someone.")
        return self.record

    @property
    def game(self) -> Game:
        return Game(self.played)

    @property
    def edition_in_play(self) -> Edition:
        """The edition with whatever a real board has amended."""
        return self.record.table.edition if self.record else self.edition

    @property
    def real_board(self) -> bool:
        return self.record is not None and self.record.table.real_board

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

    @property
    def last_move(self) -> Move | None:
        return self.record.history[0] if self.record and self.record.history else None

    def name(self, seat: int) -> str:
        return self.room.seats[seat].name or f"Seat {seat}"

    def say(self, text: str, seat: int | None = None) -> None:
        """Adds a line to the chat: the seat's, or else a notice."""
        self.room.lines += 1
        line = Line(self.room.lines, seat, None if seat is None else self.name(seat), text)
        self.chat = (*self.chat, line)[-CHAT_KEPT:]


def since_latest_roll(moves: Sequence[Move], version: int) -> list[tuple[int, Move]] | None:
    """Of a game's latest moves, the last roll that stands and those that stand after it, each with its version.

    None if the moves do not reach back that far.
    """
    found, cancelled = list[tuple[int, Move]](), 0
    for back, move in enumerate(reversed(moves)):
        if is_take_back(move) or cancelled:
            cancelled += 1 if is_take_back(move) else -1
            continue
        found.append((version - back, move))
        if move.action.startswith("roll"):
            return found[::-1]
    return found[::-1] if len(moves) == version else None


def reaches_far_enough(record: Record, moves: Sequence[Move]) -> bool:
    """Whether these latest moves tell what can be taken back: not if they could all be part of one seat's run.

    On a real board they must also hold the news since the latest roll.
    """
    if record.table.real_board:
        return since_latest_roll(moves, record.version) is not None
    return not all(move.seat == moves[-1].seat and (is_reversible(move) or is_take_back(move)) for move in moves)


def set_history(record: Record, moves: Iterable[Move]) -> None:
    """Makes these the latest moves of the record, and the only ones that it holds."""
    record.history = None
    for move in moves:
        record.history = (move, record.history)
