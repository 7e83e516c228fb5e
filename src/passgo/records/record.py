"""A table, with how it began and all that has happened on it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from passgo.core import play
from passgo.core.actions import Action
from passgo.core.chance import seeded
from passgo.core.edition import Edition
from passgo.core.events import Facts, Log, as_seen_by
from passgo.core.player import NOBODY
from passgo.core.table import Table
from passgo.positions.writing import Json, write_position
from passgo.records.dice_key import DiceKey

# Raise it with any correction that makes stored actions play out differently.
RULES_VERSION = 1


class Move(NamedTuple):
    seat: int
    action: str
    events: list[Facts]


class SetUp(NamedTuple):
    """What the shuffles and the opening throw came from."""

    seed: int | DiceKey
    first: int | None


class BotSeat(NamedTuple):
    level: str
    seed: int


@dataclass(frozen=True)
class Beginning:
    """`set_up` is None for a game that began from a position."""

    position: Json
    events: list[Facts]
    set_up: SetUp | None = None
    rules_version: int = RULES_VERSION


# The moves, latest first. Clones share the links, so cloning costs the same however long the game.
History = tuple[Move, "History"] | None


class Record:
    __slots__ = ("beginning", "bots", "history", "table", "version")

    def __init__(self, table: Table, beginning: Beginning) -> None:
        table.log = Log(True)
        self.table = table
        self.beginning = beginning
        self.history: History = None
        self.version = 0  # the number of moves
        self.bots: tuple[BotSeat | None, ...] = (None,) * table.count  # None is a person

    @classmethod
    def deal(cls, edition: Edition, names: tuple[str, ...], set_up: SetUp) -> Record:
        first = NOBODY if set_up.first is None else set_up.first
        chance = set_up.seed.chance() if isinstance(set_up.seed, DiceKey) else seeded(set_up.seed)
        return cls.begin(play.set_up(edition, names, chance, first, Log(True)), set_up)

    @classmethod
    def begin(cls, table: Table, set_up: SetUp | None = None) -> Record:
        return cls(table, Beginning(write_position(table), table.log.take(), set_up))

    def clone(self) -> Record:
        twin = Record(self.table.clone(), self.beginning)
        twin.history, twin.version, twin.bots = self.history, self.version, self.bots
        return twin

    def apply(self, seat: int, action: Action) -> Move:
        play.apply(self.table, seat, action)
        move = Move(seat, str(action), self.table.log.take())
        self.append(move)
        return move

    def append(self, move: Move) -> None:
        self.history = (move, self.history)
        self.version += 1

    def moves(self, since: int = 0) -> list[Move]:
        """In order, leaving out the first `since`."""
        moves, link = list[Move](), self.history
        while link is not None and len(moves) < self.version - since:
            move, link = link
            moves.append(move)
        return moves[::-1]

    def events(self, seat: int | None) -> list[Facts]:
        """As the seat may know them; None is a spectator."""
        batches = [self.beginning.events, *(move.events for move in self.moves())]
        return [as_seen_by(event, seat) for batch in batches for event in batch]
