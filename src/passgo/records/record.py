"""A table, with how it began and all that has happened on it."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from passgo.core import play, verbs
from passgo.core.actions import Action
from passgo.core.chance import seeded
from passgo.core.edition import Edition
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.events import Facts, Log, as_seen_by
from passgo.core.player import NOBODY
from passgo.core.table import Table
from passgo.positions import corrections
from passgo.positions.writing import Json, write_position
from passgo.records import replay, take_back
from passgo.records.dice_key import DiceKey
from passgo.records.reshuffle import Reshuffle

# Raise it with any correction that makes stored actions play out differently.
RULES_VERSION = 1

_NO_REPLAY = "this game no longer replays, because the rules have been corrected since or its file was changed"


class Move(NamedTuple):
    """An action as it was played, with the events that it led to."""

    seat: int
    action: str
    events: list[Facts]


class SetUp(NamedTuple):
    """What the shuffles and the opening throw came from. A real board uses neither, and seat 0 starts by default."""

    seed: int | DiceKey
    first: int | None
    real_board: bool = False


class BotSeat(NamedTuple):
    """The built-in bot that plays a seat."""

    level: str
    seed: int


@dataclass(frozen=True)
class Preferences:
    """What the players chose for their table, beyond the rules. A saved game keeps them; the engine reads none."""

    pieces: tuple[str | None, ...] = ()  # by seat, or empty if nobody chose
    hints: bool | None = None  # None leaves it to wherever the game is opened
    clock: int | None = None  # the seconds for each decision
    practice: bool = False  # somebody has gone back in this game


@dataclass(frozen=True)
class Beginning:
    """All that a replay needs besides the moves. It is fixed when the record is made.

    `set_up` is None for a game that began from a position. `reshuffles` are in order, at most one to a version.
    """

    position: Json
    events: list[Facts]
    set_up: SetUp | None = None
    rules_version: int = RULES_VERSION
    reshuffles: tuple[Reshuffle, ...] = ()


_NO_PREFERENCES = Preferences()

# The moves, latest first. Clones share the links, so cloning costs the same however long the game.
History = tuple[Move, "History"] | None


class Record:
    """A game with its history. A take-back or correction gives it a new `table`, so ask again after each move."""

    __slots__ = ("beginning", "bots", "checkpoint", "history", "preferences", "table", "version")

    def __init__(self, table: Table, beginning: Beginning) -> None:
        table.log = Log(True)
        self.table = table
        self.beginning = beginning
        self.history: History = None
        self.version = 0  # the number of moves
        self.bots: tuple[BotSeat | None, ...] = (None,) * table.count  # None is a person
        self.preferences = _NO_PREFERENCES
        self.checkpoint: replay.Checkpoint | None = None  # where the next take-back starts to replay

    @classmethod
    def deal(cls, edition: Edition, names: tuple[str, ...], set_up: SetUp) -> Record:
        """Sets up a new game."""
        if set_up.real_board:
            set_up = SetUp(0, set_up.first or 0, real_board=True)
        first = NOBODY if set_up.first is None else set_up.first
        chance = set_up.seed.chance() if isinstance(set_up.seed, DiceKey) else seeded(set_up.seed)
        return cls.begin(play.set_up(edition, names, chance, first, Log(True), set_up.real_board), set_up)

    @classmethod
    def begin(cls, table: Table, set_up: SetUp | None = None) -> Record:
        """Starts a history from the table as it stands."""
        return cls(table, Beginning(write_position(table), table.log.take(), set_up))

    @property
    def edition(self) -> Edition:
        """The edition that it began with, which is the one to store. On a real board the table's may be amended."""
        return self.table.edition.unamended()

    def clone(self) -> Record:
        twin = Record(self.table.clone(), self.beginning)
        twin.history, twin.version, twin.bots = self.history, self.version, self.bots
        twin.preferences, twin.checkpoint = self.preferences, self.checkpoint
        return twin

    def why_not(self, seat: int, action: Action) -> str | None:
        """Why the seat may not do this now, in a player's words; None if it may."""
        if action.code == verbs.TAKE_BACK:
            return self.why_no_take_back(seat)
        if action.code in corrections.VERBS:
            try:
                corrections.corrected(self.table, seat, action)
            except IllegalAction as refusal:
                return str(refusal)
            return None
        return play.why_not(self.table, seat, action)

    def apply(self, seat: int, action: Action) -> Move:
        """Plays an action, or raises IllegalAction and changes nothing. A take-back may need the whole history."""
        if action.code == verbs.TAKE_BACK:
            return self._take_back(seat, action)
        self.table = replay.table_after(self.table, seat, action)
        move = Move(seat, str(action), self.table.log.take())
        self.append(move)
        return move

    def append(self, move: Move) -> None:
        """Adds a move that the table already shows."""
        self.history = (move, self.history)
        self.version += 1

    def moves(self, since: int = 0) -> list[Move]:
        """Those that it holds, in order, leaving out the game's first `since`."""
        moves, link = list[Move](), self.history
        while link is not None and len(moves) < self.version - since:
            move, link = link
            moves.append(move)
        return moves[::-1]

    def all_moves(self) -> list[Move]:
        """For work that would be wrong on a record that holds only its latest moves."""
        moves = self.moves()
        if len(moves) != self.version:
            raise LookupError(f"The record holds only {len(moves)} of its {self.version} moves.")
        return moves

    def standing_moves(self) -> list[tuple[int, Move]]:
        """The moves that were not taken back, each with the version that it was played at: see `at`."""
        return take_back.standing(self.all_moves())

    def events(self, seat: int | None) -> list[Facts]:
        """All that has happened, take-backs too, as the seat may know it. None is a spectator."""
        return self._events_of(self.moves(), seat)

    def standing_events(self, seat: int | None) -> list[Facts]:
        """The events, as if what was taken back had never been played. Sums and counts go by these."""
        return self._events_of([move for _, move in self.standing_moves()], seat)

    def why_no_take_back(self, seat: int) -> str | None:
        return take_back.why_not(self, seat)

    def to_take_back(self, seat: int) -> Move | None:
        """The move that the seat's take-back would undo, if it may take one back."""
        found = None if self.why_no_take_back(seat) else take_back.latest_standing(self, seat)
        return found[1] if found else None

    def at(self, version: int, seed: int | None = None) -> Record:
        """An independent record of the game as it stood after `version` moves.

        With a `seed` it is practice: the dice to come are new, and all that no seat had seen is shuffled again.
        """
        twin = self.clone() if version == self.version else self._rewound(version)
        if seed is not None:
            reshuffle = Reshuffle(version, seed)
            earlier = [each for each in twin.beginning.reshuffles if each.version < version]
            twin.beginning = replace(twin.beginning, reshuffles=(*earlier, reshuffle))
            twin.preferences = replace(twin.preferences, practice=True)
            twin._stand_at(replay.Checkpoint(version, reshuffle.applied_to(twin.table)))  # noqa: SLF001
        return twin

    def _rewound(self, version: int) -> Record:
        try:
            point = replay.checkpoint_at(self, version)
        except replay.Diverged as difference:
            raise PassgoError(f"There is no going back that far: {_NO_REPLAY}. {difference}") from None
        earlier = tuple(each for each in self.beginning.reshuffles if each.version <= version)
        twin = Record(point.table.clone(), replace(self.beginning, reshuffles=earlier))
        twin.bots, twin.preferences, twin.checkpoint = self.bots, self.preferences, point
        for move in self.moves()[:version]:
            twin.append(move)
        return twin

    def _take_back(self, seat: int, action: Action) -> Move:
        refusal, found = self.why_no_take_back(seat), take_back.latest_standing(self, seat)
        if refusal or not found:
            raise IllegalAction(refusal)
        move = Move(found[1].seat, str(action), [take_back.took_back(*found)])
        try:
            point = replay.after(self, replay.checkpoint_to_undo(self), move)
        except replay.Diverged:
            raise IllegalAction(f"That cannot be taken back: {_NO_REPLAY}.") from None
        self._stand_at(point)
        self.append(move)
        return move

    def _stand_at(self, point: replay.Checkpoint) -> None:
        self.checkpoint, self.table = point, point.table.clone()
        self.table.log = Log(True)

    def _events_of(self, moves: list[Move], seat: int | None) -> list[Facts]:
        batches = [self.beginning.events, *(move.events for move in moves)]
        return [as_seen_by(event, seat) for batch in batches for event in batch]
