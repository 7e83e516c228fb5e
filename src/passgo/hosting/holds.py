"""Holding the next roll, so that someone can build, deal or play a card first."""

from passgo.core import verbs
from passgo.core.notation import parse
from passgo.core.text import listed
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict
from passgo.hosting.room import Hold

_CARDS = {verbs.FREE_HOUSE: "play Free House", verbs.TAKE: "play Take", verbs.SWAP: "play Swap"}
_OPENINGS = (verbs.BUILD, *_CARDS)


def why_no_hold(match: Match, seat: int) -> str | None:
    room, table = match.room, match.played.table
    if table.over or table.players[seat].out:
        return "The game is over." if table.over else f"{match.name(seat)} is out of the game."
    if room.with_friends and room.seats[seat].held_in_turn == table.turns:
        return f"{match.name(seat)} has already held a roll in this turn."
    return None


def ask(match: Match, seat: int) -> None:
    """Holds the next roll at the seat's request. Asking again changes nothing."""
    room, table = match.room, match.played.table
    if any(hold.seat == seat and hold.why == "asked" for hold in room.holds):
        return
    if refusal := why_no_hold(match, seat):
        raise Conflict(refusal)
    release(match, seat)
    room.change_seat(seat, held_in_turn=table.turns)
    room.holds += (Hold(seat=seat, why="asked", text=f"{match.name(seat)} is holding the next roll."),)


def release(match: Match, seat: int) -> None:
    match.room.holds = tuple(hold for hold in match.room.holds if hold.seat != seat)


def carry_on(match: Match, seat: int, now: float) -> None:
    """Ends the seat's hold. If the roll was waiting for it, the roller's time starts now."""
    if match.before_roll and any(hold.seat == seat for hold in match.room.holds):
        match.room.since = now
    release(match, seat)


def expire(match: Match, now: float) -> None:
    """Ends the holds whose time is up."""
    match.room.since = now
    match.room.holds = tuple(hold for hold in match.room.holds if hold.until is None or hold.until > now)


def require_none_against(match: Match, seats: list[int], now: float) -> None:
    """Refuses a roll that another device is holding. People who share a device can talk."""
    for hold in match.room.holds:
        if hold.why == "asked" and hold.seat not in seats and hold.until is not None and hold.until > now:
            raise Conflict(f"{match.name(hold.seat)} is holding this roll for a moment, to build or deal.")


def update(match: Match, now: float, limits: Limits) -> None:
    """After any change: gives and ends courtesy holds, and starts the time of those that are now in the way."""
    room = match.room
    if match.over:
        room.holds = ()
    if not match.before_roll:
        return
    if room.courtesy:
        for number, seat in enumerate(room.seats):
            if seat.bot is None:
                _be_courteous(match, number)
    if room.with_friends and room.holds:
        until = {"until": now + limits.hold_seconds}
        room.holds = tuple(hold if hold.until else hold.model_copy(update=until) for hold in room.holds)


def _be_courteous(match: Match, number: int) -> None:
    """Holds a bot's roll for a person who can now do something that they could not when they last looked."""
    room, actor = match.room, match.played.table.actor
    openings, known = _openings(match, number), room.seats[number].openings
    if not openings:
        room.holds = tuple(hold for hold in room.holds if (hold.seat, hold.why) != (number, "courtesy"))
    new = [opening for opening in openings if opening not in known]
    if new and _is_busy(match, number):
        return  # it is still news when they close what they have open
    if new and actor != number:
        if room.seats[actor].bot is None:
            return  # it is still news when a bot comes to roll
        if all(hold.seat != number for hold in room.holds):
            room.holds += (Hold(seat=number, why="courtesy", text=f"{match.name(number)} can now {listed(new)}."),)
    if openings != known:
        room.change_seat(number, openings=openings)


def _is_busy(match: Match, seat: int) -> bool:
    """Whether the seat holds the roll for something other than building, such as the deal that completed a colour."""
    last = match.last_move
    building = last is not None and last.seat == seat and parse(last.action).code in _OPENINGS
    return not building and any(hold.seat == seat and hold.why == "asked" for hold in match.room.holds)


def _openings(match: Match, seat: int) -> tuple[str, ...]:
    """Each colour that the seat can build on, and each kept card that it can play, as what a player "can now" do."""
    found = [
        _CARDS.get(action.code) or f"build on {match.edition.property_at(action.number).colour}"
        for action in match.game.legal_actions(seat)
        if action.code in _OPENINGS
    ]
    return tuple(dict.fromkeys(found))
