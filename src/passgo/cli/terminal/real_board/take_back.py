"""Taking back whatever the players entered last."""

from passgo.cli.terminal.session import Session
from passgo.core import actions
from passgo.core.errors import PassgoError
from passgo.records.record import Move
from passgo.words.moves import move_label


def latest_entry(session: Session) -> list[Move]:
    """The latest move that a person entered, and those that were then made without one.

    These go with it, or they would only be made again.
    """
    moves = session.record.standing_moves()
    for place in reversed(range(len(moves))):
        version, move = moves[place]
        if version not in session.automatic and session.match.is_told_by_person(move):
            return [move for _, move in moves[place:]]
    return []


def take_back_label(session: Session) -> str | None:
    moves = latest_entry(session)
    if not moves:
        return None
    # A new card, or a count, is named rather than the change to the box that made way for it.
    move = next((move for move in moves if not move.action.startswith(("amend", "correct"))), moves[0])
    move = move if session.match.is_told_by_person(move) else moves[0]
    return f"Take back {move_label(session.edition, session.names, move.action, move.events)}"


def take_back(session: Session) -> None:
    moves = latest_entry(session)
    if not moves:
        raise PassgoError("There is nothing to take back.")
    for move in reversed(moves):
        session.apply(move.seat, actions.TAKE_BACK)
    for seat in session.people:
        session.match.set_bid_limit(seat, None)
