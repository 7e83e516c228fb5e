"""The figures that a Millionaire edition adds."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.core.board import Property
from passgo.core.cards import Pack
from passgo.core.edition import Box, Edition
from passgo.core.table import Rules

HOTEL: Final = 5
MAX_HOUSES: Final = 4


@final
class Street(Property):
    """`rents` go from unbuilt, through one to four houses, to a hotel."""

    def __init__(
        self,
        number: i64,
        name: str,
        colour: str,
        colour_spaces: i64,
        price: i64,
        *,
        rents: tuple[int, ...],
        house_cost: i64,
        mortgage: i64,
        redeem: i64,
    ) -> None:
        super().__init__(number, name, colour, colour_spaces, price)
        self.rents: Final = rents
        self.house_cost: Final = house_cost
        self.house_refund: Final[i64] = house_cost // 2
        self.mortgage: Final = mortgage
        self.redeem: Final = redeem

    def rent(self, level: i64, whole_colour: bool) -> i64:
        """M6."""
        rent: i64 = self.rents[level]
        return 2 * rent if level == 0 and whole_colour else rent


@final
class MillionaireEdition(Edition):
    def __init__(
        self,
        box: Box,
        rules: Rules,
        *,
        fortune: Pack,
        goal: i64,
        salaries: tuple[int, ...],
        upgrade_cost: i64,
        bid_step: i64,
        houses: i64,
        hotels: i64,
    ) -> None:
        super().__init__(box, rules, (fortune,))
        self.fortune: Final = fortune
        self.goal: Final = goal
        self.salaries: Final = salaries
        self.top_mover: Final[i64] = len(salaries)
        self.upgrade_cost: Final = upgrade_cost
        self.bid_step: Final = bid_step
        self.houses: Final = houses
        self.hotels: Final = hotels
        self.streets: Final = tuple([space for space in box.spaces if isinstance(space, Street)])
        self._by_number: Final = cast("list[Street]", list(box.spaces))  # compiled, a list is quicker to index

    def street(self, number: i64) -> Street:
        return self._by_number[number]
