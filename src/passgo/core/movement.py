"""C7: the token moves, then comes the salary, then the space."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core.board import CardSpace
from passgo.core.events import Facts, Travel
from passgo.core.hands import draw
from passgo.core.jail import send_to_jail
from passgo.core.player import Player
from passgo.core.table import Step, Table


def advance(table: Table, player: Player, distance: i64, by: Travel) -> None:
    reached = player.at + distance
    passes_go = reached >= table.edition.length
    place(table, player, reached - table.edition.length if passes_go else reached, by)
    table.push(LAND)
    if passes_go:
        if table.house_rules.double_salary and player.at == 0:
            table.transfer(None, player, table.rules.salary(table, player), "bonus")
        table.rules.pay_salary(table, player)


def advance_to(table: Table, player: Player, space: i64) -> None:
    advance(table, player, table.edition.distance(player.at, space), "card")


def advance_to_next(table: Table, player: Player, spaces: i64) -> None:
    """To the nearest of a set of spaces going forward, if the set has any."""
    length = table.edition.length
    for distance in range(1, length + 1):
        if (spaces >> ((player.at + distance) % length)) & 1:
            advance(table, player, distance, "card")
            return


def go_back(table: Table, player: Player, distance: i64) -> None:
    place(table, player, (player.at - distance) % table.edition.length, "back")
    table.push(LAND)


def place(table: Table, player: Player, space: i64, by: Travel) -> None:
    origin = player.at
    player.at = space
    table.log.moved(player, origin, by)


def take_pot(table: Table, player: Player) -> None:
    pot = table.pot
    table.pot = 0
    table.transfer(None, player, pot, "pot", player.at)


@final
class Land(Step):
    """Resolves the space that the current player stands on."""

    def run(self, table: Table) -> None:
        player = table.current
        space = table.edition.spaces[player.at]
        if isinstance(space, CardSpace):
            draw(table, player, table.decks[space.deck])
        elif table.edition.go_to_jail & space.bit:
            send_to_jail(table, player, "space")
        elif table.pot and table.edition.free_parking & space.bit:
            take_pot(table, player)
        else:
            table.rules.land(table, player, space)

    def facts(self) -> Facts:
        return {"kind": "land"}


@final
class Advance(Step):
    """A move by dice that has to wait until the player has left Jail."""

    def __init__(self, distance: i64) -> None:
        self.distance: Final = distance

    def run(self, table: Table) -> None:
        advance(table, table.current, self.distance, "dice")

    def facts(self) -> Facts:
        return {"kind": "advance", "distance": self.distance}


LAND: Final = Land()
