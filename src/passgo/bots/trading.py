"""How `steady` makes and answers deals, in any game."""

from __future__ import annotations

from typing import Final, Literal

from mypy_extensions import i64

from passgo.bots.arithmetic import ONE, only_first, round_down, round_up
from passgo.bots.policy import Policy, choices
from passgo.core import actions
from passgo.core.actions import Action, Transfer
from passgo.core.board import Property, lowest_of, spaces_in
from passgo.core.deals import cash_after, is_party, jail_cards_after, owns_after
from passgo.core.property_effects import ChooseSwap
from passgo.core.sight import Sight
from passgo.core.table import NOWHERE

Objection = Literal["hands-over", "colour", "no-gain", "lopsided", "no-cash"]

# The least gain that it asks for itself, in hundredths of the other side's. With two players a rival's gain is all
# one's own loss; with more, the others bear most of it.
FAIR_WITH_TWO: Final = 85
FAIR_WITH_MORE: Final = 65


class Trader(Policy):
    """The part of `steady` that all games share. Each game subclasses it to say what things are worth, in cash.

    The same judgement is used for every seat, so it also predicts what the other side will say.
    """

    def worth_of_change(self, sight: Sight, seat: i64, after: i64, paid: i64) -> i64:
        """What it is worth to the seat to own `after` in place of what it owns, with `paid` less to spend on it."""
        raise NotImplementedError

    def spare_cash(self, sight: Sight, seat: i64) -> i64:
        """What the seat can pay in a deal without running short."""
        raise NotImplementedError

    def round_sum(self, sight: Sight) -> i64:
        """The step that prices are rounded to, since people offer round figures."""
        raise NotImplementedError

    def clear_lead(self, sight: Sight) -> i64:
        """The lead in the final score that is no longer a close thing."""
        raise NotImplementedError

    def wins_by(self, sight: Sight, offer: Action, seat: i64) -> bool:
        """Whether the deal wins the game for the seat."""
        return False

    def all_but_wins_by(self, sight: Sight, offer: Action, seat: i64) -> bool:
        """Whether the deal as good as wins the game for the seat."""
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
        if isinstance(decision, ChooseSwap) and decision.given != NOWHERE:
            given = 1 << decision.given
            owner = sight.owner(sight.edition.spaces[number])
            theirs = self.worth_of_change(sight, owner, (sight.owns(owner) ^ (1 << number)) | given, 0)
            return self.worth_of_change(sight, sight.seat, after & ~given, 0) - theirs // (sight.still_in() - 1)
        return self.worth_of_change(sight, sight.seat, after, 0)

    def answer(self, sight: Sight, offer: Action) -> Action:
        return actions.ACCEPT if self.objection(sight, offer, sight.seat) is None else actions.DECLINE

    def objection(self, sight: Sight, offer: Action, seat: i64) -> Objection | None:
        """Why the seat should decline the offer, or None if it should accept."""
        if self.wins_by(sight, offer, seat):
            return None
        taboo = self.taboo(sight, offer, seat)
        if taboo is not None:
            return taboo
        own_gain = self.gain(sight, offer, seat)
        if own_gain <= 0:
            return "no-gain"
        fair: i64 = FAIR_WITH_TWO if sight.still_in() == 2 else FAIR_WITH_MORE
        for other in range(sight.count):
            if other != seat and is_party(offer, other) and own_gain * ONE < fair * self.gain(sight, offer, other):
                return "lopsided"
        paid = -cash_after(offer, seat, 0)
        return "no-cash" if paid > max(0, self.spare_cash(sight, seat)) else None

    def taboo(self, sight: Sight, offer: Action, seat: i64) -> Objection | None:
        """An objection that holds for every bot, whatever its own estimates say."""
        for other in range(sight.count):
            if other == seat or not is_party(offer, other):
                continue
            if self.all_but_wins_by(sight, offer, other):
                return "hands-over"
            if undersells_colour(sight, offer, seat, other):
                return "colour"
        return None

    def gain(self, sight: Sight, offer: Action, seat: i64) -> i64:
        """What the deal is worth to the seat, in cash. A Jail card counts as half the bail."""
        cash = cash_after(offer, seat, 0)
        cards = jail_cards_after(offer, seat, 0) * sight.edition.bail // 2
        properties = self.worth_of_change(sight, seat, owns_after(offer, seat, sight.owns(seat)), -cash)
        return cash + cards + properties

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
        my_gain = self.worth_of_change(sight, me, (sight.mine() & ~given) | space.bit, 0)
        if not given and min(my_gain, self.spare_cash(sight, me)) <= premium(space.price):
            return None
        their_gain = self.worth_of_change(sight, owner, (sight.owns(owner) & ~space.bit) | given, 0)

        price = round_down((my_gain - their_gain) // 2, step)  # below zero, the owner pays
        if not given:
            price = max(price, round_up(premium(space.price), step))
        price = min(price, self.most_to_pay(sight, me, step))
        price = max(price, -self.most_to_pay(sight, owner, step))

        # It is not worth the bother unless there is a fair sum to share, and each side gets over a third of it.
        total = my_gain + their_gain
        smaller_share = min(my_gain - price, their_gain + price)
        if total <= 2 * step or 3 * smaller_share <= total:
            return None
        offer = exchange(me, owner, given, space.bit, price)
        if not sight.allows(offer) or self.objection(sight, offer, me) is not None:
            return None
        return offer if self.objection(sight, offer, owner) is None else None

    def most_to_pay(self, sight: Sight, seat: i64, step: i64) -> i64:
        return round_down(max(0, self.spare_cash(sight, seat)), step)


def undersells_colour(sight: Sight, offer: Action, seat: i64, other: i64) -> bool:
    """Whether the seat would complete a colour for the other, and get neither a colour nor a premium for it."""
    edition, before = sight.edition, sight.owns(seat)
    after = owns_after(offer, seat, before)
    given, taken = before & ~after, after & ~before
    gives_a_colour = given & edition.whole_colours(owns_after(offer, other, sight.owns(other)))
    if not gives_a_colour or taken & edition.whole_colours(after):
        return False
    received = cash_after(offer, seat, 0) + edition.price_of(taken)
    return received < premium(edition.price_of(given))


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
