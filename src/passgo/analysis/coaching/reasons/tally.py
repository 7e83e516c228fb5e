"""Adding up events: what a choice does for certain, and what happened in a playout."""

from collections import Counter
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

_LUCK = ("rolled", "drew")


class Tally:
    """The money and chips that some events moved, by seat, up to the end of `last_turn`."""

    def __init__(self, events: list[Event], last_turn: float = float("inf")) -> None:
        self.money = Counter[tuple[int | None, str]]()  # by seat and reason
        self.chips = Counter[int | None]()
        for event in events:
            kind = event["kind"]
            if kind == "paid":
                self.money[event["payee"], event["reason"]] += event["amount"]
                self.money[event["payer"], event["reason"]] -= event["amount"]
            elif kind == "chip":
                self.chips[event["seat"]] += 1
            elif kind == "chip-moved":
                self.chips[event["taker"]] += 1
                self.chips[event["giver"]] -= 1
            elif kind == "turn" and event["number"] > last_turn:
                break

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
        self.takes_no_chips = not self.of_kind("chip") and not self.of_kind("chip-moved")
        self.winners = table.winners if self.ends else ()
        self.settles = isinstance(start.decision, Debt) and self._stop_short_of(start.decision)
        self.tally = Tally(self.events)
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
