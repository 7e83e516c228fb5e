"""Amounts, pieces and places, as players say them."""

import re

from passgo.core import board
from passgo.core.edition import Edition
from passgo.core.money import money_marks
from passgo.core.text import counted
from passgo.rules.millennials.edition import BIKE_SHARE
from passgo.rules.millionaire.edition import HOTEL

_KINDS = {"Jail": board.JAIL, "GO": board.GO, "Free Parking": board.FREE_PARKING, "Bike Share": BIKE_SHARE}
# The Out of Jail card keeps its name, by which it is typed and traded.
_USUAL_NAME = re.compile(rf"(?<!Out of )\b(?:{'|'.join(_KINDS)})\b")


def money(edition: Edition, amount: int) -> str:
    """Writes an amount with its sign. It is in full beside a word for money, since "2.4k kr" reads badly."""
    return edition.currency + short_figure(amount) if is_shortened(edition) else edition.money(amount)


def is_shortened(edition: Edition) -> bool:
    """Whether amounts may end in k, which they do where the sign stands hard against their front."""
    return money_marks(edition.currency) == (edition.currency, "")


def own_names(edition: Edition, sentence: str) -> str:
    """Puts the box's names for Jail and the like into a sentence of ours, which must hold no text of a user's."""
    return _USUAL_NAME.sub(lambda usual: edition.name_of(_KINDS[usual[0]], usual[0]), sentence)


def short_figure(amount: int) -> str:
    """An amount with no sign, short where that is exact: 55k and 7.5k, but 7,501 and 1,000,000."""
    return f"{amount / 1000:g}k" if 1000 <= amount < 1_000_000 and amount % 100 == 0 else f"{amount:,}"


def star_count(mover: int) -> int:
    return 2 * mover - 1


def stars(mover: int) -> str:
    return counted(star_count(mover), "star")


def buildings(level: int) -> str:
    return {0: "no buildings", HOTEL: "a hotel"}.get(level) or counted(level, "house")


def place_name(edition: Edition, number: int) -> str:
    """Names a space so that it can be found on the board. One that shares its name is placed by a landmark."""
    names = [space.name for space in edition.spaces]
    if names.count(names[number]) == 1:
        return names[number]
    for distance in range(1, edition.length):
        landmark = names[number - distance]
        if names.count(landmark) == 1:
            where = "after" if distance == 1 else f"{distance} spaces after"
            return f"{names[number]} ({where} {landmark})"
    return f"{names[number]} ({counted(number, 'space')} from the start)"


def joined(*notes: str) -> str:
    """Sets short notes side by side, leaving out the empty ones."""
    return "; ".join(note for note in notes if note)
