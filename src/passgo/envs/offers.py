"""The bounded menu of deals.

Offers are most of the cost of a mask. So the common ones are made once, and as a refusal has to be worded,
the engine is not asked about one that the payer plainly cannot afford.
"""

from collections.abc import Iterator
from functools import cache

from passgo.bots.arithmetic import only_first
from passgo.bots.trading import exchange
from passgo.core import verbs
from passgo.core.actions import Action, Transfer, offer
from passgo.core.board import spaces_in
from passgo.core.deals import OFFERS_IN_A_TURN
from passgo.core.debts import Debt
from passgo.core.edition import Edition
from passgo.core.sight import Sight
from passgo.core.turns import Roll
from passgo.envs.menu import PRICES, TRADE_PRICES, Entry, Menu, opponent_row


class Offers:
    def __init__(self, edition: Edition, menu: Menu) -> None:
        self._menu = menu
        self._prices: dict[int, int] = {space.number: max(1, space.price) for space in edition.properties}
        self._card_price: int = max(1, edition.bail // 2)
        self._purchases = cache(self._make_purchases)
        self._sales = cache(self._make_sales)

    def unpicked(self, sight: Sight) -> list[Entry]:
        """The offers that take one step, and the picks that lead to the others."""
        if not is_time_to_deal(sight):
            return []
        seat, cash, opponents = sight.seat, sight.my_cash(), _opponents(sight)
        found: list[Entry] = []
        for other in opponents:
            for space in spaces_in(sight.owns(other)):
                purchases = self._purchases(seat, other, space, min(cash // self._prices[space], PRICES[-1]))
                # The dearest that is allowed vouches for the cheaper ones.
                while purchases and not sight.allows(purchases[-1][1]):
                    purchases = purchases[:-1]
                found += purchases
            if sight.holds(other, verbs.JAIL_FREE) or sight.i_hold(verbs.JAIL_FREE):
                found += self._card_deals(sight, other)
        return found + self._picks(sight, opponents)

    def _picks(self, sight: Sight, opponents: list[int]) -> list[Entry]:
        """The properties that some sale or trade is allowed for. Trying one likely deal settles it for most."""
        seat, buyer = sight.seat, max(opponents, key=sight.cash)
        cash, wanted = sight.cash(buyer), only_first(sight.owned() & ~sight.mine())
        owner = next((other for other in opponents if sight.owns(other) & wanted), buyer)
        found: list[Entry] = []
        for space in spaces_in(sight.mine()):
            if self._prices[space] <= cash:
                likely = self._sales(seat, buyer, space)[0]
            elif wanted:
                likely = exchange(seat, owner, 1 << space, wanted, 0)
            else:
                continue
            if sight.allows(likely) or next(self.giving(sight, space), None):
                found.append(self._menu.picks[space])
        return found

    def giving(self, sight: Sight, picked: int) -> Iterator[Entry]:
        """The sales and trades of one of the seat's properties."""
        if not is_time_to_deal(sight):
            return
        seat, cash, opponents = sight.seat, sight.my_cash(), _opponents(sight)
        gift = exchange(seat, opponents[0], 1 << picked, 0, 0)
        if isinstance(sight.decision(), Roll) and not sight.allows(gift):
            return  # it cannot even be given away
        for other in opponents:
            start = self._menu.start["offer-sell"] + opponent_row(sight, other) * len(PRICES)
            for step, sale in enumerate(self._sales(seat, other, picked)):
                if PRICES[step] * self._prices[picked] <= sight.cash(other) and sight.allows(sale):
                    yield start + step, sale
        for other in opponents:
            for space in spaces_in(sight.owns(other)):
                start = self._menu.start["offer-trade"] + space * len(TRADE_PRICES)
                for index, times in enumerate(TRADE_PRICES, start):
                    price = times * self._prices[space]
                    if price <= cash and sight.allows(trade := exchange(seat, other, 1 << picked, 1 << space, price)):
                        yield index, trade

    def _make_purchases(self, seat: int, owner: int, space: int, most: int) -> list[tuple[int, Action]]:
        offers = [exchange(seat, owner, 0, 1 << space, n * self._prices[space]) for n in PRICES if n <= most]
        return list(enumerate(offers, self._menu.start["offer-buy"] + space * len(PRICES)))

    def _make_sales(self, seat: int, buyer: int, space: int) -> list[Action]:
        return [exchange(seat, buyer, 1 << space, 0, -times * self._prices[space]) for times in PRICES]

    def _card_deals(self, sight: Sight, other: int) -> Iterator[Entry]:
        for block, seller, buyer in (("offer-buy-card", other, sight.seat), ("offer-sell-card", sight.seat, other)):
            deal = offer([Transfer(seller, buyer, 0, (), 1), Transfer(buyer, seller, self._card_price, (), 0)])
            if sight.holds(seller, verbs.JAIL_FREE) and sight.allows(deal):
                yield self._menu.start[block] + opponent_row(sight, other), deal


def is_time_to_deal(sight: Sight) -> bool:
    return isinstance(sight.decision(), (Roll, Debt)) and sight.offers_made(sight.seat) < OFFERS_IN_A_TURN


def _opponents(sight: Sight) -> list[int]:
    return [seat for seat in range(sight.count) if sight.is_opponent(seat)]
