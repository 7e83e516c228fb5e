"""What happens next in a match if no person acts, and when. The `Scheduler` then makes it happen."""

from typing import Literal, NamedTuple

from passgo.core.deals import Deal
from passgo.hosting.answers import forced_answer, has_bid_limit, in_auction
from passgo.hosting.length import limit_reached
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.real_board import awaits_bot
from passgo.hosting.waits import waiting_from

# A page that is left open keeps its player present, so the clock also stops after this many answers in a row.
MAX_UNANSWERED = 30

# A deadline that is this many seconds past fell while no host was running, which was not the player's fault.
_OUTAGE = 5
_OUTAGE_OVER_DAYS = 3600

# Shares of the room's pace, which is how long a bot waits before a roll.
_BEFORE_AN_ANSWER = 0.6
_BEFORE_A_BID = _WHILE_BUILDING = 0.25
_BEFORE_A_LIMIT_BIDS = 0.1

TimerKind = Literal[
    "bot",  # it is a bot's decision
    "bots-out-of-turn",  # bots may build or deal before a person's roll
    "bid-limit",  # a person has said how far to bid for them
    "forced",  # over days, a person has only one answer
    "hold-ends",
    "clock",  # a person's time is up
    "offer-lapses",
]


class Timer(NamedTuple):
    at: float
    kind: TimerKind


def next_timer(match: Match, limits: Limits, *, ask_bots_out_of_turn: bool = False) -> Timer | None:
    """None if the match waits for a person, for however long."""
    room, actor = match.room, match.actor
    if actor is None or room.is_stopped or limit_reached(match.version, match.edition.source, limits) is not None:
        return None
    if match.real_board:
        return _on_real_board(match, ask_bots_out_of_turn=ask_bots_out_of_turn)
    if match.before_roll and (room.paused or room.holds):
        ends = [hold.until for hold in room.holds if hold.until is not None]
        return Timer(min(ends), "hold-ends") if ends else None
    if room.seats[actor].bot:
        return Timer(_after(match, _share_of_pace(match)), "bot")
    if has_bid_limit(match):
        return Timer(_after(match, _BEFORE_A_LIMIT_BIDS), "bid-limit")
    if room.over_days and forced_answer(match, actor):
        return Timer(_after(match, _BEFORE_AN_ANSWER), "forced")
    if ask_bots_out_of_turn and match.before_roll and any(seat.bot for seat in room.seats):
        return Timer(_after(match, 0), "bots-out-of-turn")
    return deadline(match, limits)


def _on_real_board(match: Match, *, ask_bots_out_of_turn: bool) -> Timer | None:
    """Bots need no pace, as the next throw waits for a person. One that is about to roll is asked with the others."""
    room = match.room
    if room.paused:
        return None
    if awaits_bot(match):
        return Timer(room.since, "bot")
    if ask_bots_out_of_turn and match.before_roll and any(seat.bot for seat in room.seats):
        return Timer(room.since, "bots-out-of-turn")
    return None


def deadline(match: Match, limits: Limits) -> Timer | None:
    """When the person who is awaited will be answered for."""
    room, actor = match.room, match.actor
    if actor is None or room.is_stopped or room.seats[actor].bot:
        return None
    if match.before_roll and (room.paused or any(hold.until is None for hold in room.holds)):
        return None
    start = max(waiting_from(match), room.clock_from)
    seconds: float | None = room.seconds_to_decide
    if isinstance(match.played.table.decision, Deal):
        if not room.over_days and (room.with_friends or seconds):
            seconds = min(limits.offer_seconds, seconds or limits.offer_seconds)
        return Timer(max(start + seconds, room.since), "offer-lapses") if seconds else None
    if seconds and room.unanswered < MAX_UNANSWERED:
        return Timer(start + seconds, "clock")
    return None


def needs_someone_present(match: Match, timer: Timer) -> bool:
    """Whether the timer would play for a person, which in a live game is never done behind everyone's back."""
    room, players = match.room, match.played.table.players
    stood_in = [
        seat.is_stand_in for seat, player in zip(room.seats, players, strict=True) if seat.holder and not player.out
    ]
    if timer.kind not in ("bot", "bots-out-of-turn"):
        return not room.over_days and timer.kind in ("clock", "offer-lapses")
    if room.seats[match.played.table.actor].is_stand_in:
        return not room.over_days or all(stood_in)
    return not room.over_days and match.before_roll and any(stood_in)  # before anyone's roll, it may build or deal


def was_missed(match: Match, timer: Timer, now: float) -> bool:
    """Whether a deadline passed in an outage. The player then gets their time again."""
    return now > timer.at + (_OUTAGE_OVER_DAYS if match.room.over_days else _OUTAGE)


def _after(match: Match, share_of_pace: float) -> float:
    room = match.room
    return max(room.since + share_of_pace * room.pace / 1000, room.grace_until)


def _share_of_pace(match: Match) -> float:
    """A roll is given the whole pace. Bids, and a bot's run of building before it, go quicker."""
    if in_auction(match):
        return _BEFORE_A_BID
    last = match.last_move
    if last and match.room.seats[last.seat].bot and last.action.startswith(("build", "redeem")):
        return _WHILE_BUILDING
    return 1 if match.before_roll else _BEFORE_AN_ANSWER
