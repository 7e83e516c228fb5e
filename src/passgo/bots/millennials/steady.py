"""`steady` in Millennials: it rides to the Experience that costs least."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.bots.arithmetic import ONE, without_first
from passgo.bots.millennials.chip_cards import chip_choice, moves_a_chip
from passgo.bots.millennials.prospects import Outlook, Prospects, unowned
from passgo.bots.millennials.worth import Appraiser, Style
from passgo.bots.policy import common_answer, leave_jail_or_roll
from passgo.bots.trading import Gain, Objection, Trader
from passgo.bots.traffic import traffic_on
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import CardSpace, Space, lowest_of, size_of
from passgo.core.deals import Deal, cash_after, owns_after
from passgo.core.debts import Debt
from passgo.core.edition import Edition
from passgo.core.limits import MAX_PLAYERS, MIN_PLAYERS
from passgo.core.player import NOBODY
from passgo.core.property_effects import ChooseLoss, ChooseSwap
from passgo.core.purchase import Buy
from passgo.core.sight import Sight
from passgo.core.targets import ChooseOpponent
from passgo.core.turns import Roll
from passgo.rules.millennials.bike_share import Ride, fare_between
from passgo.rules.millennials.edition import Destination, MillennialsEdition
from passgo.rules.millennials.sight import MillennialsSight

CHIPS_FOR_A_VISIT: Final = 2


@final
class SteadyMillennials(Trader):
    def __init__(self, figures: MillennialsEdition, style: Style, outlook: Outlook) -> None:
        super().__init__(outlook.fair)
        self.style: Final = style
        self.appraiser: Final = Appraiser(figures, style)
        traffic, tables = traffic_on(figures), range(MIN_PLAYERS, MAX_PLAYERS + 1)
        self.prospects: Final = [Prospects(figures, outlook, traffic, players) for players in tables]

    def choose(self, sight: Sight) -> Action:
        view, decision = cast(MillennialsSight, sight), sight.decision()
        if isinstance(decision, Roll):
            return self.proposal(view) or leave_jail_or_roll(view)
        if isinstance(decision, Buy):
            return self.buy_or_pass(view)
        if isinstance(decision, Ride):
            return self.best_ride(view)
        if isinstance(decision, Debt):
            return self.cheapest_sale(view)
        if isinstance(decision, Deal):
            return self.answer(view, decision.offer)
        if isinstance(decision, (ChooseLoss, ChooseSwap)):
            return self.best_property(sight)
        if isinstance(decision, ChooseOpponent) and moves_a_chip(decision):
            return chip_choice(view, decision)
        return common_answer(sight)

    def buy_or_pass(self, sight: MillennialsSight) -> Action:
        left = self.appraiser.game_left(sight)
        cash_worth = self.appraiser.cash_worth(sight, sight.seat, left)
        here = sight.edition.spaces[sight.at(sight.seat)]
        return actions.BUY if self.arrival_worth(sight, here, sight.my_cash(), left, cash_worth) > 0 else actions.PASS

    def best_ride(self, sight: MillennialsSight) -> Action:
        """The ride that is worth most, paid or free. It passes if none is worth anything."""
        best = actions.PASS
        most: i64 = 0
        at, cash, free = sight.at(sight.seat), sight.my_cash(), sight.i_hold(verbs.FREE_RIDE)
        if cash < sight.figures.fare and not free:
            return best
        left = self.appraiser.game_left(sight)
        cash_worth = self.appraiser.cash_worth(sight, sight.seat, left)
        keeping = self.style.free_ride * left // ONE
        targets = self.appraiser.stops & ~sight.mine() & ~(1 << at)
        while targets:
            space = sight.edition.spaces[lowest_of(targets)]
            targets = without_first(targets)
            fare = fare_between(sight.figures, at, space.number)
            if fare <= cash and (worth := self.ride_worth(sight, space, fare, left, cash_worth)) > most:
                best, most = actions.RIDE[space.number], worth
            if free and (worth := self.ride_worth(sight, space, 0, left, cash_worth) - keeping) > most:
                best, most = actions.FREE_RIDE[space.number], worth
        return best

    def promise(self, sight: Sight, action: Action) -> int:
        if isinstance(sight.decision(), (ChooseLoss, ChooseSwap)):
            return self.worth_of_choosing(sight, action.number)
        if action.code not in (verbs.RIDE, verbs.FREE_RIDE):
            return 0
        return self.promise_of_ride(cast(MillennialsSight, sight), action)

    def promise_of_ride(self, sight: MillennialsSight, ride: Action) -> i64:
        left = self.appraiser.game_left(sight)
        fare = fare_between(sight.figures, sight.turn_at(), ride.number) if ride.code == verbs.RIDE else 0
        cash_worth = self.appraiser.cash_worth(sight, sight.seat, left)
        return self.ride_worth(sight, sight.edition.spaces[ride.number], fare, left, cash_worth)

    def ride_worth(self, sight: MillennialsSight, space: Space, fare: i64, left: i64, cash_worth: i64) -> i64:
        """What a ride is worth: the arrival, less the fare, and bringing the next salary nearer unless it passes GO."""
        figures = sight.figures
        ends_at = figures.jail if figures.go_to_jail & space.bit else space.number
        progress = figures.salary * (ends_at - sight.at(sight.seat)) * self.style.progress // (ONE * figures.length)
        worth = self.arrival_worth(sight, space, sight.my_cash() - fare, left, cash_worth)
        return worth + self.appraiser.in_points(progress - fare, cash_worth)

    def arrival_worth(self, sight: MillennialsSight, space: Space, cash: i64, left: i64, cash_worth: i64) -> i64:
        """What it is worth to arrive on a space with this much cash."""
        appraiser = self.appraiser
        if isinstance(space, CardSpace):
            return self.style.card
        if not isinstance(space, Destination):
            if not sight.edition.go_to_jail & space.bit:
                return 0
            return appraiser.chip * self.style.jail // ONE - appraiser.in_points(sight.edition.bail, cash_worth)
        owner = sight.owner(space)
        if owner == NOBODY:
            return max(0, appraiser.purchase_worth(sight, space, left, cash_worth)) if space.price <= cash else 0
        if owner == sight.seat or space.visit_cost > cash:
            return 0
        return appraiser.chip - self.hosts_gain(sight, owner) - appraiser.in_points(space.visit_cost, cash_worth)

    def hosts_gain(self, sight: MillennialsSight, host: i64) -> i64:
        """How much this seat minds the chip that a visit gives its host: more if the host looks to be ahead.

        Chips and Destinations are counted, as they would be across a table.
        """
        if sight.in_jail(host):
            return 0
        ahead = sight.chip_count(host) + 3 * size_of(sight.owns(host))
        ahead -= sight.chip_count(sight.seat) + 3 * size_of(sight.mine())
        weight = max(0, self.style.host + min(ahead, 10) * self.style.leaders // 3)
        return self.appraiser.chip * weight // (ONE * (sight.count - 1))

    def cheapest_sale(self, sight: MillennialsSight) -> Action:
        """The Destination whose sale loses least, counting the cash that it brings."""
        mine = sight.mine()
        best = actions.PASS
        most: i64 = 0
        for place in sight.figures.destinations:
            if mine & place.bit:
                worth = self.gain_from(sight, sight.seat, NOBODY, mine & ~place.bit, place.price, 0)[0]
                if best is actions.PASS or worth > most:
                    best, most = actions.SELL[place.number], worth
        return best

    def gain_from(self, sight: Sight, seat: i64, other: i64, owns: i64, cash: i64, cards: i64) -> Gain:
        prospects = self.prospects[sight.count - MIN_PLAYERS]
        return prospects.gain(cast(MillennialsSight, sight), seat, owns, cash, cards)

    def rough_price(self, sight: Sight, seat: i64, owns: i64) -> i64:
        return self.prospects[sight.count - MIN_PLAYERS].rough_price(cast(MillennialsSight, sight), seat, owns)

    def taboo(self, sight: Sight, offer: Action, seat: i64) -> Objection | None:
        """Whoever offers a deal knows best whether the game is about to end, so it must be sound either way."""
        view, taboo = cast(MillennialsSight, sight), super().taboo(sight, offer, seat)
        if taboo is not None or not may_end_now(view):
            return taboo
        own_gain = experience_from(view, offer, seat)
        for other in range(sight.count):
            if self.is_lopsided(sight, own_gain, max(0, experience_from(view, offer, other))):
                return "ending"
        return None

    def spare_cash(self, sight: Sight, seat: i64) -> i64:
        """All of it, but for the price of a Destination that it is about to buy."""
        if seat == sight.turn() and isinstance(sight.pending(), Buy):
            return sight.cash(seat) - sight.edition.property_at(sight.turn_at()).price
        return sight.cash(seat)

    def all_but_wins_by(self, sight: Sight, offer: Action, seat: i64) -> bool:
        """Whether the deal lets them buy the last Destination, where they stand, and end a game that they lead."""
        view, last = cast(MillennialsSight, sight), sight.edition.all_properties & ~sight.owned()
        if last != 1 << sight.at(seat) or seat != sight.turn():
            return False
        if cash_after(offer, seat, sight.cash(seat)) < sight.edition.price_of(last):
            return False
        standings: list[int] = []
        for other in range(sight.count):
            owns = owns_after(offer, other, sight.owns(other))
            if other == seat:
                owns |= last
            standings.append(self.appraiser.seen_standing(view, other, owns))
        return standings[seat] == max(standings)

    def clear_lead(self, sight: Sight) -> i64:
        return self.appraiser.experience // (5 * ONE) + 1

    def round_sum(self, sight: Sight) -> i64:
        return max(1, cast(MillennialsSight, sight).figures.fare // 2)


def steady_millennials(edition: Edition) -> Trader:
    return SteadyMillennials(cast(MillennialsEdition, edition), Style(), Outlook())


def may_end_now(sight: MillennialsSight) -> bool:
    """Whether one visit would take the last chip, or the player on turn is free to buy the last Destination."""
    if sight.chips_left() <= CHIPS_FOR_A_VISIT:
        return True
    return unowned(sight) == 1 and isinstance(sight.pending(), (Buy, Ride))


def experience_from(sight: MillennialsSight, offer: Action, seat: i64) -> i64:
    """What the deal adds to the seat's score as it stands."""
    owns = sight.owns(seat)
    return sight.figures.experience_of(owns_after(offer, seat, owns)) - sight.figures.experience_of(owns)
