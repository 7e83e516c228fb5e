"""Playing an action at a table, whoever chose it."""

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.errors import IllegalAction, PassgoError
from passgo.core.notation import parse
from passgo.hosting import absence, answers, holds, real_board, stopping, taking_back, waits
from passgo.hosting.length import limit_reached
from passgo.hosting.limits import Limits
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict
from passgo.records.record import Move
from passgo.words.advice import why_declined
from passgo.words.deals import offer_lapsed

EXCUSES_KEPT = 10
LAPSES_KEPT = 100


def act(match: Match, visitor: str | None, seat: int, text: str, version: int, now: float, limits: Limits) -> None:
    """Plays a person's action. Acting returns the seat to them, if a bot was playing it."""
    room = match.room
    real_board.require_teller(match, visitor, seat, text)
    if version != match.played.version:
        raise Conflict(f"The game has moved on: that answers version {version}, and it is at {match.version}.")
    action = parse(text)
    stopping.play_on(match, room.held_by(visitor), now)
    if action.code == verbs.ROLL and seat == match.actor:
        holds.require_none_against(match, room.held_by(visitor), now)
    move = play(match, seat, action, now, limits, by_person=True)
    taking_back.give_grace(match, move, now)
    waits.note_answering(match, seat)
    room.unanswered = 0
    if room.seats[seat].readmission:  # their device is not gone after all
        room.change_seat(seat, readmission=None)
    if room.seats[seat].holder:
        absence.return_to_player(match, seat)


def play(match: Match, seat: int, action: Action, now: float, limits: Limits, *, by_person: bool = False) -> Move:
    """Plays any action, and starts the wait for the next decision."""
    if refusal := why_cut_short(match, limits):
        raise PassgoError(refusal)
    if match.real_board:
        return _play_on_real_board(match, seat, action, now)
    room, previous, asked = match.room, match.last_move, waits.Asked.at(match)
    holds.stop_time(match, now)
    move = match.played.apply(seat, action)
    answers.end_bid_limits(match, move)
    room.grace_until = 0
    if action.code == verbs.TAKE_BACK:
        taking_back.restore_room(match, move, asked, now)
    else:
        taking_back.note_wait(match, move, previous)
        waits.after_action(match, asked, action, now, by_person=by_person)
    if action.code == verbs.ROLL:
        room.holds = ()
    return move


def _play_on_real_board(match: Match, seat: int, action: Action, now: float) -> Move:
    """Nothing there waits by the clock."""
    if refusal := real_board.why_bots_object(match, seat, action):
        raise IllegalAction(refusal)
    move = match.played.apply(seat, action)
    answers.end_bid_limits(match, move)
    real_board.pause_bots(match, action)
    match.room.since = now
    return move


def why_cut_short(match: Match, limits: Limits) -> str | None:
    """Says so if the game can go no further here. It may then be saved, deleted or replayed as if it were over."""
    limit = None if match.over else limit_reached(match.version, match.edition.source, limits)
    return None if limit is None else f"This game has reached the server's limit of {limit:,} actions."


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
    room, since = match.room, match.room.since
    if room.over_days and answers.in_auction(match):
        room.bid_limits = room.bid_limits | {seat: 0}
    play(match, seat, action, now, limits)
    if action.code == verbs.DECLINE:
        room.lapsed = (*room.lapsed, match.version)[-LAPSES_KEPT:]
        match.say(offer_lapsed(match.name(seat)))
    elif match.actor == seat and room.since == since and not answers.forced_answer(match, seat):
        return  # the time was for a whole debt, or over days a whole turn, so this is not its last answer
    else:
        match.say(f"The clock answered for {match.name(seat)}.")
    room.unanswered += 1
