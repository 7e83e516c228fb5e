"""The pieces that Millennials adds to a table."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.core.chance import Chance
from passgo.core.events import Ending
from passgo.core.player import Player
from passgo.core.table import Table
from passgo.rules.millennials.edition import MillennialsEdition

UNCOUNTED: Final = 0


@final
class ChipMove:
    """A chip that a card took from a hand of `held` chips. `taker` is NOBODY if it left the game."""

    def __init__(self, giver: i64, taker: i64, pick: str, held: i64, value: i64) -> None:
        self.giver: Final = giver
        self.taker: Final = taker
        self.pick: Final = pick
        self.held: Final = held
        self.value: Final = value


@final
class MillennialsTable(Table):
    def __init__(self, figures: MillennialsEdition, players: list[Player], chance: Chance) -> None:
        super().__init__(figures, players, chance)
        self.figures: Final = figures
        # The chips as they were shuffled. The first `chips_left` are the pile, whose top is the last of them.
        self.chips: tuple[int, ...] = ()
        self.chips_left: i64 = 0
        self.hands: list[list[int]] = [[] for _ in players]
        self.chip_moves: tuple[ChipMove, ...] = ()  # the latest, oldest first: what the players remember
        # On a real board a hand is a row of UNCOUNTED, until play has stopped and its holder has told the values.
        self.stopped_by: Ending | None = None
        self.counted: i64 = 0  # a bit for each seat

    def with_same_pieces(self, players: list[Player], chance: Chance) -> Table:
        twin = MillennialsTable(self.figures, players, chance)
        twin.chips = self.chips
        twin.chips_left = self.chips_left
        twin.hands = [hand.copy() for hand in self.hands]
        twin.chip_moves = self.chip_moves
        twin.stopped_by = self.stopped_by
        twin.counted = self.counted
        return twin

    def pile(self) -> list[int]:
        """Top first."""
        return list(reversed(self.chips[: self.chips_left]))

    def set_pile(self, pile: list[int]) -> None:
        self.chips = tuple(pile[::-1])
        self.chips_left = len(pile)


def millennials(table: Table) -> MillennialsTable:
    return cast(MillennialsTable, table)
