"""Reasons to buy, bid or pass in Millionaire. They go by who gets the property in the playouts, and for how much."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from passgo.analysis.coaching.reasons.contrast import Contrast, Finding, Side
from passgo.analysis.coaching.reasons.estimates import Estimate
from passgo.analysis.coaching.reasons.outcome import Event
from passgo.core import verbs
from passgo.core.events import Log
from passgo.core.purchase import Buy
from passgo.rules.millionaire.auction import Auction
from passgo.words import claims

USUALLY = 0.75


class Sale(NamedTuple):
    """How the sale went in one playout. `buyer` is None if there was none."""

    buyer: int | None
    price: int


def is_a_sale(contrast: Contrast) -> bool:
    return isinstance(contrast.sight.decision(), Buy | Auction)


def _sales_after(contrast: Contrast, side: Side) -> list[Sale]:
    """Plays each of the side's games again, as far as the next roll."""
    sales = []
    for game in range(len(side.trials)):
        log = Log(True)
        contrast.search.play(side.plan, game, 0, log)
        sales.append(_sale_in(log.events))
    return sales


def _sale_in(events: list[Event]) -> Sale:
    for event in events:
        if event["kind"] == "paid" and event["reason"] in ("buy", "auction"):
            return Sale(event["payer"], event["amount"])
        if event["kind"] == "moved":
            break
    return Sale(None, 0)


class _Sales:
    """How the sale goes after one choice."""

    def __init__(self, contrast: Contrast, side: Side) -> None:
        self.sales = sales = _sales_after(contrast, side)
        mine = [sale.price for sale in sales if sale.buyer == contrast.seat]
        theirs = [sale for sale in sales if sale.buyer in contrast.rivals]
        self.is_mine = len(mine) >= USUALLY * len(sales)
        self.is_not_mine = len(mine) <= (1 - USUALLY) * len(sales)
        self.is_theirs = len(theirs) >= USUALLY * len(sales)
        self.price = _price(mine, exact=side.verb == verbs.BUY)
        self.their_price = _price([sale.price for sale in theirs])
        buyers = Counter(sale.buyer for sale in theirs)
        self.rival = next((seat for seat, count in buyers.items() if count >= USUALLY * len(sales)), None)


def _price(prices: list[int], exact: bool = False) -> claims.Rough:
    """A price that is always the same is given as it is."""
    return claims.Rough(prices[0]) if prices and (exact or len(set(prices)) == 1) else Estimate.of(prices).rough()


def sales(contrast: Contrast) -> Iterator[Finding]:
    space, seat = contrast.sight.turn_at(), contrast.seat
    better, worse = (_Sales(contrast, side) for side in contrast.sides)

    def paid_by(*seats: int) -> Estimate:
        pairs = zip(better.sales, worse.sales, strict=True)
        return Estimate.of(a.price * (a.buyer in seats) - b.price * (b.buyer in seats) for a, b in pairs)

    if better.is_mine and worse.is_mine and paid_by(seat).is_below() and better.price < worse.price:
        yield Finding(claims.Cheaper(space, better.price, worse.price), worse.price - better.price)
    if better.is_mine and worse.is_not_mine:
        yield from _worth_having(contrast, better, worse)
    if better.is_not_mine and worse.is_mine:
        yield from _not_worth_having(contrast, better, worse)
    if better.is_theirs and worse.is_theirs and (more := paid_by(*contrast.rivals)).is_above():
        yield Finding(claims.RivalPays(space, more.rough()), more.mean / len(contrast.rivals))


def _worth_having(contrast: Contrast, better: _Sales, worse: _Sales) -> Iterator[Finding]:
    space, rent = contrast.sight.turn_at(), contrast.flow_gain(contrast.seat, "rent")
    # Under the rule of net worth, the price still counts for the buyer.
    if rent.is_above() and (rent.rough() > better.price or contrast.edition.house_rules.net_worth):
        yield Finding(claims.GoodBuy(space, better.price, rent.rough()), rent.mean)
    elif worse.is_theirs:
        games = zip(worse.sales, contrast.better.trials, contrast.worse.trials, strict=True)
        sold = [(sale.buyer, kept, lost) for sale, kept, lost in games if sale.buyer in contrast.rivals]
        theirs = Estimate.of(
            lost.tally.money[buyer, "rent"] - kept.tally.money[buyer, "rent"] for buyer, kept, lost in sold
        )
        if theirs.is_above() and theirs.rough() > worse.their_price:
            claim = claims.RivalsBargain(space, worse.rival, worse.their_price, theirs.rough())
            yield Finding(claim, theirs.mean / len(contrast.rivals))


def _not_worth_having(contrast: Contrast, better: _Sales, worse: _Sales) -> Iterator[Finding]:
    space = contrast.edition.property_at(contrast.sight.turn_at())
    paid = Estimate.of(sale.price for sale in better.sales if sale.buyer in contrast.rivals)
    if better.is_theirs and paid.is_above(int(space.price)) and better.their_price > max(space.price, worse.price):
        claim = claims.RivalOverpays(space.number, better.rival, better.their_price)
        yield Finding(claim, (better.their_price - space.price) / len(contrast.rivals))
    back = -contrast.flow_gain(contrast.seat, "rent")
    if back.is_below(worse.price) and contrast.games_end() and not contrast.edition.house_rules.net_worth:
        figure = back.rough() if back.is_above() and back.rough() < worse.price else None
        turns = contrast.turns_left(contrast.worse).rough()
        yield Finding(claims.BadBuy(space.number, worse.price, figure, turns), worse.price - max(0, back.mean))
