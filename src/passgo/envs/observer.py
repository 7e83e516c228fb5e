"""The observation: what one seat can see, as numbers, with its own row first."""

from __future__ import annotations

from array import array
from collections.abc import Hashable
from functools import cache

import numpy as np

from passgo.api.decision import Decision
from passgo.api.games import waiting_decision
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.board import spaces_in
from passgo.core.chance import seeded
from passgo.core.deals import OFFERS_IN_A_TURN, cash_after, jail_cards_after
from passgo.core.edition import Edition
from passgo.core.jail import JAIL_ROLLS
from passgo.core.limits import MAX_PLAYERS
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.core.turns import DOUBLES_TO_JAIL, Roll
from passgo.envs.layout import Layout, Values

BOUND = 10.0
DECISIONS = (
    *("roll", "out-of-turn", "salary", "buy", "auction", "debt", "deal", "veto"),
    *("choose-payee", "choose-payer", "choose-space", "ride"),
)
# Decisions that have no place of their own in this version of the observation, each with the one that it is most like.
OBSERVED_AS = {
    "swap-places": "choose-payer",
    "steal-chip": "choose-payer",
    "give-chip": "choose-payee",
    "lose-property": "choose-space",
    "swap-property": "choose-space",
}
RULES = (
    *("free_parking_pot", "double_salary", "round_limit", "no_auctions"),
    *("mortgage_any_time", "net_worth", "sell_to_visit", "chips_face_up"),
)
_BOARDS_KEPT = 512
_ANY_CHANCE = seeded(0)


class Observer(Layout):
    """The fields of every edition. Each adds its own, and says what sum of money counts as 1."""

    def __init__(self, edition: Edition, unit: int, powers: tuple[int, ...], own_fields: dict[str, int]) -> None:
        seats, spaces = MAX_PLAYERS, edition.length
        super().__init__(
            {
                "decision": len(DECISIONS),
                **dict.fromkeys(("actor", "turn", "other"), seats),
                **dict.fromkeys(("amount", "list_price", "amount_over_price", "doubles", "pot", "round"), 1),
                "rules": len(RULES),
                **dict.fromkeys(("opens_round", "playing", "cash", "lap", "jail", "misses_turn", "offers"), seats),
                **dict.fromkeys(("deal_cash", "deal_cards"), seats),
                "cards": seats * len(powers),
                **dict.fromkeys(("at", "owns", "would_get"), seats * spaces),
                **dict.fromkeys(("space", "picked", "whole_colour", "price"), spaces),
                **own_fields,
            }
        )
        self._edition, self._unit = edition, unit
        self._card_columns = [
            {verb: column for column, verb in enumerate(powers, self.start["cards"] + row * len(powers))}
            for row in range(seats)
        ]
        self._boards: dict[Hashable, array[float]] = {}
        self._blank = array("f", [0.0]) * self.size
        for space in edition.properties:
            self._blank[self.start["price"] + space.number] = self.money(space.price)
        for index, rule in enumerate(RULES, self.start["rules"]):
            self._blank[index] = bool(getattr(edition.house_rules, rule))

    def observe(self, sight: Sight, picked: int | None) -> Values:
        # A sample has every public fact, and nothing in it comes from a secret.
        table, rows = sight.sample(_ANY_CHANCE.copy()), _rows(sight.seat, sight.count)
        out = self._board_from_seat(sight, table)
        self._write_players(out, table, rows)
        self._write_turn(out, table, rows)
        if isinstance(table.decision, Roll):  # the commonest by far, and there is no more to say of it
            kind = "out-of-turn" if sight.seat >= 0 and sight.may_interject() else "roll"
            out[self.start["decision"] + DECISIONS.index(kind)] = 1
        elif decision := waiting_decision(table):
            self._write_decision(out, decision, rows)
        if picked is not None:
            out[self.start["picked"] + picked] = 1
        self.write_standing(out, sight, rows)
        return np.frombuffer(out, np.float32)

    def board_pieces(self, table: Table) -> Hashable:
        """All that `write_board` depends on, other than who owns what."""
        return None

    def write_board(self, out: array[float], sight: Sight) -> None:
        """The edition's own fields that are the same for every seat."""

    def write_standing(self, out: array[float], sight: Sight, rows: list[int]) -> None:
        raise NotImplementedError

    def money(self, amount: int) -> float:
        value = amount / self._unit
        return value if -BOUND <= value <= BOUND else bounded(value)

    def _board_from_seat(self, sight: Sight, table: Table) -> array[float]:
        """A copy of `_board`, with the rows of owners turned so that this seat's comes first."""
        board, first, length = self._board(sight, table), self.start["owns"], self._edition.length
        own, end = first + max(0, sight.seat) * length, first + sight.count * length
        out = board[:]
        out[first:end] = board[own:end] + board[first:own]
        return out

    def _board(self, sight: Sight, table: Table) -> array[float]:
        """The fields that most steps leave as they were, with rows in seat order."""
        key = (self.board_pieces(table), *[player.owns for player in table.players])
        if (out := self._boards.get(key)) is None:
            out = self._blank[:]
            for player in table.players:
                mark(out, self.start["owns"] + player.seat * self._edition.length, player.owns)
                mark(out, self.start["whole_colour"], player.whole)
            self.write_board(out, sight)
            if len(self._boards) >= _BOARDS_KEPT:
                self._boards.clear()
            self._boards[key] = out
        return out

    def _write_players(self, out: array[float], table: Table, rows: list[int]) -> None:
        start, length = self.start, int(self._edition.length)
        playing, cash, lap, tokens = start["playing"], start["cash"], start["lap"], start["at"]
        for player in table.players:
            if player.out:
                continue
            row, at = rows[player.seat], player.at
            out[playing + row] = 1
            out[cash + row] = self.money(player.cash)
            out[lap + row] = at / length
            out[tokens + row * length + at] = 1
            if player.offers:
                out[start["offers"] + row] = player.offers / OFFERS_IN_A_TURN
            if player.in_jail:
                out[start["jail"] + row] = (player.jail + 1) / JAIL_ROLLS
            if player.misses_turn:
                out[start["misses_turn"] + row] = 1
            for card in player.cards:
                if out[column := self._card_columns[row][card.played_by]] < BOUND:
                    out[column] += 1

    def _write_turn(self, out: array[float], table: Table, rows: list[int]) -> None:
        start = self.start
        out[start["turn"] + rows[table.current.seat]] = 1
        if not table.over:
            out[start["actor"] + rows[table.actor]] = 1
        out[start["doubles"]] = table.doubles / DOUBLES_TO_JAIL
        if table.pot:
            out[start["pot"]] = self.money(table.pot)
        if limit := table.house_rules.round_limit:
            out[start["round"]] = int(table.round) / int(limit)
            out[start["opens_round"] + rows[table.first]] = 1

    def _write_decision(self, out: array[float], decision: Decision, rows: list[int]) -> None:
        start, amount = self.start, decision.amount or 0
        out[start["decision"] + DECISIONS.index(OBSERVED_AS.get(decision.kind, decision.kind))] = 1
        out[start["amount"]] = self.money(amount)
        if decision.other is not None:
            out[start["other"] + rows[decision.other]] = 1
        if decision.space is not None:
            out[start["space"] + decision.space] = 1
            if price := self._edition.price_of(1 << decision.space):
                out[start["list_price"]] = self.money(price)
                out[start["amount_over_price"]] = bounded(amount / price)
        if decision.action is None or decision.other is None:
            return
        if decision.space is None:
            self._write_offer(out, decision.action, rows)
        else:  # a take or a swap, waiting for a veto
            self._write_gain(out, rows[decision.other], decision.space)
            if decision.action.code == verbs.SWAP:
                self._write_gain(out, rows[decision.seat], decision.action.number)

    def _write_offer(self, out: array[float], offer: Action, rows: list[int]) -> None:
        for transfer in offer.transfers:
            for seat in (transfer.giver, transfer.taker):
                if transfer.cash:
                    out[self.start["deal_cash"] + rows[seat]] = self.money(cash_after(offer, seat, 0))
                if transfer.jail_cards:
                    out[self.start["deal_cards"] + rows[seat]] = bounded(int(jail_cards_after(offer, seat, 0)))
            for space in transfer.spaces:
                self._write_gain(out, rows[transfer.taker], space)

    def _write_gain(self, out: array[float], row: int, space: int) -> None:
        out[self.start["would_get"] + row * self._edition.length + space] = 1


@cache
def _rows(seat: int, count: int) -> list[int]:
    """Each seat's row. For someone who has no seat, they are in seat order."""
    return [(other - max(0, seat)) % count for other in range(count)]


def mark(out: array[float], start: int, spaces: int) -> None:
    for space in spaces_in(spaces):
        out[start + space] = 1


def bounded(value: float) -> float:
    return max(-BOUND, min(value, BOUND))
