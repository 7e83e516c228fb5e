"""Choosing actions. It runs outside the event loop, on a draft that nothing else touches."""

import logging

from passgo.api.bot_turns import BotMove, next_bot_move
from passgo.api.bots import bot
from passgo.core import actions
from passgo.records.record import BotSeat
from passgo.server.tables.absence import STAND_IN
from passgo.server.tables.match import Match

log = logging.getLogger("passgo")


def bots_move(draft: Match) -> BotMove | None:
    """A bot that fails must not stop the table, so it then takes the first action that is legal."""
    game, actor = draft.game, draft.played.table.actor
    draft.played.bots = tuple(BotSeat(seat.bot, seat.seed) if seat.bot else None for seat in draft.room.seats)
    fallback = BotMove(actor, game.legal_actions()[0]) if draft.played.bots[actor] else None
    try:
        move = next_bot_move(game)
        if move is not None:
            game.apply(move.action, move.seat)
    except Exception:
        log.exception("A bot failed.")
        return fallback
    return move


def answer_for_absentee(draft: Match) -> BotMove:
    """It spends none of their money on a bid or a building, and agrees to no deal."""
    seat = draft.played.table.actor
    view = draft.game.view(seat)
    kind = view.decision.kind if view.decision else ""
    idle = {"roll": actions.ROLL, "deal": actions.DECLINE, "auction": actions.PASS}.get(kind)
    action = idle or bot(STAND_IN).choose(view)
    return BotMove(seat, view.legal_actions()[0] if action.transfers else action)
