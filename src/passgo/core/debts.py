"""C10: payments that a player may not be able to make at once."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core.actions import Action
from passgo.core.events import Facts, Reason
from passgo.core.player import NOBODY, Player, seat_or_none
from passgo.core.table import NOWHERE, Decision, Step, Table


def charge(
    table: Table, debtor: Player, creditor: Player | None, amount: i64, reason: Reason, space: i64 = NOWHERE
) -> None:
    """Whatever must follow the payment has to be on the agenda already."""
    if not try_to_settle(table, debtor, creditor, amount, reason, space):
        table.log.debt(debtor, creditor, amount, reason)
        table.push(Debt(debtor.seat, NOBODY if creditor is None else creditor.seat, amount, reason, space))


def try_to_settle(
    table: Table, debtor: Player, creditor: Player | None, amount: i64, reason: Reason, space: i64
) -> bool:
    if debtor.cash >= amount:
        table.transfer(debtor, creditor, amount, reason, space)
        return True
    if table.rules.forgives(debtor):
        rest = amount - debtor.cash
        if debtor.cash:
            table.transfer(debtor, creditor, debtor.cash, reason, space)
        table.log.forgiven(debtor, rest)
        return True
    return False


@final
@mypyc_attr(acyclic=True)
class Payment(Step):
    """C9: one of several payments that a card calls for. It is dropped if either side is out by then."""

    def __init__(self, payer: i64, payee: i64, amount: i64) -> None:
        self.payer: Final = payer
        self.payee: Final = payee
        self.amount: Final = amount

    def run(self, table: Table) -> None:
        payer, payee = table.players[self.payer], table.players[self.payee]
        if not payer.out and not payee.out:
            charge(table, payer, payee, self.amount, "card")

    def facts(self) -> Facts:
        return {"kind": "payment", "payer": self.payer, "payee": self.payee, "amount": self.amount}


@final
@mypyc_attr(acyclic=True)
class Debt(Decision):
    """It has no answers: the debtor raises cash by asides, and it pays itself once the cash is there."""

    def __init__(self, debtor: i64, creditor: i64, amount: i64, reason: Reason, space: i64) -> None:
        self.debtor: Final = debtor
        self.creditor: Final = creditor
        self.amount: Final = amount
        self.reason: Final[Reason] = reason
        self.space: Final = space

    def run(self, table: Table) -> None:
        debtor, creditor = table.players[self.debtor], table.player_or_bank(self.creditor)
        if not debtor.out and not try_to_settle(table, debtor, creditor, self.amount, self.reason, self.space):
            table.ask(self, debtor)

    def facts(self) -> Facts:
        return {
            "kind": "debt",
            "debtor": self.debtor,
            "creditor": seat_or_none(self.creditor),
            "amount": self.amount,
            "reason": self.reason,
            "space": None if self.space == NOWHERE else self.space,
        }

    def task(self, table: Table) -> str:
        creditor = "the bank" if self.creditor == NOBODY else table.players[self.creditor].name
        return f"raise the cash to pay {creditor} {table.edition.money(self.amount)}"

    def answers(self, table: Table, player: Player) -> list[Action]:
        return []

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        return self.not_now(table)

    def need(self, table: Table) -> i64:
        return self.amount
