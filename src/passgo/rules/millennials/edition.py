"""The figures that a Millennials edition adds."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.core.board import Property
from passgo.core.edition import Box, Edition
from passgo.core.table import Rules

BIKE_SHARE: Final = "bike-share"


@final
class Destination(Property):
    """It is worth `experience` alone, and `pair_experience` to the owner of its whole colour."""

    def __init__(
        self,
        number: i64,
        name: str,
        colour: str,
        colour_spaces: i64,
        price: i64,
        *,
        visit_cost: i64,
        experience: i64,
        pair_experience: i64,
    ) -> None:
        super().__init__(number, name, colour, colour_spaces, price)
        self.visit_cost: Final = visit_cost
        self.experience: Final = experience
        self.pair_experience: Final = pair_experience

    def experience_among(self, owns: i64) -> i64:
        """What it scores for the owner of these Destinations."""
        return self.pair_experience if self.colour_is_within(owns) else self.experience


@final
class MillennialsEdition(Edition):
    def __init__(self, box: Box, rules: Rules, *, salary: i64, fare: i64, chips: tuple[int, ...]) -> None:
        super().__init__(box, rules, ())
        self.salary: Final = salary
        self.fare: Final = fare
        self.chips: Final = chips
        self.bike_shares: Final = self.spaces_of_kind(BIKE_SHARE)
        self.destinations: Final = tuple([space for space in box.spaces if isinstance(space, Destination)])
        self._by_number: Final = cast("list[Destination]", list(box.spaces))

    def destination(self, number: i64) -> Destination:
        return self._by_number[number]

    def experience_of(self, owns: i64) -> i64:
        """L10."""
        total: i64 = 0
        for place in self.destinations:
            if owns & place.bit:
                total += place.experience_among(owns)
        return total
