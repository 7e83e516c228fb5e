"""The built-in bots, by level and by game."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Final, final

from passgo.bots.expert import PLAYOUTS, Expert
from passgo.bots.millennials.easy import EasyMillennials
from passgo.bots.millennials.steady import steady_millennials
from passgo.bots.millionaire.easy import EasyMillionaire
from passgo.bots.millionaire.steady import steady_millionaire
from passgo.bots.policy import Policy, RandomPolicy
from passgo.bots.trading import Trader
from passgo.core.chance import Chance
from passgo.core.edition import Edition

LEVELS: Final = ("random", "easy", "steady", "expert")


@final
class GameBots:
    """The two bots that each game writes for itself. `random` needs nothing, and `expert` builds on `steady`."""

    def __init__(self, easy: Policy, make_steady: Callable[[Edition], Trader]) -> None:
        self.easy: Final = easy
        self.make_steady: Final = make_steady


GAMES: Final = {
    "millionaire": GameBots(EasyMillionaire(), steady_millionaire),
    "millennials": GameBots(EasyMillennials(), steady_millennials),
}


def policy_for(level: str, edition: Edition, chance: Chance, playouts: int = PLAYOUTS) -> Policy:
    """The bot of this level for an edition. Only `random` and `expert` draw on `chance`."""
    if level == "random":
        return RandomPolicy(chance)
    if level == "easy":
        return GAMES[edition.game].easy
    return steady_for(edition) if level == "steady" else Expert(steady_for(edition), chance, playouts)


@lru_cache(maxsize=32)
def steady_for(edition: Edition) -> Trader:
    """`steady` for an edition. It is kept, since making one sizes up the whole board."""
    return GAMES[edition.game].make_steady(edition)
