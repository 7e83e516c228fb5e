"""The decisions that cards ask for."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.debts import Payment
from passgo.core.events import Facts
from passgo.core.movement import advance_to
from passgo.core.player import Player
from passgo.core.refusals import why_no_opponent, why_not_elsewhere
from passgo.core.table import Decision, Table


@final
class ChoosePlayer(Decision):
    """An opponent to pay, if `paying`, or else to collect from."""

    def __init__(self, amount: i64, paying: bool) -> None:
        self.amount: Final = amount
        self.paying: Final = paying

    def facts(self) -> Facts:
        return {"kind": "choose-player", "amount": self.amount, "paying": self.paying}

    def task(self, table: Table) -> str:
        return f"choose who {'gets' if self.paying else 'pays'} {table.edition.money(self.amount)}"

    def answers(self, table: Table, player: Player) -> list[Action]:
        return list(actions.CHOOSE[: table.count])

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code != verbs.CHOOSE:
            return self.not_now(table)
        return why_no_opponent(table, player, action.number)

    def answer(self, table: Table, player: Player, action: Action) -> None:
        if self.paying:
            table.push(Payment(player.seat, action.number, self.amount))
        else:
            table.push(Payment(action.number, player.seat, self.amount))


@final
class ChooseSpace(Decision):
    """Any other space, to move forward to."""

    def facts(self) -> Facts:
        return {"kind": "choose-space"}

    def task(self, table: Table) -> str:
        return "choose a space to move to"

    def answers(self, table: Table, player: Player) -> list[Action]:
        return list(actions.CHOOSE[: table.edition.length])

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code != verbs.CHOOSE:
            return self.not_now(table)
        return why_not_elsewhere(table, player, action.number)

    def answer(self, table: Table, player: Player, action: Action) -> None:
        advance_to(table, player, action.number)


CHOOSE_SPACE: Final = ChooseSpace()
