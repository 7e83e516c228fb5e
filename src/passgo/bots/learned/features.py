"""What each game must supply to be learned: its features, and the figures that they were learned on."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.bots.arithmetic import without_first
from passgo.bots.learned.network import UNIT, Inputs
from passgo.core.board import lowest_of
from passgo.core.edition import Edition
from passgo.core.limits import MAX_SPACES
from passgo.core.sight import Sight

THROWS: Final = 36


def _ways_to_throw(total: int) -> int:
    return max(0, min(total - 1, 13 - total))


def _ways_in_two(total: int) -> int:
    return sum([_ways_to_throw(first) * _ways_to_throw(total - first) for first in range(2, 13)])


# By distance: the ways to get there with one throw, out of THROWS, and with two, out of THROWS squared.
ONE_THROW: Final = bytes([_ways_to_throw(distance) for distance in range(MAX_SPACES + 1)])
TWO_THROWS: Final = bytes([_ways_in_two(distance) for distance in range(MAX_SPACES + 1)])


class Reader:
    """Turns sights into features. It is made for one search, and keeps its sums between calls."""

    def read_table(self, sight: Sight, out: Inputs) -> None:
        """Puts the features that all seats share. It is called first."""
        raise NotImplementedError

    def read_seat(self, sight: Sight, seat: i64, out: Inputs) -> None:
        """Puts the features of a seat that is still in."""
        raise NotImplementedError

    def read_common_table(self, sight: Sight, out: Inputs) -> None:
        """The first features of any game's table."""
        rules = sight.edition.house_rules
        out.put(UNIT)  # its weights are the first layer's biases
        out.flag(sight.still_in() == 2)
        out.flag(sight.still_in() == 3)
        out.flag(rules.double_salary)
        out.flag(rules.free_parking_pot)

    def read_common_seat(self, sight: Sight, seat: i64, out: Inputs) -> None:
        """The first features of any game's seat."""
        wait = turns_to_wait(sight, seat)
        out.flag(wait == 0)
        out.ratio(wait, 2)
        out.flag(sight.in_jail(seat))
        out.ratio(2 * sight.at(seat), sight.edition.length)


def turns_to_wait(sight: Sight, seat: i64) -> i64:
    wait: i64 = 0
    other = sight.turn()
    while other != seat:
        if not sight.is_out(other):
            wait += 1
        other += 1
        if other == sight.count:
            other = 0
    return wait


def ways_onto(board: Edition, at: i64, spaces: i64) -> i64:
    """The throws that land on any of the spaces."""
    ways: i64 = 0
    spaces &= board.in_range(at)
    while spaces:
        ways += ONE_THROW[board.distance(at, lowest_of(spaces))]
        spaces = without_first(spaces)
    return ways


class Survey:
    """One game's part in the estimate, for one edition."""

    def __init__(self, edition: Edition) -> None:
        self.edition: Final = edition

    def reader(self, sight: Sight) -> Reader:
        """A reader for the games that follow from this sight. It knows no secret that the sight does not show."""
        raise NotImplementedError

    def figures(self) -> list[object]:
        """All that this game adds to an edition and that bears on play. No names or words."""
        raise NotImplementedError

    def house_rules(self) -> list[str]:
        """The switches that its features allow for, and that training therefore turns on now and then."""
        raise NotImplementedError
