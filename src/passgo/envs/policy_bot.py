"""A trained policy as a bot."""

from __future__ import annotations

import copy
from collections.abc import Callable
from typing import Any

import numpy as np

from passgo.api.bots import actors_sight, players_sight, takes
from passgo.api.view import View
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.core.sight import Sight
from passgo.core.text import quote
from passgo.envs.encoding import encoding_of
from passgo.envs.menu import WAIT
from passgo.envs.question import Question
from passgo.inputs.arguments import seed_or_random, switch

Policy = Callable[..., Any]


class PolicyBot:
    """A bot that plays by `policy(observation, mask)`, which returns an index. It is not called for a forced move.

    A policy with an argument named `rng` also gets a NumPy generator, made from `seed`.
    Give `offers` and `out_of_turn` as they were in training.
    """

    def __init__(
        self, policy: Policy, *, offers: bool = True, out_of_turn: bool = True, seed: int | None = None
    ) -> None:
        if not callable(policy):
            raise PassgoError(f"A policy is a function of an observation and a mask, not {quote(policy)}.")
        self._policy = policy
        self._offers = switch(offers, "offers")
        self._out_of_turn = switch(out_of_turn, "out_of_turn")
        self._rng = np.random.default_rng(seed_or_random(seed))
        self._takes_rng = takes(policy, "rng")

    def choose(self, view: View) -> Action:
        """The action for the actor, whose view this must be."""
        action = self._decide(actors_sight(view))
        assert action is not None
        return action

    def interject(self, view: View) -> Action | None:
        """What to do before another player's roll, if anything."""
        sight = players_sight(view)
        return self._decide(sight) if self._out_of_turn and sight.may_interject() else None

    def _decide(self, sight: Sight) -> Action | None:
        question = Question(encoding_of(sight.edition), sight, self._offers)
        while True:
            index = self._answer(sight, question)
            entry = question.legal[index]
            if isinstance(entry, Action):
                return entry
            if entry == WAIT:
                return None
            question = question.after_pick(sight, index)

    def _answer(self, sight: Sight, question: Question) -> int:
        if question.forced is not None:
            return question.forced
        observation = encoding_of(sight.edition).observer.observe(sight, question.picked)
        chance = {"rng": self._rng} if self._takes_rng else {}
        return question.checked(self._policy(observation, np.frombuffer(question.flags(), np.bool_), **chance))


def reseeded(bot: PolicyBot, seed: int) -> PolicyBot:
    """A copy with a new generator. It shares the policy, which may still be learning."""
    twin = copy.copy(bot)
    twin._rng = np.random.default_rng(seed)  # noqa: SLF001
    return twin
