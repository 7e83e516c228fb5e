"""L9 and L10: the end, and who has won."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.events import Ending, Facts
from passgo.core.player import NOBODY, Player
from passgo.core.table import Decision, Table
from passgo.core.text import counted
from passgo.rules.millennials.chips import chips_without, sees_chips, take_chip
from passgo.rules.millennials.table import MillennialsTable, millennials


def end_if_over(table: MillennialsTable) -> None:
    if table.owned == table.figures.all_properties:
        end(table, "all-owned")
    elif not table.chips_left:
        end(table, "last-chip")


def end(table: MillennialsTable, ending: Ending) -> None:
    if table.stopped_by is not None:  # the chips are being counted
        return
    for player in [table.current, *table.opponents(table.current)]:
        if player.in_jail:
            take_chip(table, player)
    if table.real_board and any(table.hands):
        table.stopped_by = ending
        table.log.counting(ending)
        table.depth = 0
        table.push(Count(ending))
    else:
        table.finish(ending, leaders(table))


@final
class Count(Decision):
    """Play has stopped on a real board. Each player who holds chips tells their values, in seat order."""

    def __init__(self, ending: Ending) -> None:
        self.ending: Final[Ending] = ending

    def run(self, table: Table) -> None:
        pieces = millennials(table)
        for player in table.players:
            if pieces.hands[player.seat] and table.real_board and not sees_chips(pieces, NOBODY, player.seat):
                table.ask(self, player)
                return
        table.finish(self.ending, leaders(pieces))

    def facts(self) -> Facts:
        return {"kind": "count", "ending": self.ending}

    def is_told(self) -> bool:
        return True

    def task(self, table: Table) -> str:
        return "count their chips"

    def answers(self, table: Table, player: Player) -> list[Action]:
        """There are too many to list, so it gives one that could be."""
        chips = uncounted_chips(millennials(table))[: len(millennials(table).hands[player.seat])]
        return [Action(verbs.COUNT, told=" ".join([str(value) for value in chips]))]

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code != verbs.COUNT:
            return self.not_now(table)
        pieces, values = millennials(table), values_in(action)
        held, left = len(pieces.hands[player.seat]), uncounted_chips(pieces)
        if len(values) != held:
            return f"{player.name} has {counted(held, 'chip')}, not {len(values)}. If that is wrong, correct it first."
        for value in values:
            if values.count(value) > left.count(value):
                copies = pieces.figures.chips.count(value)
                total = copies - left.count(value) + values.count(value)
                return f"That makes {counted(total, 'chip')} worth {value:+}, and the box has {copies or 'none'}."
        return None

    def answer(self, table: Table, player: Player, action: Action) -> None:
        pieces = millennials(table)
        pieces.hands[player.seat] = values_in(action)
        pieces.counted |= 1 << player.seat
        table.log.counted(player, pieces.hands[player.seat])
        table.push(self)


def values_in(count: Action) -> list[int]:
    return [int(word) for word in count.told.split()]


def uncounted_chips(table: MillennialsTable) -> list[int]:
    hands = [hand for seat, hand in enumerate(table.hands) if sees_chips(table, NOBODY, seat)]
    return chips_without(table, [value for hand in hands for value in hand])


def experience(table: MillennialsTable, player: Player) -> i64:
    return sum(table.hands[player.seat]) + table.figures.experience_of(player.owns)


def leaders(table: MillennialsTable) -> list[int]:
    standings = [(experience(table, player), player.cash) for player in table.players]
    best = max(standings)
    return [seat for seat, standing in enumerate(standings) if standing == best]
