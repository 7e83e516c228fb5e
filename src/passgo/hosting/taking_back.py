"""What a take-back means for the room: the clock, holds, bid limits, and a moment in which to ask for one."""

from passgo.core import verbs
from passgo.core.notation import parse
from passgo.hosting import answers
from passgo.hosting.match import Match
from passgo.hosting.waits import Asked
from passgo.records.record import Move
from passgo.records.take_back import is_reversible, is_take_back

_WAITS_KEPT = 64
# As a share of the room's pace.
_GRACE = 2
# In seconds, at any pace. These are rare, and a slip in one costs the most.
_GRACE_FOR_A_LOSS = 3
_LOSSES = (verbs.SELL, verbs.MORTGAGE, verbs.BANKRUPT)


def note_wait(match: Match, move: Move, previous: Move | None) -> None:
    """Keeps when the wait for this move began, for as long as the move can be taken back."""
    room = match.room
    earlier = room.earlier_waits if previous and previous.seat == move.seat else ()
    room.earlier_waits = (*earlier, room.since)[-_WAITS_KEPT:] if is_reversible(move) else ()


def restore_room(match: Match, take_back: Move, before: Asked, now: float) -> None:
    """After a take-back, the wait for the decision goes on from where it began, so no clock starts again."""
    room, seat = match.room, take_back.seat
    undone = parse(str(take_back.events[0]["action"]))
    is_still_waiting = undone.code >= verbs.FIRST_ASIDE and Asked.at(match) == before
    if room.earlier_waits and not is_still_waiting:
        room.since = room.earlier_waits[-1]
    room.earlier_waits = room.earlier_waits[:-1]
    if room.seconds_to_decide:  # a deadline long past would be taken for an outage, which does start the clock again
        room.since = max(room.since, now - room.seconds_to_decide)
    answers.set_bid_limit(match, seat, None)  # or it would bid again at once
    if not match.before_roll and any((hold.seat, hold.why) == (seat, "courtesy") for hold in room.holds):
        room.holds = tuple(hold for hold in room.holds if hold.seat != seat)
        room.change_seat(seat, openings=())


def give_grace(match: Match, move: Move, now: float) -> None:
    """Courteous bots let a moment pass after a person's move, since their own would make it final."""
    room = match.room
    is_bidding = answers.in_auction(match) and not answers.opens_auction(move)
    if room.courtesy and (is_take_back(move) or (is_reversible(move) and not is_bidding)):
        start = room.since if room.with_friends else now  # or one friend's free actions could stop the bots for ever
        least = _GRACE_FOR_A_LOSS if parse(move.action).code in _LOSSES else 0
        room.grace_until = start + max(least, _GRACE * room.pace / 1000)
