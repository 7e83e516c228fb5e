"""A seat moving from one device to another, so that it is never lost.

A player's own link moves their seat for good. The others can also let someone back in whose device is gone; in case
it was not gone, that device can then take the seat back.
"""

from collections.abc import Collection
from itertools import takewhile

from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict, Forbidden

_DEVICES_REMEMBERED = 8


def offer_readmission(match: Match, visitor: str | None, seat: int, link: str, present: Collection[int]) -> None:
    """Lets another player make a link for a seat whose device is gone. Everyone is told."""
    room = match.room
    own = room.held_by(visitor)
    room.require_player(visitor)
    if seat in own or room.seats[seat].holder is None:
        raise Conflict("That is not another player's seat.")
    _require_absent(match, seat, present)
    room.change_seat(seat, readmission=link)
    match.say(f"{match.name(own[0]) if own else 'The host'} made a link to let {match.name(seat)} back in.")


def claim(match: Match, link: str, visitor: str, present: Collection[int]) -> int:
    """Moves the seat of a link to the visitor, and gives its number. Only they can use that link again."""
    for number, seat in enumerate(match.room.seats):
        if link == seat.claimed_with and visitor == seat.holder:
            return number
        if link == seat.link:
            _move(match, number, visitor, link)
            return number
        if link == seat.readmission:
            _readmit(match, number, visitor, link, present)
            return number
    raise Forbidden("This link has been used, or a newer one has replaced it.")


def _readmit(match: Match, number: int, visitor: str, link: str, present: Collection[int]) -> None:
    room, seat = match.room, match.room.seats[number]
    if visitor == seat.holder:  # their device was not gone after all
        room.change_seat(number, readmission=None, claimed_with=link)
        return
    if not all(seat.holder in room.seats[held].may_reclaim for held in room.held_by(visitor)):  # unless they shared one
        raise Conflict(f"This link is for {match.name(number)}, on a device that is not in this game yet.")
    _require_absent(match, number, present)
    # The earliest are kept, so that no run of readmissions can push the true owner out.
    room.change_seat(number, may_reclaim=(*seat.may_reclaim, seat.holder)[:_DEVICES_REMEMBERED])
    _move(match, number, visitor, link)
    match.say(f"{match.name(number)} was let back in, on another device.")


def reclaim(match: Match, visitor: str | None, number: int) -> None:
    """Returns a seat to a device from which the others moved it."""
    seat = match.room.seats[number]
    if visitor is not None and visitor == seat.holder:
        return
    if visitor is None or visitor not in seat.may_reclaim:
        raise Forbidden("This device has no claim to that seat.")
    _move(match, number, visitor, None)
    match.room.change_seat(number, bot=None)
    match.say(f"{match.name(number)} took the seat back on their earlier device.")


def _move(match: Match, number: int, visitor: str, link: str | None) -> None:
    """Gives a seat to a device. If it had a claim to the seat, devices that held it since lose theirs.

    With a device's last seat go its randomness and its being the host.
    """
    room = match.room
    seat = room.seats[number]
    old = seat.holder
    moved_from = tuple(each for each in (*seat.moved_from, old) if each not in (visitor, None))[-_DEVICES_REMEMBERED:]
    may_reclaim = tuple(takewhile(lambda each: each != visitor, seat.may_reclaim))
    room.change_seat(number, holder=visitor, moved_from=moved_from, may_reclaim=may_reclaim)
    room.change_seat(number, link=None, readmission=None, claimed_with=link)
    if room.held_by(old):
        return
    if old == room.host:
        room.host = visitor
    if visitor not in room.entropy:  # each device's randomness stays, in its place
        room.entropy = {visitor if adder == old else adder: added for adder, added in room.entropy.items()}


def _require_absent(match: Match, seat: int, present: Collection[int]) -> None:
    if seat in present:
        raise Conflict(f"{match.name(seat)} is still here, and can move their own seat from the menu.")
