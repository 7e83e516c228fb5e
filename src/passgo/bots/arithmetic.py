"""The bots' sums: whole numbers, and sets of spaces as bit masks."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

# Estimates are whole numbers in hundredths, so that every platform rounds them alike.
ONE: Final = 100
# Where a hundredth is too coarse, a whole has this many parts.
FINE: Final = 1 << 14


def size_of_gap(first: i64, second: i64) -> i64:
    return max(first - second, second - first)


def round_down(amount: i64, step: i64) -> i64:
    return amount // step * step


def round_up(amount: i64, step: i64) -> i64:
    return round_down(amount + step - 1, step)


def only_first(spaces: i64) -> i64:
    """The earliest of the spaces on the board, as a set of one. The empty set stays empty."""
    return spaces & -spaces


def without_first(spaces: i64) -> i64:
    return spaces & (spaces - 1)


def only_last(spaces: i64) -> i64:
    """The furthest of the spaces round the board, as a set of one. The empty set stays empty."""
    while without_first(spaces):
        spaces = without_first(spaces)
    return spaces
