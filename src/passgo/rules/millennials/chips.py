"""L3 and L4: visits, and the secret chips that they earn."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core.debts import charge
from passgo.core.effects import Effect
from passgo.core.events import Facts
from passgo.core.player import HINDSIGHT, Player
from passgo.core.table import Step, Table
from passgo.rules.millennials.edition import Destination
from passgo.rules.millennials.table import MillennialsTable, millennials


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
        value = table.chips[table.chips_left]
        table.hands[player.seat].append(value)
        table.log.chip(player, value, table.house_rules.chips_face_up)


def sees_chips(table: MillennialsTable, seat: i64, holder: i64) -> bool:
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


def redeal_chips(table: MillennialsTable, seat: i64) -> None:
    known = [value for holder, hand in enumerate(table.hands) if sees_chips(table, seat, holder) for value in hand]
    unknown = chips_without(table, known)
    table.chance.shuffle(unknown)
    for holder, hand in enumerate(table.hands):
        if not sees_chips(table, seat, holder):
            table.hands[holder] = [unknown.pop() for _ in hand]
    table.set_pile(unknown[: table.chips_left])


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
