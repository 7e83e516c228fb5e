"""C4 and C5: going to Jail and leaving it."""

from __future__ import annotations

from typing import Final, final

from passgo.core.events import Arrest, Facts, Release
from passgo.core.player import FREE, Player
from passgo.core.table import Step, Table

JAIL_ROLLS: Final = 3


def send_to_jail(table: Table, player: Player, why: Arrest) -> None:
    origin = player.at
    player.at = table.edition.jail
    player.jail = 0
    table.rolls_again = False
    table.log.jailed(player, origin, why)


def leave_jail(table: Table, player: Player, how: Release) -> None:
    player.jail = FREE
    table.log.freed(player, how)
    table.rules.after_jail(table, player)


@final
class LeaveOnBail(Step):
    """Waits behind the bail, which may be a debt."""

    def run(self, table: Table) -> None:
        leave_jail(table, table.current, "bail")

    def facts(self) -> Facts:
        return {"kind": "leave-jail"}


LEAVE_ON_BAIL: Final = LeaveOnBail()
