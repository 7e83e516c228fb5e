"""Millennials in a view: its ride and its chips."""

from passgo.api.decision import Decision
from passgo.api.games.base import ViewDetails
from passgo.core.table import Table
from passgo.rules.millennials.bike_share import Ride
from passgo.rules.millennials.sight import MillennialsSight


class MillennialsDetails(ViewDetails[MillennialsSight]):
    def decision(self, table: Table) -> Decision:
        if isinstance(table.decision, Ride):
            return Decision("ride", table.actor, table.current.at)
        return super().decision(table)

    def chips(self, sight: MillennialsSight, holder: int) -> tuple[tuple[int, ...] | None, int]:
        chips = sight.chips(holder)
        return None if chips is None else tuple(chips), sight.chip_count(holder)
