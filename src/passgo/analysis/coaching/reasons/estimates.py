"""Averages over playouts, and how far they can be trusted."""

import math
from collections.abc import Iterable
from dataclasses import dataclass

from passgo.words.claims import Rough

# In standard errors. It is more than the usual two because many measures are tried, on several looks.
CLEAR = 2.5
# A few games understate their own spread, so the bar rises by this, divided by their number.
SMALL_SAMPLE = 10


@dataclass(frozen=True)
class Estimate:
    """A `mean`, its standard `error`, and the `noise` that luck could be expected to stay within."""

    mean: float
    error: float
    noise: float

    @classmethod
    def of(cls, values: Iterable[float]) -> "Estimate":
        results = list(values)
        count = len(results)
        mean = sum(results) / max(1, count)
        if count < 2:
            return cls(mean, math.inf, math.inf)
        error = math.sqrt(sum((result - mean) ** 2 for result in results) / (count * (count - 1)))
        return cls(mean, error, (CLEAR + SMALL_SAMPLE / count) * error)

    def __neg__(self) -> "Estimate":
        return Estimate(-self.mean, self.error, self.noise)

    def plus(self, amount: float) -> "Estimate":
        return Estimate(self.mean + amount, self.error, self.noise)

    def is_above(self, amount: float = 0) -> bool:
        """Whether it is more than this, clear of noise."""
        return self.mean - self.noise > amount

    def is_below(self, amount: float = 0) -> bool:
        return self.mean + self.noise < amount

    def rough(self) -> Rough:
        """The mean as a round number, with no more digits than it deserves."""
        coarsest = min(abs(self.mean) / 4, max(self.error, abs(self.mean) / 20))
        step = 10 ** math.floor(math.log10(max(1, coarsest)))
        if 5 * step <= coarsest:
            step *= 5
        return Rough(round(self.mean / step) * step)

    def in_ten(self) -> Rough:
        """A share of the games, as so many in ten."""
        return Rough(round(10 * self.mean))
