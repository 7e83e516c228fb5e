"""The deals that `expert` looks at: each at the best price that `steady` would agree to in the other seat."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.bots.trading import Trader
from passgo.core.actions import Action
from passgo.core.board import lowest_of, spaces_in
from passgo.core.sight import Sight

# After this many of its offers are declined, it bothers people only about whole colours.
REBUFFS: Final = 2
STEPS_IN_A_ROUND_SUM: Final = 5


def possible_offers(steady: Trader, sight: Sight) -> list[Action]:
    """Purchases and sales for cash, and the swaps that complete a colour."""
    found: list[Action] = []
    my_lots = lots(sight, sight.mine())
    for other in range(sight.count):
        if not sight.is_opponent(other):
            continue
        for taken in lots(sight, sight.owns(other)):
            for given in my_lots:
                if is_worth_pricing(sight, other, given, taken):
                    offer = best_terms(steady, sight, other, given, taken)
                    if offer is not None:
                        found.append(offer)
    return found


def is_worth_pricing(sight: Sight, other: i64, given: i64, taken: i64) -> bool:
    if not (given or taken) or colour_of(sight, taken) & given:
        return False
    if sight.my_keys() & taken or sight.keys(other) & given:
        return True
    return not (given and taken) and sight.refusals() < REBUFFS


def lots(sight: Sight, owns: i64) -> list[int]:
    """What an owner might part with: nothing, any one property, or all that they have of a colour."""
    found = [0, *[1 << number for number in spaces_in(owns)]]
    for first in sight.edition.colours:
        held = owns & first.colour_spaces
        if held & (held - 1):
            found.append(held)
    return found


def colour_of(sight: Sight, lot: i64) -> i64:
    if not lot:
        return 0
    return sight.edition.property_at(lowest_of(lot)).colour_spaces


def best_terms(steady: Trader, sight: Sight, other: i64, given: i64, taken: i64) -> Action | None:
    """The offer of these properties at the best price, unless it was declined before or would give the game away."""
    if sight.was_refused(given | taken):
        return None
    offer = steady.lowest_offer(sight, other, given, taken, max(1, steady.round_sum(sight) // STEPS_IN_A_ROUND_SUM))
    if offer is None or not sight.allows(offer) or steady.taboo(sight, offer, sight.seat) is not None:
        return None
    return offer
