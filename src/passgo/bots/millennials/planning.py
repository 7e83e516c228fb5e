"""What a search looks at in Millennials."""

from __future__ import annotations

from typing import Final, final

from passgo.bots.planning import AS_STEADY, Planner
from passgo.bots.playout import TRIPS
from passgo.bots.search import POINT, Effort, Search
from passgo.core import actions
from passgo.core.actions import Action

# A ride has some thirty stops, so several are often close at a glance.
_EFFORT: Final = Effort(multiple=4, window=4 * POINT, finalists=4)


@final
class MillennialsPlanner(Planner):
    def experts_effort(self) -> Effort:
        return _EFFORT

    def sequels(self, search: Search, action: Action) -> list[tuple[Action, ...]]:
        """It may ride to a Destination to buy it, whether or not `steady` would."""
        sight = search.sight
        unowned = sight.edition.all_properties & ~sight.owned()
        if action.code in TRIPS and (unowned >> action.number) & 1:
            return [(actions.BUY,), (actions.PASS,)]
        return [AS_STEADY]
