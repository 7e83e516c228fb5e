"""`steady` in Millennials: it rides to the Experience that costs least."""

from __future__ import annotations

from typing import cast, final

from mypy_extensions import i64

from passgo.bots.easy import common_answer
from passgo.bots.millennials.worth import ONE, cash_worth, chip_worth, gain, income, purchase_worth
from passgo.bots.policy import Policy, leave_jail_or_roll
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import size_of
from passgo.core.deals import Deal, cash_after, jail_cards_after, owns_after
from passgo.core.debts import Debt
from passgo.core.player import NOBODY
from passgo.core.purchase import Buy
from passgo.core.sight import Sight
from passgo.core.turns import Roll
from passgo.rules.millennials.bike_share import Ride, fare_between
from passgo.rules.millennials.edition import Destination
from passgo.rules.millennials.sight import MillennialsSight


@final
class SteadyMillennials(Policy):
    def choose(self, sight: Sight) -> Action:
        view, decision = cast(MillennialsSight, sight), sight.decision()
        if isinstance(decision, Roll):
            return leave_jail_or_roll(view)
        if isinstance(decision, Buy):
            place = view.figures.destination(view.at(view.seat))
            return actions.BUY if arrival_worth(view, place, view.cash(view.seat)) > 0 else actions.PASS
        if isinstance(decision, Ride):
            return best_ride(view)
        if isinstance(decision, Debt):
            owns = view.owns(view.seat)
            return min(view.legal_actions(), key=lambda sale: gain(view, view.figures.destination(sale.number), owns))
        if isinstance(decision, Deal):
            return actions.ACCEPT if likes(view, decision.offer) else actions.DECLINE
        return common_answer(sight)


def arrival_worth(sight: MillennialsSight, place: Destination, cash: i64) -> i64:
    owner = sight.owner(place)
    if owner == NOBODY:
        return purchase_worth(sight, place) if place.price <= cash else 0
    if owner == sight.seat or place.visit_cost > cash:
        return 0
    theirs = 0 if sight.in_jail(owner) else chip_worth(sight) // (sight.count - 1)
    return chip_worth(sight) - theirs - cash_worth(sight, place.visit_cost)


def best_ride(sight: MillennialsSight) -> Action:
    at, cash = sight.at(sight.seat), sight.cash(sight.seat)
    free = sight.holding(sight.seat, verbs.FREE_RIDE) > 0
    best = actions.PASS
    best_worth: i64 = 0
    for place in sight.figures.destinations:
        fare = 0 if free else fare_between(sight.figures, at, place.number)
        if fare <= cash:
            lost_salary = sight.figures.salary if place.number < at else 0
            worth = arrival_worth(sight, place, cash - fare) - cash_worth(sight, fare + lost_salary)
            if worth > best_worth:
                best, best_worth = (actions.FREE_RIDE if free else actions.RIDE)[place.number], worth
    return best


def likes(sight: MillennialsSight, offer: Action) -> bool:
    """It has to gain at least two thirds of what any other party does."""
    mine = gain_from(sight, offer, sight.seat)
    return mine > 0 and all(3 * mine >= 2 * gain_from(sight, offer, seat) for seat in range(sight.count))


def gain_from(sight: MillennialsSight, offer: Action, seat: i64) -> i64:
    figures, before = sight.figures, sight.owns(seat)
    after = owns_after(offer, seat, before)
    cash = cash_after(offer, seat, 0) + jail_cards_after(offer, seat, 0) * figures.bail // 2
    experience = ONE * (figures.experience_of(after) - figures.experience_of(before))
    return cash_worth(sight, cash) + experience + (size_of(after) - size_of(before)) * income(sight)
