"""What a search looks at in Millennials."""

from __future__ import annotations

from typing import final

from passgo.bots.planning import AS_STEADY, Planner
from passgo.bots.playout import TRIPS
from passgo.bots.search import Search
from passgo.core import actions
from passgo.core.actions import Action


@final
class MillennialsPlanner(Planner):
    def sequels(self, search: Search, action: Action) -> list[tuple[Action, ...]]:
        """It may ride to a Destination to buy it, whether or not `steady` would."""
        sight = search.sight
        unowned = sight.edition.all_properties & ~sight.owned()
        if action.code in TRIPS and (unowned >> action.number) & 1:
            return [(actions.BUY,), (actions.PASS,)]
        return [AS_STEADY]
