"""Cards that pay or charge for each house and hotel."""

from __future__ import annotations

from typing import final

from mypy_extensions import i64

from passgo.core.board import spaces_in
from passgo.core.debts import charge
from passgo.core.effects import Effect, by_level
from passgo.core.table import Table
from passgo.rules.millionaire.edition import HOTEL
from passgo.rules.millionaire.table import millionaire


class PerBuilding(Effect):
    """The sum is fixed as the card is drawn, so selling houses to pay it does not lower it."""

    def run(self, table: Table) -> None:
        pieces, player = millionaire(table), table.current
        if not pieces.built() & player.owns:
            table.log.no_effect(player, "no-buildings")
            return
        total: i64 = 0
        for number in spaces_in(player.owns):
            level = pieces.level_at(number)
            total += by_level(self.terms.hotel, player.mover) if level == HOTEL else level * self.amount(player)
        self.settle(table, total)

    def settle(self, table: Table, total: i64) -> None:
        raise NotImplementedError


@final
class CollectPerBuilding(PerBuilding):
    def settle(self, table: Table, total: i64) -> None:
        table.transfer(None, table.current, total, "card")


@final
class PayPerBuilding(PerBuilding):
    def settle(self, table: Table, total: i64) -> None:
        charge(table, table.current, None, total, "card")
