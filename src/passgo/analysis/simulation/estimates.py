"""Figures with their 95% intervals."""

import math
from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

Z = 1.959964
# With fewer games than this behind it, a ratio's own spread says too little to give an interval.
ENOUGH = 30


class Estimate(NamedTuple):
    value: float
    low: float
    high: float

    @property
    def has_interval(self) -> bool:
        return self.low < self.high

    def ends(self) -> list[float]:
        """The interval, as JSON has it."""
        return [round(self.low, 6), round(self.high, 6)]

    @property
    def sign(self) -> int:
        """1 or -1 if the whole interval is on that side of zero, and 0 if not."""
        return (self.low > 0) - (self.high < 0)


def share(part: float, whole: int) -> Estimate:
    """Wilson's score interval, which stays honest near 0 and 1 and for few games."""
    if not whole:
        return Estimate(0.0, 0.0, 1.0)
    rate, pull = part / whole, Z * Z / whole
    centre, spread = rate + pull / 2, math.sqrt(pull * (rate * (1 - rate) + pull / 4))
    return Estimate(rate, max(0.0, (centre - spread) / (1 + pull)), min(1.0, (centre + spread) / (1 + pull)))


def paired_difference(differences: Counter[int], reach: int) -> Estimate:
    """The mean of differences that lie within `reach` of zero, given as the number of games with each.

    The interval is Bonett and Price's: it counts two more games, one at each extreme. So it stays honest for few
    games, and for games that all came out alike.
    """
    games = differences.total()
    total = sum(difference * count for difference, count in differences.items())
    squares = sum(difference**2 * count for difference, count in differences.items()) + 2 * reach**2
    padded = games + 2
    centre, spread = total / padded, Z * math.sqrt((squares * padded - total**2) / padded**3)
    return Estimate(total / max(games, 1), max(-reach, centre - spread), min(reach, centre + spread))


def percentile(counts: Counter[int], percent: int) -> int:
    """The least value that this share of the counts do not exceed."""
    wanted, seen = counts.total() * percent, 0
    for value in sorted(counts):
        seen += counts[value]
        if seen * 100 >= wanted:
            return value
    return 0


@dataclass(slots=True)
class Ratio:
    """One total over another, such as rent over cost. Its interval takes each game as one observation."""

    games: int = 0
    top: int = 0
    bottom: int = 0
    top_squared: int = 0
    bottom_squared: int = 0
    product: int = 0

    def observe(self, top: int, bottom: int) -> None:
        self.games += 1
        self.top += top
        self.bottom += bottom
        self.top_squared += top * top
        self.bottom_squared += bottom * bottom
        self.product += top * bottom

    def add(self, other: "Ratio") -> None:
        self.games += other.games
        self.top += other.top
        self.bottom += other.bottom
        self.top_squared += other.top_squared
        self.bottom_squared += other.bottom_squared
        self.product += other.product

    def estimate(self) -> Estimate | None:
        """The ratio with its interval, by the delta method. None if it never came up."""
        top, bottom = self.top, self.bottom
        if bottom <= 0:
            return None
        if self.games < ENOUGH:
            return Estimate(top / bottom, top / bottom, top / bottom)
        residuals = self.top_squared * bottom**2 - 2 * self.product * top * bottom + self.bottom_squared * top**2
        spread = Z * math.sqrt(residuals * self.games / (self.games - 1)) / bottom**2
        return Estimate(top / bottom, top / bottom - spread, top / bottom + spread)
