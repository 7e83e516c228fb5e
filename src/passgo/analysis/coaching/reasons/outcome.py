"""What a choice does for certain, before luck has a say."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import Any

from passgo.bots.playout import Plan
from passgo.bots.search import Search
from passgo.core import actions, play, verbs
from passgo.core.actions import Action
from passgo.core.choices import ChooseSpace
from passgo.core.deals import Deal
from passgo.core.debts import Debt
from passgo.core.events import Log
from passgo.core.table import Table

Event = dict[str, Any]
Payment = tuple[int | None, int | None, int, str]  # as in a `Cashbook`

_LUCK = ("rolled", "drew")


class Tally:
    """What some payments add up to."""

    def __init__(self, payments: Iterable[Payment]) -> None:
        self.money = money = defaultdict[tuple[int | None, str], int](int)  # by seat and reason
        for payer, payee, amount, reason in payments:
            money[payee, reason] += amount
            money[payer, reason] -= amount

    def flow(self, seat: int, reasons: tuple[str, ...]) -> int:
        """What the seat was paid for these reasons, less what it paid."""
        return sum(self.money[seat, reason] for reason in reasons)

    def cash(self, seat: int) -> int:
        return sum(amount for (whose, _), amount in self.money.items() if whose == seat)


class Outcome:
    """What a plan does for certain: all that happens before a die, a card or a rival has a say.

    It supposes that an offer is accepted, that a salary on the way is collected, and that the player `buys` at the end
    of a trip if the plan has them do so. It stops short of paying a debt that was waiting, which every choice leads to.
    """

    def __init__(self, search: Search, plan: Plan) -> None:
        start, self._seat = search.sampled(0), search.sight.seat
        table = start.clone()
        table.log = Log(True)
        self.buys = False
        if plan.action is not None:
            self._carry_out(search, table, plan, plan.action)
        events: list[Event] = table.log.take()
        self.events = events[: next((n for n, event in enumerate(events) if event["kind"] in _LUCK), None)]
        self.ends = table.over and len(self.events) == len(events)
        self.winners = table.winners if self.ends else ()
        self.settles = isinstance(start.decision, Debt) and self._stop_short_of(start.decision)
        self.tally = Tally((e["payer"], e["payee"], e["amount"], e["reason"]) for e in self.of_kind("paid"))
        self.chips = Counter[int | None](event["seat"] for event in self.of_kind("chip"))  # gained, by seat
        for moved in self.of_kind("chip-moved"):
            self.chips[moved["taker"]] += 1
            self.chips[moved["giver"]] -= 1
        self.owns = [player.owns for player in start.players]
        for deed in self.of_kind("deed"):
            self.owns = [owns & ~(1 << deed["space"]) for owns in self.owns]
            if deed["taker"] is not None:
                self.owns[deed["taker"]] |= 1 << deed["space"]

    def of_kind(self, kind: str) -> list[Event]:
        return [event for event in self.events if event["kind"] == kind]

    def cash(self) -> int:
        """What it adds to the player's cash, less any new debt."""
        owed: int = sum(debt["amount"] for debt in self.of_kind("debt") if debt["seat"] == self._seat)
        return self.tally.cash(self._seat) - owed

    def _carry_out(self, search: Search, table: Table, plan: Plan, action: Action) -> None:
        sight = table.rules.sight(table, self._seat)
        is_trip = action.code in (verbs.RIDE, verbs.FREE_RIDE) or isinstance(table.decision, ChooseSpace)
        play.apply(table, self._seat, action)
        while action.code == verbs.OFFER and isinstance(table.decision, Deal):
            play.apply(table, table.actor, actions.ACCEPT)
        if is_trip and sight.allows(actions.COLLECT):
            play.apply(table, self._seat, actions.COLLECT)
        if is_trip and sight.allows(actions.BUY) and not any(event["kind"] in _LUCK for event in table.log.events):
            self.buys = (plan.answer(sight, self._seat) or search.steady.choose(sight)) == actions.BUY
            if self.buys:
                play.apply(table, self._seat, actions.BUY)

    def _stop_short_of(self, debt: Debt) -> bool:
        """Drops the payment of the debt and all that follows. Tells whether it was paid in full."""
        for index, event in enumerate(self.events):
            if event["kind"] == "paid" and (event["payer"], event["reason"]) == (debt.debtor, debt.reason):
                del self.events[index:]
                return bool(event["amount"] == debt.amount)
        return False
