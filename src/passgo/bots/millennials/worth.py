"""What Destinations, chips and cash are worth, in hundredths of a point of Experience."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.core.board import size_of
from passgo.rules.millennials.edition import Destination
from passgo.rules.millennials.sight import MillennialsSight

# Estimates are whole numbers in hundredths, so that every platform rounds them alike.
ONE: Final = 100


def chip_worth(sight: MillennialsSight) -> i64:
    return ONE * sight.figures.chips_total // len(sight.figures.chips)


def cash_worth(sight: MillennialsSight, amount: i64) -> i64:
    """Cash scores nothing itself, so it is worth a part of the Experience that it could buy."""
    figures = sight.figures
    return amount * ONE * figures.total_experience // (3 * figures.total_price)


def income(sight: MillennialsSight) -> i64:
    """What visitors will still bring the owner of one Destination."""
    visits = min(sight.chips_left() * ONE // (2 * len(sight.figures.destinations)), ONE)
    return visits * chip_worth(sight) // ONE


def gain(sight: MillennialsSight, place: Destination, owns: i64) -> i64:
    """What having this Destination adds to `owns`."""
    if not place.colour_is_within(owns | place.bit):
        return ONE * place.experience + income(sight)
    figures, colour = sight.figures, place.colour_spaces
    return ONE * (figures.experience_of(colour) - figures.experience_of(colour & ~place.bit)) + income(sight)


def standing(sight: MillennialsSight, seat: i64) -> i64:
    """Experience as far as this seat can tell: a face-down chip counts as an average one."""
    chips = sight.chips(seat)
    held = sight.chip_count(seat) * chip_worth(sight) if chips is None else ONE * sum(chips)
    return held + ONE * sight.figures.experience_of(sight.owns(seat))


def purchase_worth(sight: MillennialsSight, place: Destination) -> i64:
    """Buying the last Destination ends the game, which is good only for the leader."""
    worth = gain(sight, place, sight.owns(sight.seat))
    if size_of(sight.figures.all_properties & ~sight.owned()) == 1:
        mine = standing(sight, sight.seat) + worth - income(sight)
        for seat in range(sight.count):
            if seat != sight.seat and standing(sight, seat) > mine:
                return -ONE
    return worth - cash_worth(sight, place.price)
