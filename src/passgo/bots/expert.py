"""`expert`: it sizes up `steady`'s choice and the alternatives, plays out the close ones, and takes the best."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.planning import Planner, best_at_a_glance
from passgo.bots.playout import Plan
from passgo.bots.policy import Policy
from passgo.bots.search import Search
from passgo.bots.shortlist import choices, good_offers, may_offer, shortlist
from passgo.core import actions, play
from passgo.core.actions import Action
from passgo.core.chance import Chance
from passgo.core.deals import Deal
from passgo.core.sight import Sight
from passgo.core.turns import Roll

# For one decision. Without the compiled engine a playout is far slower, so it makes fewer.
PLAYOUTS: Final[int] = 144 if play.COMPILED else 16
# A playout in full says less than one that is cut short, so it makes this many times as many.
MORE_IN_FULL: Final = 12


@final
class Expert(Policy):
    """With no `playouts` it goes by glances alone, or plays as `steady` if the edition is beyond the estimate."""

    def __init__(self, planner: Planner, chance: Chance, playouts: i64) -> None:
        self.interjects = planner.steady.interjects
        self.planner: Final = planner
        self.chance: Final = chance
        self.playouts: Final = playouts
        self.effort: Final = planner.experts_effort()

    def choose(self, sight: Sight) -> Action:
        among = choices(self.planner, sight)
        action = self.answer_offer(among, sight) if isinstance(sight.decision(), Deal) else self.best_of(among, sight)
        assert action is not None
        return action

    def interject(self, sight: Sight) -> Action | None:
        return self.best_of(choices(self.planner, sight), sight)

    def answer_offer(self, among: list[Action | None], sight: Sight) -> Action | None:
        """It accepts only what `steady` would and the estimate agrees to.

        A haggler who asked often enough would find the error of either judge alone, or a lucky run of playouts.
        """
        if among[0] is not actions.ACCEPT:
            return among[0]
        search = self.planner.search(sight, self.chance, self.effort)
        if search.gauge is None:
            return self.best_in_full(search, among, False)
        loss = search.glance(Plan(actions.DECLINE)).glance - search.glance(Plan(actions.ACCEPT)).glance
        return actions.DECLINE if loss > self.effort.negligible else actions.ACCEPT

    def best_of(self, among: list[Action | None], sight: Sight) -> Action | None:
        with_offers = may_offer(self.planner.steady, sight)
        if len(among) == 1 and not with_offers:
            return among[0]
        search = self.planner.search(sight, self.chance, self.effort)
        if search.gauge is None:
            return self.best_in_full(search, among, with_offers)
        # An offer's worth lies further off than a short playout can see, so a glance does as well.
        offers = good_offers(self.planner.steady, search) if with_offers else []
        if offers:
            return offers[0].plan.action
        settled = self.planner.settled(search, self.playouts)
        if settled is not None:
            return settled
        # At a glance, anything can be put off for one more roll.
        if len(among) == 1 or (not self.playouts and isinstance(sight.decision(), Roll)):
            return among[0]
        candidates = shortlist(self.planner, search, among, False)
        usual, best = candidates[0], best_at_a_glance(candidates)
        if not self.playouts:
            return best.plan.action
        is_out = not usual.rough and usual.glance < best.glance - self.effort.window
        return search.race(candidates[1:] if is_out else candidates, self.effort.multiple * self.playouts).plan.action

    def best_in_full(self, search: Search, among: list[Action | None], with_offers: bool) -> Action | None:
        candidates = shortlist(self.planner, search, among, with_offers)
        return search.race(candidates, MORE_IN_FULL * self.playouts).plan.action
