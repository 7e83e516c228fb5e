"""Amounts of money that a player types, in the page or in the terminal."""

from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.limits import MAX_MONEY
from passgo.core.text import quote
from passgo.editions import spelling


def read_amount(edition: Edition, text: str) -> int:
    """Reads an amount in any form that an edition file takes, such as 7.5k or 7,500."""
    try:
        amount = spelling.read_amount(text, edition.currency)
    except PassgoError as error:
        raise PassgoError(f"The amount: {error}") from None
    if not 0 <= amount <= MAX_MONEY:
        raise PassgoError(f"{quote(text)} is not an amount of money.")
    return amount
