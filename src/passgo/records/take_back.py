"""Which moves may be taken back, and which still stand.

History is only appended to: a take-back is one more move, which cancels the latest that still stands.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from passgo.core.actions import TAKE_BACK
from passgo.core.events import Facts

if TYPE_CHECKING:
    from passgo.records.record import Move, Record

_TEXT = str(TAKE_BACK)
# The events that make a move final, because they show what nobody could know or involve another player's word.
_FINAL = {
    "rolled": "the dice have been thrown",
    "drew": "a card has been drawn",
    "chip": "a chip has been taken",
    "chip-moved": "a chip has been seen",
    "offered": "the offer has been made",
    "answered": "the offer has been answered",
    "ended": "the game is over",
}


def is_take_back(move: Move) -> bool:
    return move.action == _TEXT


def is_reversible(move: Move) -> bool:
    """Whether the move could be taken back, if nobody else acted first."""
    return not is_take_back(move) and _why_final(move) is None


def _why_final(move: Move) -> str | None:
    return next((_FINAL[kind] for event in move.events if (kind := str(event["kind"])) in _FINAL), None)


def took_back(number: int, move: Move) -> Facts:
    """The event for taking back the game's `number`th move."""
    return {"kind": "took-back", "seat": move.seat, "action": move.action, "number": number}


def latest_standing(record: Record, seat: int) -> tuple[int, Move] | None:
    """Finds the seat's latest move that stands, with its number. It stops at any move of another seat, and gives that.

    On a real board it finds the latest that stands, whoever's it is.
    It reads only as far back as it must, so it works on a record that holds just its latest moves.
    """
    number, link, cancelled = record.version, record.history, 0
    while link is not None:
        move, link = link
        if (move.seat != seat and not record.table.real_board) or not (cancelled or is_take_back(move)):
            return number, move
        cancelled += 1 if is_take_back(move) else -1
        number -= 1
    return None


def why_not(record: Record, seat: int) -> str | None:
    """Why the seat may take nothing back now, in a player's words; None if it may."""
    players = record.table.players
    if record.table.real_board:
        return None if latest_standing(record, seat) else "There is nothing to take back."
    if record.table.over:
        return "The game is over, so nothing can be taken back."
    found = latest_standing(record, seat)
    if found is None:
        return f"{players[seat].name} has nothing to take back."
    _, move = found
    if move.seat != seat:
        return f"{players[seat].name} has nothing to take back since {players[move.seat].name} acted."
    cause = _why_final(move)
    return cause and f"That cannot be taken back: {cause}."


def standing(moves: Iterable[Move]) -> list[tuple[int, Move]]:
    """Of all a game's moves, those that were not taken back, each with the version that it was played at."""
    stack: list[tuple[int, Move]] = []
    for version, move in enumerate(moves):
        if is_take_back(move):
            stack.pop()
        else:
            stack.append((version, move))
    return stack
