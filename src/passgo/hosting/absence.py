"""When a player is not there: a bot plays for them, or their seat moves to another device."""

import math

from passgo.api.bots import bot_level
from passgo.hosting import holds
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict, Forbidden
from passgo.inputs.arguments import seed_or_random

STAND_IN = "steady"


def replaceable_at(match: Match, present: bool, limits: Limits) -> float | None:
    """When the others may give the awaited seat to a bot. An open tab buys time, but not for ever."""
    room, actor = match.room, match.actor
    if actor is None or not room.with_friends or room.seats[actor].bot:
        return None
    return waiting_from(match) + (limits.stalling_seconds if present else limits.gone_seconds)


def waiting_from(match: Match) -> float:
    """When the wait for the actor began. Time in which another player holds the roll does not count against them."""
    held = [hold.until or 0 for hold in match.room.holds if match.before_roll]
    return max([match.room.since, *held])


def hand_to_bot(match: Match, visitor: str | None, seat: int, level: str, wait: float | None) -> None:
    """Lets a bot play a person's seat. `wait` is the time left until the others may do that for the awaited seat."""
    room, name = match.room, match.name(seat)
    room.require_player(visitor)
    if match.played.table.over or room.seats[seat].holder is None:
        raise Conflict("The game is over." if match.over else f"{name} is a bot already.")
    if seat not in room.held_by(visitor):
        if room.seats[seat].bot:
            return
        if seat != match.actor or wait is None:
            raise Conflict(f"Nobody is waiting for {name}.")
        if wait > 0:
            raise Conflict(f"Give {name} another {math.ceil(wait)} s.")
        level = STAND_IN  # not a weaker one, which they could rob
    room.change_seat(seat, bot=bot_level(level), seed=seed_or_random(None))
    holds.release(match, seat)
    match.say(f"A bot is playing for {name}.")


def return_to_player(match: Match, seat: int) -> None:
    """Ends a bot's standing in, if one is."""
    if match.room.seats[seat].bot:
        match.room.change_seat(seat, bot=None)
        match.say(f"{match.name(seat)} is back.")


def claim(match: Match, link: str, visitor: str) -> int:
    """Moves a seat to the device that opened its link, once. With a device's last seat go its other rights."""
    room = match.room
    number = next((number for number, seat in enumerate(room.seats) if seat.link == link), None)
    if number is None:
        raise Forbidden("This link has been used, or a newer one has replaced it.")
    old = room.seats[number].holder
    room.change_seat(number, holder=visitor, link=None)
    if not room.held_by(old):
        room.host = visitor if old == room.host else room.host
        room.entropy = {visitor if adder == old else adder: added for adder, added in room.entropy.items()}
    return number
