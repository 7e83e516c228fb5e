"""The built-in bots, by level and by game."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache
from typing import Final, final

from passgo.bots.expert import PLAYOUTS, Expert
from passgo.bots.learned.estimate import Estimate, learned_estimate
from passgo.bots.learned.features import Survey
from passgo.bots.millennials.easy import EasyMillennials
from passgo.bots.millennials.features import survey_millennials
from passgo.bots.millennials.planning import MillennialsPlanner
from passgo.bots.millennials.steady import steady_millennials
from passgo.bots.millionaire.easy import EasyMillionaire
from passgo.bots.millionaire.features import survey_millionaire
from passgo.bots.millionaire.planning import MillionairePlanner
from passgo.bots.millionaire.steady import steady_millionaire
from passgo.bots.planning import Planner
from passgo.bots.policy import Policy, RandomPolicy
from passgo.bots.trading import Trader
from passgo.core.chance import Chance
from passgo.core.edition import Edition

LEVELS: Final = ("random", "easy", "steady", "expert")


@final
class GameBots:
    """What each game writes for itself: two bots, and what `expert` needs beside `steady`."""

    def __init__(
        self,
        easy: Policy,
        make_steady: Callable[[Edition], Trader],
        make_survey: Callable[[Edition], Survey],
        make_planner: Callable[[Trader, Estimate | None], Planner],
    ) -> None:
        self.easy: Final = easy
        self.make_steady: Final = make_steady
        self.make_survey: Final = make_survey
        self.make_planner: Final = make_planner


GAMES: Final = {
    "millionaire": GameBots(EasyMillionaire(), steady_millionaire, survey_millionaire, MillionairePlanner),
    "millennials": GameBots(EasyMillennials(), steady_millennials, survey_millennials, MillennialsPlanner),
}


def policy_for(level: str, edition: Edition, chance: Chance, playouts: int = PLAYOUTS) -> Policy:
    """The bot of this level for an edition. Only `random` and `expert` draw on `chance`."""
    if level == "random":
        return RandomPolicy(chance)
    if level == "easy":
        return GAMES[edition.game].easy
    return steady_for(edition) if level == "steady" else Expert(planner_for(edition), chance, playouts)


@lru_cache(maxsize=32)
def steady_for(edition: Edition) -> Trader:
    """`steady` for an edition. It is kept, since making one sizes up the whole board."""
    return GAMES[edition.game].make_steady(edition)


@lru_cache(maxsize=32)
def planner_for(edition: Edition) -> Planner:
    """What starts a search in an edition, with the learned estimate if that covers it."""
    game = GAMES[edition.game]
    return game.make_planner(steady_for(edition), learned_estimate(game.make_survey(edition)))
