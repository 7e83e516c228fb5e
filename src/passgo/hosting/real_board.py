"""Hosting a game on a real board. One device is the bank: it tells what happened, for people and bots alike."""

from typing import Any

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.deals import is_party
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.notation import parse
from passgo.editions.house_rules import with_house_rules
from passgo.editions.library import carried_edition, content_of
from passgo.hosting import spoken_auctions
from passgo.hosting.match import Match
from passgo.hosting.refusals import Conflict
from passgo.records.record import Move

# What a person tells on a bot's behalf. All else is the bot's own choice.
_TOLD_FOR_A_BOT = (verbs.ROLL, verbs.THROW, verbs.DRAW, verbs.COUNT, verbs.SOLD, verbs.UNSOLD)
_PUTTING_RIGHT = (verbs.TAKE_BACK, verbs.CORRECT, verbs.AMEND)


def require_teller(match: Match, visitor: str | None, seat: int, text: str) -> None:
    """Refuses a visitor who may not send this action for the seat."""
    room = match.room
    is_bots = match.real_board and seat < len(room.seats) and room.seats[seat].holder is None
    if not (is_bots and room.knows(visitor) and parse(text).code in (*_TOLD_FOR_A_BOT, *_PUTTING_RIGHT)):
        room.require_seat(visitor, seat)


def require_own_dice(match: Match, lack: str) -> None:
    """Refuses what makes no sense where people sit round a board."""
    if match.real_board:
        raise Conflict(f"A game on a real board has no {lack}.")


def why_bots_object(match: Match, seat: int, action: Action) -> str | None:
    """Refuses what the rules allow to be settled aloud, if it would bind a bot against its will."""
    if action.code not in (verbs.AGREE, verbs.SOLD, verbs.UNSOLD) or match.played.why_not(seat, action):
        return None
    if action.code != verbs.AGREE:
        return spoken_auctions.why_not_over(match, action)
    bots = [number for number, each in enumerate(match.room.seats) if each.bot and is_party(action, number)]
    return f"{match.name(bots[0])} is a bot, and has to be asked. Offer the deal instead." if bots else None


def is_told_by_person(match: Match, move: Move) -> bool:
    return match.room.seats[move.seat].bot is None or parse(move.action).code in (*_TOLD_FOR_A_BOT, *_PUTTING_RIGHT)


def pause_bots(match: Match, action: Action) -> None:
    """After a take-back the bots wait, or one would play the same again at once. They go on when play does."""
    if action.code == verbs.TAKE_BACK:
        match.room.paused = any(seat.bot for seat in match.room.seats)
    elif action.code not in _PUTTING_RIGHT:
        match.room.paused = False


def awaits_bot(match: Match) -> bool:
    """Whether a bot has to choose. Its throws and cards are told for it, and people open an auction aloud."""
    actor = match.actor
    if actor is None or match.room.seats[actor].bot is None:
        return False
    return not (match.before_roll or match.played.table.decision.is_told() or spoken_auctions.is_opening(match))


def box_as_amended(edition: Edition) -> dict[str, Any]:
    """The edition's file as the game has changed it, without any card that was added and taken back."""
    content = content_of(edition)
    for card in edition.amendments.retired if edition.amendments else ():
        content["decks"][card.deck]["cards"].pop(card.id, None)
    return content


def edition_for_rematch(match: Match) -> Edition:
    """What the players have found their box to say still holds in their next game."""
    amended = match.edition_in_play
    if amended.amendments is None:
        return match.edition
    try:
        return with_house_rules(carried_edition(box_as_amended(amended)), match.room.rules)
    except PassgoError:  # a corrected figure no longer suits a house rule
        return match.edition
