"""M4 and L2: buying the property that a player has landed on."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import Property
from passgo.core.events import Facts, Reason
from passgo.core.player import Player
from passgo.core.refusals import why_short
from passgo.core.table import Decision, Table


@final
class Buy(Decision):
    def facts(self) -> Facts:
        return {"kind": "buy"}

    def task(self, table: Table) -> str:
        return f"buy {on_sale(table).name} or pass"

    def answers(self, table: Table, player: Player) -> list[Action]:
        return [actions.BUY, actions.PASS]

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code == verbs.BUY:
            space = on_sale(table)
            return None if player.cash >= space.price else why_short(table, player, space.price, space.name)
        return None if action.code == verbs.PASS else self.not_now(table)

    def answer(self, table: Table, player: Player, action: Action) -> None:
        space = on_sale(table)
        if action.code == verbs.BUY:
            buy(table, player, space, space.price, "buy")
        else:
            table.log.passed(player, "buy", space.number)
            table.rules.after_pass(table, player, space)

    def need(self, table: Table) -> i64:
        return on_sale(table).price


BUY: Final = Buy()


def on_sale(table: Table) -> Property:
    return table.edition.property_at(table.current.at)


def buy(table: Table, player: Player, space: Property, price: i64, reason: Reason) -> None:
    table.transfer(player, None, price, reason, space.number)
    table.hand_over(space, player, reason)
