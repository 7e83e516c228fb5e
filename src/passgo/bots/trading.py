"""How `steady` makes and answers deals, in either edition."""

from __future__ import annotations

from typing import Final, Literal

from mypy_extensions import i64

from passgo.bots.policy import Policy
from passgo.core import actions
from passgo.core.actions import Action, Transfer
from passgo.core.board import Property, lowest_of, spaces_in
from passgo.core.deals import cash_after, is_party, jail_cards_after, owns_after
from passgo.core.sight import Sight

Objection = Literal["hands-over", "colour", "no-gain", "lopsided", "no-cash"]

# Estimates are whole numbers in hundredths, so that every platform rounds them alike.
ONE: Final = 100


class Trader(Policy):
    """Each edition says what things are worth, in cash. The same judgement is used for every seat."""

    def worth_of_change(self, sight: Sight, seat: i64, after: i64, paid: i64) -> i64:
        """What it is worth to the seat to own `after` in place of what it owns, with `paid` less to spend on it."""
        raise NotImplementedError

    def spare_cash(self, sight: Sight, seat: i64) -> i64:
        raise NotImplementedError

    def round_sum(self, sight: Sight) -> i64:
        """People offer round figures: multiples of this."""
        raise NotImplementedError

    def clear_lead(self, sight: Sight) -> i64:
        """The lead in the final score that is no longer a close thing."""
        raise NotImplementedError

    def wins_by(self, sight: Sight, offer: Action, seat: i64) -> bool:
        return False

    def all_but_wins_by(self, sight: Sight, offer: Action, seat: i64) -> bool:
        return False

    def answer(self, sight: Sight, offer: Action) -> Action:
        return actions.ACCEPT if self.objection(sight, offer, sight.seat) is None else actions.DECLINE

    def objection(self, sight: Sight, offer: Action, seat: i64) -> Objection | None:
        if self.wins_by(sight, offer, seat):
            return None
        taboo = self.taboo(sight, offer, seat)
        if taboo is not None:
            return taboo
        mine = self.gain(sight, offer, seat)
        if mine <= 0:
            return "no-gain"
        # With two players a rival's gain is all one's own loss; with more, the others bear most of it.
        fair: i64 = 85 if sight.still_in() == 2 else 65
        for other in range(sight.count):
            if other != seat and is_party(offer, other) and mine * ONE < fair * self.gain(sight, offer, other):
                return "lopsided"
        return "no-cash" if -cash_after(offer, seat, 0) > max(0, self.spare_cash(sight, seat)) else None

    def taboo(self, sight: Sight, offer: Action, seat: i64) -> Objection | None:
        """What no bot agrees to, whatever its own estimates say."""
        edition, mine = sight.edition, sight.owns(seat)
        kept = owns_after(offer, seat, mine)
        for other in range(sight.count):
            if other == seat or not is_party(offer, other):
                continue
            if self.all_but_wins_by(sight, offer, other):
                return "hands-over"
            keys = mine & ~kept & edition.whole_colours(owns_after(offer, other, sight.owns(other)))
            if keys and not edition.whole_colours(kept) & ~mine:
                received = cash_after(offer, seat, 0) + edition.price_of(kept & ~mine)
                if received < premium(edition.price_of(mine & ~kept)):
                    return "colour"
        return None

    def gain(self, sight: Sight, offer: Action, seat: i64) -> i64:
        cash, cards = cash_after(offer, seat, 0), jail_cards_after(offer, seat, 0) * sight.edition.bail // 2
        return cash + cards + self.worth_of_change(sight, seat, owns_after(offer, seat, sight.owns(seat)), -cash)

    def may_propose(self, sight: Sight) -> bool:
        """Once, at the start of its own turn, so that nobody is pestered."""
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
        """Each of our properties that would complete the owner's colour is tried, and then cash alone."""
        owner = sight.owner(space)
        spares = sight.keys(owner) & sight.mine() & ~space.colour_spaces
        while True:
            given = spares & -spares
            offer = None if sight.was_refused(space.bit | given) else self.priced(sight, owner, space, given)
            if offer is not None or not spares:
                return offer
            spares &= ~given

    def priced(self, sight: Sight, owner: i64, space: Property, given: i64) -> Action | None:
        me, step = sight.seat, self.round_sum(sight)
        mine = self.worth_of_change(sight, me, sight.mine() & ~given | space.bit, 0)
        if not given and min(mine, self.spare_cash(sight, me)) <= premium(space.price):
            return None
        theirs = self.worth_of_change(sight, owner, sight.owns(owner) & ~space.bit | given, 0)
        price = (mine - theirs) // 2 // step * step
        if not given:
            price = max(price, -(-premium(space.price) // step) * step)
        price = min(price, max(0, self.spare_cash(sight, me)) // step * step)
        price = max(price, -(max(0, self.spare_cash(sight, owner)) // step * step))
        if 3 * min(mine - price, theirs + price) <= mine + theirs or mine + theirs <= 2 * step:
            return None
        offer = exchange(me, owner, given, space.bit, price)
        if sight.allows(offer) and self.objection(sight, offer, me) is None:
            return offer if self.objection(sight, offer, owner) is None else None
        return None


def premium(list_price: i64) -> i64:
    """The least that the last property of a colour goes for."""
    return list_price + list_price // 2 + 1


def exchange(seat: i64, other: i64, given: i64, taken: i64, price: i64) -> Action:
    """`seat` pays `price`, or is paid if that is below zero."""
    transfers: list[Transfer] = []
    if given or price > 0:
        transfers.append(Transfer(seat, other, max(0, price), tuple(spaces_in(given)), 0))
    if taken or price < 0:
        transfers.append(Transfer(other, seat, max(0, -price), tuple(spaces_in(taken)), 0))
    return actions.offer(transfers)
