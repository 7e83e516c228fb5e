"""Playing a record's moves again: to check it, to review it, and to find an earlier table."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from passgo.core import play
from passgo.core.actions import Action
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.events import Log
from passgo.core.notation import parse
from passgo.core.table import Table
from passgo.positions import corrections
from passgo.positions.reading import read_position
from passgo.positions.writing import write_position
from passgo.records.take_back import is_reversible, is_take_back, took_back

if TYPE_CHECKING:
    from passgo.records.record import Move, Record


class Diverged(PassgoError):
    """The actions do not give the game that is stored with them."""


class Checkpoint(NamedTuple):
    """The table after `version` moves. Nobody changes it, so records can share it."""

    version: int
    table: Table
    undo: Undo | None = None


class Undo(NamedTuple):
    """The move that a take-back would cancel, and the checkpoint before it."""

    move: Move
    before: Checkpoint


def replay(record: Record) -> Iterator[tuple[Table, Move | None]]:
    """Gives the table from before each move, with that move, and then the table after the last.

    The nth table is the one at version n, so take-backs are among the moves. It raises Diverged at the first move
    that does not replay as it was stored.
    """
    point = _at_the_start(record)
    for move in record.all_moves():
        before, point = point, after(record, point, move)
        yield before.table, move
    _check_position(point, record)
    yield point.table, None


def replay_standing(record: Record) -> Iterator[tuple[int, Table, Move | None]]:
    """Replays the game as if what was taken back had never been played. Each table comes with its version."""
    standing = {version for version, _ in record.standing_moves()}
    for version, (table, move) in enumerate(replay(record)):
        if move is None or version in standing:
            yield version, table, move


def check_replay(record: Record) -> None:
    """Raises Diverged at the first difference."""
    for _ in replay(record):
        pass


def checkpoint_at(record: Record, version: int) -> Checkpoint:
    """Replays the record's first `version` moves."""
    return _after_all(record, _at_the_start(record), record.all_moves()[:version])


def checkpoint_to_undo(record: Record) -> Checkpoint:
    """The record's present table, with the way back from it.

    It starts from the record's own checkpoint where it can, so that many take-backs cost one replay between them.
    """
    point = _caught_up(record)
    if point is None or point.undo is None:
        point = checkpoint_at(record, record.version)
    _check_position(point, record)
    return point


def after(record: Record, point: Checkpoint, move: Move) -> Checkpoint:
    """Plays one stored move from a checkpoint, and any reshuffle that came straight after it."""
    try:
        reached = _undone(record, point, move) if is_take_back(move) else _played(point, move)
    except IllegalAction as refusal:
        raise Diverged(f"{_named(point, move)} is not legal. {refusal}") from None
    return _reshuffled(record, reached, since=point.version)


def table_after(table: Table, seat: int, action: Action) -> Table:
    """Plays any action but a take-back, and gives the table after it. A correction makes a new one."""
    if action.code in corrections.VERBS:
        return corrections.corrected(table, seat, action)
    play.apply(table, seat, action)
    return table


def _played(point: Checkpoint, move: Move) -> Checkpoint:
    table = point.table.clone()
    table.log = Log(True)
    table = table_after(table, move.seat, parse(move.action))
    _check_events(point, move, table.log.take())
    if table.real_board:  # it holds no secret, so anything can be taken back
        return Checkpoint(point.version + 1, table, Undo(move, point))
    if not is_reversible(move):
        return Checkpoint(point.version + 1, table)
    if point.undo and point.undo.move.seat != move.seat:  # another seat has acted, so that move is there to stay
        point = point._replace(undo=None)
    return Checkpoint(point.version + 1, table, Undo(move, point))


def _undone(record: Record, point: Checkpoint, move: Move) -> Checkpoint:
    if point.undo is None or point.undo.move.seat != move.seat:
        raise IllegalAction("There was nothing to take back.")
    cancelled, before = point.undo
    _check_events(point, move, [took_back(before.version + 1, cancelled)])
    before = before._replace(table=corrections.with_retired_cards(before.table, point.table))
    # A reshuffle since then stays in force, or a take-back would bring back dice that have been seen.
    restored = _reshuffled(record, before._replace(version=point.version), since=before.version)
    return restored._replace(version=point.version + 1)


def _reshuffled(record: Record, point: Checkpoint, since: int) -> Checkpoint:
    """Applies the latest reshuffle that came after version `since`, up to the checkpoint's own."""
    reshuffles = record.beginning.reshuffles
    count = bisect_right(reshuffles, point.version, key=lambda reshuffle: reshuffle.version)
    if not count or reshuffles[count - 1].version <= since:
        return point
    return point._replace(table=reshuffles[count - 1].applied_to(point.table))


def _at_the_start(record: Record) -> Checkpoint:
    table = read_position(record.beginning.position, record.table.edition)
    return _reshuffled(record, Checkpoint(0, table), since=-1)


def _caught_up(record: Record) -> Checkpoint | None:
    """None if the record has no checkpoint, or its moves since then cannot be played from there."""
    if (point := record.checkpoint) is not None:
        moves = record.moves(point.version)
        if len(moves) == record.version - point.version:
            with suppress(Diverged):
                return _after_all(record, point, moves)
    return None


def _after_all(record: Record, point: Checkpoint, moves: list[Move]) -> Checkpoint:
    for move in moves:
        point = after(record, point, move)
    return point


def _named(point: Checkpoint, move: Move) -> str:
    return f"Action {point.version + 1} ({move.action})"


def _check_events(point: Checkpoint, move: Move, events: object) -> None:
    if events != move.events:
        raise Diverged(f"{_named(point, move)} does not lead to the events that are stored with it.")


def _check_position(point: Checkpoint, record: Record) -> None:
    if write_position(point.table) != write_position(record.table):
        raise Diverged("The latest position is not the one that the actions lead to.")
