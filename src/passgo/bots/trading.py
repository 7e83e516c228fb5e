"""How `steady` makes and answers deals, in any game.

It puts a worth on each seat's position, and judges a deal only by how that changes. So nothing is gained by splitting
a deal or padding it, and no run of deals can leave the bot worse off than it began.
"""

from __future__ import annotations

from typing import Final, Literal

from mypy_extensions import i64

from passgo.bots.arithmetic import ONE, only_first, round_down, round_up
from passgo.bots.policy import Policy, choices
from passgo.core import actions
from passgo.core.actions import Action, Transfer
from passgo.core.board import Property, lowest_of, spaces_in
from passgo.core.deals import cash_after, is_party, jail_cards_after, owns_after
from passgo.core.edition import Edition
from passgo.core.limits import MAX_PLAYERS, MIN_PLAYERS
from passgo.core.player import NOBODY
from passgo.core.property_effects import ChooseSwap
from passgo.core.sight import Sight

Objection = Literal["hands-over", "ending", "bankrupt", "colour", "no-gain", "lopsided", "too-close", "no-cash"]
# What a deal is likely to gain, and the least that it gains if every estimate is a little out the wrong way.
Gain = tuple[i64, i64]

# The least gain that it asks for itself, in hundredths of the other side's, when a rival's gain is all its own loss.
FAIR_WITH_TWO: Final = 92


class Trader(Policy):
    """The part of `steady` that all games share. Each game subclasses it to say what a position is worth.

    The same judgement is used for every seat, so it also predicts what the other side will say. It asks for a gain of
    at least `fair` hundredths of any other party's, at a full table.
    """

    def __init__(self, fair: i64) -> None:
        self.fair: Final = fair

    def gain_from(self, sight: Sight, seat: i64, other: i64, owns: i64, cash: i64, cards: i64) -> Gain:
        """What the seat gains, in the game's own unit, by a deal with `other` or with NOBODY.

        The deal leaves it with `owns`, and with this much more `cash` and this many more Jail `cards`.
        """
        raise NotImplementedError

    def rough_price(self, sight: Sight, seat: i64, owns: i64) -> i64:
        """About the most that the seat would pay to have `owns`, or below zero what it would ask. It is quick."""
        raise NotImplementedError

    def cash_to_share(self, gains: i64, rough: i64) -> i64:
        """What the `gains` of both sides come to in cash. Where the unit is not cash, that is the `rough` sum."""
        return rough

    def spare_cash(self, sight: Sight, seat: i64) -> i64:
        """What the seat can pay in a deal without running short."""
        raise NotImplementedError

    def round_sum(self, sight: Sight) -> i64:
        """The step that prices are rounded to, since people offer round figures."""
        raise NotImplementedError

    def trifle(self, sight: Sight) -> i64:
        """The cash that is too little to share, so that it makes no offer."""
        return self.round_sum(sight)

    def clear_lead(self, sight: Sight) -> i64:
        """The lead in the final score that is no longer a close thing."""
        raise NotImplementedError

    def wins_by(self, sight: Sight, offer: Action, seat: i64) -> bool:
        """Whether the deal wins the game for the seat."""
        return False

    def all_but_wins_by(self, sight: Sight, offer: Action, seat: i64) -> bool:
        """Whether the deal as good as wins the game for the seat."""
        return False

    def is_late(self, sight: Sight) -> bool:
        """Whether so little of the game is left that list prices mean nothing."""
        return False

    def options(self, sight: Sight) -> list[Action]:
        """The answers that `expert` should consider, other than offers."""
        return sight.legal_actions()

    def promise(self, sight: Sight, action: Action) -> int:
        """Ranks an action among others of its verb, when there are too many for `expert` to play them all out."""
        raise NotImplementedError

    def best_property(self, sight: Sight) -> Action:
        """Answers a card that has it lose or swap a property."""
        return max(choices(sight), key=lambda action: self.worth_of_choosing(sight, action.number))

    def worth_of_choosing(self, sight: Sight, number: i64) -> i64:
        """What giving up this property is worth, or taking it for the one that has been put up for a swap."""
        decision, after = sight.decision(), sight.mine() ^ (1 << number)
        if isinstance(decision, ChooseSwap) and decision.given >= 0:
            given = 1 << decision.given
            owner = sight.owner(sight.edition.spaces[number])
            theirs = self.worth_of_owning(sight, owner, (sight.owns(owner) ^ (1 << number)) | given)
            return self.worth_of_owning(sight, sight.seat, after & ~given) - theirs // (sight.still_in() - 1)
        return self.worth_of_owning(sight, sight.seat, after)

    def worth_of_owning(self, sight: Sight, seat: i64, owns: i64) -> i64:
        """What the seat gains by having these properties in place of its own."""
        return self.gain_from(sight, seat, NOBODY, owns, 0, 0)[0]

    def answer(self, sight: Sight, offer: Action) -> Action:
        return actions.ACCEPT if self.objection(sight, offer, sight.seat) is None else actions.DECLINE

    def objection(self, sight: Sight, offer: Action, seat: i64) -> Objection | None:
        """Why the seat should decline the offer, or None if it should accept."""
        if self.wins_by(sight, offer, seat):
            return None
        taboo = self.taboo(sight, offer, seat)
        if taboo is not None:
            return taboo
        own = self.weigh(sight, offer, seat)
        theirs: i64 = 0
        for other in range(sight.count):
            if own[0] > 0 and is_rival_party(offer, seat, other):
                theirs = max(theirs, self.gain(sight, offer, other))
        return self.objection_to_terms(sight, seat, own, theirs, -cash_after(offer, seat, 0))

    def objection_to_terms(self, sight: Sight, seat: i64, own: Gain, theirs: i64, paid: i64) -> Objection | None:
        """Why the seat should not pay this for its `own` gain, when the most that another party gains is `theirs`."""
        likely, least = own
        if likely <= 0:
            return "no-gain"
        if self.is_lopsided(sight, likely, theirs):
            return "lopsided"
        if least <= 0:
            return "too-close"
        return "no-cash" if paid > max(0, self.spare_cash(sight, seat)) else None

    def is_lopsided(self, sight: Sight, own_gain: i64, their_gain: i64) -> bool:
        """Whether the other side gains too much more. The fewer the players, the more of that is its own loss."""
        fair = self.fair + (FAIR_WITH_TWO - self.fair) * (MAX_PLAYERS - sight.still_in()) // (MAX_PLAYERS - MIN_PLAYERS)
        return own_gain * ONE < fair * their_gain

    def taboo(self, sight: Sight, offer: Action, seat: i64) -> Objection | None:
        """An objection that holds for every bot, whatever its own estimates say."""
        for other in range(sight.count):
            if not is_rival_party(offer, seat, other):
                continue
            if self.all_but_wins_by(sight, offer, other):
                return "hands-over"
            if self.undersells_colour(sight, offer, seat, other):
                return "colour"
        return None

    def undersells_colour(self, sight: Sight, offer: Action, seat: i64, other: i64) -> bool:
        """Whether the seat would complete a colour for the other, and get neither a colour nor a premium for it.

        Whatever else is in the deal counts at what it is worth, so that it cannot stand in for the premium.
        """
        edition, before = sight.edition, sight.owns(seat)
        after = owns_after(offer, seat, before)
        completing = before & ~after & edition.whole_colours(owns_after(offer, other, sight.owns(other)))
        if not completing or after & ~before & edition.whole_colours(after) or self.is_late(sight):
            return False
        keys = cheapest_of_each_colour(edition, completing)
        price = premium(edition.price_of(keys))
        if after == before & ~keys and not jail_cards_after(offer, seat, 0):
            return cash_after(offer, seat, 0) < price
        return self.gain(sight, offer, seat) < self.gain_from(sight, seat, other, before & ~keys, price, 0)[0]

    def gain(self, sight: Sight, offer: Action, seat: i64) -> i64:
        """What the deal is worth to a party, in the game's own unit."""
        return self.weigh(sight, offer, seat)[0]

    def weigh(self, sight: Sight, offer: Action, seat: i64) -> Gain:
        first = offer.transfers[0]
        other = first.taker if first.giver == seat else first.giver
        owns, cards = owns_after(offer, seat, sight.owns(seat)), jail_cards_after(offer, seat, 0)
        return self.gain_from(sight, seat, other, owns, cash_after(offer, seat, 0), cards)

    def lowest_offer(self, sight: Sight, other: i64, given: i64, taken: i64, step: i64) -> Action | None:
        """The offer of `given` for `taken` at the lowest price, in steps, that `steady` accepts in the other's seat.

        Below zero, the other pays. The rules may still refuse the offer.
        """
        low, high = -(sight.cash(other) // step), sight.my_cash() // step
        best = exchange(sight.seat, other, given, taken, high * step)
        if not (given or taken) or self.objection(sight, best, other) is not None:
            return None
        while low < high:
            middle = (low + high) // 2
            offer = exchange(sight.seat, other, given, taken, middle * step)
            if self.objection(sight, offer, other) is None:
                best, high = offer, middle
            else:
                low = middle + 1
        return best

    def may_propose(self, sight: Sight) -> bool:
        """Whether it may make an offer now: once, at the start of its own turn, so that nobody is pestered."""
        return sight.opens_turn() and not sight.offers_made(sight.seat)

    def proposal(self, sight: Sight) -> Action | None:
        """A deal that completes a colour and shares the gain. None is offered twice."""
        wanted = sight.my_keys() & sight.owned()
        if not wanted or not self.may_propose(sight):
            return None
        while wanted:
            space = sight.edition.property_at(lowest_of(wanted))
            wanted &= ~space.bit
            offer = self.offer_for(sight, space)
            if offer is not None:
                return offer
        return None

    def offer_for(self, sight: Sight, space: Property) -> Action | None:
        """Finds an offer for this property.

        Each of our properties that would complete a colour for its owner is tried in turn, and then cash alone.
        """
        owner = sight.owner(space)
        spares = sight.keys(owner) & sight.mine() & ~space.colour_spaces
        while True:
            given = only_first(spares)
            offer = None if sight.was_refused(space.bit | given) else self.priced(sight, owner, space, given)
            if offer is not None or not spares:
                return offer
            spares &= ~given

    def priced(self, sight: Sight, owner: i64, space: Property, given: i64) -> Action | None:
        """An offer of `given` and cash for `space` that splits the gain evenly, if both sides would agree to it."""
        me, step = sight.seat, self.round_sum(sight)
        mine, theirs = (sight.mine() & ~given) | space.bit, (sight.owns(owner) & ~space.bit) | given
        # Below zero, the owner pays.
        high = max(0, self.spare_cash(sight, me))
        low = -max(0, self.spare_cash(sight, owner)) if given else premium(space.price)
        price = None if low > high else self.even_price(sight, owner, mine, theirs, low, high)
        if price is None:
            return None
        paid = min(round_down(high, step), max(round_up(low, step), round_down(price + step // 2, step)))
        for_me = self.gain_from(sight, me, owner, mine, -paid, 0)
        for_them = self.gain_from(sight, owner, me, theirs, paid, 0)
        if self.objection_to_terms(sight, me, for_me, for_them[0], paid) is not None:
            return None
        if self.objection_to_terms(sight, owner, for_them, for_me[0], -paid) is not None:
            return None
        offer = exchange(me, owner, given, space.bit, paid)
        if self.taboo(sight, offer, owner) is not None or self.taboo(sight, offer, me) is not None:
            return None
        return offer if sight.allows(offer) else None

    def even_price(self, sight: Sight, owner: i64, mine: i64, theirs: i64, low: i64, high: i64) -> i64 | None:
        """The price at which both gain alike by owning `mine` and `theirs`, if the deal is worth the bother.

        Most are not, and are looked at again each turn. So rough prices come first, and whole positions last.
        """
        me, trifle = sight.seat, self.trifle(sight)
        least = -self.rough_price(sight, owner, theirs)
        if least >= high:
            return None
        most = self.rough_price(sight, me, mine)
        price = max(low, min(high, (most + least) // 2))
        if most - least <= trifle or not is_about_even(most - price, price - least):
            return None
        my_gain = self.gain_from(sight, me, owner, mine, -price, 0)[0]
        their_gain = self.gain_from(sight, owner, me, theirs, price, 0)[0]
        to_share = self.cash_to_share(my_gain + their_gain, most - least)
        if my_gain + their_gain <= 0 or to_share <= trifle:
            return None
        even = price + to_share * (ONE * (my_gain - their_gain) // (my_gain + their_gain)) // (2 * ONE)
        beyond = max(0, low - even, even - high)
        return even if is_about_even(to_share // 2 - beyond, to_share // 2 + beyond) else None


def is_about_even(first: i64, second: i64) -> bool:
    """Whether each part is at least two fifths of their sum."""
    return 5 * min(first, second) >= 2 * (first + second)


def is_rival_party(offer: Action, seat: i64, other: i64) -> bool:
    return other != seat and is_party(offer, other)


def cheapest_of_each_colour(edition: Edition, spaces: i64) -> i64:
    chosen: i64 = 0
    while spaces:
        cheapest = edition.property_at(lowest_of(spaces))
        for number in spaces_in(spaces & cheapest.colour_spaces):
            if edition.property_at(number).price < cheapest.price:
                cheapest = edition.property_at(number)
        chosen |= cheapest.bit
        spaces &= ~cheapest.colour_spaces
    return chosen


def jail_cards_worth(count: i64, first: i64) -> i64:
    """What a hand of Jail cards is worth, when the first is worth `first`. Few players need a second."""
    if count < 2:
        return count * first
    return first + first // 4


def premium(list_price: i64) -> i64:
    """The least that the last property of a colour goes for: over 1.5 times its list price."""
    return list_price + list_price // 2 + 1


def exchange(seat: i64, other: i64, given: i64, taken: i64, price: i64) -> Action:
    """Makes an offer between two seats. `seat` pays `price`, or is paid if that is below zero."""
    transfers: list[Transfer] = []
    if given or price > 0:
        transfers.append(Transfer(seat, other, max(0, price), tuple(spaces_in(given)), 0))
    if taken or price < 0:
        transfers.append(Transfer(other, seat, max(0, -price), tuple(spaces_in(taken)), 0))
    return actions.offer(transfers)
