"""What happened, as facts with no English in them. `words.narrator` words them."""

from __future__ import annotations

from typing import Final, Literal, final

from mypy_extensions import i64

from passgo.core.actions import Action
from passgo.core.board import Space
from passgo.core.cards import Card
from passgo.core.player import Player, seat_of

Reason = Literal[
    "salary", "buy", "auction", "rent", "visit", "card", "bail", "build", "sell-building", "mortgage", "redeem",
    "ride", "sell", "deal", "take", "swap", "bankruptcy", "pot", "bonus",
]  # fmt: skip
Start = Literal["throw", "lots", "chosen"]
Throw = Literal["move", "jail", "card", "opening"]
Travel = Literal["dice", "card", "back", "ride", "swap"]
Arrest = Literal["space", "card", "doubles"]
Release = Literal["bail", "card", "doubles"]
Excuse = Literal["mortgaged", "short"]
Lack = Literal["no-property", "all-built", "no-swap", "no-buildings", "no-chip", "no-opponent", "no-more-turns"]
Answer = Literal["accepted", "declined", "withdrawn"]
Ending = Literal["goal", "last-player", "all-owned", "last-chip", "round-limit"]

# An event as it is stored: its kind and its facts, ready for JSON.
Facts = dict[str, object]

# For each kind of event that has one, the fact that only the seats in it may know, unless it is `face_up`.
SECRETS: Final = {"chip": "value", "chip-moved": "value"}


def insiders(event: Facts) -> list[object]:
    """The seats that know an event's secret."""
    return [event[key] for key in ("seat", "giver", "taker") if event.get(key) is not None]


def as_seen_by(event: Facts, seat: int | None) -> Facts:
    secret = SECRETS.get(str(event["kind"]))
    return event if secret is None or seat in insiders(event) or "face_up" in event else {**event, secret: None}


@final
class Cashbook:
    """Only the payments and the turns, which cost a playout far less than its events would."""

    def __init__(self) -> None:
        self.payments: Final[list[tuple[int | None, int | None, int, str]]] = []  # payer, payee, amount and reason
        self.turns: Final[list[tuple[int, int]]] = []  # whose it is, and how many payments came before it


@final
class Log:
    """Collects events. While it is off, as in a simulation, none is built, though it may keep a `cashbook`."""

    def __init__(self, on: bool, cashbook: Cashbook | None = None) -> None:
        self.on: Final = on
        self.cashbook: Final = cashbook
        self.events: list[Facts] = []

    def take(self) -> list[Facts]:
        events, self.events = self.events, []
        return events

    def add(self, kind: str, player: Player, facts: Facts) -> None:
        self.events.append({"kind": kind, "seat": player.seat, **facts})

    def started(self, player: Player, how: Start) -> None:
        if self.on:
            self.add("started", player, {"how": how})

    def turn(self, player: Player, number: i64) -> None:
        if self.on:
            self.add("turn", player, {"number": number})
        elif self.cashbook is not None:
            self.cashbook.turns.append((player.seat, len(self.cashbook.payments)))

    def missed_turn(self, player: Player) -> None:
        if self.on:
            self.add("missed-turn", player, {})

    def extra_turn(self, player: Player) -> None:
        if self.on:
            self.add("extra-turn", player, {})

    def rolled(self, player: Player, first: i64, second: i64, purpose: Throw) -> None:
        if self.on:
            self.add("rolled", player, {"dice": [first, second], "purpose": purpose})

    def moved(self, player: Player, origin: i64, by: Travel) -> None:
        if self.on:
            self.add("moved", player, {"origin": origin, "space": player.at, "by": by})

    def paid(self, payer: Player | None, payee: Player | None, amount: i64, reason: Reason, space: i64) -> None:
        if self.on:
            parties: Facts = {"kind": "paid", "payer": seat_of(payer), "payee": seat_of(payee)}
            self.events.append({**parties, "amount": amount, "reason": reason, "space": None if space < 0 else space})
        elif self.cashbook is not None:
            self.cashbook.payments.append((seat_of(payer), seat_of(payee), amount, reason))

    def deed(self, space: Space, giver: Player | None, taker: Player | None, reason: Reason) -> None:
        if self.on:
            parties: Facts = {"kind": "deed", "giver": seat_of(giver), "taker": seat_of(taker)}
            self.events.append({**parties, "space": space.number, "reason": reason})

    def passed(self, player: Player, on: str, space: i64) -> None:
        if self.on:
            self.add("passed", player, {"on": on, "space": space})

    def excused(self, player: Player, space: Space, why: Excuse) -> None:
        if self.on:
            self.add("excused", player, {"space": space.number, "why": why})

    def auction(self, player: Player, space: Space) -> None:
        if self.on:
            self.add("auction", player, {"space": space.number})

    def bid(self, player: Player, space: Space, amount: i64) -> None:
        if self.on:
            self.add("bid", player, {"space": space.number, "amount": amount})

    def unsold(self, space: Space) -> None:
        if self.on:
            self.events.append({"kind": "unsold", "space": space.number})

    def drew(self, player: Player, card: Card) -> None:
        if self.on:
            self.add("drew", player, {"card": card.name, "space": player.at})

    def played(self, player: Player, card: Card, action: Action) -> None:
        if self.on:
            self.add("played", player, {"card": card.name, "spaces": [int(word) for word in str(action).split()[2:]]})

    def gambled(self, player: Player, won: bool) -> None:
        if self.on:
            self.add("gambled", player, {"won": won})

    def tied(self, seats: list[int]) -> None:
        if self.on:
            self.events.append({"kind": "tied", "seats": seats})

    def picked(self, player: Player, throw: str) -> None:
        if self.on:
            self.add("picked", player, {"throw": throw})

    def no_effect(self, player: Player, why: Lack) -> None:
        if self.on:
            self.add("no-effect", player, {"why": why})

    def card_passed(self, giver: Player, taker: Player, card: Card) -> None:
        if self.on:
            self.events.append({"kind": "card-passed", "giver": giver.seat, "taker": taker.seat, "card": card.name})

    def jailed(self, player: Player, origin: i64, why: Arrest) -> None:
        if self.on:
            self.add("jailed", player, {"origin": origin, "space": player.at, "why": why})

    def stayed(self, player: Player) -> None:
        if self.on:
            self.add("stayed", player, {"tries": player.jail})

    def freed(self, player: Player, how: Release) -> None:
        if self.on:
            self.add("freed", player, {"how": how})

    def buildings(self, player: Player, space: Space, before: i64, level: i64) -> None:
        if self.on:
            self.add("buildings", player, {"space": space.number, "before": before, "level": level})

    def mover(self, player: Player, before: i64) -> None:
        if self.on:
            self.add("mover", player, {"before": before, "level": player.mover})

    def chip(self, player: Player, value: int | None, face_up: bool) -> None:
        if self.on:
            self.add("chip", player, {"value": value, "face_up": True} if face_up else {"value": value})

    def chip_moved(self, giver: Player, taker: Player | None, pick: str, value: int | None, face_up: bool) -> None:
        if self.on:
            event: Facts = {"kind": "chip-moved", "giver": giver.seat, "taker": seat_of(taker), "pick": pick}
            self.events.append({**event, "value": value, "face_up": True} if face_up else {**event, "value": value})

    def debt(self, player: Player, creditor: Player | None, amount: i64, reason: Reason) -> None:
        if self.on:
            self.add("debt", player, {"creditor": seat_of(creditor), "amount": amount, "reason": reason})

    def forgiven(self, player: Player, amount: i64) -> None:
        if self.on:
            self.add("forgiven", player, {"amount": amount})

    def bankrupt(self, player: Player, creditor: Player | None) -> None:
        if self.on:
            self.add("bankrupt", player, {"creditor": seat_of(creditor)})

    def offered(self, player: Player, offer: Action) -> None:
        if self.on:
            self.add("offered", player, {"transfers": [transfer.to_dict() for transfer in offer.transfers]})

    def agreed(self, player: Player, deal: Action) -> None:
        if self.on:
            self.add("agreed", player, {"transfers": [transfer.to_dict() for transfer in deal.transfers]})

    def counting(self, how: Ending) -> None:
        if self.on:
            self.events.append({"kind": "counting", "how": how})

    def counted(self, player: Player, chips: list[int]) -> None:
        if self.on:
            self.add("counted", player, {"chips": chips.copy()})

    def answered(self, player: Player, answer: Answer) -> None:
        if self.on:
            self.add("answered", player, {"answer": answer})

    def ended(self, how: Ending, winners: list[int], scores: list[int]) -> None:
        if self.on:
            self.events.append({"kind": "ended", "how": how, "winners": winners.copy(), "scores": scores})


SILENT: Final = Log(False)
