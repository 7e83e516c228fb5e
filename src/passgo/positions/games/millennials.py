"""Millennials in a position: the chips, and the steps that only it has."""

from collections import Counter
from typing import Annotated

from pydantic import Field, StrictInt

from passgo.core.errors import PassgoError
from passgo.core.events import Ending
from passgo.core.house_rules import HouseRules
from passgo.core.player import NOBODY, seat_or_none
from passgo.core.table import Step, Table
from passgo.core.text import counted, quote
from passgo.editions.schema import WhichChip
from passgo.inputs.documents import Document
from passgo.positions import facts as is_
from passgo.positions.correctable import PLAY_HAS_STOPPED, Correctable, number
from passgo.positions.games.base import GameCodec, Json
from passgo.positions.orders import Order, one
from passgo.positions.schema import MAX_PIECES, ONE_FOR_EACH_SEAT, Count, PlayerEntry, Position
from passgo.positions.steps import (
    StepKind,
    Stored,
    check_two_parties,
    require,
    seat_or_nobody,
    space_here,
    without_facts,
)
from passgo.rules.millennials import scoring
from passgo.rules.millennials.bike_share import RIDE
from passgo.rules.millennials.chips import CHIP_MOVES_KEPT, VisitChips, sees_chips, sees_move
from passgo.rules.millennials.edition import BIKE_SHARE
from passgo.rules.millennials.table import UNCOUNTED, ChipMove, MillennialsTable, millennials

Chips = Annotated[list[StrictInt], Field(max_length=MAX_PIECES)]
ChipCount = Annotated[StrictInt, Field(ge=0, le=MAX_PIECES)]


class MillennialsPlayer(PlayerEntry):
    chips: Chips = Field(default=[])
    chip_count: ChipCount | None = None  # on a real board, until they are counted


class ChipMoveEntry(Document):
    giver: Count
    taker: Count | None
    pick: WhichChip
    held: Count
    value: Annotated[StrictInt, Field(ge=-999, le=999)]


class MillennialsPosition(Position):
    players: Annotated[list[MillennialsPlayer], ONE_FOR_EACH_SEAT]
    chips: Chips | None = None
    chips_lost: ChipCount = 0  # on a real board, those in neither the pile nor a hand
    chip_moves: Annotated[list[ChipMoveEntry], Field(max_length=CHIP_MOVES_KEPT)] = Field(default=[])


def _check_ride(table: Table, _: Step) -> None:
    require(space_here(table).kind == BIKE_SHARE, f"{table.current.name} is not at a Bike Share")


def _count(table: Table, stored: Stored) -> scoring.Count:
    millennials(table).stopped_by = stored["ending"]
    return scoring.Count(stored["ending"])


_STEPS = {
    "ride": without_facts(RIDE, _check_ride),
    "count": StepKind({"ending": is_.one_of(Ending)}, _count, told=True),
    "visit-chips": StepKind(
        shape={"owner": is_.seat},
        make=lambda _, stored: VisitChips(stored["owner"]),
        check=lambda table, visit: check_two_parties(table, table.current.seat, visit.owner),
    ),
}
_EVENTS: dict[str, is_.Shape] = {
    "chip": {"seat": is_.seat, "value": is_.optional(is_.points), "face_up": is_.mark},
    "chip-moved": {
        "giver": is_.seat,
        "taker": is_.seat_or_bank,
        "pick": is_.one_of(WhichChip),
        "value": is_.optional(is_.points),
        "face_up": is_.mark,
    },
    "counting": {"how": is_.one_of(Ending)},
    "counted": {"seat": is_.seat, "chips": is_.list_of(is_.points)},
}


def _write_pile(table: MillennialsTable, position: Json, _: int, left: int) -> None:
    if table.stopped_by:
        raise PassgoError(PLAY_HAS_STOPPED)
    held = sum(entry.get("chip_count", len(entry.get("chips", ()))) for entry in position["players"])
    if held + left > len(table.figures.chips):
        raise _too_many_chips(table, held + left)
    position["chips_lost"] = len(table.figures.chips) - held - left


def _write_chip_count(table: MillennialsTable, position: Json, seat: int, count: int) -> None:
    """The difference goes to the pile, or comes from it. Once play has stopped, the pile no longer matters."""
    position["players"][seat].update(chips=[], chip_count=count)
    if table.stopped_by:
        position["chips_lost"] = 0


_CHIP_COUNT = number("NUMBER", is_.between(0, MAX_PIECES), "a number of chips that a box could hold")
_CORRECTIONS = {
    "chips": Correctable("seat", _CHIP_COUNT, lambda table, seat: len(table.hands[seat]), _write_chip_count),
    "pile": Correctable(None, _CHIP_COUNT, lambda table, _: table.chips_left, _write_pile),
}


class MillennialsCodec(GameCodec[MillennialsTable, MillennialsPosition]):
    schema = MillennialsPosition
    steps = _STEPS
    events = _EVENTS
    corrections = _CORRECTIONS

    def lay(self, table: MillennialsTable, position: MillennialsPosition) -> None:
        if any(player.out for player in table.players):
            raise PassgoError(f"Nobody is ever out in {table.edition.title}.")
        table.hands = [entry.chips.copy() for entry in position.players]
        chips = [value for hand in [*table.hands, position.chips or []] for value in hand]
        for value, count in Counter(chips).items():
            if count > (copies := table.figures.chips.count(value)):
                raise PassgoError(
                    f"The position has {counted(count, 'chip')} worth {quote(value)}, and the box has {copies}."
                )
        if table.real_board:
            _lay_real_chips(table, position)
            return
        if position.chips_lost or any(entry.chip_count is not None for entry in position.players):
            raise PassgoError('"chip_count" and "chips_lost" are for a real board. Give the values under "chips".')
        if position.chips is None:
            table.rules.lay_out(table)
        else:
            table.set_pile(position.chips)
        # The moves are only what the players remember, so chips that were changed by hand are not refused.
        moves = [ChipMove(m.giver, seat_or_nobody(m.taker), m.pick, m.held, m.value) for m in position.chip_moves]
        if _could_have_happened(table, moves):
            table.chip_moves = tuple(moves)

    def write_in_plain_sight(self, table: MillennialsTable, position: Json) -> None:
        """Its only pieces are chips, which lie face down."""

    def write_secrets(self, table: MillennialsTable, position: Json) -> None:
        position["chips"] = table.pile()
        for entry, hand in zip(position["players"], table.hands, strict=True):
            entry["chips"] = hand.copy()
        if table.chip_moves:
            position["chip_moves"] = [_written(move, seen=True) for move in table.chip_moves]

    def write_secrets_seen_by(self, table: MillennialsTable, seat: int, position: Json) -> None:
        position["chips"] = table.chips_left
        for holder, (entry, hand) in enumerate(zip(position["players"], table.hands, strict=True)):
            entry["chips"] = hand.copy() if sees_chips(table, seat, holder) else len(hand)
        if table.chip_moves:
            position["chip_moves"] = [_written(move, sees_move(table, seat, move)) for move in table.chip_moves]

    def write_real_pieces(self, table: MillennialsTable, position: Json) -> None:
        for seat, (entry, hand) in enumerate(zip(position["players"], table.hands, strict=True)):
            entry.update({"chips": hand.copy()} if table.counted >> seat & 1 else {"chip_count": len(hand)})
        position["chips_lost"] = len(table.figures.chips) - table.chips_left - sum(map(len, table.hands))

    def orders(self, rules: HouseRules) -> list[Order]:
        orders: list[Order] = [(one("ride"),), (one("count"),)]
        if rules.sell_to_visit:  # the chips wait until the visit is paid for
            orders.append((one("debt"), one("visit-chips")))
        return orders


def _lay_real_chips(table: MillennialsTable, position: MillennialsPosition) -> None:
    """Until play has stopped, a hand's values say only how many it has."""
    resume = position.resume
    stopped = resume.ending is not None or any(step.get("kind") == "count" for step in resume.agenda)
    for seat, entry in enumerate(position.players):
        if stopped and entry.chips:
            table.counted |= 1 << seat
        elif resume.ending is not None and entry.chip_count:
            raise PassgoError(f"The game has ended, but {table.players[seat].name}'s chips were never counted.")
        else:
            table.hands[seat] = [UNCOUNTED] * (entry.chip_count or len(entry.chips))
    held = sum(map(len, table.hands))
    if held + position.chips_lost > len(table.figures.chips):
        raise _too_many_chips(table, held + position.chips_lost)
    left = len(table.figures.chips) - held - position.chips_lost
    table.chips_left = left if position.chips is None else min(left, len(position.chips))


def _too_many_chips(table: MillennialsTable, count: int) -> PassgoError:
    return PassgoError(f"That makes {counted(count, 'chip')}, and the box has {len(table.figures.chips)}.")


def _written(move: ChipMove, seen: bool) -> Json:
    public = {"giver": move.giver, "taker": seat_or_none(move.taker), "pick": move.pick, "held": move.held}
    return public | {"value": move.value if seen else None}


def _could_have_happened(table: MillennialsTable, moves: list[ChipMove]) -> bool:
    """Whether the moves agree with the hands and the box, in the number of chips and in their values."""
    sizes = [0] * table.count
    drawn = [Counter(hand) for hand in table.hands]
    for move in moves:
        if max(move.giver, move.taker) >= table.count or move.giver == move.taker:
            return False
        if move.held < max(1, sizes[move.giver]):
            return False
        sizes[move.giver] = move.held - 1
        drawn[move.giver][move.value] += 1
        if move.taker != NOBODY:
            sizes[move.taker] += 1
            drawn[move.taker][move.value] -= 1
    if any(size > len(hand) for size, hand in zip(sizes, table.hands, strict=True)):
        return False
    if any(count < 0 for chips in drawn for count in chips.values()):
        return False
    return sum(drawn, Counter(table.pile())) <= Counter(table.figures.chips)
