"""Playing an action at a table, whoever chose it."""

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.debts import Debt
from passgo.core.errors import PassgoError
from passgo.core.notation import parse
from passgo.hosting import absence, answers, holds, taking_back
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict
from passgo.records.record import Move
from passgo.words.advice import why_declined

EXCUSES_KEPT = 10


def act(match: Match, visitor: str | None, seat: int, text: str, version: int, now: float, limits: Limits) -> None:
    """Plays a person's action. Acting returns the seat to them, if a bot was playing it."""
    room = match.room
    room.require_seat(visitor, seat)
    if version != match.played.version:
        raise Conflict(f"The game has moved on: that answers version {version}, and it is at {match.version}.")
    action = parse(text)
    if action.code == verbs.ROLL and seat == match.actor:
        holds.require_none_against(match, room.held_by(visitor), now)
    move = play(match, seat, action, now, limits)
    taking_back.give_grace(match, move, now)
    room.unanswered = 0
    absence.return_to_player(match, seat)


def play(match: Match, seat: int, action: Action, now: float, limits: Limits) -> Move:
    """Plays any action, and starts the wait for the next decision."""
    if match.version >= limits.actions_in_game:
        raise PassgoError(f"This game has reached the server's limit of {limits.actions_in_game:,.0f} actions.")
    room, previous = match.room, match.last_move
    move = match.played.apply(seat, action)
    answers.end_bid_limits(match, move)
    room.grace_until = 0
    if action.code == verbs.TAKE_BACK:
        taking_back.restore_room(match, seat, now)
    else:
        taking_back.note_wait(match, move, previous)
        room.since = now
    if action.code == verbs.ROLL:
        room.holds = ()
    return move


def needs_whole_history(text: str) -> bool:
    """Whether the action is a take-back, which replays the game from its beginning."""
    try:
        return parse(text).code == verbs.TAKE_BACK
    except PassgoError:
        return False


def play_for_bot(match: Match, seat: int, action: Action, now: float, limits: Limits) -> None:
    """Plays a bot's action. One that declines an offer says why."""
    room = match.room
    if action.code == verbs.DECLINE and (excuse := why_declined(match.game.view(seat), room.seats[seat].bot or "")):
        room.excuses = dict([*room.excuses.items(), (match.version + 1, excuse)][-EXCUSES_KEPT:])
    play(match, seat, action, now, limits)


def answer_for(match: Match, seat: int, action: Action, now: float, limits: Limits) -> None:
    """Plays for a person whose time is up, and says so in the chat."""
    room, table = match.room, match.played.table
    in_debt, since = isinstance(table.decision, Debt), room.since
    play(match, seat, action, now, limits)
    if in_debt and isinstance(table.decision, Debt) and table.actor == seat:
        room.since = max(since, now - (room.clock or 0))  # a debt is one decision, however many sales it takes
        return
    room.unanswered += 1
    lapsed = action.code == verbs.DECLINE
    match.say(f"The offer to {match.name(seat)} lapsed." if lapsed else f"The clock answered for {match.name(seat)}.")
