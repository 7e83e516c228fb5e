"""M13: going bankrupt."""

from __future__ import annotations

from passgo.core.debts import Debt
from passgo.core.hands import discard
from passgo.core.player import FREE, Player
from passgo.rules.millionaire.buildings import sell_down_to
from passgo.rules.millionaire.mortgages import funds
from passgo.rules.millionaire.table import MillionaireTable


def why_not_bankrupt(table: MillionaireTable, player: Player) -> str | None:
    debt = table.decision
    if not isinstance(debt, Debt) or debt.debtor != player.seat:
        return f"{player.name} has no debt to go bankrupt over."
    if funds(table, player) >= debt.amount:
        return f"{player.name} can still raise {table.figures.money(debt.amount)} by selling and mortgaging."
    return None


def go_bankrupt(table: MillionaireTable, player: Player) -> None:
    debt = table.decision
    assert isinstance(debt, Debt)
    creditor = table.player_or_bank(debt.creditor)
    table.log.bankrupt(player, creditor)
    for street in table.figures.streets:
        if player.owns & street.bit:
            sell_down_to(table, player, street, 0)
            table.hand_over(street, creditor, "bankruptcy")
    table.mortgaged &= table.owned
    if player.cash:
        table.transfer(player, creditor, player.cash, "bankruptcy")
    for card in player.cards:
        if creditor is None:
            discard(table, card)
        else:
            creditor.keep(card)
            table.log.card_passed(player, creditor, card)
    player.set_cards(())
    player.jail = FREE
    player.misses_turn = False
    table.knock_out(player)
    if player is table.current:
        table.depth = 0
        table.rolls_again = False
