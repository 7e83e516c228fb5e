"""Taking back a person's latest action."""

from typing import NamedTuple

from passgo.cli.terminal.going_back import why_not_go_back
from passgo.cli.terminal.session import Session
from passgo.core import actions
from passgo.core.errors import PassgoError
from passgo.records.record import Move
from passgo.records.take_back import is_reversible
from passgo.words.moves import move_label


class TakeBack(NamedTuple):
    """What a person can take back: their `move`, which takes `steps` take-backs to reach."""

    seat: int
    move: Move
    steps: int


def possible_take_back(session: Session) -> TakeBack | None:
    """The latest action that a person chose, if it can be taken back.

    Answers that were given for them since then go with it, or they would only be given again.
    """
    record = session.record
    seat = next((seat for seat in session.people if record.to_take_back(seat)), None)
    if seat is None:
        return None
    for steps, (version, move) in enumerate(reversed(record.standing_moves()), 1):
        if move.seat != seat or not is_reversible(move):
            break
        if version not in session.automatic:
            return TakeBack(seat, move, steps)
    return None


def take_back_label(session: Session, offer: TakeBack, asked: int) -> str:
    """The offer as a choice in the menu of seat `asked`."""
    what = move_label(session.edition, session.names, offer.move.action, offer.move.events)
    return f"Take back {what}" if offer.seat == asked else f"{session.names[offer.seat]} takes back {what}"


def take_back(session: Session, seat: int | None = None) -> None:
    """Takes back the seat's latest action, or that of whichever person can."""
    offer = possible_take_back(session)
    if offer is None or seat not in (None, offer.seat):
        raise PassgoError(_why_not(session, seat))
    for _ in range(offer.steps):
        session.apply(offer.seat, actions.TAKE_BACK)
    session.match.set_bid_limit(offer.seat, None)


def _why_not(session: Session, seat: int | None) -> str:
    record = session.record
    if seat is None:
        latest_first = (move.seat for move in reversed(record.moves()) if move.seat in session.people)
        seat = next(latest_first, session.people[0])
    cause = record.why_no_take_back(seat) or f"{session.names[seat]} had no choice, so there is nothing to take back."
    return cause if why_not_go_back(record) else f'{cause} To replay from an earlier decision, type "go back".'
