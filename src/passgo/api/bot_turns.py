"""Which bot acts next at a table of people and bots, and with what."""

from typing import NamedTuple

from passgo.api.bots import BuiltInBot, bot, hurried
from passgo.api.game import Game, record_of
from passgo.bots.expert import PLAYOUTS
from passgo.bots.playing import asking_order
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.chance import derive_seed
from passgo.records.record import BotSeat


class BotMove(NamedTuple):
    seat: int
    action: Action


def next_bot_move(game: Game, playouts: int = PLAYOUTS) -> BotMove | None:
    """Finds the next move that a bot would make, without making it. None if the game is over or waits for a person.

    Before a roll the other bots are asked first. On a real board a person throws, draws and counts for a bot.
    """
    actor, record = game.actor, record_of(game)
    if actor is None:
        return None
    for seat in asking_order(actor, len(record.bots)):
        seated = record.bots[seat]
        if seated and (action := _bot_for(seated, record.version).interject(game.view(seat))):
            return BotMove(seat, action)
    seated = record.bots[actor]
    if seated is None or record.table.decision.is_told():
        return None
    action = hurried(_bot_for(seated, record.version), playouts).choose(game.view(actor))
    return None if record.table.real_board and action.code == verbs.ROLL else BotMove(actor, action)


def _bot_for(seated: BotSeat, version: int) -> BuiltInBot:
    """Makes a fresh bot for each decision, so that a resumed game goes on as if it had never stopped."""
    return bot(seated.level, seed=derive_seed(seated.seed, str(version)))
