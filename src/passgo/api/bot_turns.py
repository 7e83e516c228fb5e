"""Which bot acts next at a table of people and bots, and with what."""

from typing import NamedTuple

from passgo.api.bots import BuiltInBot, bot, hurried
from passgo.api.game import Game, record_of
from passgo.bots.expert import PLAYOUTS
from passgo.core.actions import Action
from passgo.core.chance import derive_seed
from passgo.records.record import BotSeat


class BotMove(NamedTuple):
    seat: int
    action: Action


def next_bot_move(game: Game, playouts: int = PLAYOUTS) -> BotMove | None:
    """None if the game is over, or waits for a person. It changes nothing.

    Before a roll the other bots are asked first, in seat order after the roller.
    """
    actor, record = game.actor, record_of(game)
    if actor is None:
        return None
    count = len(record.bots)
    for seat in [(actor + step) % count for step in range(1, count)]:
        if (seated := record.bots[seat]) and (action := _bot_for(seated, record.version).interject(game.view(seat))):
            return BotMove(seat, action)
    seated = record.bots[actor]
    if seated is None:
        return None
    return BotMove(actor, hurried(_bot_for(seated, record.version), playouts).choose(game.view(actor)))


def _bot_for(seated: BotSeat, version: int) -> BuiltInBot:
    """A fresh one for each decision, so that a resumed game goes on as if it had never stopped."""
    return bot(seated.level, seed=derive_seed(seated.seed, str(version)))
