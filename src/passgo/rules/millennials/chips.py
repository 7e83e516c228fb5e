"""L3 and L4: visits, and the secret chips that they earn. Every chip moves through `take_chip` or `move_chip`."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core.debts import charge
from passgo.core.effects import Effect
from passgo.core.events import Facts
from passgo.core.player import HINDSIGHT, NOBODY, Player
from passgo.core.table import Step, Table
from passgo.rules.millennials.edition import Destination
from passgo.rules.millennials.table import UNCOUNTED, ChipMove, MillennialsTable, millennials

CHIP_MOVES_KEPT: Final = 100


def visit(table: MillennialsTable, visitor: Player, owner: Player, place: Destination) -> None:
    if visitor.cash >= place.visit_cost:
        table.transfer(visitor, owner, place.visit_cost, "visit", place.number)
        share_chips(table, visitor, owner)
    elif table.house_rules.sell_to_visit and visitor.owns:
        table.push(VisitChips(owner.seat))
        charge(table, visitor, owner, place.visit_cost, "visit", place.number)
    else:  # no payment, no forced sale, no chips
        table.log.excused(visitor, place, "short")


def share_chips(table: MillennialsTable, visitor: Player, owner: Player) -> None:
    take_chip(table, visitor)
    if not owner.in_jail:
        take_chip(table, owner)


def take_chip(table: MillennialsTable, player: Player) -> None:
    if table.chips_left:
        table.chips_left -= 1
        if table.real_board:
            table.hands[player.seat].append(UNCOUNTED)
            table.log.chip(player, None, False)
            return
        value = table.chips[table.chips_left]
        table.hands[player.seat].append(value)
        if table.log.on:
            table.log.chip(player, value, table.house_rules.chips_face_up)


def has_chips(table: MillennialsTable, player: Player) -> bool:
    return bool(table.hands[player.seat])


def move_chip(table: MillennialsTable, giver: Player, taker: Player | None, pick: str) -> None:
    """Moves the giver's best or worst chip, or one at random. With no taker it leaves the game, face down.

    A pick at random takes exactly one word of chance, which `records.verification` counts on.
    """
    hand = table.hands[giver.seat]
    if table.real_board:
        hand.pop()
        if taker is not None:
            table.hands[taker.seat].append(UNCOUNTED)
        table.log.chip_moved(giver, taker, pick, None, False)
        return
    if pick == "random":
        value = hand[table.chance.below(len(hand))]
    elif pick == "best":
        value = max(hand)
    else:
        value = min(hand)
    move = ChipMove(giver.seat, NOBODY if taker is None else taker.seat, pick, len(hand), value)
    table.chip_moves = (*table.chip_moves[1 - CHIP_MOVES_KEPT :], move)
    hand.remove(value)
    if taker is not None:
        table.hands[taker.seat].append(value)
    table.log.chip_moved(giver, taker, pick, value, table.house_rules.chips_face_up)


def sees_move(table: MillennialsTable, seat: i64, move: ChipMove) -> bool:
    return sees_chips(table, seat, move.giver) or (move.taker != NOBODY and sees_chips(table, seat, move.taker))


def sees_chips(table: MillennialsTable, seat: i64, holder: i64) -> bool:
    if table.real_board:
        return table.over or (table.counted >> holder) & 1 == 1
    return seat in (holder, HINDSIGHT) or table.over or table.house_rules.chips_face_up


def chips_without(table: MillennialsTable, gone: list[int]) -> list[int]:
    chips = list(table.figures.chips)
    for value in gone:
        chips.remove(value)
    return chips


def shuffle_pile(table: MillennialsTable) -> None:
    """All the chips that nobody holds."""
    pile = chips_without(table, [value for hand in table.hands for value in hand])
    table.chance.shuffle(pile)
    table.set_pile(pile)


@final
class VisitChips(Step):
    """The chips of a visit, waiting behind the visitor's debt."""

    def __init__(self, owner: i64) -> None:
        self.owner: Final = owner

    def run(self, table: Table) -> None:
        share_chips(millennials(table), table.current, table.players[self.owner])

    def facts(self) -> Facts:
        return {"kind": "visit-chips", "owner": self.owner}


@final
class TakeChip(Effect):
    def run(self, table: Table) -> None:
        take_chip(millennials(table), table.current)
