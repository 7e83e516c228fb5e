"""`steady` in Millionaire: it pays for a property or a house what that can still earn."""

from __future__ import annotations

from typing import cast, final

from mypy_extensions import i64

from passgo.bots.easy import common_answer, raise_bid, raise_cash
from passgo.bots.millionaire.worth import ONE, change_in_worth, gain, landings_left, laps_left, price_limit
from passgo.bots.policy import Policy, leave_jail_or_roll
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.deals import Deal, cash_after, jail_cards_after, owns_after
from passgo.core.debts import Debt
from passgo.core.purchase import Buy
from passgo.core.sight import Sight
from passgo.core.turns import Roll
from passgo.rules.millionaire.auction import Auction
from passgo.rules.millionaire.fortune import Veto
from passgo.rules.millionaire.salary import Salary
from passgo.rules.millionaire.sight import MillionaireSight


@final
class SteadyMillionaire(Policy):
    def choose(self, sight: Sight) -> Action:
        view, decision = cast(MillionaireSight, sight), sight.decision()
        if isinstance(decision, Roll):
            return improve(view) or leave_jail_or_roll(view)
        if isinstance(decision, Salary):
            return actions.UPGRADE if upgrade_pays(view) else actions.COLLECT
        if isinstance(decision, Buy):
            street = view.figures.street(view.at(view.seat))
            return actions.BUY if street.price <= min(view.cash(view.seat), price_limit(view, street)) else actions.PASS
        if isinstance(decision, Auction):
            limit = price_limit(view, view.figures.street(view.at(view.turn())))
            return raise_bid(view, decision, (limit - decision.bid) // 3, limit)
        if isinstance(decision, Debt):
            return raise_cash(view)
        if isinstance(decision, Deal):
            return actions.ACCEPT if likes(view, decision) else actions.DECLINE
        if isinstance(decision, Veto):
            return actions.VETO
        return common_answer(sight)


def upgrade_pays(sight: MillionaireSight) -> bool:
    figures = sight.figures
    wins_now = sight.cash(sight.seat) + figures.salaries[sight.mover(sight.seat) - 1] >= figures.goal
    return not wins_now and laps_left(sight) > 3 * ONE // 2


def improve(sight: MillionaireSight) -> Action | None:
    """A card to play, a mortgage to pay off or a house to build, if one is worth it."""
    me = sight.seat
    if sight.holding(me, verbs.TAKE) or sight.holding(me, verbs.SWAP):
        raid = best_raid(sight)
        if raid is not None:
            return raid
    whole, mortgaged = sight.whole_colours(me), sight.mortgaged() & sight.owns(me)
    if not whole and not mortgaged:
        return None
    landings, spare = landings_left(sight), sight.cash(me) - sight.figures.bail
    best: Action | None = None
    best_profit: i64 = 0
    for street in sight.figures.streets:
        profit: i64 = 0
        action = actions.BUILD[street.number]
        if mortgaged & street.bit and street.redeem <= spare:
            profit = gain(street, sight.owns(me), landings) - street.redeem
            action = actions.REDEEM[street.number]
        elif whole & street.bit and sight.has_room(street):
            level = sight.level(street)
            profit = (street.rents[level + 1] - street.rents[level]) * landings // ONE
            if sight.holding(me, verbs.FREE_HOUSE) and sight.allows(actions.FREE_HOUSE[street.number]):
                action = actions.FREE_HOUSE[street.number]
            else:
                profit = profit - street.house_cost if street.house_cost <= spare else 0
        if profit > best_profit:
            best, best_profit = action, profit
    return best


def best_raid(sight: MillionaireSight) -> Action | None:
    """Keeps a take or swap until it completes a colour."""
    mine, loose, landings = sight.owns(sight.seat), sight.loose(), landings_left(sight)
    best: Action | None = None
    best_gain: i64 = 0
    for target in sight.figures.streets:
        if not loose & ~mine & target.bit or not target.colour_is_within(mine | target.bit):
            continue
        won = gain(target, mine, landings)
        if sight.holding(sight.seat, verbs.TAKE):
            if won > best_gain:
                best, best_gain = actions.TAKE[target.number], won
            continue
        theirs = sight.owns(sight.owner(target))
        for spare in sight.figures.streets:
            if loose & mine & ~target.colour_spaces & spare.bit:
                net = won - gain(spare, mine, landings) - gain(spare, theirs, landings) // 2
                if net > best_gain:
                    best, best_gain = Action(verbs.SWAP, spare.number, target.number), net
    return best


def likes(sight: MillionaireSight, deal: Deal) -> bool:
    """It has to gain at least half of what the proposer does, and never hands over the game."""
    me, other, figures = sight.seat, deal.proposer, sight.figures
    if cash_after(deal.offer, me, sight.cash(me)) >= figures.goal:
        return True
    cash = cash_after(deal.offer, other, sight.cash(other))
    if cash > sight.cash(other) and cash + figures.salaries[sight.mover(other) - 1] >= figures.goal:
        return False
    mine = gain_from(sight, deal.offer, me)
    return mine > 0 and 2 * mine >= gain_from(sight, deal.offer, other)


def gain_from(sight: MillionaireSight, offer: Action, seat: i64) -> i64:
    owns = sight.owns(seat)
    total = cash_after(offer, seat, 0) + change_in_worth(
        sight, owns, owns_after(offer, seat, owns), landings_left(sight)
    )
    return total + jail_cards_after(offer, seat, 0) * sight.figures.bail // 2
