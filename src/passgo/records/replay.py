"""Playing a record's actions again, from its first position."""

from collections.abc import Iterator

from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.events import Log
from passgo.core.notation import parse
from passgo.core.table import Table
from passgo.positions.reading import read_position
from passgo.positions.writing import write_position
from passgo.records.record import Move, Record


class Diverged(PassgoError):
    """The actions do not give the game that is stored with them."""


def check_replay(record: Record) -> None:
    """Raises Diverged at the first difference."""
    again = _at_the_start(record)
    for move in record.moves():
        _repeat(again, move)
    _check_position(again, record)


def replay(record: Record) -> Iterator[tuple[Table, Move | None]]:
    """A lasting table from before each move that replays as it was stored, and then the table after the last."""
    again = _at_the_start(record)
    for move in record.moves():
        before, again = again.table, again.clone()
        _repeat(again, move)
        yield before, move
    _check_position(again, record)
    yield again.table, None


def _at_the_start(record: Record) -> Record:
    return Record.begin(read_position(record.beginning.position, record.table.edition, log=Log(True)))


def _repeat(again: Record, move: Move) -> None:
    action = f"Action {again.version + 1} ({move.action})"
    try:
        played = again.apply(move.seat, parse(move.action))
    except IllegalAction as refusal:
        raise Diverged(f"{action} is not legal. {refusal}") from None
    if played != move:
        raise Diverged(f"{action} does not lead to the events that are stored with it.")


def _check_position(again: Record, record: Record) -> None:
    if write_position(again.table) != write_position(record.table):
        raise Diverged("The latest position is not the one that the actions lead to.")
