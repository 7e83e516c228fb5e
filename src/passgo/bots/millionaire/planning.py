"""What a search looks at in Millionaire: auctions by how they may end, and works only where a throw can reach."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.bots.arithmetic import round_down
from passgo.bots.millionaire.raiding import may_raid
from passgo.bots.millionaire.steady import SteadyMillionaire
from passgo.bots.planning import AS_STEADY, Planner
from passgo.bots.playout import Plan
from passgo.bots.search import POINT, Candidate, Effort, Search
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.purchase import Buy
from passgo.core.sight import Sight
from passgo.core.turns import Roll
from passgo.rules.millionaire.auction import Auction
from passgo.rules.millionaire.fortune import target_of
from passgo.rules.millionaire.sight import MillionaireSight

DROP_OUT: Final[tuple[Action, ...]] = (actions.PASS,)
WORKS: Final = (verbs.BUILD, verbs.FREE_HOUSE, verbs.REDEEM)
_EFFORT: Final = Effort(
    multiple=4, window=3 * POINT, finalists=4, alike=2, hunch=POINT, negligible=POINT // 10, bluff=POINT
)


@final
class MillionairePlanner(Planner):
    def experts_effort(self) -> Effort:
        return _EFFORT

    def options(self, sight: Sight) -> list[Action]:
        options = self.steady.options(sight)
        if len(options) == 1 or not isinstance(sight.decision(), Roll):
            return options
        reach = sight.rivals_reach()
        return [action for action in options if action.code not in WORKS or comes_into_play(sight, action, reach)]

    def out_of_turn(self, sight: Sight) -> list[Action]:
        """Works where the roller may land, and any Take or Swap.

        Without an estimate each costs whole playouts, so a raid must then complete a colour in the roller's way.
        """
        view, reach = cast(MillionaireSight, sight), sight.edition.in_range(sight.turn_at())
        targets = view.owned()
        if self.estimate is None:
            targets &= view.my_keys() & colours_in(view, reach)
        sites = view.my_whole_colours() | (view.mine() & view.mortgaged())
        if not (reach & sites or (may_raid(view) and targets)):
            return []
        return [action for action in view.legal_actions() if is_timely(view, action, reach, targets)]

    def settled(self, search: Search, games: i64 = 0) -> Action | None:
        """In an auction it raises for as long as it would rather win at that price than drop out.

        It goes a little further if it expects to be outbid, since the winner then pays more.
        """
        sight, auction = cast(MillionaireSight, search.sight), search.sight.decision()
        if search.gauge is None or not isinstance(auction, Auction):
            return None
        step, winning = sight.figures.bid_step, self.winning_bid(search)
        stride = max(step, round_down(max(sight.on_sale().price, auction.bid) // 6, step))
        # Where the rivals are likely to stop, it does not jump past.
        amount = min(auction.bid + stride, round_down(sight.my_cash(), step))
        if winning > auction.bid:
            amount = min(amount, winning)
        if amount <= auction.bid:  # it is short of cash, and may do well to raise some
            return None
        dropping_out = search.glance(Plan(actions.PASS, DROP_OUT))
        while amount > auction.bid:
            bid = Action(verbs.BID, amount)
            if is_worth_bidding(search, bid, dropping_out, amount < winning, games):
                return bid
            amount = auction.bid + round_down((amount - auction.bid) // 3, step)
        return actions.PASS

    def sequels(self, search: Search, action: Action) -> list[tuple[Action, ...]]:
        sight, decision = search.sight, search.sight.decision()
        if isinstance(decision, Buy) and action.code in (verbs.MORTGAGE, verbs.SELL):
            return [AS_STEADY, (actions.BUY,)]
        opens_auction = isinstance(decision, Buy) and action.code == verbs.PASS
        if action.code == verbs.BID or (opens_auction and not sight.edition.house_rules.no_auctions):
            winning = self.winning_bid(search)
            if action.number < winning <= sight.my_cash():
                return [DROP_OUT, (Action(verbs.BID, winning), actions.PASS)]
            return [DROP_OUT]
        return [DROP_OUT if isinstance(decision, Auction) and action.code == verbs.PASS else AS_STEADY]

    def winning_bid(self, search: Search) -> i64:
        """The least bid for the property on sale that `steady` would not top in any other seat."""
        sight, appraiser = cast(MillionaireSight, search.sight), cast(SteadyMillionaire, self.steady).appraiser
        step, street = sight.figures.bid_step, sight.on_sale()
        most = step
        for seat in range(sight.count):
            if sight.is_opponent(seat):
                limit = appraiser.price_limit(cast(MillionaireSight, search.sight_of(seat)), street)
                most = max(most, round_down(min(limit, sight.cash(seat)), step))
        # One step more, since a rival may get to its limit first.
        return most + step


def is_worth_bidding(search: Search, bid: Action, dropping_out: Candidate, will_be_topped: bool, games: i64) -> bool:
    gain = search.edge(search.glance(Plan(bid, DROP_OUT, True)), dropping_out, games)
    if gain > 0:
        return True
    may_bluff = will_be_topped and gain > -search.effort.bluff
    return may_bluff and search.edge(search.glance(Plan(bid, DROP_OUT)), dropping_out, games) > 0


def colours_in(sight: Sight, reach: i64) -> i64:
    """Every street of the colours that have one in reach."""
    return sum([first.colour_spaces for first in sight.edition.colours if first.colour_spaces & reach])


def comes_into_play(sight: Sight, works: Action, reach: i64) -> bool:
    """Whether a throw can land on the works, or on the rest of a colour that has to be built evenly."""
    street = sight.edition.property_at(works.number)
    if sight.my_whole_colours() & street.bit:
        return reach & street.colour_spaces != 0
    return reach & street.bit != 0


def is_timely(sight: Sight, action: Action, reach: i64, targets: i64) -> bool:
    if action.code in WORKS:
        return comes_into_play(sight, action, reach)
    return action.code in (verbs.TAKE, verbs.SWAP) and (targets >> target_of(action)) & 1 == 1
