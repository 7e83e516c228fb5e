"""The actions that are worth playing out. `steady`'s own choice is always the first."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.bots.millennials.steady import SteadyMillennials
from passgo.bots.millionaire.raiding import least_useful
from passgo.bots.millionaire.steady import SteadyMillionaire
from passgo.bots.trading import Trader, exchange
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import spaces_in
from passgo.core.deals import Deal
from passgo.core.sight import Sight
from passgo.core.turns import Roll
from passgo.rules.millennials.sight import MillennialsSight
from passgo.rules.millionaire.auction import Auction
from passgo.rules.millionaire.sight import MillionaireSight

OF_A_KIND: Final = 5
OFFERS: Final = 4
BARGAINS: Final = 3
# After this many of its offers are declined, it bothers people only about whole colours.
REBUFFS: Final = 2


def shortlist(steady: Trader, sight: Sight, with_offers: bool) -> list[Action]:
    usual, decision = steady.choose(sight), sight.decision()
    if isinstance(decision, Deal):
        forbidden = usual is actions.DECLINE and steady.taboo(sight, decision.offer, sight.seat) is not None
        others = [] if forbidden else [actions.ACCEPT, actions.DECLINE]
    elif isinstance(decision, Auction) and isinstance(sight, MillionaireSight):
        others = bids(sight, decision)
    else:
        others = most_promising(steady, sight, sight.legal_actions())
    if with_offers and isinstance(decision, Roll) and steady.may_propose(sight):
        others += colour_deals(steady, sight)
        if sight.refusals() < REBUFFS:
            others += bargains(steady, sight)
    return [usual, *[action for action in dict.fromkeys(others) if action != usual]]


def bids(sight: MillionaireSight, auction: Auction) -> list[Action]:
    step = sight.figures.bid_step
    raise_by = max(step, max(sight.on_sale().price, auction.bid) // 6 // step * step)
    bid = Action(verbs.BID, min(auction.bid + raise_by, sight.my_cash() // step * step))
    return [actions.PASS, bid] if sight.allows(bid) else [actions.PASS]


def most_promising(steady: Trader, sight: Sight, legal: list[Action]) -> list[Action]:
    """The best few of each verb, by `steady`'s estimate."""
    kept: list[Action] = []
    for verb in dict.fromkeys([action.verb for action in legal]):
        alike = [action for action in legal if action.verb == verb]
        if len(alike) > OF_A_KIND:
            alike.sort(key=lambda action: -promise(steady, sight, action))
        kept += alike[:OF_A_KIND]
    return kept


def promise(steady: Trader, sight: Sight, action: Action) -> int:
    space = sight.edition.spaces[action.number]
    if isinstance(steady, SteadyMillennials) and isinstance(sight, MillennialsSight):
        return steady.promise_of_ride(sight, action) if action.code in (verbs.RIDE, verbs.FREE_RIDE) else 0
    assert isinstance(steady, SteadyMillionaire)
    assert isinstance(sight, MillionaireSight)
    if action.code == verbs.CHOOSE:
        return steady.move_worth(sight, space)
    if action.code == verbs.TAKE:
        return steady.worth_of_change(sight, sight.seat, sight.mine() | space.bit, 0)
    if action.code == verbs.SWAP:
        target = sight.edition.property_at(action.other)
        spare = least_useful(sight, sight.loose() & sight.mine() & ~target.colour_spaces, sight.owner(target))
        after = sight.mine() & ~spare | target.bit
        return steady.worth_of_change(sight, sight.seat, after, 0) if spare == space.bit else -1
    return -action.number if action.code in (verbs.MORTGAGE, verbs.SELL) else action.number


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
    """One property for cash, where the buyer has more use for it than the seller."""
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
    if not given | taken or sight.was_refused(given | taken):
        return None
    step = steady.round_sum(sight)
    low, high = -(sight.cash(other) // step) - 1, sight.my_cash() // step
    best: Action | None = None
    while low < high:  # the least that this seat can pay, or the most that it can ask, by halving
        middle = (low + high + 1) // 2
        offer = exchange(sight.seat, other, given, taken, middle * step)
        if steady.objection(sight, offer, other) is None:
            best, high = offer, middle - 1
        else:
            low = middle
    return best if best is not None and sight.allows(best) and steady.taboo(sight, best, sight.seat) is None else None
