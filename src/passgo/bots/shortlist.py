"""Picking the few actions that are worth playing out, for `expert`, hints and reviews."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.bots.trading import Trader, exchange
from passgo.core import actions
from passgo.core.actions import Action
from passgo.core.board import spaces_in
from passgo.core.deals import Deal
from passgo.core.sight import Sight
from passgo.core.turns import Roll

# The most that are played out: of any one verb, of deals over colours, and of bargains.
OF_A_KIND: Final = 5
OFFERS: Final = 4
BARGAINS: Final = 3
# After this many of its offers are declined, it bothers people only about whole colours.
REBUFFS: Final = 2


def shortlist(steady: Trader, sight: Sight, with_offers: bool) -> list[Action]:
    """The actions to play out. `steady`'s own choice is always the first."""
    usual, decision = steady.choose(sight), sight.decision()
    if isinstance(decision, Deal):
        forbidden = usual is actions.DECLINE and steady.taboo(sight, decision.offer, sight.seat) is not None
        others = [] if forbidden else [actions.ACCEPT, actions.DECLINE]
    else:
        others = most_promising(steady, sight, steady.options(sight))
    if with_offers and isinstance(decision, Roll) and steady.may_propose(sight):
        others += colour_deals(steady, sight)
        if sight.refusals() < REBUFFS:
            others += bargains(steady, sight)
    return [usual, *[action for action in dict.fromkeys(others) if action != usual]]


def most_promising(steady: Trader, sight: Sight, legal: list[Action]) -> list[Action]:
    """The best few of each verb, by `steady`'s estimate."""
    kept: list[Action] = []
    for verb in dict.fromkeys([action.verb for action in legal]):
        alike = [action for action in legal if action.verb == verb]
        if len(alike) > OF_A_KIND:
            alike.sort(key=lambda action: -steady.promise(sight, action))
        kept += alike[:OF_A_KIND]
    return kept


def colour_deals(steady: Trader, sight: Sight) -> list[Action]:
    """Deals that complete a colour for one side or both, at the best price that a sensible player would agree to."""
    found: list[Action] = []
    for other in range(sight.count):
        if not sight.is_opponent(other):
            continue
        wanted = [1 << number for number in spaces_in(sight.my_keys() & sight.owns(other))]
        coveted = [1 << number for number in spaces_in(sight.keys(other) & sight.mine())]
        for taken in [0, *wanted]:
            for given in [0, *coveted]:
                if sight.edition.whole_colours(sight.mine() | taken) & given:  # a swap within one colour
                    continue
                offer = best_terms(steady, sight, other, given, taken)
                if offer is not None:
                    found.append(offer)
    return most_gainful(steady, sight, found)[:OFFERS]


def bargains(steady: Trader, sight: Sight) -> list[Action]:
    """Deals of one property for cash, where the buyer has more use for it than the seller."""
    found: list[Action] = []
    for other in range(sight.count):
        if not sight.is_opponent(other):
            continue
        sales = [(1 << number, 0) for number in spaces_in(odd_ones(sight, sight.seat, other))]
        purchases = [(0, 1 << number) for number in spaces_in(odd_ones(sight, other, sight.seat))]
        for given, taken in sales + purchases:
            offer = best_terms(steady, sight, other, given, taken)
            if offer is not None and steady.gain(sight, offer, sight.seat) > 0:
                found.append(offer)
    return most_gainful(steady, sight, found)[:BARGAINS]


def odd_ones(sight: Sight, seller: i64, buyer: i64) -> i64:
    """The seller's properties that would neither break a colour nor complete one."""
    owns = sight.owns(seller)
    return owns & ~sight.edition.whole_colours(owns) & ~sight.keys(buyer)


def most_gainful(steady: Trader, sight: Sight, offers: list[Action]) -> list[Action]:
    return sorted(offers, key=lambda offer: -steady.gain(sight, offer, sight.seat))


def best_terms(steady: Trader, sight: Sight, other: i64, given: i64, taken: i64) -> Action | None:
    """The offer of these properties at the lowest price that `steady` would accept in the other's seat."""
    if not (given or taken) or sight.was_refused(given | taken):
        return None
    # A binary search over prices in steps. Below zero, the other pays.
    step = steady.round_sum(sight)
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
