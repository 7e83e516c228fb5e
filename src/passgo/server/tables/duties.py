"""What the server must do next at a table if nobody else acts, and when."""

from typing import Literal, NamedTuple

from passgo.core.deals import Deal
from passgo.rules.millionaire.auction import Auction
from passgo.server.limits import Limits
from passgo.server.tables.absence import waiting_from
from passgo.server.tables.match import Match

# With nobody left at the table the clock stops, so that it does not play their game out.
MAX_UNANSWERED = 30


class Duty(NamedTuple):
    at: float
    kind: Literal["bot", "aside", "release", "clock", "lapse"]


def next_duty(match: Match, limits: Limits, *, asides: bool = False) -> Duty | None:
    """With `asides`, bots have yet to be asked whether they want to act before a person's roll."""
    room, actor = match.room, match.actor
    if actor is None or match.version >= limits.actions_in_game:
        return None
    if match.before_roll and (room.paused or room.holds):
        ends = [hold.until for hold in room.holds if hold.until is not None]
        return Duty(min(ends), "release") if ends else None
    if room.seats[actor].bot:
        return Duty(room.since + _pause(match), "bot")
    if asides and match.before_roll and any(seat.bot for seat in room.seats):
        return Duty(room.since, "aside")
    return deadline(match, limits)


def deadline(match: Match, limits: Limits) -> Duty | None:
    """When the person who is awaited will be answered for."""
    room, actor = match.room, match.actor
    if actor is None or room.seats[actor].bot:
        return None
    if match.before_roll and (room.paused or any(hold.until is None for hold in room.holds)):
        return None
    start = max(waiting_from(match), room.clock_from)
    if isinstance(match.played.table.decision, Deal) and (room.with_friends or room.clock):
        return Duty(start + min(limits.offer_seconds, room.clock or limits.offer_seconds), "lapse")
    if room.clock and room.unanswered < MAX_UNANSWERED:
        return Duty(start + room.clock, "clock")
    return None


def _pause(match: Match) -> float:
    """A roll is given the whole pace. Bids, and a bot's run of building before it, go quicker."""
    record, room = match.played, match.room
    last = record.history[0] if record.history else None
    building = last is not None and room.seats[last.seat].bot and last.action.startswith(("build", "redeem"))
    if building or isinstance(record.table.decision, Auction):
        return 0.25 * room.pace / 1000
    return (1 if match.before_roll else 0.6) * room.pace / 1000
