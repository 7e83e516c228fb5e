"""Choosing an action for a bot or an absent person. It may run on another thread, so it is given its own draft."""

import logging

from passgo.api.bot_turns import BotMove, next_bot_move
from passgo.api.bots import bot
from passgo.bots.expert import PLAYOUTS
from passgo.core import actions
from passgo.editions.library import is_built_in
from passgo.hosting.absence import STAND_IN
from passgo.hosting.match import Match
from passgo.hosting.real_board import awaits_bot

log = logging.getLogger("passgo")


def bots_move(draft: Match) -> BotMove | None:
    """The next move by any bot. One that fails must not stop the game, so it takes the first action that is legal."""
    game, actor = draft.game, draft.played.table.actor
    draft.played.bots = draft.room.bots
    must_choose = awaits_bot(draft) if draft.real_board else draft.played.bots[actor]
    fallback = BotMove(actor, game.legal_actions()[0]) if must_choose else None
    try:
        # `expert` comes here only if its worker has failed, and a box's playouts may be slow enough to stall everyone.
        move = next_bot_move(game, PLAYOUTS if is_built_in(draft.edition_in_play) else 0)
        if move is not None:
            game.apply(move.action, move.seat)
    except Exception:
        log.exception("A bot failed.")
        return fallback
    return move


def answer_for_absentee(draft: Match) -> BotMove:
    """The clock's answer. It spends none of their money on a bid or a building, and agrees to no deal."""
    seat = draft.played.table.actor
    view = draft.game.view(seat)
    kind = view.decision.kind if view.decision else ""
    idle = {"roll": actions.ROLL, "deal": actions.DECLINE, "auction": actions.PASS}.get(kind)
    action = idle or bot(STAND_IN).choose(view)
    return BotMove(seat, view.legal_actions()[0] if action.transfers else action)
