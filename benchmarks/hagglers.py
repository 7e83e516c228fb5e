"""Players who try to beat the bots by haggling, and how often they win.

    python benchmarks/hagglers.py [HAGGLER ...] [--against steady] [--edition NAME] [--games N] [--players N]

A haggler plays as `steady` does, apart from its offers. It works out the best price that `steady` would accept.
Against another level it tries a better price first, and a worse one if it is turned down.
"""

import argparse
from collections.abc import Callable, Generator, Iterator
from math import sqrt
from typing import NamedTuple

from passgo.analysis.simulation.series import Noted, Proxy
from passgo.bots.playing import play_on
from passgo.bots.policy import Policy
from passgo.bots.roster import LEVELS, planner_for, policy_for, steady_for
from passgo.bots.search import WIN, share_of_win
from passgo.bots.shortlist import good_offers
from passgo.bots.trading import Trader, exchange
from passgo.core import actions, play, verbs
from passgo.core.actions import Action, Transfer
from passgo.core.board import size_of, spaces_in
from passgo.core.chance import derive_seed, seeded
from passgo.core.deals import Deal, cash_after
from passgo.core.debts import Debt
from passgo.core.edition import Edition
from passgo.core.events import SILENT
from passgo.core.sight import Sight
from passgo.core.table import Table
from passgo.core.turns import Roll
from passgo.editions.house_rules import rules_from_options, with_house_rules
from passgo.editions.library import BUILT_IN, built_in
from passgo.rules.millennials.sight import MillennialsSight
from passgo.rules.millionaire.sight import MillionaireSight

Offers = Iterator[Action]
# How far from `steady`'s price the offers to another level are, in hundredths of it.
PROBES = (-30, 0, 25)
# A price is worked out to this part of the round sums that the bots offer.
STEPS_IN_A_ROUND_SUM = 5


class Quote(NamedTuple):
    """The haggler gives the properties `given` and pays `price` for `taken`. Below zero, it is paid."""

    other: int
    given: int
    taken: int
    price: int
    offer: Action


class Stall:
    """What a haggler works with in one game: its sight, and `steady`, to tell it what the bots will accept."""

    def __init__(self, sight: Sight, steady: Trader, probes: bool) -> None:
        self.sight, self.steady, self.probes = sight, steady, probes
        self.me = sight.seat
        self.step = max(1, steady.round_sum(sight) // STEPS_IN_A_ROUND_SUM)

    def rivals(self) -> list[int]:
        return [seat for seat in range(self.sight.count) if self.sight.is_opponent(seat)]

    def wares(self, seat: int) -> list[int]:
        """The seat's properties that may change hands, each as a set of one."""
        sight = self.sight
        built = sight.built() if isinstance(sight, MillionaireSight) else 0
        owned = [sight.edition.property_at(number) for number in spaces_in(sight.owns(seat))]
        return [space.bit for space in owned if not built & space.colour_spaces]

    def quote(self, other: int, given: int, taken: int) -> Iterator[Quote]:
        offer = self.steady.lowest_offer(self.sight, other, given, taken, self.step)
        if offer is not None and self.sight.allows(offer):
            yield Quote(other, given, taken, -cash_after(offer, self.me, 0), offer)

    def purchases(self, among: int = -1) -> list[Quote]:
        wanted = [(other, ware) for other in self.rivals() for ware in self.wares(other) if ware & among]
        return [quote for other, ware in wanted for quote in self.quote(other, 0, ware)]

    def sales(self, among: int = -1) -> list[Quote]:
        wares = [ware for ware in self.wares(self.me) if ware & among]
        return [quote for other in self.rivals() for ware in wares for quote in self.quote(other, ware, 0)]

    def swaps(self) -> list[Quote]:
        """Those of one property for one that complete a colour for either side."""
        sight, mine = self.sight, self.wares(self.me)
        pairs = [(other, given, taken) for other in self.rivals() for given in mine for taken in self.wares(other)]
        return [
            quote
            for other, given, taken in pairs
            if given & sight.keys(other) or taken & sight.my_keys()
            for quote in self.quote(other, given, taken)
        ]

    def gain(self, quote: Quote) -> int:
        """What it gains, by `steady`'s estimate."""
        return self.steady.gain(self.sight, quote.offer, self.me)

    def list_price(self, spaces: int) -> int:
        return self.sight.edition.price_of(spaces)

    def strike(self, quote: Quote) -> Generator[Action, None, bool]:
        """Offers the deal, and says whether it was done."""
        before = self.sight.mine()
        for probe in PROBES if self.probes else (0,):
            price = quote.price + abs(quote.price) * probe // 100
            offer = exchange(self.me, quote.other, quote.given, quote.taken, price)
            if self.sight.mine() == before and self.sight.allows(offer):
                yield offer
        return self.sight.mine() != before

    def haggle(self, quotes: Callable[[], list[Quote]], merit: Callable[[Quote], float]) -> Offers:
        """Makes the best deal again and again, while one has any merit and the bots agree."""
        while (best := max(quotes(), key=merit, default=None)) is not None and merit(best) > 0:
            if not (yield from self.strike(best)):
                return

    def after(self, quote: Quote) -> "Stall":
        """The stall as it would be once the deal is done."""
        table = self.sight.sample(seeded(0))
        play.apply(table, self.me, quote.offer)
        play.apply(table, quote.other, actions.ACCEPT)
        return Stall(table.rules.sight(table, self.me), self.steady, self.probes)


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
_AT_ANY_TIME: list[Scheme] = [collector, broker, drainer]
HAGGLERS = {scheme.__name__: scheme for scheme in _PLAIN + _SLY + _AT_ANY_TIME}


class Haggler:
    """Runs a scheme at each of its moments, and then leaves the decision to `steady`."""

    def __init__(self, table: Table, stall: Stall, scheme: Scheme) -> None:
        self.table, self.stall, self.scheme = table, stall, scheme
        self.moment: object = None
        self.offers: Offers = iter(())
        self.accepted = 0
        self.unanswered: tuple[int, int] | None = None

    def policy(self) -> Policy:
        return Proxy(self.choose, self.interject, self.stall.steady.interjects or self.scheme in _AT_ANY_TIME)

    def choose(self) -> Action:
        sight = self.stall.sight
        offer = None if isinstance(sight.decision(), Deal) else self.next_offer()
        return offer or self.stall.steady.choose(sight)

    def interject(self) -> Action | None:
        offer = self.next_offer() if self.scheme in _AT_ANY_TIME else None
        return offer or self.stall.steady.interject(self.stall.sight)

    def next_offer(self) -> Action | None:
        table, sight = self.table, self.stall.sight
        if self.unanswered is not None:
            self.accepted += self.unanswered != (sight.my_cash(), sight.mine())
        moment = (table.turns, table.doubles, table.decision)
        if moment != self.moment:
            self.moment = moment
            self.offers = self.scheme(self.stall) if play.may_offer(table, sight.seat) else iter(())
        offer = next(self.offers, None)
        self.unanswered = None if offer is None else (sight.my_cash(), sight.mine())
        return offer


class Result(NamedTuple):
    """A haggler's share of the wins, and the deals in a game: those from haggling, and all that the bots accepted."""

    share: float
    margin: float
    haggled: float
    deals: float


def match(edition: Edition, scheme: Scheme, steady: Trader, level: str, players: int, games: int, seed: int) -> Result:
    """Plays a haggler against bots of one level, from each seat in turn."""
    wins = haggled = deals = 0
    for number in range(games):
        table = play.set_up(edition, ("",) * players, seeded(derive_seed(seed, f"game {number}")), 0, SILENT)
        seat, moves = number % players, list[tuple[int, Action]]()
        haggler = Haggler(table, Stall(table.rules.sight(table, seat), steady, level != "steady"), scheme)
        chance = seeded(derive_seed(seed, f"bots {number}"))
        policies: list[Policy] = [Noted(steady if level == "steady" else policy_for(level, edition, chance), moves)]
        policies *= players
        policies[seat] = Noted(haggler.policy(), moves)
        play_on(table, policies, 1000, 50_000)
        wins += share_of_win(table, seat)
        haggled += haggler.accepted
        deals += sum(action is actions.ACCEPT for _, action in moves)
    share = wins / (WIN * games)
    return Result(share, 1.96 * sqrt(share * (1 - share) / games), haggled / games, deals / games)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("hagglers", nargs="*", help=f"by default all: {', '.join(HAGGLERS)}")
    parser.add_argument("--against", choices=LEVELS, default="steady")
    parser.add_argument("--edition", choices=BUILT_IN, help="by default both")
    parser.add_argument("--rule", action="append", default=[], metavar="KEY=VALUE")
    parser.add_argument("--players", type=int, choices=(2, 3, 4), default=4)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=2026)
    asked = parser.parse_args()
    if unknown := set(asked.hagglers) - set(HAGGLERS):
        parser.error(f"there is no haggler {min(unknown)}")
    for name in [asked.edition] if asked.edition else BUILT_IN:
        edition = with_house_rules(built_in(name), rules_from_options(asked.rule))
        print(f"{edition.title}: {asked.games:,} games against {asked.against}, where par is {1 / asked.players:.0%}")
        for haggler in asked.hagglers or HAGGLERS:
            share, margin, haggled, deals = match(
                edition, HAGGLERS[haggler], steady_for(edition), asked.against, asked.players, asked.games, asked.seed
            )
            line = f"wins {share:5.1%} ± {100 * margin:.1f}, haggles {haggled:.1f} deals, {deals:.1f} accepted in all"
            print(f"  {haggler:<11}{line}", flush=True)


if __name__ == "__main__":
    main()
