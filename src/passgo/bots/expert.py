"""`expert`: it sizes up `steady`'s choice and the alternatives, plays out the close ones, and takes the best."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.planning import Planner, best_at_a_glance
from passgo.bots.policy import Policy
from passgo.bots.search import Effort
from passgo.bots.shortlist import choices, may_offer, shortlist
from passgo.core import actions, play
from passgo.core.actions import Action
from passgo.core.chance import Chance
from passgo.core.deals import Deal
from passgo.core.sight import Sight
from passgo.core.turns import Roll

# At most, for one decision. Without the compiled engine a playout is far slower, so it makes fewer.
PLAYOUTS: Final[int] = 576 if play.COMPILED else 72
# A playout in full says less than one that is cut short, so it makes this many times as many.
MORE_IN_FULL: Final = 3
EFFORT: Final = Effort()


@final
class Expert(Policy):
    """With no `playouts` it goes by glances alone, which is quick enough to train on."""

    def __init__(self, planner: Planner, chance: Chance, playouts: i64) -> None:
        self.interjects = planner.steady.interjects
        self.planner: Final = planner
        self.chance: Final = chance
        self.playouts: Final = playouts
        self.effort = EFFORT
        self.makes_offers = True
        self.sharp = False

    def choose(self, sight: Sight) -> Action:
        among = choices(self.planner, sight)
        # A search is noisy, so a haggler who asked often enough would get a yes. Both judges have to agree.
        if isinstance(sight.decision(), Deal) and among[0] is actions.DECLINE:
            return actions.DECLINE
        action = self.best_of(among, sight)
        assert action is not None
        return action

    def interject(self, sight: Sight) -> Action | None:
        return self.best_of(choices(self.planner, sight), sight)

    def best_of(self, among: list[Action | None], sight: Sight) -> Action | None:
        planner = self.planner
        with_offers = self.makes_offers and may_offer(planner.steady, sight)
        before_roll = isinstance(sight.decision(), Roll)
        if before_roll and not self.playouts:  # at a glance, anything can be put off for one more roll
            among = among[:1]
        if len(among) == 1 and not with_offers:
            return among[0]
        search = planner.search(sight, self.chance, self.effort)
        if self.sharp and search.gauge is not None:
            search.gauge.reader.expert = 1 << sight.seat
        settled = planner.settled(search)
        if settled is not None:
            return settled
        candidates = shortlist(planner, search, among, with_offers)
        if search.gauge is None:
            return search.race(candidates, MORE_IN_FULL * self.playouts).plan.action
        if not self.playouts:
            return best_at_a_glance(candidates).plan.action
        usual = candidates[0]
        if not usual.rough and usual.glance < best_at_a_glance(candidates).glance - self.effort.window:
            candidates = candidates[1:]
        return search.race(candidates, self.playouts).plan.action
