"""The pieces that Millionaire adds to a table."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.core.cards import Card
from passgo.core.chance import Chance
from passgo.core.player import Player
from passgo.core.table import Table
from passgo.rules.millionaire.edition import HOTEL, MillionaireEdition, Street


@final
class MillionaireTable(Table):
    def __init__(self, figures: MillionaireEdition, players: list[Player], chance: Chance) -> None:
        super().__init__(figures, players, chance)
        self.figures: Final = figures
        # What is built, from 0 to HOTEL, in binary: the spaces whose level has the digit 1, 2 and 4.
        self.ones: i64 = 0
        self.twos: i64 = 0
        self.fours: i64 = 0
        self.houses: i64 = figures.houses  # in the bank
        self.hotels: i64 = figures.hotels
        self.mortgaged: i64 = 0
        # Fortune cards as they were dealt, by space. Only those on `face_down` are still there.
        self.fortune: tuple[Card | None, ...] = ()
        self.face_down: i64 = 0
        self.spent: list[Card] = []  # Fortune cards that everyone saw leave the game

    def with_same_pieces(self, players: list[Player], chance: Chance) -> Table:
        twin = MillionaireTable(self.figures, players, chance)
        twin.ones = self.ones
        twin.twos = self.twos
        twin.fours = self.fours
        twin.houses = self.houses
        twin.hotels = self.hotels
        twin.mortgaged = self.mortgaged
        twin.fortune = self.fortune
        twin.face_down = self.face_down
        twin.spent = self.spent.copy()
        return twin

    def level(self, street: Street) -> i64:
        return self.level_at(street.number)

    def level_at(self, number: i64) -> i64:
        return (self.ones >> number) & 1 | ((self.twos >> number) & 1) << 1 | ((self.fours >> number) & 1) << 2

    def built(self) -> i64:
        return self.ones | self.twos | self.fours

    def least_built(self, spaces: i64) -> i64:
        """Those of the spaces that have the least on them, narrowed down from the highest digit."""
        spaces = spaces & ~self.fours or spaces
        spaces = spaces & ~self.twos or spaces
        return spaces & ~self.ones or spaces

    def most_built(self, spaces: i64) -> i64:
        spaces = spaces & self.fours or spaces
        spaces = spaces & self.twos or spaces
        return spaces & self.ones or spaces

    def with_hotels(self) -> i64:
        return self.ones & self.fours

    def set_level(self, street: Street, level: i64) -> None:
        """Buildings come from the bank's stock and go back to it."""
        before = self.level(street)
        if before == HOTEL:
            self.hotels += 1
        else:
            self.houses += before
        if level == HOTEL:
            self.hotels -= 1
        else:
            self.houses -= level
        changed = before ^ level
        self.ones ^= (changed & 1) << street.number
        self.twos ^= (changed >> 1 & 1) << street.number
        self.fours ^= (changed >> 2) << street.number

    def colour_is_built(self, street: Street) -> bool:
        return self.built() & street.colour_spaces != 0


def millionaire(table: Table) -> MillionaireTable:
    return cast(MillionaireTable, table)
