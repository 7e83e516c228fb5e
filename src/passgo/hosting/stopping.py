"""A live game stops while nobody is there, or while friends have paused it together. That time counts for nothing."""

from collections.abc import Collection

from passgo.core.text import listed
from passgo.hosting import waits
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict


def minds_absence(match: Match) -> bool:
    """Whether anything could happen in this game to a player who is away."""
    room = match.room
    if match.actor is None or room.paused_at is not None:
        return False
    if room.over_days:
        return room.empty_since is not None
    return room.with_friends or room.clock is not None or any(seat.is_stand_in for seat in room.seats)


def stop_for_absence(match: Match, last_present: float) -> None:
    """Nobody is there, and a clock or a stand-in was about to act."""
    match.room.empty_since = last_present


def resume_after_absence(match: Match, last_present: float | None, now: float) -> None:
    """Someone has come. `last_present` is when the last player left, or None if another is still there."""
    room = match.room
    start = last_present if room.empty_since is None else room.empty_since
    if start is not None:
        waits.leave_out(match, start, now)
    room.empty_since = None


def ask_to_pause(match: Match, seats: Collection[int], present: Collection[int], now: float) -> None:
    """Counts these seats' wish to pause. The game pauses once every player who is present and still in has asked."""
    room, players = match.room, match.played.table.players
    if match.over:
        raise Conflict("The game is over.")
    if room.paused:
        return
    newly = [seat for seat in seats if seat not in room.pause_asked]
    room.pause_asked += tuple(newly)
    if all(seat in room.pause_asked for seat in present if not players[seat].out):
        room.paused, room.paused_at = True, now
        match.say("The game is paused.")
    elif newly:
        match.say(f"{listed(map(match.name, newly))} would like to pause.")


def play_on(match: Match, seats: Collection[int], now: float) -> None:
    """Ends the pause, which any one player may, or withdraws these seats' wish for one."""
    room = match.room
    room.pause_asked = tuple(seat for seat in room.pause_asked if seat not in seats)
    if room.paused_at is not None:
        waits.leave_out(match, room.paused_at, now)
        room.paused, room.paused_at, room.pause_asked = False, None, ()
        match.say(f"{listed(map(match.name, seats)) or 'The host'} ended the pause.")
