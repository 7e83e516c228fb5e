"""`easy`: the fixed baseline that other bots are measured against. Changing its play changes every such figure."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.bots.policy import Policy, choose_by_cash, leave_jail_or_roll
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.choices import ChoosePlayer, ChooseSpace
from passgo.core.deals import Deal
from passgo.core.debts import Debt
from passgo.core.purchase import Buy
from passgo.core.sight import Sight
from passgo.core.turns import Roll
from passgo.rules.millionaire.auction import Auction
from passgo.rules.millionaire.edition import Street
from passgo.rules.millionaire.fortune import Veto
from passgo.rules.millionaire.salary import Salary
from passgo.rules.millionaire.sight import MillionaireSight

# It keeps a tenth of the goal when building, and raises a bid by a tenth of the list price.
TENTH: Final = 10


@final
class EasyMillionaire(Policy):
    def choose(self, sight: Sight) -> Action:
        view, decision = cast(MillionaireSight, sight), sight.decision()
        if isinstance(decision, Roll):
            return before_roll(view)
        if isinstance(decision, Salary):
            return actions.UPGRADE
        if isinstance(decision, Auction):
            price = view.on_sale().price
            return raise_bid(view, decision, price // TENTH, price)
        if isinstance(decision, Debt):
            return raise_cash(view)
        if isinstance(decision, Veto):
            return actions.VETO
        return common_answer(sight)


@final
class EasyMillennials(Policy):
    def choose(self, sight: Sight) -> Action:
        decision = sight.decision()
        if isinstance(decision, Roll):
            return leave_jail_or_roll(sight)
        if isinstance(decision, Debt):
            return min(sight.legal_actions(), key=lambda sale: sight.edition.property_at(sale.number).price)
        return common_answer(sight)


def common_answer(sight: Sight) -> Action:
    decision = sight.decision()
    if isinstance(decision, Buy):
        return actions.BUY if sight.my_cash() >= sight.need() else actions.PASS
    if isinstance(decision, ChoosePlayer):
        return choose_by_cash(sight, decision.paying)
    if isinstance(decision, ChooseSpace):
        return actions.CHOOSE[0]  # GO
    return actions.DECLINE if isinstance(decision, Deal) else actions.PASS


def before_roll(sight: MillionaireSight) -> Action:
    if sight.i_am_in_jail():
        return leave_jail_or_roll(sight)
    if sight.i_hold(verbs.TAKE) or sight.i_hold(verbs.SWAP):
        raid = dearest_raid(sight)
        if raid is not None:
            return raid
    whole = sight.my_whole_colours()
    if whole:
        free = sight.i_hold(verbs.FREE_HOUSE)
        spare = sight.my_cash() - sight.figures.goal // TENTH
        for street in sight.figures.streets:
            if whole & street.bit and (free or street.house_cost <= spare) and sight.has_room(street):
                if free and sight.allows(actions.FREE_HOUSE[street.number]):
                    return actions.FREE_HOUSE[street.number]
                if street.house_cost <= spare:
                    return actions.BUILD[street.number]
    return actions.ROLL


def dearest_raid(sight: MillionaireSight) -> Action | None:
    """Takes the dearest property that it can, or swaps its own cheapest for it."""
    target: Street | None = None
    spare: Street | None = None
    loose, mine = sight.loose(), sight.mine()
    for street in sight.figures.streets:
        if loose & mine & street.bit:
            if spare is None or street.price < spare.price:
                spare = street
        elif loose & street.bit and (target is None or street.price >= target.price):
            target = street
    if target is None:
        return None
    if sight.i_hold(verbs.TAKE):
        return actions.TAKE[target.number]
    return None if spare is None else Action(verbs.SWAP, spare.number, target.number)


def raise_bid(sight: MillionaireSight, auction: Auction, by: i64, limit: i64) -> Action:
    step = sight.figures.bid_step
    ceiling = min(limit, sight.my_cash())
    bid = min(auction.bid + max(by, step), ceiling) // step * step
    return Action(verbs.BID, bid) if bid > auction.bid else actions.PASS


def raise_cash(sight: MillionaireSight) -> Action:
    """Mortgages before it sells, the earliest space first, unless all of it would not be enough."""
    if sight.funds(sight.seat) < sight.need():
        return actions.BANKRUPT
    mine = sight.mine() & ~sight.mortgaged()
    for street in sight.figures.streets:
        if mine & street.bit and not sight.level(street):
            return actions.MORTGAGE[street.number]
    return sight.legal_actions()[0]
