"""M5: auctions."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.events import Facts
from passgo.core.player import NOBODY, Player, seat_or_none
from passgo.core.purchase import buy, on_sale
from passgo.core.table import Decision, Table
from passgo.rules.millionaire.table import millionaire


def open_auction(table: Table, lander: Player) -> None:
    table.log.auction(lander, on_sale(table))
    table.push(Auction(table.next_after(lander).seat, NOBODY, 0, 0))


@final
@mypyc_attr(acyclic=True, free_list_len=1)
class Auction(Decision):
    """For the property that the current player stands on. `passes` counts those since the standing bid."""

    def __init__(self, asked: i64, bidder: i64, bid: i64, passes: i64) -> None:
        self.asked: Final = asked
        self.bidder: Final = bidder
        self.bid: Final = bid
        self.passes: Final = passes

    def run(self, table: Table) -> None:
        table.ask(self, table.players[self.asked])

    def facts(self) -> Facts:
        bidder = seat_or_none(self.bidder)
        return {"kind": "auction", "asked": self.asked, "bidder": bidder, "bid": self.bid, "passes": self.passes}

    def task(self, table: Table) -> str:
        return f"bid for {on_sale(table).name} or pass"

    def lowest_bid(self, table: Table) -> i64:
        return self.bid + millionaire(table).figures.bid_step

    def answers(self, table: Table, player: Player) -> list[Action]:
        return [Action(verbs.BID, self.lowest_bid(table)), actions.PASS]

    def why_not(self, table: Table, player: Player, action: Action) -> str | None:
        if action.code != verbs.BID:
            return None if action.code == verbs.PASS else self.not_now(table)
        figures = millionaire(table).figures
        if action.number < self.lowest_bid(table):
            return f"The lowest bid now is {figures.money(self.lowest_bid(table))}."
        if action.number % figures.bid_step:
            return f"Bids go in steps of {figures.money(figures.bid_step)}."
        if action.number > player.cash:
            return f"{player.name} has {figures.money(player.cash)} and cannot bid {figures.money(action.number)}."
        return None

    def answer(self, table: Table, player: Player, action: Action) -> None:
        space, following = on_sale(table), table.next_after(player)
        if action.code == verbs.BID:
            table.log.bid(player, space, action.number)
            table.push(Auction(following.seat, player.seat, action.number, 0))
            return
        table.log.passed(player, "auction", space.number)
        if following.seat == self.bidder:  # all the others have passed since the bid
            buy(table, following, space, self.bid, "auction")
        elif self.bidder == NOBODY and self.passes + 1 >= table.still_in:
            table.log.unsold(space)
        else:
            table.push(Auction(following.seat, self.bidder, self.bid, self.passes + 1))

    def need(self, table: Table) -> i64:
        """M9: nobody raises money for a bid above the list price."""
        lowest = self.lowest_bid(table)
        if lowest > on_sale(table).price:
            return 0
        return lowest
