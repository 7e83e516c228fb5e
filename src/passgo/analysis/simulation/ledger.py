"""One game's events, totalled by space and by seat."""

from collections import Counter, defaultdict
from typing import Any

from passgo.core.edition import Edition
from passgo.rules.millionaire.edition import MillionaireEdition

Event = dict[str, Any]

_COSTS = ("buy", "auction", "build")
_REFUNDS = ("sell", "sell-building")
_EARNINGS = ("rent", "visit")


class Ledger:
    def __init__(self, edition: Edition, events: list[Event]) -> None:
        self.landings: list[int] = []
        self.jailings = 0
        # By space: paid to the bank for it and its buildings, less refunds; rent or visit fees; its owners' chips.
        self.spent, self.earned, self.hosted = Counter[int](), Counter[int](), Counter[int]()
        self.first_buyers: dict[int, int] = {}
        self.first_holders: dict[str, int] = {}  # of a whole colour, other than from a bankruptcy
        self.chips = Counter[tuple[int, str]]()  # by seat and source
        # By the mover's level: what was paid for it, and the salary that it added for those who paid.
        self.upgrades_paid, self.extra_salary = Counter[int](), Counter[int]()

        self._edition = edition
        self._owns, self._bought = Counter[int](), defaultdict[int, set[int]](set)
        self._jailed: set[int] = set()
        self._cause: Event = {"kind": "started"}  # the latest event that was not a chip
        for event in events:
            self._read(event)

    def _read(self, event: Event) -> None:
        match event["kind"]:
            case "moved":
                self.landings.append(event["space"])
            case "paid":
                self._paid(event)
            case "chip":
                self._chip(event["seat"], event["value"])
                return
            case "deed":
                self._deed(event)
            case "jailed":
                self.jailings += 1
                self._jailed.add(event["seat"])
            case "freed":
                self._jailed.discard(event["seat"])
            case "mover":
                self._bought[event["seat"]].discard(event["level"] + 1)
        self._cause = event

    def _paid(self, event: Event) -> None:
        reason = event["reason"]
        if reason in _EARNINGS:
            self.earned[event["space"]] += event["amount"]
        elif reason in _COSTS:
            self.spent[event["space"]] += event["amount"]
        elif reason in _REFUNDS:
            self.spent[event["space"]] -= event["amount"]
        elif reason in ("salary", "bonus") and isinstance(self._edition, MillionaireEdition):
            self._salary(self._edition, event["payee"], reason)

    def _salary(self, edition: MillionaireEdition, seat: int, reason: str) -> None:
        for level in self._bought[seat]:
            self.extra_salary[level] += edition.salaries[level - 1] - edition.salaries[level - 2]
        # An upgrade that is paid for comes straight before the salary that pays for it.
        if reason == "salary" and self._cause["kind"] == "mover":
            self._bought[seat].add(self._cause["level"])
            self.upgrades_paid[self._cause["level"]] += edition.upgrade_cost

    def _deed(self, event: Event) -> None:
        space, giver, taker = self._edition.property_at(event["space"]), event["giver"], event["taker"]
        if giver is not None:
            self._owns[giver] &= ~space.bit
        if taker is None:
            return
        self._owns[taker] |= space.bit
        self.first_buyers.setdefault(space.number, taker)
        if event["reason"] != "bankruptcy" and space.colour_is_within(self._owns[taker]):
            self.first_holders.setdefault(space.colour, taker)

    def _chip(self, seat: int, value: int) -> None:
        cause = self._cause
        if cause["kind"] == "freed" or seat in self._jailed:
            source = "jail"
        elif cause["kind"] != "paid" or cause["reason"] != "visit":
            source = "cards"
        elif seat == cause["payer"]:
            source = "visiting"
        else:
            source = "hosting"
            self.hosted[cause["space"]] += value
        self.chips[seat, source] += value
