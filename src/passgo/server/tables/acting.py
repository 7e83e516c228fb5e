"""Playing an action at a table, whoever chose it."""

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.debts import Debt
from passgo.core.errors import PassgoError
from passgo.core.notation import parse
from passgo.server.limits import Limits
from passgo.server.refusals import Conflict
from passgo.server.tables import holds
from passgo.server.tables.match import Match
from passgo.words.advice import why_declined

EXCUSES_KEPT = 10


def act(match: Match, visitor: str | None, seat: int, text: str, version: int, now: float, limits: Limits) -> None:
    """A person's action. Acting takes the seat back from a bot that was playing it."""
    room = match.room
    room.require_seat(visitor, seat)
    if version != match.played.version:
        raise Conflict(f"The game has moved on: that answers version {version}, and it is at {match.version}.")
    action = parse(text)
    if action.code == verbs.ROLL and seat == match.actor:
        holds.require_none_against(match, room.held_by(visitor), now)
    play(match, seat, action, now, limits)
    room.unanswered = 0
    take_back(match, seat)


def play(match: Match, seat: int, action: Action, now: float, limits: Limits) -> None:
    if match.version >= limits.actions_in_game:
        raise PassgoError(f"This game has reached the server's limit of {limits.actions_in_game:,.0f} actions.")
    match.played.apply(seat, action)
    match.room.since = now
    if action.code == verbs.ROLL:
        match.room.holds = ()


def play_for_bot(match: Match, seat: int, action: Action, now: float, limits: Limits) -> None:
    """A bot that declines an offer says why."""
    room = match.room
    if action.code == verbs.DECLINE and (excuse := why_declined(match.game.view(seat), room.seats[seat].bot or "")):
        room.excuses = dict([*room.excuses.items(), (match.version + 1, excuse)][-EXCUSES_KEPT:])
    play(match, seat, action, now, limits)


def take_back(match: Match, seat: int) -> None:
    if match.room.seats[seat].bot:
        match.room.change_seat(seat, bot=None)
        match.say(f"{match.name(seat)} is back.")


def answer_for(match: Match, seat: int, action: Action, now: float, limits: Limits) -> None:
    """The player's time is up."""
    room, table = match.room, match.played.table
    in_debt, since = isinstance(table.decision, Debt), room.since
    play(match, seat, action, now, limits)
    if in_debt and isinstance(table.decision, Debt) and table.actor == seat:
        room.since = max(since, now - (room.clock or 0))  # a debt is one decision, however many sales it takes
        return
    room.unanswered += 1
    lapsed = action.code == verbs.DECLINE
    match.say(f"The offer to {match.name(seat)} lapsed." if lapsed else f"The clock answered for {match.name(seat)}.")
