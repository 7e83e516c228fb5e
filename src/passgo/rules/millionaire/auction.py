"""M5: auctions."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.events import Facts
from passgo.core.player import NOBODY, Player, seat_or_none
from passgo.core.purchase import buy, on_sale
from passgo.core.refusals import why_no_player, why_no_real_board
from passgo.core.table import Decision, Table
from passgo.rules.millionaire.table import millionaire


def open_auction(table: Table, lander: Player) -> None:
    table.log.auction(lander, on_sale(table))
    table.push(Auction(table.next_after(lander).seat, NOBODY, 0, 0))


def why_not_bid(table: Table, player: Player, bid: i64, lowest: i64) -> str | None:
    figures = millionaire(table).figures
    if bid < lowest:
        return f"The lowest bid now is {figures.money(lowest)}."
    if bid % figures.bid_step:
        return f"Bids go in steps of {figures.money(figures.bid_step)}."
    if bid > player.cash:
        return f"{player.name} has {figures.money(player.cash)} and cannot bid {figures.money(bid)}."
    return None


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
        if action.code == verbs.BID:
            return why_not_bid(table, player, action.number, self.lowest_bid(table))
        if action.code == verbs.PASS:
            return None
        return self.why_not_aloud(table, action) if action.code in (verbs.SOLD, verbs.UNSOLD) else self.not_now(table)

    def why_not_aloud(self, table: Table, result: Action) -> str | None:
        """On a real board the rest of the auction may be held aloud, and only its result told."""
        if not table.real_board:
            return why_no_real_board(result)
        if result.code == verbs.UNSOLD:
            if self.bidder == NOBODY:
                return None
            return f"{table.players[self.bidder].name} has bid {table.edition.money(self.bid)}."
        lowest = self.bid if result.number == self.bidder else self.lowest_bid(table)
        return why_no_player(table, result.number) or why_not_bid(
            table, table.players[result.number], result.other, lowest
        )

    def answer(self, table: Table, player: Player, action: Action) -> None:
        space, following = on_sale(table), table.next_after(player)
        if action.code == verbs.BID:
            table.log.bid(player, space, action.number)
            table.push(Auction(following.seat, player.seat, action.number, 0))
            return
        if action.code == verbs.SOLD:
            buy(table, table.players[action.number], space, action.other, "auction")
            return
        if action.code == verbs.UNSOLD:
            table.log.unsold(space)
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
