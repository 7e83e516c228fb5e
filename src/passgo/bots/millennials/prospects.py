"""What a seat's Destinations, cash and Jail cards are worth in a deal: the Experience that they will have brought.

Cash scores nothing. It is worth the Destinations and visits that it can still pay for, and nothing at the end.
"""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.bots.arithmetic import FINE, ONE, size_of_gap, without_first
from passgo.bots.trading import Gain, jail_cards_worth
from passgo.bots.traffic import colour_traffic
from passgo.core import verbs
from passgo.core.board import lowest_of, size_of
from passgo.rules.millennials.edition import Destination, MillennialsEdition
from passgo.rules.millennials.sight import MillennialsSight

# The weights are for this many players.
FITTED_PLAYERS: Final = 4
# A game takes about this many turns for each three chips in the box.
TURNS_FOR_THREE_CHIPS: Final = 4


@final
class Outlook:
    """Weights in hundredths. `benchmarks/tune_steady.py --deals` fits all but the first two to who wins."""

    def __init__(
        self,
        *,
        fair: i64 = 80,  # the least gain that it asks for itself, as a share of the other side's
        caution: i64 = 10,  # how far its estimates of cash and of a colour's hopes may be out
        last_few: i64 = 58,  # the share of the game still to come when one Destination is left
        per_unowned: i64 = 11,  # and for each one more
        visits: i64 = 94,  # the chips that a host gets, as a share of half the box spread over the board
        takings: i64 = 33,  # how far the cash from those visits counts
        cash_to_visit: i64 = 92,  # what cash is worth for a whole game's visits, against buying at list prices
        cash_to_buy: i64 = 45,  # and for purchases, with the whole board unowned
        plenty: i64 = 160,  # of the board's price: with a whole game to come, this much cash counts half
        pair_to_find: i64 = 40,  # the share of a pair's bonus, with its other half undiscovered
        pair_to_win: i64 = 25,  # with its other half in a rival's hands
        jail: i64 = 70,  # the chance of going to Jail in a whole game
    ) -> None:
        self.fair: Final = fair
        self.caution: Final = caution
        self.last_few: Final = last_few
        self.per_unowned: Final = per_unowned
        self.visits: Final = visits
        self.takings: Final = takings
        self.cash_to_visit: Final = cash_to_visit
        self.cash_to_buy: Final = cash_to_buy
        self.plenty: Final = plenty
        self.pair_to_find: Final = pair_to_find
        self.pair_to_win: Final = pair_to_win
        self.jail: Final = jail


@final
class Place:
    """A Destination, with what its visits bring in a whole game and what its whole colour adds, out of FINE."""

    def __init__(
        self, figures: MillennialsEdition, outlook: Outlook, place: Destination, traffic: i64, players: i64
    ) -> None:
        colour = [figures.destination(number) for number in place.group]
        spread = 2 * len(figures.destinations) * ONE * ONE
        self.bit: Final[i64] = place.bit
        self.colour: Final[i64] = place.colour_spaces
        self.experience: Final[i64] = FINE * place.experience
        self.bonus: Final[i64] = FINE * sum([each.pair_experience - each.experience for each in colour])
        self.chips: Final[i64] = (
            FINE * sum(figures.chips) * traffic // spread * outlook.visits * chip_weight(players) // ONE
        )
        takings: i64 = ONE * place.visit_cost * len(figures.chips) * traffic // spread * outlook.takings
        # As a share of the board's price.
        self.takings: Final[i64] = min(ONE * FINE, takings * FINE // (ONE * board_price(figures)))


def chip_weight(players: i64) -> i64:
    """How far a visit's chip counts, in hundredths. Both sides get one, so against a single rival it is no gain."""
    return ONE * (players - 2) * (FITTED_PLAYERS - 1) // ((players - 1) * (FITTED_PLAYERS - 2))


def unowned(sight: MillennialsSight) -> i64:
    return size_of(sight.edition.all_properties & ~sight.owned())


def board_price(figures: MillennialsEdition) -> i64:
    return max(1, figures.price_of(figures.all_properties))


@final
class Prospects:
    """Values positions in points of Experience, out of FINE, at a table of this many players."""

    def __init__(self, figures: MillennialsEdition, outlook: Outlook, traffic: list[int], players: i64) -> None:
        self.outlook: Final = outlook
        self.places: Final = [
            Place(figures, outlook, space, colour_traffic(traffic, space), players)
            if isinstance(space, Destination)
            else None
            for space in figures.spaces
        ]
        self.chips: Final[i64] = len(figures.chips)
        self.destinations: Final[i64] = len(figures.destinations)
        self.experience: Final[i64] = max(1, figures.experience_of(figures.all_properties))
        self.price: Final[i64] = board_price(figures)
        self.usual_price: Final[i64] = max(1, self.price // self.destinations)

    def gain(self, sight: MillennialsSight, seat: i64, owns: i64, cash: i64, cards: i64) -> Gain:
        """See `Trader.gain_from`."""
        outlook, had, left = self.outlook, sight.cash(seat), self.game_left(sight)
        rate = self.rate(sight, left)
        bought = self.cash_worth(had + cash, left, rate) - self.cash_worth(had, left, rate)
        gain, doubt = self.change(sight, sight.owns(seat), owns, left, rate)
        gain, doubt = gain + bought, doubt + size_of_gap(bought, 0)
        if cards:
            held, first = sight.holding(seat, verbs.JAIL_FREE), self.cash_worth(sight.edition.bail, left, rate)
            if not sight.in_jail(seat):
                first = first * outlook.jail * left // (ONE * ONE)
            change = jail_cards_worth(held + cards, first) - jail_cards_worth(held, first)
            gain, doubt = gain + change, doubt + size_of_gap(change, 0)
        tie_break = max(-1, min(1, cash))
        return gain or tie_break, gain - doubt * outlook.caution // ONE or tie_break

    def rough_price(self, sight: MillennialsSight, seat: i64, owns: i64) -> i64:
        """See `Trader.rough_price`. It takes all cash to be worth what the seat's next few coins are."""
        had, left, caution = sight.cash(seat), self.game_left(sight), self.outlook.caution
        rate = self.rate(sight, left)
        gain, doubt = self.change(sight, sight.owns(seat), owns, left, rate)
        gain -= doubt * caution // ONE
        gain -= size_of_gap(gain, 0) * caution // ONE
        usual = self.cash_worth(had + self.usual_price, left, rate) - self.cash_worth(had, left, rate)
        return max(-FINE, min(FINE, ONE * gain // max(1, usual))) * self.usual_price // ONE

    def change(self, sight: MillennialsSight, before: i64, after: i64, left: i64, rate: i64) -> tuple[i64, i64]:
        """What owning `after` in place of `before` gains, and how much that rests on estimates."""
        gain: i64 = 0
        doubt: i64 = 0
        moved = before ^ after
        while moved:
            place = self.place(lowest_of(moved))
            moved &= ~place.colour
            old, new = self.hopes(sight, place, before, left, rate), self.hopes(sight, place, after, left, rate)
            gain += new - old + self.scored(place, after) - self.scored(place, before)
            doubt += size_of_gap(new, old)
        return gain, doubt

    def place(self, number: i64) -> Place:
        return cast(Place, self.places[number])

    def game_left(self, sight: MillennialsSight) -> i64:
        """The hundredths of a whole game that are still to come."""
        outlook, last_round = self.outlook, sight.edition.house_rules.round_limit
        left = min(
            ONE * sight.chips_left() // self.chips, outlook.last_few + (unowned(sight) - 1) * outlook.per_unowned
        )
        if last_round:
            turns = (last_round - sight.round()) * sight.count
            left = min(left, 3 * ONE * turns // (TURNS_FOR_THREE_CHIPS * self.chips))
        return left

    def rate(self, sight: MillennialsSight, left: i64) -> i64:
        """The hundredths of a point that the board's price in cash would bring, at what a first coin brings.

        It is the same at any table. With two players a visit's chip is no gain, but cash still decides who wins.
        """
        buying = self.outlook.cash_to_buy * min(ONE, 2 * left) * unowned(sight) // self.destinations
        return self.experience * (self.outlook.cash_to_visit * left + buying) // ONE

    def cash_worth(self, cash: i64, left: i64, rate: i64) -> i64:
        """Each coin is worth less than the one before, since there is only so much to spend it on."""
        share = self.outlook.plenty * left  # of the board's price, in ten thousandths
        plenty = max(1, self.price * share // (ONE * ONE))
        cash = min(cash, ONE * plenty)
        return FINE * cash // (cash + plenty) * share // (ONE * ONE) * rate // ONE

    def scored(self, first: Place, owns: i64) -> i64:
        """What the part of a colour that is in `owns` scores as it stands."""
        held = owns & first.colour
        score: i64 = 0
        if held == first.colour:
            score = first.bonus
        while held:
            score += self.place(lowest_of(held)).experience
            held = without_first(held)
        return score

    def hopes(self, sight: MillennialsSight, first: Place, owns: i64, left: i64, rate: i64) -> i64:
        """What that part may still bring: by its visits, and by the rest of the colour joining it."""
        held, missing = owns & first.colour, first.colour & ~owns
        worth: i64 = 0
        if not held:
            return worth
        if missing:
            share = self.outlook.pair_to_win if missing & sight.owned() else self.outlook.pair_to_find
            worth = first.bonus * share * min(ONE, 3 * left // 2) // (ONE * ONE)
            if without_first(missing):
                worth //= 4
        while held:
            place = self.place(lowest_of(held))
            held = without_first(held)
            worth += (place.chips + place.takings * rate // ONE) * left // ONE
        return worth
