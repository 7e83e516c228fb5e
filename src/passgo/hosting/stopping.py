"""A live game stops while nobody is there, or while friends have paused it together. That time counts for nothing."""

from collections.abc import Collection

from passgo.core.text import listed
from passgo.hosting import holds, waits
from passgo.hosting.attendance import Presence
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict


def has_stood_empty(match: Match, presence: Presence) -> bool:
    """Whether nobody has been there, in a game where something could happen to a player who is away."""
    room = match.room
    if room.empty_since is not None:
        return True
    if presence.present or match.actor is None or room.paused_at is not None or room.over_days:
        return False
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
    """Counts these seats' wish to pause. The game pauses once all agree."""
    room = match.room
    if match.played.table.over:
        raise Conflict("The game is over.")
    if room.paused:
        return
    newly = [seat for seat in seats if seat not in room.pause_asked]
    room.pause_asked += tuple(newly)
    if _all_would_pause(match, present):
        _pause(match, now)
    elif newly:
        match.say(f"{listed(map(match.name, newly))} would like to pause.")


def _all_would_pause(match: Match, present: Collection[int]) -> bool:
    """It takes everyone who is still in and is there. Over days, being away is usual, so it takes those too."""
    room, players = match.room, match.played.table.players
    playing = [number for number, seat in enumerate(room.seats) if seat.bot is None]
    return all(seat in room.pause_asked or players[seat].out for seat in (playing if room.over_days else present))


def _pause(match: Match, now: float) -> None:
    holds.stop_time(match, now)
    match.room.paused, match.room.paused_at = True, now
    match.say("The game is paused.")


def is_out_of_step(match: Match, present: Collection[int]) -> bool:
    """Whether the game waits for someone who is there, or plays on only for someone who has left."""
    room = match.room
    if not present or match.actor is None:
        return False
    return room.empty_since is not None or (
        bool(room.pause_asked) and not room.paused and _all_would_pause(match, present)
    )


def bring_into_step(match: Match, present: Collection[int], now: float) -> None:
    """Resumes or pauses a game that `is_out_of_step`."""
    if not is_out_of_step(match, present):
        raise Conflict("The table changed meanwhile.")
    if match.room.empty_since is None:
        _pause(match, now)
    else:
        resume_after_absence(match, None, now)


def play_on(match: Match, seats: Collection[int], now: float) -> None:
    """Ends the pause, which any one player may, or withdraws these seats' wish for one."""
    room = match.room
    room.pause_asked = tuple(seat for seat in room.pause_asked if seat not in seats)
    if room.paused_at is not None:
        waits.leave_out(match, room.paused_at, now)
        room.paused, room.paused_at, room.pause_asked = False, None, ()
        match.say(f"{listed(map(match.name, seats)) or 'The host'} ended the pause.")
