"""How long a decision has been waited for. The clock, the lapse of offers and calling a bot all go by this.

`room.since` is when the wait began. Time that should not count, such as a hold, a deal, a pause or a night with nobody
there, is taken out by moving `since` forward. No free action starts a wait again.
"""

from typing import NamedTuple

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.deals import Deal
from passgo.hosting import answers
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
    """When the wait for the actor began, allowing for the whole of any hold that is running."""
    room = match.room
    running = [(hold.began, hold.until) for hold in room.holds if hold.until and match.before_roll]
    return max([room.since, *(min(room.since + until - began, until) for began, until in running)])


def offer_waiting_from(match: Match) -> float:
    """As `waiting_from`, but offers to one player that went unanswered since the last roll all share one wait."""
    table = match.played.table
    ignored = match.room.ignored.get(table.actor, 0) if isinstance(table.decision, Deal) else 0
    return waiting_from(match) - ignored


def after_action(match: Match, before: Asked, action: Action, now: float, *, by_person: bool) -> None:
    """Starts the wait for the next decision, or goes on with the one that the action left waiting."""
    room, after = match.room, Asked.at(match)
    _count_ignored_offers(match, before, action, now, by_person=by_person)
    if after.kind == "deal" and before.kind != "deal":
        room.interrupted = Interrupted(*before, now - room.since)
    if room.over_days and not by_person and before.kind == after.kind == "auction" and not _opened_auction(match):
        return  # all the bidders were asked at once, and share one wait
    awaits_person = not match.over and room.seats[after.seat].bot is None
    room.since = now - _waited_already(match, before, action, now) if awaits_person else now


def _waited_already(match: Match, before: Asked, action: Action, now: float) -> float:
    room, after = match.room, Asked.at(match)
    if before.kind == "deal":
        return room.interrupted.waited if room.interrupted and room.interrupted[:2] == after else 0
    return now - room.since if before == after and action.code >= verbs.FIRST_ASIDE else 0


def _opened_auction(match: Match) -> bool:
    return match.last_move is not None and answers.opens_auction(match.last_move)


def _count_ignored_offers(match: Match, before: Asked, action: Action, now: float, *, by_person: bool) -> None:
    room = match.room
    lapsed = action.code == verbs.DECLINE and not by_person and room.seats[before.seat].bot is None
    if action.code == verbs.ROLL:
        room.ignored = {}
    elif before.kind == "deal" and (lapsed or action.code == verbs.WITHDRAW):
        room.ignored = room.ignored | {before.seat: room.ignored.get(before.seat, 0) + now - room.since}


def note_answering(match: Match, seat: int) -> None:
    """A player who acts is not ignoring anyone, so the next offer to them gets its whole time."""
    if seat in match.room.ignored:
        match.room.ignored = {other: span for other, span in match.room.ignored.items() if other != seat}


def leave_out(match: Match, start: float, now: float) -> None:
    """Takes the time from `start` until now out of every wait."""
    room = match.room
    span = now - max(start, room.since)

    def later(moment: float) -> float:
        return min(moment + span, now)

    room.since, room.clock_from = later(room.since), room.clock_from and later(room.clock_from)
    room.back_at = room.back_at and later(room.back_at)
    room.earlier_waits = tuple(map(later, room.earlier_waits))
    room.holds = tuple(
        hold.model_copy(update={"began": later(hold.began), "until": hold.until + span}) if hold.until else hold
        for hold in room.holds
    )
