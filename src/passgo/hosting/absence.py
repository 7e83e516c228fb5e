"""When a player is not there: a bot plays for them."""

import math

from passgo.api.bots import bot_level
from passgo.hosting import holds
from passgo.hosting.attendance import Presence
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.real_board import require_own_dice
from passgo.hosting.refusals import Conflict
from passgo.hosting.waits import waiting_from
from passgo.inputs.arguments import seed_or_random

STAND_IN = "steady"


def replaceable_at(match: Match, presence: Presence, limits: Limits) -> float | None:
    """When the others may give the awaited seat to a bot. An open tab buys time, but not for ever."""
    room, actor = match.room, match.actor
    if actor is None or not room.with_friends or room.over_days or room.is_stopped or room.seats[actor].bot:
        return None
    start = max(waiting_from(match), room.back_at)
    stalled = start + limits.stalling_seconds
    if actor in presence.watching:
        return stalled
    return min(stalled, max(start, presence.stopped_watching.get(actor, 0)) + limits.gone_seconds)


def is_coming_back(match: Match, visitor: str, presence: Presence, now: float, limits: Limits) -> bool:
    """Whether a device that begins to watch is that of the awaited player, who had been away for long."""
    actor = match.actor
    if actor is None or actor in presence.watching or match.room.seats[actor].holder != visitor:
        return False
    left = max(match.room.since, presence.stopped_watching.get(actor, 0))
    return replaceable_at(match, presence, limits) is not None and now > left + limits.gone_seconds


def note_back(match: Match, now: float) -> None:
    """The wait after which the others may call a bot starts again."""
    match.room.back_at = now


def hand_to_bot(match: Match, visitor: str | None, seat: int, level: str, allowed: float | None, now: float) -> None:
    """Lets a bot play a person's seat. `allowed` is when the others may do that for the awaited seat."""
    room, name = match.room, match.name(seat)
    room.require_player(visitor)
    require_own_dice(match, "stand-ins")
    if match.played.table.over or room.seats[seat].holder is None:
        raise Conflict("The game is over." if match.over else f"{name} is a bot already.")
    if seat not in room.held_by(visitor):
        if room.seats[seat].bot:
            return
        if room.over_days:
            raise Conflict("In a game over days, nobody is replaced for being away.")
        if seat != match.actor or allowed is None:
            raise Conflict(f"Nobody is waiting for {name}.")
        if allowed > now:
            raise Conflict(f"Give {name} another {math.ceil(allowed - now)} s.")
        level = STAND_IN  # not a weaker one, which they could rob
    if room.seats[seat].bot is None:
        match.say(f"A bot is playing for {name}.")
    room.change_seat(seat, bot=bot_level(level), seed=seed_or_random(None))
    holds.release(match, seat, now)


def return_to_player(match: Match, seat: int) -> None:
    """Ends a bot's standing in, if one is."""
    if match.room.seats[seat].bot:
        match.room.change_seat(seat, bot=None)
        match.say(f"{match.name(seat)} is back.")
