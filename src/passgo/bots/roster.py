"""The bots by name."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from passgo.bots.easy import EasyMillennials, EasyMillionaire
from passgo.bots.expert import PLAYOUTS, Expert
from passgo.bots.millennials import worth as millennials
from passgo.bots.millennials.steady import SteadyMillennials
from passgo.bots.millionaire import worth as millionaire
from passgo.bots.millionaire.steady import SteadyMillionaire
from passgo.bots.policy import Policy, RandomPolicy
from passgo.bots.trading import Trader
from passgo.core.chance import Chance
from passgo.core.edition import Edition
from passgo.rules.millennials.edition import MillennialsEdition
from passgo.rules.millionaire.edition import MillionaireEdition

LEVELS: Final = ("random", "easy", "steady", "expert")


def policy_for(level: str, edition: Edition, chance: Chance, playouts: int = PLAYOUTS) -> Policy:
    if level == "random":
        return RandomPolicy(chance)
    if level == "easy":
        return EasyMillionaire() if isinstance(edition, MillionaireEdition) else EasyMillennials()
    return steady_for(edition) if level == "steady" else Expert(steady_for(edition), chance, playouts)


@lru_cache(maxsize=32)
def steady_for(edition: Edition) -> Trader:
    if isinstance(edition, MillionaireEdition):
        return SteadyMillionaire(edition, millionaire.Style())
    assert isinstance(edition, MillennialsEdition)
    return SteadyMillennials(edition, millennials.Style())
