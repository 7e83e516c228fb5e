"""All about a game that its rules do not know: who sits where, who may act for them, and how long things wait.

It is stored as JSON, so a new field needs a default.
"""

import hashlib
import secrets
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from passgo.hosting.refusals import Forbidden
from passgo.records.record import BotSeat, Preferences

_DAY = 86_400


class _Frozen(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Seat(_Frozen):
    """One place at the table, and who may act for it."""

    name: str | None = None  # None while the seat is open
    piece: str | None = None
    bot: str | None = None  # a seat with both a holder and a bot is a person's, which the bot plays for now
    seed: int = 0  # the bot's own, which owes nothing to the dice
    holder: str | None = None  # the digest of the token that holds it
    link: str | None = None  # the digest of the code that moves it to another device
    expected: bool = False  # kept for someone who has not yet come to the rematch
    openings: tuple[str, ...] = ()  # what its player already knows that they can build or play
    held_in_turn: int = 0  # the last turn in which it asked for a hold
    hold_left: float = 0  # the seconds of that turn's allowance that it has not used
    readmission: str | None = None  # the digest of a code that the others have made for it
    claimed_with: str | None = None  # the digest of the code by which its holder came
    moved_from: tuple[str, ...] = ()  # its latest earlier holders, so that they can be told
    may_reclaim: tuple[str, ...] = ()  # earlier holders that did not give it up themselves, earliest first

    @property
    def is_stand_in(self) -> bool:
        """Whether a bot is playing a person's seat."""
        return self.bot is not None and self.holder is not None


class Hold(_Frozen):
    """The next roll waits for `seat`, who has asked for that or has just become able to build or play a card."""

    seat: int
    why: Literal["courtesy", "asked"]
    text: str
    # Among friends a hold is short. Its time runs, from `began` to `until`, only while the roll is waiting.
    left: float | None = None
    began: float = 0
    until: float | None = None


class Interrupted(NamedTuple):
    """The decision that an offer has interrupted, and the seconds for which it had been waiting."""

    kind: str
    seat: int
    waited: float


class Line(NamedTuple):
    """A line of the chat. A notice has no seat."""

    number: int
    seat: int | None
    name: str | None
    text: str


class Room(BaseModel):
    """The people round a game, and their settings. A visitor is known by the digest of their token.

    Its fields are replaced, never changed in place, so a shallow copy is a whole one.
    """

    model_config = ConfigDict(defer_build=True)

    seats: tuple[Seat, ...]
    host: str  # the digest of the host's token
    first: int | None = None
    rules: dict[str, Any] = {}  # house rules, which the stored edition does not hold
    key: str | None = None  # of the dice; only a game that was created with an open seat has one
    entropy: dict[str, str] = {}  # by the digest of the token that added it, in order
    pace: int = 0  # the milliseconds that a bot waits before a roll
    courtesy: bool = False  # whether bots wait for someone who has just become able to build
    hints: bool | None = None  # None if whoever set the table did not say
    excuses: dict[int, str] = {}  # why bots declined the latest offers, by the version of their answer
    over_days: bool = False  # otherwise it is live
    turn_days: int | None = None  # over days, how long a turn may take
    paused: bool = False
    pause_asked: tuple[int, ...] = ()  # among friends, the seats that would like to pause
    paused_at: float | None = None  # among friends
    empty_since: float | None = None  # set when a clock or a stand-in finds nobody there
    clock: int | None = None  # the seconds that a person has for a decision
    clock_from: float = 0  # when the clock was last set, or woke from an outage
    unanswered: int = 0  # answers by the clock since a person last acted
    holds: tuple[Hold, ...] = ()
    since: float = 0  # when the wait for this decision began
    interrupted: Interrupted | None = None
    ignored: dict[int, float] = {}  # by seat, the seconds for which offers have gone unanswered since the last roll
    lapsed: tuple[int, ...] = ()  # the versions of the latest declines that were really lapses
    back_at: float = 0  # when the awaited player last came back from being away
    waiting_for: tuple[int, ...] | None = None  # the people whose move it is, kept here for lists and alerts
    earlier_waits: tuple[float, ...] = ()  # `since` as it was before each of the moves that can be taken back
    grace_until: float = 0  # bots wait until then, so that a person can take their move back
    practice: bool = False  # somebody has gone back in this game
    bid_limits: dict[int, int] = {}  # by seat, in the auction in hand; each is a secret of its seat
    lines: int = 0  # of chat, ever
    rematch: str | None = None  # its id

    @property
    def with_friends(self) -> bool:
        return self.key is not None

    @property
    def is_stopped(self) -> bool:
        """Whether all waits stand still, because friends have paused the game or nobody is there."""
        return self.paused_at is not None or self.empty_since is not None

    @property
    def seconds_to_decide(self) -> int | None:
        """How long a person has before they are answered for."""
        return self.turn_days * _DAY if self.turn_days else self.clock

    @property
    def gives_hints(self) -> bool:
        return not self.with_friends if self.hints is None else self.hints

    @property
    def bots(self) -> tuple[BotSeat | None, ...]:
        """By seat, the bot that plays it now."""
        return tuple(BotSeat(seat.bot, seat.seed) if seat.bot else None for seat in self.seats)

    @property
    def people(self) -> int:
        """How many seats are people's, even if a bot is standing in."""
        return sum(seat.holder is not None for seat in self.seats)

    @property
    def preferences(self) -> Preferences:
        """The choices that a saved game keeps."""
        pieces = tuple(seat.piece for seat in self.seats)
        return Preferences(pieces if any(pieces) else (), self.hints, self.clock, self.practice)

    def held_by(self, visitor: str | None) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if visitor is not None and seat.holder == visitor]

    def knows(self, visitor: str | None) -> bool:
        return visitor == self.host or bool(self.held_by(visitor))

    def may_delete(self, visitor: str | None, *, running: bool) -> bool:
        """Only the host may, and not while friends are playing."""
        others = any(seat.holder not in (None, visitor) for seat in self.seats)
        return visitor == self.host and not (running and others and self.with_friends)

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

    def require_host(self, visitor: str | None, acting_host: str | None = None) -> None:
        if visitor is None or visitor not in (self.host, acting_host):
            raise Forbidden("Only the host of this game can do that.")


def new_token() -> str:
    return secrets.token_urlsafe(24)


def digest(token: str) -> str:
    """What is stored in place of a token. It has 192 random bits, so it needs no salt and no slow hash."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
