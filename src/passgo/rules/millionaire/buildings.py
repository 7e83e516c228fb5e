"""M8 and M10: building evenly from the bank's stock, and selling back."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.core.board import lowest_of
from passgo.core.player import Player
from passgo.core.refusals import why_short
from passgo.rules.millionaire.edition import HOTEL, MAX_HOUSES, Street
from passgo.rules.millionaire.table import MillionaireTable

_NEXT_BUILDING: Final = ("a house", "a second house", "a third house", "a fourth house", "a hotel")


def has_room(table: MillionaireTable, player: Player, street: Street) -> bool:
    """All of M8 but the cash."""
    if not street.colour_is_within(player.owns & ~table.mortgaged):
        return False
    level = table.level(street)
    in_stock = table.hotels if level == MAX_HOUSES else table.houses
    return level < HOTEL and in_stock > 0 and table.least_built(street.colour_spaces) & street.bit != 0


def why_no_room(table: MillionaireTable, player: Player, street: Street) -> str | None:
    if has_room(table, player, street):
        return None
    level, other = table.level(street), table.figures.street(lowest_of(table.least_built(street.colour_spaces)))
    if not street.colour_is_within(player.owns):
        return f"{player.name} needs every {street.colour} property to build on {street.name}."
    if level == HOTEL:
        return f"{street.name} has a hotel already."
    if table.mortgaged & street.colour_spaces:
        mortgaged = table.figures.street(lowest_of(table.mortgaged & street.colour_spaces))
        return f"{mortgaged.name} is mortgaged, so nothing can be built on {street.colour}."
    if table.level(other) < level:
        following = _NEXT_BUILDING[level].removesuffix(" house")
        return f"{other.name} needs {_NEXT_BUILDING[table.level(other)]} before {street.name} gets {following}."
    return f"The bank has no {'hotels' if level == MAX_HOUSES else 'houses'} left."


def why_not_build(table: MillionaireTable, player: Player, street: Street) -> str | None:
    refusal = why_no_room(table, player, street)
    if refusal is None and player.cash < street.house_cost:
        return why_short(table, player, street.house_cost, f"Building on {street.name}")
    return refusal


def build(table: MillionaireTable, player: Player, street: Street) -> None:
    table.transfer(player, None, street.house_cost, "build", street.number)
    rebuild(table, player, street, table.level(street) + 1)


def rebuild(table: MillionaireTable, player: Player, street: Street, level: i64) -> None:
    before = table.level(street)
    table.set_level(street, level)
    table.log.buildings(player, street, before, level)


def why_not_sell(table: MillionaireTable, street: Street) -> str | None:
    if not table.built() & street.bit:
        return f"{street.name} has no building to sell."
    highest = table.most_built(street.colour_spaces)
    if not highest & street.bit:
        other = table.figures.street(lowest_of(highest))
        return f"Selling is even: {other.name} has more than {street.name}, so it goes first."
    return None


def sell(table: MillionaireTable, player: Player, street: Street) -> None:
    if not breaks_up_hotels(table, street):
        sell_down_to(table, player, street, table.level(street) - 1)
        return
    for number, level in shared_out(table, street):
        sell_down_to(table, player, table.figures.street(number), level)


def steps_sold(table: MillionaireTable, street: Street) -> i64:
    if not breaks_up_hotels(table, street):
        return 1
    return sum([table.level_at(number) - level for number, level in shared_out(table, street)])


def sell_down_to(table: MillionaireTable, player: Player, street: Street, level: i64) -> None:
    steps = table.level(street) - level
    if steps:
        table.transfer(None, player, steps * street.house_refund, "sell-building", street.number)
        rebuild(table, player, street, level)


def breaks_up_hotels(table: MillionaireTable, street: Street) -> bool:
    return table.level(street) == HOTEL and table.houses < MAX_HOUSES


def shared_out(table: MillionaireTable, street: Street) -> list[tuple[int, int]]:
    """Each space of the colour with its share of the houses that there are, the spare ones on the later spaces."""
    levels: list[int] = [table.level_at(number) for number in street.group]
    houses: int = table.houses + sum([level for level in levels if level != HOTEL])
    return [(number, (houses + index) // len(levels)) for index, number in enumerate(street.group)]
