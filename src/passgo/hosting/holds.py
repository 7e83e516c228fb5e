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


def allowance_left(match: Match, seat: int, now: float, limits: Limits) -> float | None:
    """The seconds for which the seat can still hold rolls in this turn. Only among friends is there a limit."""
    room = match.room
    if not room.with_friends or match.record is None:
        return None
    for hold in room.holds:
        if hold.seat == seat and hold.until is not None:
            return max(0, hold.until - now)
    return room.seats[seat].hold_left if _has_held(match, seat) else limits.hold_seconds


def _has_held(match: Match, seat: int) -> bool:
    return match.room.seats[seat].held_in_turn == match.played.table.turns


def why_no_hold(match: Match, seat: int) -> str | None:
    room, table = match.room, match.played.table
    if table.real_board:
        return "On a real board, every roll waits until it is told."
    if table.over or table.players[seat].out:
        return "The game is over." if table.over else f"{match.name(seat)} is out of the game."
    if room.with_friends and _has_held(match, seat) and room.seats[seat].hold_left <= 0:
        return f"{match.name(seat)} has already used this turn's time for holding the roll."
    return None


def ask(match: Match, seat: int, now: float, limits: Limits) -> None:
    """Holds the next roll at the seat's request. Asking again changes nothing."""
    if any(hold.seat == seat and hold.why == "asked" for hold in match.room.holds):
        return
    if refusal := why_no_hold(match, seat):
        raise Conflict(refusal)
    release(match, seat, now)
    _add(match, Hold(seat=seat, why="asked", text=f"{match.name(seat)} is holding the next roll."), now, limits)


def _add(match: Match, hold: Hold, now: float, limits: Limits) -> None:
    """Among friends, any hold is given what is left of its seat's allowance."""
    left = allowance_left(match, hold.seat, now, limits)
    if left != 0:
        match.room.change_seat(hold.seat, held_in_turn=match.played.table.turns, hold_left=left or 0)
        match.room.holds += (hold.model_copy(update={"left": left}),)


def stop_time(match: Match, now: float) -> None:
    """Charges the running holds for their time so far, and credits it to the roller. `update` starts them again."""
    room, holds, held = match.room, list[Hold](), 0.0
    for hold in room.holds:
        if hold.until is None:
            holds.append(hold)
            continue
        left = max(0, hold.until - now)
        held = max(held, min(now, hold.until) - hold.began)
        room.change_seat(hold.seat, hold_left=left)
        if left:
            holds.append(hold.model_copy(update={"left": left, "until": None}))
    if held:
        room.since = min(now, room.since + held)
    room.holds = tuple(holds)


def release(match: Match, seat: int, now: float) -> None:
    """Ends the seat's hold. What it has not used of its allowance is kept."""
    stop_time(match, now)
    match.room.holds = tuple(hold for hold in match.room.holds if hold.seat != seat)


def carry_on(match: Match, seat: int, now: float) -> None:
    """Ends the seat's hold at its request. Unless friends are waiting, the roller starts afresh."""
    room = match.room
    was_in_the_way = match.before_roll and any(hold.seat == seat for hold in room.holds)
    release(match, seat, now)
    if was_in_the_way and not room.with_friends:
        room.since = now


def require_none_against(match: Match, seats: list[int], now: float) -> None:
    """Refuses a roll that another device is holding. People who share a device can talk."""
    for hold in match.room.holds if match.room.with_friends and match.before_roll else ():
        if hold.why == "asked" and hold.seat not in seats and (hold.until is None or hold.until > now):
            raise Conflict(f"{match.name(hold.seat)} is holding this roll for a moment, to build or deal.")


def update(match: Match, now: float, limits: Limits) -> None:
    """After any change: gives and ends courtesy holds, and starts the time of those that are now in the way."""
    room = match.room
    if match.over:
        room.holds = ()
    if not match.before_roll or match.real_board:
        return
    if room.courtesy:
        for number, seat in enumerate(room.seats):
            if seat.bot is None:
                _be_courteous(match, number, now, limits)
    if room.with_friends and room.holds and not room.is_stopped:
        room.holds = tuple(hold if hold.until else _running(hold, now, limits) for hold in room.holds)


def _running(hold: Hold, now: float, limits: Limits) -> Hold:
    return hold.model_copy(update={"began": now, "until": now + (hold.left or limits.hold_seconds)})


def _be_courteous(match: Match, number: int, now: float, limits: Limits) -> None:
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
            text = f"{match.name(number)} can now {listed(new)}."
            _add(match, Hold(seat=number, why="courtesy", text=text), now, limits)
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
