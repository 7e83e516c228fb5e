"""M2: salary, and the mover that it depends on."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.effects import Effect
from passgo.core.events import Facts
from passgo.core.player import Player
from passgo.core.table import Decision, Table
from passgo.rules.millionaire.table import MillionaireTable, millionaire


def pay_salary(table: MillionaireTable, player: Player) -> None:
    if player.mover < table.figures.top_mover:
        table.push(SALARY)
    else:
        table.transfer(None, player, salary_of(table, player), "salary")


def salary_of(table: MillionaireTable, player: Player) -> i64:
    return table.figures.salaries[player.mover - 1]


def change_mover(table: Table, player: Player, by: i64) -> None:
    player.mover += by
    table.log.mover(player, player.mover - by)


@final
class Salary(Decision):
    def facts(self) -> Facts:
        return {"kind": "salary"}

    def task(self, table: Table) -> str:
        return "collect the salary or upgrade their mover"

    def answers(self, table: Table, player: Player) -> list[Action]:
        return [actions.COLLECT, actions.UPGRADE]

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        return None if action.code in (verbs.COLLECT, verbs.UPGRADE) else self.not_now(table)

    def answer(self, table: Table, player: Player, action: Action) -> None:
        salary = salary_of(millionaire(table), player)
        if action.code == verbs.UPGRADE:
            salary -= millionaire(table).figures.upgrade_cost
            change_mover(table, player, 1)
        table.transfer(None, player, salary, "salary")


SALARY: Final = Salary()


@final
class Upgrade(Effect):
    """A free upgrade, or money for a player who is at the top."""

    def run(self, table: Table) -> None:
        player = table.current
        if player.mover < millionaire(table).figures.top_mover:
            change_mover(table, player, 1)
        else:
            table.transfer(None, player, self.amount(player), "card")


@final
class Downgrade(Effect):
    def run(self, table: Table) -> None:
        if table.current.mover > 1:
            change_mover(table, table.current, -1)
