"""The network of `passgo.bots.learned.network` in floating point, with its gradients."""

import math

import numpy as np
from scripts.train.games import Floats

from passgo.bots.learned.network import MOST_INPUT, MOST_LAST_INPUT, MOST_WEIGHT, UNIT, WEIGHT_BITS

Matrices = dict[str, Floats]

# A strength is in doublings of the odds.
_LN2 = np.float32(math.log(2))
_SCALE = 1 << WEIGHT_BITS
LIMIT = MOST_WEIGHT / _SCALE


def random_weights(table: int, seat: int, first: int, second: int, luck: np.random.Generator) -> Matrices:
    """For this many features of a table and of a seat, and this many units in each layer."""
    shapes = {
        "table": (table, first, 0.1),
        "seat": (seat, first, 0.15),
        "own": (first, second, 0.2),
        "pooled": (first, second, 0.03),
        "strength": (second, 1, 0.3),
    }
    return {name: luck.normal(0, size, shape).astype(np.float32) for name, (*shape, size) in shapes.items()}


def whole_numbers(weights: Matrices) -> dict[str, list[list[int]]]:
    return {name: np.rint(matrix * _SCALE).astype(int).tolist() for name, matrix in weights.items()}


def from_whole_numbers(weights: dict[str, list[list[int]]]) -> Matrices:
    return {name: np.array(matrix, np.float32) / _SCALE for name, matrix in weights.items()}


class Pass:
    """One run of the network over many positions. `seats` is by seat, then position, as are `present` and `chances`."""

    def __init__(self, weights: Matrices, tables: Floats, seats: Floats, present: Floats) -> None:
        self.weights, self.tables, self.seats = weights, tables, seats
        first = seats @ weights["seat"]
        first += tables @ weights["table"]
        first *= present[:, :, None]
        self.first = np.clip(first, 0, MOST_INPUT / UNIT, out=first)
        self.pooled = first.sum(axis=0)
        second = first @ weights["own"]
        second += self.pooled @ weights["pooled"]
        self.second = np.clip(second, 0, MOST_LAST_INPUT / UNIT, out=second)
        strengths = second @ weights["strength"][:, 0] * _LN2 - 1000 * (1 - present)
        odds = np.exp(np.maximum(strengths - strengths.max(axis=0), -30)) * present
        self.chances: Floats = odds / odds.sum(axis=0)

    def gradients(self, targets: Floats) -> Matrices:
        """Of the mean cross-entropy."""
        weights = self.weights
        strengths = (self.chances - targets) * (_LN2 / np.float32(targets.shape[1]))
        second = strengths[:, :, None] * weights["strength"][:, 0]
        second *= (self.second > 0) & (self.second < MOST_LAST_INPUT // UNIT)
        pooled = second.sum(axis=0)
        first = second @ np.ascontiguousarray(weights["own"].T)
        first += pooled @ weights["pooled"].T
        first *= (self.first > 0) & (self.first < np.float32(MOST_INPUT / UNIT))
        return {
            "table": self.tables.T @ first.sum(axis=0),
            "seat": _flat(self.seats).T @ _flat(first),
            "own": _flat(self.first).T @ _flat(second),
            "pooled": self.pooled.T @ pooled,
            "strength": _flat(self.second).T @ strengths.reshape(-1, 1),
        }


def _flat(by_seat: Floats) -> Floats:
    return by_seat.reshape(-1, by_seat.shape[-1])
