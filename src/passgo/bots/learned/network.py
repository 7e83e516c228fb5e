"""A small neural network in whole numbers, so that every build gives the same answer.

All seats share its weights. The first layer reads the table and one seat. The second reads that seat's first layer,
and the sum of everyone's. The last gives the seat a strength, and one more of strength doubles its odds.
"""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

# A feature or a unit of UNIT stands for 1.0, as does a weight of 1 << WEIGHT_BITS.
UNIT_BITS: Final = 10
UNIT: Final = 1 << UNIT_BITS
WEIGHT_BITS: Final = 8
# Within these, no sum outgrows its 32 bits.
MOST_INPUT: Final = 8 * UNIT - 1
MOST_WEIGHT: Final = 1023
MOST_TERMS: Final = 256
# The last layer has only LANES terms, so they may be larger. They are: all seats share a part, which then cancels.
MOST_LAST_INPUT: Final = 128 * UNIT - 1

LANES: Final = 16
_HALF: Final = 1 << 31
_LOW: Final = (1 << 32) - 1


class Inputs:
    """Takes numbers one at a time. Nothing is kept in a list, where each would be a Python object."""

    def put(self, value: i64) -> None:
        raise NotImplementedError

    @final
    def flag(self, holds: bool) -> None:
        if holds:
            self.put(UNIT)
        else:
            self.put(0)

    @final
    def ratio(self, amount: i64, unit: i64) -> None:
        """Puts an amount, of which `unit` is 1.0."""
        if amount:
            self.put(amount * UNIT // unit)
        else:
            self.put(0)


@final
class Vector:
    """Numbers in blocks of LANES, two to a machine word, so that one multiplication serves for both."""

    def __init__(self, numbers: list[int]) -> None:
        words = [numbers[lane] + (numbers[lane + 1] << 32) for lane in range(0, LANES, 2)]
        self.a: i64 = words[0]
        self.b: i64 = words[1]
        self.c: i64 = words[2]
        self.d: i64 = words[3]
        self.e: i64 = words[4]
        self.f: i64 = words[5]
        self.g: i64 = words[6]
        self.h: i64 = words[7]
        self.rest: Final = Vector(numbers[LANES:]) if len(numbers) > LANES else None

    def clear(self) -> None:
        self.a = self.b = self.c = self.d = self.e = self.f = self.g = self.h = 0
        if self.rest is not None:
            self.rest.clear()

    def add(self, other: Vector, times: i64) -> None:
        self.a += other.a * times
        self.b += other.b * times
        self.c += other.c * times
        self.d += other.d * times
        self.e += other.e * times
        self.f += other.f * times
        self.g += other.g * times
        self.h += other.h * times
        if self.rest is not None:
            self.rest.add(cast(Vector, other.rest), times)

    def fire(self, layer: Layer) -> None:
        """Gives each sum to the next layer, or zero if it is below zero."""
        layer.put_both(self.a)
        layer.put_both(self.b)
        layer.put_both(self.c)
        layer.put_both(self.d)
        layer.put_both(self.e)
        layer.put_both(self.f)
        layer.put_both(self.g)
        layer.put_both(self.h)
        if self.rest is not None:
            self.rest.fire(layer)


def low_half(word: i64) -> i64:
    return ((word + _HALF) & _LOW) - _HALF


@final
class Weights:
    """A matrix, with a row for each input."""

    def __init__(self, rows: list[list[int]]) -> None:
        padding = [0] * (-len(rows[0]) % LANES)
        self.rows: Final = [Vector(row + padding) for row in rows]
        self.zeros: Final = [0] * (len(rows[0]) + len(padding))


@final
class Layer(Inputs):
    """The sums of one layer, which grow as its inputs are put."""

    def __init__(self, weights: Weights, most: i64 = MOST_INPUT) -> None:
        self.most: Final = most
        self.rows: Final = weights.rows
        self.sums: Final = Vector(weights.zeros)
        self.next: i64 = 0

    def clear(self) -> None:
        self.sums.clear()
        self.next = 0

    def put(self, value: i64) -> None:
        if value:
            self.sums.add(self.rows[self.next], max(-self.most, min(self.most, value)))
        self.next += 1

    def put_both(self, word: i64) -> None:
        low = low_half(word)
        self.put(max(0, low >> WEIGHT_BITS))
        self.put(max(0, (word - low) >> (32 + WEIGHT_BITS)))


@final
class Network:
    """The weights, by the names that their file gives them. It never changes, so threads can share it."""

    def __init__(self, matrices: dict[str, list[list[int]]]) -> None:
        self.table: Final = Weights(matrices["table"])
        self.seat: Final = Weights(matrices["seat"])
        self.own: Final = Weights(matrices["own"])
        self.pooled: Final = Weights(matrices["pooled"])
        self.strength: Final = Weights(matrices["strength"])


@final
class Workspace:
    """Room to run a network in. Put the table's features, then each seat's, and then ask for the strengths."""

    def __init__(self, network: Network, seats: i64) -> None:
        self._table: Final = Layer(network.table)
        self._seat: Final = Layer(network.seat)
        self._own: Final = [Layer(network.own) for _ in range(seats)]
        self._pooled: Final = Layer(network.pooled)
        self._strength: Final = Layer(network.strength, MOST_LAST_INPUT)

    def begin_table(self) -> Inputs:
        self._table.clear()
        self._pooled.clear()
        return self._table

    def begin_seat(self) -> Inputs:
        self._seat.clear()
        self._seat.sums.add(self._table.sums, 1)
        return self._seat

    def end_seat(self, seat: i64) -> None:
        own = self._own[seat]
        own.clear()
        self._seat.sums.fire(own)
        self._pooled.next = 0
        self._seat.sums.fire(self._pooled)

    def strength(self, seat: i64) -> i64:
        """In UNITs. Ask once for each seat."""
        sums = self._own[seat].sums
        sums.add(self._pooled.sums, 1)
        self._strength.clear()
        sums.fire(self._strength)
        return low_half(self._strength.sums.a) >> WEIGHT_BITS


def odds(behind: i64) -> i64:
    """The odds of a seat that is this much weaker than the strongest: 2 ** -(behind / UNIT), out of 2 ** 20."""
    halvings, part = behind >> UNIT_BITS, behind & (UNIT - 1)
    # Between two halvings, the parabola that is exact at both ends and in the middle.
    between = (1 << 20) - part * (688 * UNIT - 176 * part) // UNIT
    return between >> min(halvings, 21)
