"""Who is at a match now, as far as this process knows. None of it is stored.

A device is *watching* while it has a socket open or is polling for updates. It is *present* while it is watching, and
for a little while after any request.
"""

from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from passgo.hosting.limits import Limits
from passgo.hosting.room import Room


class Presence(NamedTuple):
    """Who is at a match at one moment, at any process."""

    watching: Collection[int]  # seats
    present: Collection[int]  # seats
    stopped_watching: dict[int, float]  # when, by seat, where that is known
    acting_host: str  # the host, or while they are away, the player who takes their place
    last_present: float | None = None  # if nobody is present, when the last player left


@dataclass
class Attendance:
    """When each player's device was last heard from. A time in the future means that it still counts."""

    began: float  # nothing is known of the time before
    sockets: Counter[str] = field(default_factory=Counter)
    watching_until: dict[str, float] = field(default_factory=dict)
    present_until: dict[str, float] = field(default_factory=dict)

    def note_request(self, visitor: str, until: float, *, polling: bool = False) -> None:
        self.present_until[visitor] = until
        if polling:
            self.watching_until[visitor] = until

    def open_socket(self, visitor: str) -> None:
        self.sockets[visitor] += 1

    def close_socket(self, visitor: str, now: float) -> None:
        """Closing the page is leaving, however lately it made a request."""
        self.sockets -= Counter([visitor])
        self.watching_until[visitor] = self.present_until[visitor] = now

    def forget(self, visitor: str) -> None:
        """Drops the times of someone who is no player, so that strangers cannot fill memory."""
        self.watching_until.pop(visitor, None)
        self.present_until.pop(visitor, None)

    def seats_watching(self, room: Room, now: float) -> list[int]:
        return self._seats(room, self.watching_until, now)

    def last_present(self, room: Room) -> float:
        """When the last of the players left, if they all have. It is 0 if none has been seen."""
        return max(self.present_until.get(seat.holder or "", 0) for seat in room.seats)

    def presence(self, room: Room, elsewhere: Collection[int], now: float, limits: Limits) -> Presence:
        """`elsewhere` are the seats that are watching at other processes."""
        watching = {*self.seats_watching(room, now), *elsewhere}
        present = {*self._seats(room, self.present_until, now), *elsewhere}
        stopped = {
            number: self.watching_until[seat.holder]
            for number, seat in enumerate(room.seats)
            if seat.holder in self.watching_until and number not in watching
        }
        acting_host = self._acting_host(room, present, now, limits)
        return Presence(watching, present, stopped, acting_host, None if present else self.last_present(room))

    def _acting_host(self, room: Room, present: Collection[int], now: float, limits: Limits) -> str:
        if not room.with_friends or self.sockets[room.host] or not present:
            return room.host
        holders = [room.seats[number].holder for number in sorted(present)]
        if room.host in holders or now < self.present_until.get(room.host, self.began) + limits.gone_seconds:
            return room.host
        return holders[0] or room.host

    def _seats(self, room: Room, until: dict[str, float], now: float) -> list[int]:
        return [
            number
            for number, seat in enumerate(room.seats)
            if seat.holder and (self.sockets[seat.holder] or until.get(seat.holder, 0) > now)
        ]
