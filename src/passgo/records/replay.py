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


def replay(record: Record) -> Iterator[tuple[Table, Move | None]]:
    """The table before each move that replays as it was stored, and then the table after the last."""
    table = read_position(record.beginning.position, record.table.edition, log=Log(True))
    again = Record.begin(table)
    for number, move in enumerate(record.moves(), 1):
        trial = again.clone()
        try:
            if trial.apply(move.seat, parse(move.action)) != move:
                raise Diverged(f"Action {number} ({move.action}) does not lead to the events that are stored with it.")
        except IllegalAction as refusal:
            raise Diverged(f"Action {number} ({move.action}) is not legal. {refusal}") from None
        yield again.table, move
        again = trial
    if write_position(again.table) != write_position(record.table):
        raise Diverged("The latest position is not the one that the actions lead to.")
    yield again.table, None
