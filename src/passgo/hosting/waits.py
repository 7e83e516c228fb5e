"""How long a decision has been waited for. The clock, the lapse of offers and calling a bot all go by this.

`room.since` is when the wait began, and no free action starts it again. Time that should not count is taken out by
moving `since` forward: a deal's in `after_action`, a hold's in `holds.stop_time`, and a pause's or an absence's in
`leave_out`.
"""

from typing import NamedTuple

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.deals import Deal
from passgo.hosting import holds
from passgo.hosting.match import Match
from passgo.hosting.room import Interrupted


class Asked(NamedTuple):
    """Which decision is waiting, and for whom."""

    kind: str
    seat: int

    @classmethod
    def at(cls, match: Match) -> "Asked":
        table = match.played.table
        return cls("" if table.over else str(table.decision.facts()["kind"]), table.actor)


def waiting_from(match: Match) -> float:
    """When the wait for the actor began, as deadlines count it.

    A hold that is running is allowed for in full. Offers to one player that went unanswered since the last roll all
    share one wait.
    """
    room, table = match.room, match.played.table
    if isinstance(table.decision, Deal):
        return room.since - room.ignored.get(table.actor, 0)
    running = [(hold.began, hold.until) for hold in room.holds if hold.until and match.before_roll]
    return max([room.since, *(min(room.since + until - began, until) for began, until in running)])


def after_action(match: Match, before: Asked, action: Action, now: float, *, by_person: bool) -> None:
    """Starts the wait for the next decision, or goes on with the one that the action left waiting."""
    room, after = match.room, Asked.at(match)
    if action.code == verbs.ROLL:
        room.ignored = {}
    if before.kind == "deal":
        _count_if_ignored(match, before.seat, action, now, by_person=by_person)
        room.since = now - _waited_before_the_deal(match, after)
    elif after.kind == "deal":
        room.interrupted, room.since = Interrupted(*before, now - room.since), now
    elif match.over or not _is_the_same_wait(match, before, after, action, by_person=by_person):
        room.since = now


def _is_the_same_wait(match: Match, before: Asked, after: Asked, action: Action, *, by_person: bool) -> bool:
    room = match.room
    awaits_bot = room.seats[after.seat].bot is not None
    if before == after and action.code >= verbs.FIRST_ASIDE:
        # A bot starts its pace afresh, unless that would let one friend keep the others waiting.
        return not awaits_bot or (by_person and room.with_friends)
    if by_person or not room.over_days:
        return False
    if "auction" in (before.kind, after.kind):  # all the bidders are asked at once
        return before.kind == after.kind and not _led_to(match, "auction")
    return before.seat == after.seat and not awaits_bot and not _led_to(match, "turn")  # the time is for a whole turn


def _led_to(match: Match, kind: str) -> bool:
    return match.last_move is not None and any(event["kind"] == kind for event in match.last_move.events)


def _waited_before_the_deal(match: Match, after: Asked) -> float:
    room = match.room
    if room.interrupted is None or room.interrupted[:2] != after:
        return 0
    return room.interrupted.waited if room.with_friends or room.seats[after.seat].bot is None else 0


def _count_if_ignored(match: Match, seat: int, answer: Action, now: float, *, by_person: bool) -> None:
    """Adds the time of an offer that lapsed, or was withdrawn, to that for which the seat has ignored offers."""
    room = match.room
    lapsed = answer.code == verbs.DECLINE and not by_person and room.seats[seat].bot is None
    if lapsed or answer.code == verbs.WITHDRAW:
        room.ignored = room.ignored | {seat: room.ignored.get(seat, 0) + now - room.since}


def note_answering(match: Match, seat: int) -> None:
    """A player who acts is not ignoring anyone, so the next offer to them gets its whole time."""
    if seat in match.room.ignored:
        match.room.ignored = {other: span for other, span in match.room.ignored.items() if other != seat}


def leave_out(match: Match, start: float, now: float) -> None:
    """Takes the time from `start` until now out of every wait."""
    room = match.room
    began = [hold.began or now for hold in room.holds if hold.until]  # an earlier release did not store it
    holds.stop_time(match, max([start, *began]))
    span = now - max(start, room.since)

    def later(moment: float) -> float:
        return min(moment + span, now)

    room.since, room.clock_from = later(room.since), room.clock_from and later(room.clock_from)
    room.back_at = room.back_at and later(room.back_at)
    room.earlier_waits = tuple(map(later, room.earlier_waits))
