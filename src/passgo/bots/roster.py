"""The bots by name."""

from __future__ import annotations

from typing import Final

from passgo.bots.easy import EasyMillennials, EasyMillionaire
from passgo.bots.millennials.steady import SteadyMillennials
from passgo.bots.millionaire.steady import SteadyMillionaire
from passgo.bots.policy import Policy, RandomPolicy
from passgo.core.chance import Chance
from passgo.core.edition import Edition
from passgo.rules.millionaire.edition import MillionaireEdition

LEVELS: Final = ("random", "easy", "steady")


def policy_for(level: str, edition: Edition, chance: Chance) -> Policy:
    if level == "random":
        return RandomPolicy(chance)
    if isinstance(edition, MillionaireEdition):
        return EasyMillionaire() if level == "easy" else SteadyMillionaire()
    return EasyMillennials() if level == "easy" else SteadyMillennials()
