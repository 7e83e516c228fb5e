"""The decision that a game is waiting for."""

from dataclasses import dataclass
from typing import Any

from passgo.core.actions import Action
from passgo.core.choices import ChoosePlayer
from passgo.core.deals import Deal
from passgo.core.debts import Debt
from passgo.core.player import seat_or_none
from passgo.core.purchase import Buy, on_sale
from passgo.core.table import NOWHERE, Table
from passgo.rules.millennials.bike_share import Ride
from passgo.rules.millionaire.auction import Auction
from passgo.rules.millionaire.fortune import Veto, target_of
from passgo.rules.millionaire.salary import Salary, salary_of
from passgo.rules.millionaire.table import millionaire


@dataclass(frozen=True, slots=True)
class Decision:
    """What `seat` is being asked. `docs/python.md` gives the fields of each kind; the rest are None."""

    kind: str
    seat: int
    space: int | None = None
    amount: int | None = None
    other: int | None = None
    action: Action | None = None

    def to_dict(self) -> dict[str, Any]:
        action = None if self.action is None else str(self.action)
        about = {"space": self.space, "amount": self.amount, "other": self.other, "action": action}
        return {"kind": self.kind, "seat": self.seat, **about}


def waiting_decision(table: Table) -> Decision | None:
    if table.over:
        return None
    seat, here = table.actor, table.current.at
    match step := table.decision:
        case Salary():
            return Decision("salary", seat, amount=salary_of(millionaire(table), table.current))
        case Buy():
            return Decision("buy", seat, here, on_sale(table).price)
        case Auction():
            return Decision("auction", seat, here, step.bid, seat_or_none(step.bidder))
        case Debt():
            space = None if step.space == NOWHERE else step.space
            return Decision("debt", seat, space, step.amount, seat_or_none(step.creditor))
        case Deal():
            return Decision("deal", seat, other=step.proposer, action=step.offer)
        case Veto():
            return Decision("veto", seat, target_of(step.raid), other=step.raider, action=step.raid)
        case ChoosePlayer():
            return Decision("choose-payee" if step.paying else "choose-payer", seat, amount=step.amount)
        case Ride():
            return Decision("ride", seat, here)
    return Decision(str(step.facts()["kind"]), seat)
