"""What Destinations, chips and cash are worth, in hundredths of a point of Experience."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.bots.arithmetic import ONE, only_last
from passgo.core.board import lowest_of, size_of
from passgo.rules.millennials.edition import Destination, MillennialsEdition
from passgo.rules.millennials.sight import MillennialsSight


@final
class Style:
    """Weights in hundredths. `benchmarks/tune_steady.py` looks for better ones."""

    def __init__(
        self,
        *,
        cash: i64 = 105,  # the share of its best use that cash is worth at the start
        late_cash: i64 = 0,  # the share of that which is left at the end
        plenty: i64 = 321,  # cash is worth half as much to someone with this many starting sums
        per_unowned: i64 = 24,  # the share of the game still to come for each Destination left
        visits: i64 = 26,  # that one Destination gets in a whole game, as far as they count
        takings: i64 = 386,  # how far the cash from those visits counts
        pair_to_find: i64 = 40,  # the share of a pair's bonus, with its other half undiscovered
        pair_to_win: i64 = 18,  # with its other half in a rival's hands
        denial: i64 = 70,  # the share of a rival's bonus that is worth paying to prevent
        lead: i64 = 0,  # the lead in points at which it ends the game
        progress: i64 = 110,  # how far a ride's nearness to the next salary counts
        card: i64 = 1,  # a card, in points
        jail: i64 = 3,  # the share of the chip for leaving Jail that is worth the trip
        free_ride: i64 = 24,  # in points: what a Free Ride is worth keeping for, early on
        last_few: i64 = 39,  # the share of the game still to come when one Destination is left
        leaders: i64 = 60,  # how much more it minds a chip for a host who is ahead of it
        host: i64 = 220,  # how far the chip that a visit gives its host counts against it
    ) -> None:
        self.cash: Final = cash
        self.late_cash: Final = late_cash
        self.plenty: Final = plenty
        self.per_unowned: Final = per_unowned
        self.visits: Final = visits
        self.takings: Final = takings
        self.pair_to_find: Final = pair_to_find
        self.pair_to_win: Final = pair_to_win
        self.denial: Final = denial
        self.lead: Final = lead
        self.progress: Final = progress
        self.card: Final = card
        self.jail: Final = jail
        self.free_ride: Final = free_ride
        self.last_few: Final = last_few
        self.leaders: Final = leaders
        self.host: Final = host


def stops_on(figures: MillennialsEdition) -> i64:
    """The spaces worth riding to: Destinations, Go To Jail, and of the rest the one that is nearest to a salary."""
    stops = figures.all_properties | figures.go_to_jail
    return stops | only_last(((1 << figures.length) - 1) & ~stops)


@final
class Appraiser:
    """Puts a value in points on Destinations and cash.

    Throughout, `left` is what `game_left` gives, and `cash_worth` what the method of that name gives.
    """

    def __init__(self, figures: MillennialsEdition, style: Style) -> None:
        self.style: Final = style
        self.chip: Final[i64] = ONE * sum(figures.chips) // len(figures.chips)
        # The Experience of the whole board, and what it costs.
        self.experience: Final[i64] = ONE * figures.experience_of(figures.all_properties)
        self.price: Final[i64] = figures.price_of(figures.all_properties)
        self.stops: Final[i64] = stops_on(figures)
        self.plenty: Final[i64] = max(1, figures.starting_cash * style.plenty // ONE)

    def game_left(self, sight: MillennialsSight) -> i64:
        """How much of the game is still to come, in hundredths."""
        unowned = size_of(sight.figures.all_properties & ~sight.owned())
        return min(
            ONE * sight.chips_left() // len(sight.figures.chips),
            self.style.last_few + (unowned - 1) * self.style.per_unowned,
        )

    def cash_worth(self, sight: MillennialsSight, seat: i64, left: i64) -> i64:
        """What the price of the whole board, in cash, is worth to the seat.

        Cash scores nothing. It is worth only what it can still buy, so less late in the game and less to the rich.
        """
        return max(1, self.usual_cash_worth(left) * self.plenty // (self.plenty + sight.cash(seat)))

    def usual_cash_worth(self, left: i64) -> i64:
        style = self.style
        share = style.cash * (style.late_cash + (ONE - style.late_cash) * left // ONE) // ONE
        return max(1, self.experience * share // ONE)

    def in_points(self, amount: i64, cash_worth: i64) -> i64:
        """What an amount of cash is worth."""
        return amount * cash_worth // self.price

    def worth(self, sight: MillennialsSight, place: Destination, owns: i64, left: i64, cash_worth: i64) -> i64:
        """What one Destination is worth to the owner of `owns`, which includes it."""
        style = self.style
        visit = self.chip + self.in_points(place.visit_cost, cash_worth) * style.takings // ONE
        income = visit * style.visits * left // (ONE * ONE)
        if place.colour_is_within(owns):
            return ONE * place.pair_experience + income
        share = style.pair_to_win if sight.owned() & place.colour_spaces & ~owns else style.pair_to_find
        bonus = len(place.group) * (place.pair_experience - place.experience)
        return ONE * place.experience + income + bonus * share * min(ONE, 2 * left) // ONE

    def worth_of_change(self, sight: MillennialsSight, before: i64, after: i64, left: i64, cash_worth: i64) -> i64:
        change: i64 = 0
        moved = before ^ after
        while moved:
            touched = sight.figures.destination(lowest_of(moved)).colour_spaces
            moved &= ~touched
            while touched:
                place = sight.figures.destination(lowest_of(touched))
                touched &= ~place.bit
                if after & place.bit:
                    change += self.worth(sight, place, after, left, cash_worth)
                if before & place.bit:
                    change -= self.worth(sight, place, before, left, cash_worth)
        return change

    def purchase_worth(self, sight: MillennialsSight, place: Destination, left: i64, cash_worth: i64) -> i64:
        """What buying it is worth, with its price taken off and a share added of any pair that it denies a rival."""
        mine = sight.mine()
        if sight.owned() | place.bit == sight.figures.all_properties:
            # It ends the game, which is good only for the leader.
            return self.lead(sight, mine | place.bit) - self.style.lead
        worth = self.worth_of_change(sight, mine, mine | place.bit, left, cash_worth)
        if sight.owned() & ~mine & place.colour_spaces:
            worth += len(place.group) * (place.pair_experience - place.experience) * self.style.denial // sight.count
        return worth - self.in_points(place.price, cash_worth)

    def lead(self, sight: MillennialsSight, owns: i64) -> i64:
        """This seat's lead over its best rival, if it had `owns`."""
        best: i64 = -1000 * ONE
        for seat in range(sight.count):
            if seat != sight.seat:
                best = max(best, self.standing(sight, seat, sight.owns(seat)))
        return self.standing(sight, sight.seat, owns) - best

    def standing(self, sight: MillennialsSight, seat: i64, owns: i64) -> i64:
        """A seat's score with `owns`, as well as this seat can tell."""
        chips = sight.chips(seat)
        if chips is None:
            return self.seen_standing(sight, seat, owns)
        return self.seen_standing(sight, seat, owns) + ONE * sum(chips) - len(chips) * self.chip

    def seen_standing(self, sight: MillennialsSight, seat: i64, owns: i64) -> i64:
        """A seat's score as anyone can tell it: each chip is an average one, and a prisoner has one more to come."""
        chips = sight.chip_count(seat) + int(sight.in_jail(seat))
        return chips * self.chip + ONE * sight.figures.experience_of(owns)
