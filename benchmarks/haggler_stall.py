"""Finding the best price that the bots accept for a deal, and offering it. See `hagglers.py`."""

from collections.abc import Callable, Generator, Iterator
from typing import NamedTuple

from passgo.bots.trading import Trader, exchange
from passgo.core import actions, play
from passgo.core.actions import Action
from passgo.core.board import spaces_in
from passgo.core.chance import seeded
from passgo.core.deals import cash_after
from passgo.core.sight import Sight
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
