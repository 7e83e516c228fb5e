"""All about a game that its rules do not know: who sits where, who may act for them, and how long things wait.

It is stored as JSON, so a new field needs a default.
"""

import hashlib
import secrets
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from passgo.server.refusals import Forbidden


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True)


class Seat(_Frozen):
    name: str | None = None  # None while the seat is open
    piece: str | None = None
    bot: str | None = None  # a seat with both a holder and a bot is a person's, which the bot plays for now
    seed: int = 0  # the bot's own, which owes nothing to the dice
    holder: str | None = None  # the digest of the token that holds it
    link: str | None = None  # the digest of the code that moves it to another device
    expected: bool = False  # kept for someone who has not yet come to the rematch
    openings: tuple[str, ...] = ()  # what its player already knows that they can build or play
    held_in_turn: int = 0


class Hold(_Frozen):
    seat: int
    why: Literal["courtesy", "asked"]
    text: str
    until: float | None = None  # among friends, set once the roll is waiting


class Line(NamedTuple):
    """Of the chat. A notice from the server has no seat."""

    number: int
    seat: int | None
    name: str | None
    text: str


class Room(BaseModel):
    """Its fields are replaced, never changed in place, so a shallow copy is a whole one."""

    seats: tuple[Seat, ...]
    host: str  # the digest of the host's token
    first: int | None = None
    rules: dict[str, Any] = {}  # house rules, which the stored edition does not hold
    key: str | None = None  # of the dice; only a game that was created with an open seat has one
    entropy: dict[str, str] = {}  # by the digest of the token that added it, in order
    pace: int = 0
    courtesy: bool = False
    hints: bool | None = None  # None if whoever set the table did not say
    excuses: dict[int, str] = {}  # why bots declined the latest offers, by the version of their answer
    paused: bool = False
    clock: int | None = None
    clock_from: float = 0  # when the clock was last set, or woke from an outage
    unanswered: int = 0  # answers by the clock since a person last acted
    holds: tuple[Hold, ...] = ()
    since: float = 0  # when the wait for this decision began
    lines: int = 0
    rematch: str | None = None

    @property
    def with_friends(self) -> bool:
        return self.key is not None

    @property
    def gives_hints(self) -> bool:
        return not self.with_friends if self.hints is None else self.hints

    def held_by(self, visitor: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if visitor is not None and seat.holder == visitor]

    def knows(self, visitor: str | None) -> bool:
        return visitor == self.host or bool(self.held_by(visitor))

    def change_seat(self, number: int, **changes: object) -> None:
        self.put_seat(number, self.seats[number].model_copy(update=changes))

    def put_seat(self, number: int, seat: Seat) -> None:
        self.seats = (*self.seats[:number], seat, *self.seats[number + 1 :])

    def require_seat(self, visitor: str | None, number: int) -> None:
        if number not in self.held_by(visitor):
            raise Forbidden(
                f"Your token does not hold seat {number}."
                if visitor
                else "That needs the seat's token, in the header Authorization: Bearer."
            )

    def require_player(self, visitor: str | None) -> None:
        if not self.knows(visitor):
            raise Forbidden("Only someone at this table can do that.")

    def require_host(self, visitor: str | None) -> None:
        if visitor != self.host:
            raise Forbidden("Only the host of this game can do that.")


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """A token has 192 random bits, so it needs no salt and no slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
