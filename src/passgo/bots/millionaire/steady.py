"""`steady` in Millionaire: it pays for a property or a house what that can still earn."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.bots.arithmetic import ONE, round_down
from passgo.bots.millionaire.easy import raise_bid
from passgo.bots.millionaire.improving import best_works, improvable, with_colours
from passgo.bots.millionaire.prospects import Outlook, Prospects
from passgo.bots.millionaire.raiding import best_raid, least_useful, likely_targets, may_raid, urgent_targets
from passgo.bots.millionaire.worth import (
    SPACES_IN_A_TURN,
    TUNED_OPPONENTS,
    Appraiser,
    Style,
    best_reach,
    standing,
    style_for,
)
from passgo.bots.policy import choose_opponent, common_answer, leave_jail_or_roll
from passgo.bots.trading import Gain, Objection, Trader
from passgo.bots.traffic import traffic_on
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.board import CardSpace, Space, lowest_of, spaces_in
from passgo.core.choices import ChoosePlayer, ChooseSpace
from passgo.core.deals import Deal, cash_after, owns_after
from passgo.core.debts import Debt
from passgo.core.edition import Edition
from passgo.core.limits import MAX_PLAYERS, MIN_PLAYERS
from passgo.core.player import NOBODY
from passgo.core.property_effects import ChooseLoss, ChooseSwap
from passgo.core.purchase import Buy
from passgo.core.sight import Sight
from passgo.core.turns import Roll
from passgo.rules.millionaire.auction import Auction
from passgo.rules.millionaire.edition import MillionaireEdition, Street
from passgo.rules.millionaire.fortune import Veto
from passgo.rules.millionaire.salary import Salary
from passgo.rules.millionaire.sight import MillionaireSight


@final
class SteadyMillionaire(Trader):
    def __init__(self, figures: MillionaireEdition, style: Style, outlook: Outlook) -> None:
        super().__init__(outlook.fair)
        traffic = traffic_on(figures)
        self.interjects = True
        self.style: Final = style
        self.may_cash_in: Final = figures.house_rules.mortgage_any_time
        self.appraiser: Final = Appraiser(figures, style)
        self.prospects: Final = [Prospects(figures, outlook, traffic, rivals) for rivals in range(1, MAX_PLAYERS)]

    def choose(self, sight: Sight) -> Action:
        view, decision = cast(MillionaireSight, sight), sight.decision()
        if isinstance(decision, Roll):
            return self.before_own_roll(view)
        if isinstance(decision, Auction):
            return self.bid(view, decision)
        if isinstance(decision, Salary):
            return actions.UPGRADE if self.upgrade_pays(view) else actions.COLLECT
        if isinstance(decision, Buy):
            return self.buy_or_pass(view)
        if isinstance(decision, Debt):
            return actions.BANKRUPT if view.funds(view.seat) < decision.amount else self.cheapest_cash(view)
        if isinstance(decision, Deal):
            return self.answer(view, decision.offer)
        if isinstance(decision, Veto):
            return actions.VETO
        if isinstance(decision, ChoosePlayer):
            return choose_opponent(view, [standing(view, seat) for seat in range(view.count)], decision.paying)
        if isinstance(decision, ChooseSpace):
            return actions.CHOOSE[self.best_space(view)]
        if isinstance(decision, (ChooseLoss, ChooseSwap)):
            return self.best_property(sight)
        return common_answer(sight)

    def interject(self, sight: Sight) -> Action | None:
        """Builds, redeems or takes a property that the roller may land on, or cashes in if that wins."""
        view = cast(MillionaireSight, sight)
        if self.may_cash_in and self.cashing_in_wins(view):
            return self.cheapest_cash(view)
        if may_raid(view):
            raid = best_raid(self.appraiser, view, urgent_targets(self.appraiser, view))
            if raid is not None:
                return raid
        sites = improvable(self.appraiser, view)
        if not sites:
            return None
        return self.works_within(view, sites, view.edition.in_range(view.turn_at()))

    def before_own_roll(self, sight: MillionaireSight) -> Action:
        if self.may_cash_in and self.cashing_in_wins(sight):
            return self.cheapest_cash(sight)
        action = best_raid(self.appraiser, sight, likely_targets(self.appraiser, sight)) if may_raid(sight) else None
        if action is None:
            action = self.proposal(sight)
        if action is None:
            action = self.works_for_the_round(sight)
        return leave_jail_or_roll(sight) if action is None else action

    def cashing_in_wins(self, sight: MillionaireSight) -> bool:
        return sight.within_reach(sight.my_cash(), sight.mine()) >= sight.figures.goal

    def works_for_the_round(self, sight: MillionaireSight) -> Action | None:
        """Builds or redeems wherever any opponent may land next. It cannot count on being asked before their rolls."""
        sites = improvable(self.appraiser, sight)
        if not sites:
            return None
        return self.works_within(sight, sites, sight.rivals_reach())

    def works_within(self, sight: MillionaireSight, sites: i64, reach: i64) -> Action | None:
        if not sites & reach:
            return None
        return best_works(self.appraiser, sight, with_colours(self.appraiser, sight, sites, reach))

    def bid(self, sight: MillionaireSight, auction: Auction) -> Action:
        """Raises in large steps up to its limit, but never further than it takes to leave every rival behind.

        Many players stop at the list price, so it does not jump past that. The fewer they are, the likelier that
        none of them wants it, so the lower it opens.
        """
        if auction.bid + sight.figures.bid_step > sight.my_cash():
            return self.cheapest_cash(sight) if self.mortgage_pays(sight) else actions.PASS
        street = sight.on_sale()
        limit = self.appraiser.price_limit(sight, street)
        if limit <= auction.bid:
            return actions.PASS
        opening = self.style.opening * (sight.still_in() - 1) // TUNED_OPPONENTS
        wanted = max(ONE * auction.bid + limit * self.style.raising, limit * opening) // ONE
        enough = sight.most_rival_cash() + sight.figures.bid_step
        if auction.bid <= street.price:
            enough = min(enough, street.price)
        return raise_bid(sight, auction, min(wanted, enough) - auction.bid, limit)

    def mortgage_pays(self, sight: MillionaireSight) -> bool:
        """Whether the next bid is such a bargain that it should mortgage to make it."""
        if not self.style.mortgage_to_bid:
            return False
        bid, limit = sight.need(), self.appraiser.price_limit(sight, sight.on_sale())
        if not bid or ONE * bid > limit * self.style.mortgage_to_bid:
            return False
        return can_mortgage_for(sight, bid)

    def upgrade_pays(self, sight: MillionaireSight) -> bool:
        """Whether there are laps enough left to repay an upgrade, and the goal is not close."""
        salary = sight.salary(sight.seat)
        cash = sight.my_cash() + salary + salary * self.style.near_goal // ONE
        near_goal = sight.within_reach(cash, sight.mine()) >= sight.figures.goal
        return not near_goal and self.appraiser.laps_left(sight, sight.seat) > ONE

    def buy_or_pass(self, sight: MillionaireSight) -> Action:
        """Buys what is worth its price, unless an auction would be cheaper. It mortgages only for a bargain."""
        street = sight.on_sale()
        limit = self.appraiser.price_limit(sight, street)
        rivals_are_short = ONE * sight.most_rival_cash() < self.style.rivals_short * street.price
        cheaper_at_auction = rivals_are_short and not sight.edition.house_rules.no_auctions
        if street.price > limit or cheaper_at_auction:
            return actions.PASS
        if street.price <= sight.my_cash():
            return actions.BUY
        worth_raising = ONE * limit > self.style.bargain * street.price and can_mortgage_for(sight, street.price)
        return self.cheapest_cash(sight) if worth_raising else actions.PASS

    def cheapest_cash(self, sight: MillionaireSight) -> Action:
        """The mortgage or sale that gives up least rent for the cash that it brings. Building sites go last."""
        mine = sight.mine() & ~sight.mortgaged()
        sources = (mine & ~sight.my_whole_colours()) or mine
        best = actions.BANKRUPT
        least: i64 = -1
        while sources:
            site = self.appraiser.site(lowest_of(sources))
            street = site.street
            if sight.built() & street.colour_spaces:
                sources &= ~street.colour_spaces
                number = lowest_of(sight.most_built(street.colour_spaces))
                action, brings = actions.SELL[number], street.house_refund
                rent: i64 = site.rises[sight.level(sight.figures.street(number)) - 1]
            else:
                sources &= ~street.bit
                action, brings, rent = actions.MORTGAGE[street.number], street.mortgage, site.colour.alone
            loss = ONE * rent // max(1, brings)
            if least < 0 or loss < least:
                best, least = action, loss
        return best

    def best_space(self, sight: MillionaireSight) -> i64:
        """Where to go, when a card allows any space."""
        at = sight.turn_at()
        best: i64 = NOBODY
        most: i64 = 0
        for space in sight.edition.spaces:
            worth = self.move_worth(sight, space)
            if space.number != at and (best == NOBODY or worth > most):
                best, most = space.number, worth
        return best

    def move_worth(self, sight: MillionaireSight, space: Space) -> i64:
        """What moving to a space is worth: for what is there, and for bringing the next salary nearer."""
        at, salary = sight.turn_at(), sight.salary(sight.seat)
        if space.number < at and sight.within_reach(sight.my_cash() + salary, sight.mine()) >= sight.figures.goal:
            return 2 * sight.figures.goal
        progress = salary * sight.edition.distance(at, space.number) // sight.edition.length
        return progress * self.style.lap_run // ONE + self.landing_worth(sight, space)

    def landing_worth(self, sight: MillionaireSight, space: Space) -> i64:
        if isinstance(space, CardSpace):
            return self.appraiser.takings[space.deck][sight.mover(sight.seat) - 1]
        if not isinstance(space, Street):
            return -sight.figures.goal // 2 if sight.edition.go_to_jail & space.bit else 0
        owner = sight.owner(space)
        if owner == NOBODY:
            return max(0, self.appraiser.price_limit(sight, space) - space.price)
        return 0 if owner == sight.seat else -sight.rent(space)

    def gain_from(self, sight: Sight, seat: i64, other: i64, owns: i64, cash: i64, cards: i64) -> Gain:
        return self.prospects_in(sight).gain(cast(MillionaireSight, sight), seat, other, owns, cash, cards)

    def rough_price(self, sight: Sight, seat: i64, owns: i64) -> i64:
        return self.prospects_in(sight).rough_price(cast(MillionaireSight, sight), seat, owns)

    def cash_to_share(self, gains: i64, rough: i64) -> i64:
        return gains

    def prospects_in(self, sight: Sight) -> Prospects:
        return self.prospects[max(0, sight.still_in() - MIN_PLAYERS)]

    def taboo(self, sight: Sight, offer: Action, seat: i64) -> Objection | None:
        """A debtor who cannot pay may deal only to be rescued, and their creditor would get everything anyway."""
        view, debt = cast(MillionaireSight, sight), sight.pending()
        if isinstance(debt, Debt) and debt.creditor == seat and view.funds(debt.debtor) < debt.amount:
            return "bankrupt"
        return super().taboo(sight, offer, seat)

    def is_late(self, sight: Sight) -> bool:
        """Whether somebody is one salary from the goal, or the round limit leaves less than a lap."""
        view, last_round = cast(MillionaireSight, sight), sight.edition.house_rules.round_limit
        if last_round and (last_round - sight.round()) * SPACES_IN_A_TURN < sight.edition.length:
            return True
        return best_reach(view) + self.appraiser.salary >= view.figures.goal

    def spare_cash(self, sight: Sight, seat: i64) -> i64:
        return sight.cash(seat) - self.appraiser.salary // 3

    def round_sum(self, sight: Sight) -> i64:
        return 5 * cast(MillionaireSight, sight).figures.bid_step

    def trifle(self, sight: Sight) -> i64:
        return max(self.round_sum(sight), self.appraiser.salary // 7)

    def clear_lead(self, sight: Sight) -> i64:
        return cast(MillionaireSight, sight).figures.goal // 2 + 1

    def wins_by(self, sight: Sight, offer: Action, seat: i64) -> bool:
        view = cast(MillionaireSight, sight)
        return reach_after(view, offer, seat) >= view.figures.goal

    def all_but_wins_by(self, sight: Sight, offer: Action, seat: i64) -> bool:
        """Whether the deal takes them to the goal, or nearer to it when their next salary would do the rest."""
        view = cast(MillionaireSight, sight)
        after = reach_after(view, offer, seat)
        if after + view.salary(seat) < view.figures.goal:
            return False
        return after > view.within_reach(view.cash(seat), view.owns(seat))

    def options(self, sight: Sight) -> list[Action]:
        """In an auction these are to pass, or to raise by about a sixth."""
        view, auction = cast(MillionaireSight, sight), sight.decision()
        if not isinstance(auction, Auction):
            return sight.legal_actions()
        step = view.figures.bid_step
        sixth = max(view.on_sale().price, auction.bid) // 6
        amount = auction.bid + max(step, round_down(sixth, step))
        bid = Action(verbs.BID, min(amount, round_down(view.my_cash(), step)))
        return [actions.PASS, bid] if view.allows(bid) else [actions.PASS]

    def promise(self, sight: Sight, action: Action) -> int:
        view, space = cast(MillionaireSight, sight), sight.edition.spaces[action.number]
        if action.code == verbs.CHOOSE:
            if isinstance(sight.decision(), (ChooseLoss, ChooseSwap)):
                return self.worth_of_choosing(sight, action.number)
            return self.move_worth(view, space)
        if action.code == verbs.TAKE:
            return self.worth_of_owning(view, view.seat, view.mine() | space.bit)
        if action.code == verbs.SWAP:
            target = view.edition.property_at(action.other)
            spare = least_useful(view, view.loose() & view.mine() & ~target.colour_spaces, view.owner(target))
            if spare != space.bit:
                return -1
            return self.worth_of_owning(view, view.seat, (view.mine() & ~spare) | target.bit)
        # Rents rise round the board, so it gives up the earliest and improves the furthest.
        return -action.number if action.code in (verbs.MORTGAGE, verbs.SELL) else action.number


def steady_millionaire(edition: Edition) -> Trader:
    return SteadyMillionaire(cast(MillionaireEdition, edition), style_for(edition), Outlook())


def can_mortgage_for(sight: MillionaireSight, amount: i64) -> bool:
    """Whether its cash and mortgages on streets of no whole colour come to this much."""
    spare = spaces_in(sight.mine() & ~sight.my_whole_colours() & ~sight.mortgaged())
    return sight.my_cash() + sum([sight.figures.street(number).mortgage for number in spare]) >= amount


def reach_after(sight: MillionaireSight, offer: Action, seat: i64) -> i64:
    """What would count towards the goal for the seat after the deal."""
    return sight.within_reach(cash_after(offer, seat, sight.cash(seat)), owns_after(offer, seat, sight.owns(seat)))
