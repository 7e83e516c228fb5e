"""L7 and L8: what a debtor may do."""

from __future__ import annotations

from passgo.core.actions import Action
from passgo.core.deals import cash_after, cash_given, owns_after
from passgo.core.debts import Debt
from passgo.core.player import Player
from passgo.core.refusals import why_not_theirs
from passgo.rules.millennials.edition import Destination
from passgo.rules.millennials.table import MillennialsTable


def is_debtor(table: MillennialsTable, player: Player) -> bool:
    decision = table.decision
    return isinstance(decision, Debt) and decision.debtor == player.seat


def why_not_sell(table: MillennialsTable, player: Player, action: Action) -> str | None:
    if not is_debtor(table, player):
        return f"{player.name} may sell to the bank only to pay a debt."
    return why_not_theirs(table, player, action.number)


def sell(table: MillennialsTable, player: Player, place: Destination) -> None:
    table.transfer(None, player, place.price, "sell", place.number)
    table.hand_over(place, None, "sell")


def why_not_debtors_deal(table: MillennialsTable, offer: Action, debt: Debt) -> str | None:
    debtor, figures = table.players[debt.debtor], table.figures
    if cash_given(offer, debtor.seat):
        return f"{debtor.name} is in debt and may give no cash."
    before = debtor.cash + figures.price_of(debtor.owns)
    after = cash_after(offer, debtor.seat, debtor.cash) + figures.price_of(owns_after(offer, debtor.seat, debtor.owns))
    if after < min(debt.amount, before):
        return f"That deal would leave {debtor.name} less able to pay the {figures.money(debt.amount)} owed."
    return None
