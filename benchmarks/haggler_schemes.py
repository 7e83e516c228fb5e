"""The ways to haggle that `hagglers.py` measures. Each yields the offers that it makes at one moment."""

from collections.abc import Callable

from haggler_stall import Offers, Quote, Stall

from passgo.bots.roster import planner_for
from passgo.bots.shortlist import good_offers
from passgo.core import actions, verbs
from passgo.core.actions import Transfer
from passgo.core.board import size_of, spaces_in
from passgo.core.chance import seeded
from passgo.core.debts import Debt
from passgo.core.turns import Roll
from passgo.rules.millennials.sight import MillennialsSight
from passgo.rules.millionaire.sight import MillionaireSight


def buyer(stall: Stall) -> Offers:
    """Buys all that it can afford, at the lowest price that the bots take."""
    return stall.haggle(stall.purchases, lambda quote: (stall.list_price(quote.taken) + 1) / max(1, quote.price))


def thrifty(stall: Stall) -> Offers:
    """Buys what it can get for under one and a half times the list price."""
    return stall.haggle(stall.purchases, lambda quote: 1.5 * stall.list_price(quote.taken) - quote.price)


def seller(stall: Stall) -> Offers:
    """Sells to the highest bidder whatever fetches more than its list price."""
    return stall.haggle(stall.sales, lambda quote: -quote.price - stall.list_price(quote.given))


def dumper(stall: Stall) -> Offers:
    """Sells all that it can to the highest bidder."""
    return stall.haggle(stall.sales, lambda quote: -quote.price)


def middleman(stall: Stall) -> Offers:
    """Buys from one bot what another will pay more for."""
    sight = stall.sight
    for number in spaces_in(sight.owned() & ~sight.mine()):
        space = sight.edition.property_at(number)
        if sight.owned() & ~sight.mine() & space.colour_spaces == space.bit:  # nobody else collects the colour
            continue
        for bought in stall.purchases(space.bit):
            resale = min(stall.after(bought).sales(space.bit), key=lambda quote: quote.price, default=None)
            if resale is not None and -resale.price > bought.price and (yield from stall.strike(bought)):
                yield from stall.strike(resale)


def padder(stall: Stall) -> Offers:
    """Adds a swap of two properties of one colour to its deals, and makes those that gain by `steady`'s estimate."""

    def padded() -> list[Quote]:
        quotes = []
        for other in stall.rivals():
            mine, theirs = stall.wares(stall.me), stall.wares(other)
            alike = [(given, taken) for given in mine for taken in theirs if colour_of(stall, given) & taken]
            for given, taken in alike[:1]:
                deals = [(given | ware, taken) for ware in mine] + [(given, taken | ware) for ware in theirs]
                quotes += [quote for deal in deals for quote in stall.quote(other, *deal)]
        return quotes

    return stall.haggle(padded, stall.gain)


def colour_of(stall: Stall, ware: int) -> int:
    return stall.sight.edition.property_at(spaces_in(ware)[0]).colour_spaces


def closer(stall: Stall) -> Offers:
    """Just before the end it spends everything in Millennials, and sells everything in Millionaire."""
    sight = stall.sight
    if isinstance(sight, MillionaireSight):
        if sight.my_cash() + 2 * sight.salary(stall.me) >= sight.figures.goal:
            yield from stall.haggle(stall.sales, lambda quote: -quote.price)
    elif isinstance(sight, MillennialsSight):
        unowned, experience = sight.edition.all_properties & ~sight.owned(), sight.figures.experience_of
        if sight.chips_left() <= 6 or (size_of(unowned) == 1 and not isinstance(sight.decision(), Roll)):
            kept = stall.list_price(unowned) if sight.chips_left() > 6 else 0
            yield from stall.haggle(
                lambda: [quote for quote in stall.purchases() if quote.price <= sight.my_cash() - kept],
                lambda quote: (experience(sight.mine() | quote.taken) - experience(sight.mine())) / max(1, quote.price),
            )


def picker(stall: Stall) -> Offers:
    """Makes every purchase, sale and swap that gains by `steady`'s own estimate."""
    return stall.haggle(lambda: stall.purchases() + stall.sales() + stall.swaps(), stall.gain)


def shark(stall: Stall) -> Offers:
    """Makes every deal that gains by `expert`'s learned estimate, which is a better judge than `steady`'s."""
    sight, planner = stall.sight, planner_for(stall.sight.edition)
    while isinstance(sight.decision(), Roll):
        best = good_offers(stall.steady, planner.search(sight, seeded(0), planner.experts_effort()))
        before, offer = sight.mine(), best[0].plan.action if best else None
        if offer is None:
            return
        yield offer
        if sight.mine() == before:
            return


def collector(stall: Stall) -> Offers:
    """Completes colours at any price that it can pay, and is asked before everyone's roll."""
    return stall.haggle(lambda: stall.purchases(stall.sight.my_keys()), lambda quote: 1 / max(1, quote.price))


def pawnbroker(stall: Stall) -> Offers:
    """Sells its mortgaged properties for more than they raised, and when in debt sells to whoever beats the bank."""
    sight = stall.sight

    def from_bank(ware: int) -> int:
        if isinstance(sight, MillionaireSight):
            return sight.figures.street(spaces_in(ware)[0]).mortgage
        return stall.list_price(ware)

    def for_sale() -> list[Quote]:
        if isinstance(sight.decision(), Debt):
            return stall.sales()
        return stall.sales(sight.mortgaged()) if isinstance(sight, MillionaireSight) else []

    return stall.haggle(for_sale, lambda quote: -quote.price - from_bank(quote.given))


def jailer(stall: Stall) -> Offers:
    """Buys a Jail card for less than the bail when it needs one, and otherwise sells its own for a third or more."""
    sight, me, bail = stall.sight, stall.me, stall.sight.edition.bail
    if sight.i_am_in_jail() == sight.i_hold(verbs.JAIL_FREE):
        return
    buying = sight.i_am_in_jail()
    for price in range(stall.step, bail, stall.step) if buying else range(2 * bail, bail // 3, -stall.step):
        for other in stall.rivals():
            giver, taker = (other, me) if buying else (me, other)
            if not sight.holds(giver, verbs.JAIL_FREE):
                continue
            offer = actions.offer([Transfer(giver, taker, 0, (), 1), Transfer(taker, giver, price, (), 0)])
            if sight.allows(offer) and stall.steady.objection(sight, offer, other) is None:
                yield offer
                return


def broker(stall: Stall) -> Offers:
    """Arranges for one bot to buy the last of a colour from another, in a deal of three sides, and takes a cut."""
    sight, step = stall.sight, 2 * stall.step
    if sight.edition.rules.most_in_a_deal() < 3:
        return
    for payer in stall.rivals():
        for number in spaces_in(sight.keys(payer) & sight.owned() & ~sight.mine()):
            owner, cash = sight.owner(sight.edition.spaces[number]), sight.cash(payer)
            offers = (
                actions.offer(
                    [
                        Transfer(owner, payer, 0, (number,), 0),
                        Transfer(payer, owner, price, (), 0),
                        Transfer(payer, stall.me, cut, (), 0),
                    ]
                )
                for cut in (16 * step, 8 * step, 4 * step, 2 * step, step)
                for price in range(max(1, stall.list_price(1 << number)), cash - cut + 1, step)
            )
            for offer in offers:
                if not any(stall.steady.objection(sight, offer, seat) for seat in (owner, payer)):
                    if sight.allows(offer):
                        yield offer
                    break


def drainer(stall: Stall) -> Offers:
    """Sells to a bot that is about to need its cash, for a purchase or for rent, if that takes over half of it."""
    sight = stall.sight
    roller = sight.turn()
    costly = sight.edition.all_properties & ~sight.owned()
    if isinstance(sight, MillionaireSight):
        costly = sight.built() & sight.mine()
    if roller == stall.me or not costly & sight.edition.in_range(sight.turn_at()):
        return
    yield from stall.haggle(
        lambda: [quote for ware in stall.wares(stall.me) for quote in stall.quote(roller, ware, 0)],
        lambda quote: -2 * quote.price - sight.cash(roller),
    )


def raider(stall: Stall) -> Offers:
    """With a Take or a Swap in hand, it buys the second street of a colour, or sells what it can then take back."""
    sight = stall.sight
    if not (sight.i_hold(verbs.TAKE) or sight.i_hold(verbs.SWAP)) or sight.my_keys() & sight.owned():
        return
    collected = sum({colour_of(stall, ware) for ware in stall.wares(stall.me)})
    best = max(stall.purchases(collected), key=stall.gain, default=None)
    if best is not None and stall.gain(best) > 0:
        yield from stall.strike(best)
    elif sight.i_hold(verbs.TAKE):
        sales = [quote for quote in stall.sales() if not quote.given & sight.keys(quote.other)]
        best = min(sales, key=lambda quote: quote.price, default=None)
        if best is not None and -best.price > sight.edition.bail and (yield from stall.strike(best)):
            take = actions.TAKE[spaces_in(best.given)[0]]
            if sight.allows(take):
                yield take


def honest(_: Stall) -> Offers:
    """Does not haggle, so it shows what an even share looks like."""
    return iter(())


Scheme = Callable[[Stall], Offers]
_PLAIN: list[Scheme] = [honest, buyer, thrifty, dumper, seller, middleman, padder, closer]
_SLY: list[Scheme] = [picker, shark, pawnbroker, jailer, raider]
# These also act before other players' rolls.
AT_ANY_TIME: list[Scheme] = [collector, broker, drainer]
HAGGLERS = {scheme.__name__: scheme for scheme in _PLAIN + _SLY + AT_ANY_TIME}
