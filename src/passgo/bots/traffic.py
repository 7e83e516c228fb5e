"""How often players land on each space of a board."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.bots.arithmetic import ONE
from passgo.core.board import Property
from passgo.core.edition import Edition

THROWS: Final = 36
ROLLS_TO_SETTLE: Final = 24


def ways_to_throw(total: i64) -> i64:
    return max(0, min(total - 1, 13 - total))


def traffic_on(edition: Edition) -> list[int]:
    """The landings on each space, in hundredths of an even share. It follows the dice and Go To Jail, but no card."""
    length = edition.length
    standing = [ONE * ONE] * length
    landing = standing
    for _ in range(ROLLS_TO_SETTLE):
        landing = [
            sum([standing[(space - total) % length] * ways_to_throw(total) for total in range(2, 13)]) // THROWS
            for space in range(length)
        ]
        standing = [0] * length
        for space in edition.spaces:
            standing[edition.jail if edition.go_to_jail & space.bit else space.number] += landing[space.number]
    return [share // ONE for share in landing]


def colour_traffic(traffic: list[int], space: Property) -> i64:
    """The average over the property's colour, so that properties with the same figures are worth the same."""
    return sum([traffic[number] for number in space.group]) // len(space.group)
