"""The deals that `expert` looks at: each at the best price that `steady` would agree to in the other seat."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.bots.trading import Trader, exchange
from passgo.core.actions import Action
from passgo.core.board import spaces_in
from passgo.core.sight import Sight

# After this many of its offers are declined, it bothers people only about whole colours.
REBUFFS: Final = 2


def possible_offers(steady: Trader, sight: Sight) -> list[Action]:
    """Purchases and sales for cash, and the swaps that complete a colour."""
    found: list[Action] = []
    edition, mine = sight.edition, sight.mine()
    rebuffed = sight.refusals() >= REBUFFS
    for other in range(sight.count):
        if not sight.is_opponent(other):
            continue
        theirs = sight.owns(other)
        for taken in lots(sight, theirs):
            for given in lots(sight, mine):
                if colour_of(sight, taken) & given:
                    continue
                completes = sight.my_keys() & taken or sight.keys(other) & given
                if not completes and taken and not given:
                    completes = edition.whole_colours(mine | taken) & taken
                if completes or not (rebuffed or (given and taken)):
                    offer = best_terms(steady, sight, other, given, taken)
                    if offer is not None:
                        found.append(offer)
    return found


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
    return sight.edition.property_at(spaces_in(lot)[0]).colour_spaces


def best_terms(steady: Trader, sight: Sight, other: i64, given: i64, taken: i64) -> Action | None:
    """The offer of these properties at the lowest price that `steady` would accept in the other's seat."""
    if not (given or taken) or sight.was_refused(given | taken):
        return None
    # A binary search over prices in steps. Below zero, the other pays.
    step = max(1, steady.round_sum(sight) // 5)
    low, high = -(sight.cash(other) // step) - 1, sight.my_cash() // step
    best: Action | None = None
    while low < high:
        middle = (low + high + 1) // 2
        offer = exchange(sight.seat, other, given, taken, middle * step)
        if steady.objection(sight, offer, other) is None:
            best, high = offer, middle - 1
        else:
            low = middle
    if best is None or not sight.allows(best) or steady.taboo(sight, best, sight.seat) is not None:
        return None
    return best
