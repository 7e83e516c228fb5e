"""Cards that take a chip from a player. `chips.move_chip` moves it."""

from __future__ import annotations

from typing import final

from passgo.core.effects import Effect
from passgo.core.player import Player
from passgo.core.table import Table
from passgo.core.targets import Aim, aim_at_opponent
from passgo.rules.millennials.chips import has_chips, move_chip
from passgo.rules.millennials.table import millennials


@final
class LoseChip(Effect):
    def run(self, table: Table) -> None:
        if has_chips(millennials(table), table.current):
            move_chip(millennials(table), table.current, None, self.terms.chip)
        else:
            table.log.no_effect(table.current, "no-chip")


@final
class Giving(Aim):
    def task(self) -> str:
        return "choose who gets a chip"

    def why_not(self, table: Table, opponent: Player) -> str | None:
        return why_no_chip(table, table.current)

    def carry_out(self, table: Table, effect: Effect, opponent: Player) -> None:
        move_chip(millennials(table), table.current, opponent, effect.terms.chip)


@final
class GiveChip(Effect):
    def aim(self) -> Aim | None:
        return Giving()

    def run(self, table: Table) -> None:
        if has_chips(millennials(table), table.current):
            aim_at_opponent(table, self)
        else:
            table.log.no_effect(table.current, "no-chip")


@final
class Stealing(Aim):
    def task(self) -> str:
        return "choose who to steal a chip from"

    def why_not(self, table: Table, opponent: Player) -> str | None:
        return why_no_chip(table, opponent)

    def carry_out(self, table: Table, effect: Effect, opponent: Player) -> None:
        move_chip(millennials(table), opponent, table.current, effect.terms.chip)


@final
class StealChip(Effect):
    def aim(self) -> Aim | None:
        return Stealing()

    def run(self, table: Table) -> None:
        aim_at_opponent(table, self)


def why_no_chip(table: Table, player: Player) -> str | None:
    return None if has_chips(millennials(table), player) else f"{player.name} has no chips."
