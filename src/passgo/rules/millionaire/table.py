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
    def __init__(self, figures: MillionaireEdition, players: tuple[Player, ...], chance: Chance) -> None:
        super().__init__(figures, players, chance)
        self.figures: Final = figures
        self.buildings: list[int] = [0] * figures.length
        self.houses: i64 = figures.houses  # in the bank
        self.hotels: i64 = figures.hotels
        self.hotels_on: i64 = 0
        self.mortgaged: i64 = 0
        # Fortune cards as they were dealt, by space. Only those on `face_down` are still there.
        self.fortune: tuple[Card | None, ...] = ()
        self.face_down: i64 = 0
        self.spent: list[Card] = []  # Fortune cards that everyone saw leave the game

    def with_same_pieces(self, players: tuple[Player, ...], chance: Chance) -> Table:
        twin = MillionaireTable(self.figures, players, chance)
        twin.buildings = self.buildings.copy()
        twin.houses = self.houses
        twin.hotels = self.hotels
        twin.hotels_on = self.hotels_on
        twin.mortgaged = self.mortgaged
        twin.fortune = self.fortune
        twin.face_down = self.face_down
        twin.spent = self.spent.copy()
        return twin

    def level(self, street: Street) -> i64:
        return self.buildings[street.number]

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
        self.buildings[street.number] = level
        self.hotels_on = self.hotels_on | street.bit if level == HOTEL else self.hotels_on & ~street.bit

    def colour_is_built(self, street: Street) -> bool:
        return any(self.buildings[number] for number in street.group)


def millionaire(table: Table) -> MillionaireTable:
    return cast(MillionaireTable, table)
