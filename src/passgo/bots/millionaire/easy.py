"""`easy` in Millionaire. Other bots are measured against it, so changing its play changes every such figure."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.bots.arithmetic import round_down
from passgo.bots.policy import Policy, common_answer, leave_jail_or_roll
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.debts import Debt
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


def before_roll(sight: MillionaireSight) -> Action:
    """Leaves Jail, plays a Take or a Swap, or builds on the first street that it can. Otherwise it rolls."""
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
    """Raises the bid `by` this much, but not past `limit` or its cash. It passes if that leaves no raise."""
    step = sight.figures.bid_step
    ceiling = min(limit, sight.my_cash())
    bid = round_down(min(auction.bid + max(by, step), ceiling), step)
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
