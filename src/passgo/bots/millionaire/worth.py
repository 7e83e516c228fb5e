"""What properties are worth, in cash: the rent that they can still earn before somebody wins."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.rules.millionaire.edition import HOTEL, Street
from passgo.rules.millionaire.sight import MillionaireSight

# Estimates are whole numbers in hundredths, so that every platform rounds them alike.
ONE: Final = 100
# The spaces that a player resolves in a lap: one in seven.
STOPS_IN_A_LAP: Final = 15


def laps_left(sight: MillionaireSight) -> i64:
    """In hundredths: what the leader still needs, in salaries."""
    richest: i64 = 0
    for seat in range(sight.count):
        richest = max(richest, sight.cash(seat))
    figures = sight.figures
    return min(10 * ONE, ONE * (figures.goal - richest) // max(1, figures.salaries[figures.top_mover // 2]))


def landings_left(sight: MillionaireSight) -> i64:
    """In hundredths: how often one space will still earn rent. Rent also slows its payer, so it counts for more."""
    return laps_left(sight) * sight.still_in() * STOPS_IN_A_LAP // ONE


def colour_worth(street: Street, owns: i64, landings: i64) -> i64:
    """Of the part of this street's colour that is in `owns`."""
    held: i64 = 0
    for number in street.group:
        held += (owns >> number) & 1
    size: i64 = len(street.group)
    alone = street.rent(0, False) * landings // ONE
    built: i64 = street.rent(0, True) * landings // ONE
    for level in range(1, HOTEL + 1):
        built = max(built, street.rents[level] * landings // ONE - level * street.house_cost)
    if held == size:
        return size * built
    # Each step towards a whole colour carries a share of its promise.
    return held * alone + size * (built - alone) * held * held // (6 * size * size)


def gain(street: Street, owns: i64, landings: i64) -> i64:
    """What having this street adds to `owns`."""
    return colour_worth(street, owns | street.bit, landings) - colour_worth(street, owns & ~street.bit, landings)


def change_in_worth(sight: MillionaireSight, before: i64, after: i64, landings: i64) -> i64:
    change: i64 = 0
    moved = before ^ after
    for street in sight.figures.streets:
        if moved & sight.mortgaged() & street.bit:
            change += -street.redeem if after & street.bit else street.redeem
    for street in sight.figures.streets:
        if moved & street.bit:
            moved &= ~street.colour_spaces
            change += colour_worth(street, after, landings) - colour_worth(street, before, landings)
    return change


def price_limit(sight: MillionaireSight, street: Street) -> i64:
    """The most that this seat should pay: its own gain, and a share of the gain that it denies a rival."""
    landings = landings_left(sight)
    denied: i64 = 0
    for seat in range(sight.count):
        if sight.is_opponent(seat):
            denied = max(denied, gain(street, sight.owns(seat), landings))
    return gain(street, sight.owns(sight.seat), landings) + denied // (2 * sight.still_in())
