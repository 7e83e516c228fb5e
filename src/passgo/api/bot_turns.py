"""Which bot acts next at a table of people and bots, and with what."""

from typing import NamedTuple

from passgo.api.bots import BuiltInBot, bot, hurried, is_custom
from passgo.api.game import Game, record_of
from passgo.api.view import sight_of
from passgo.bots.expert import PLAYOUTS
from passgo.bots.playing import asking_order
from passgo.bots.roster import planner_for
from passgo.bots.shortlist import choices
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
    A custom bot is left to whoever has loaded it, as a person is.
    """
    actor, record = game.actor, record_of(game)
    if actor is None:
        return None
    for seat in asking_order(actor, len(record.bots)):
        seated = _built_in(record.bots[seat])
        if seated and (action := _bot_for(seated, record.version, playouts).interject(game.view(seat))):
            return BotMove(seat, action)
    seated = _built_in(record.bots[actor])
    if seated is None or record.table.decision.is_told():
        return None
    action = _bot_for(seated, record.version, playouts).choose(game.view(actor))
    return move_for(game, actor, action)


def searches_out_of_turn(game: Game, bots: tuple[BotSeat | None, ...]) -> bool:
    """Whether an `expert` has a choice to weigh before the roll that is waiting. Finding out costs no playouts."""
    experts = [seat for seat, seated in enumerate(bots) if seated and seated.level == "expert"]
    sights = [sight_of(game.view(seat)) for seat in experts]
    return any(sight.may_interject() and len(choices(planner_for(sight.edition), sight)) > 1 for sight in sights)


def move_for(game: Game, seat: int, action: Action) -> BotMove | None:
    """The move that a bot's choice comes to. On a real board a person makes its roll, so that is none."""
    return None if record_of(game).table.real_board and action.code == verbs.ROLL else BotMove(seat, action)


def seats_in_turn(game: Game) -> list[int]:
    """The actor, unless the game is over or a person must tell what happened on a real board."""
    table = record_of(game).table
    return [] if table.over or table.decision.is_told() else [table.actor]


def seats_out_of_turn(game: Game) -> list[int]:
    """The seats that may act before the roll that is waiting, if one is, in the order in which they are asked."""
    table = record_of(game).table
    others = [] if table.over else asking_order(table.actor, table.count)
    return [seat for seat in others if sight_of(game.view(seat)).may_interject()]


def _built_in(seated: BotSeat | None) -> BotSeat | None:
    return None if seated is None or is_custom(seated.level) else seated


def _bot_for(seated: BotSeat, version: int, playouts: int) -> BuiltInBot:
    """Makes a fresh bot for each decision, so that a resumed game goes on as if it had never stopped."""
    return hurried(bot(seated.level, seed=derive_seed(seated.seed, str(version))), playouts)
