"""The orders in which play can leave steps on an agenda, from the decision that is waiting down.

Steps are named by their kind, except that a card's effect that moves the token is a "move".
"""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Slot(NamedTuple):
    """A place in an order, for `least` to `most` steps of these kinds."""

    kinds: tuple[str, ...]
    least: int
    most: float


# Neighbouring slots must have no kind in common, because each takes all that it can.
Order = tuple[Slot, ...]


def one(*kinds: str) -> Slot:
    return Slot(kinds, 1, 1)


def maybe(kind: str) -> Slot:
    return Slot((kind,), 0, 1)


def any_number(kind: str) -> Slot:
    return Slot((kind,), 0, math.inf)


def fits(order: Order, kinds: Sequence[str]) -> bool:
    """Whether the steps fill the order's slots, with none left over."""
    rest = list(kinds)
    for slot in order:
        taken = 0
        while rest and rest[0] in slot.kinds and taken < slot.most:
            del rest[0]
            taken += 1
        if taken < slot.least:
            return False
    return not rest


# A payment or a card has stopped for a decision. The card's other payments and effects wait behind.
_STOPS = one("debt", "choose-player", "choose-opponent", "choose-loss", "choose-swap", "gamble", "contest")
STOPPED_PAYMENT: Order = (_STOPS, any_number("payment"), any_number("effect"))

SHARED_ORDERS: tuple[Order, ...] = (
    # The moment before a roll.
    (one("roll"),),
    # A property is for sale, and a card that lay on it may still move the buyer on.
    (one("buy"), maybe("move")),
    # A card lets the player go anywhere.
    (one("choose-space"),),
    # A real board is asked for a card.
    (one("draw"),),
    # Bail is owed. Once free, the player rolls, or moves by the throw that failed.
    (one("debt"), one("leave-jail"), one("roll", "advance")),
    # Any other payment, or a card's choice. A card's move always comes last.
    (*STOPPED_PAYMENT, maybe("move")),
)
# These begin with no decision: the player lands again, or has been put in Jail and their roll is over.
AFTER_A_CORRECTION: tuple[Order, ...] = ((one("land"), maybe("move")), ())
