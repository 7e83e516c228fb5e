"""M9 and M11: needing money, and mortgages."""

from __future__ import annotations

from mypy_extensions import i64

from passgo.core.board import lowest_of
from passgo.core.player import Player
from passgo.core.refusals import why_short
from passgo.rules.millionaire.edition import Street
from passgo.rules.millionaire.table import MillionaireTable


def may_raise_money(table: MillionaireTable, player: Player) -> bool:
    return table.house_rules.mortgage_any_time or needs_money(table, player)


def needs_money(table: MillionaireTable, player: Player) -> bool:
    return player.seat == table.actor and player.cash < table.decision.need(table)


def raisable(table: MillionaireTable, owns: i64) -> i64:
    """What selling every building on these properties and mortgaging them would bring."""
    total: i64 = 0
    owns &= ~table.mortgaged
    while owns:
        street = table.figures.street(lowest_of(owns))
        owns &= ~street.bit
        total += table.level(street) * street.house_refund + street.mortgage
    return total


def funds(table: MillionaireTable, player: Player) -> i64:
    return player.cash + raisable(table, player.owns)


def why_not_mortgage(table: MillionaireTable, street: Street) -> str | None:
    if table.mortgaged & street.bit:
        return f"{street.name} is mortgaged already."
    return f"The buildings on {street.name} must be sold before it is mortgaged." if table.level(street) else None


def mortgage(table: MillionaireTable, player: Player, street: Street) -> None:
    table.mortgaged |= street.bit
    table.transfer(None, player, street.mortgage, "mortgage", street.number)


def why_not_redeem(table: MillionaireTable, player: Player, street: Street) -> str | None:
    if not table.mortgaged & street.bit:
        return f"{street.name} is not mortgaged."
    if player.cash < street.redeem:
        return why_short(table, player, street.redeem, f"Redeeming {street.name}")
    return None


def redeem(table: MillionaireTable, player: Player, street: Street) -> None:
    table.mortgaged &= ~street.bit
    table.transfer(player, None, street.redeem, "redeem", street.number)
