"""Amounts and pieces, as players say them."""

from passgo.core.edition import Edition
from passgo.core.text import counted
from passgo.rules.millionaire.edition import HOTEL


def money(edition: Edition, amount: int) -> str:
    """Short where that is exact: 55k and 7.5k, but 7,501 and 1,000,000."""
    if 1000 <= amount < 1_000_000 and amount % 100 == 0:
        return f"{edition.currency}{amount / 1000:g}k"
    return edition.money(amount)


def star_count(mover: int) -> int:
    return 2 * mover - 1


def stars(mover: int) -> str:
    return counted(star_count(mover), "star")


def buildings(level: int) -> str:
    return {0: "no buildings", HOTEL: "a hotel"}.get(level) or counted(level, "house")
