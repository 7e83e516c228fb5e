"""What a seat's cash, streets and Jail cards are worth in a deal: how far they take it towards the goal.

A street earns while its owner is still on the way there, and its rent makes that way shorter. So each colour in turn
takes its part off the `horizon`, which is the cash that the seat has still to earn, and leaves less for the next.
"""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.bots.arithmetic import FINE, ONE, size_of_gap, without_first
from passgo.bots.trading import Gain, jail_cards_worth
from passgo.bots.traffic import colour_traffic
from passgo.core import verbs
from passgo.core.board import lowest_of, size_of
from passgo.core.player import NOBODY
from passgo.rules.millionaire.edition import HOTEL, MAX_HOUSES, MillionaireEdition, Street
from passgo.rules.millionaire.sight import MillionaireSight

AVERAGE_THROW: Final = 7
FITTED_OPPONENTS: Final = 3  # the weights are for this many
# In hundredths.
ROLLS_IN_A_TURN: Final = 117
LEAST_HORIZON: Final = 5  # of a salary
MOST_HORIZON: Final = 1200
# On a board whose salary is less than this part of the goal, the money comes from elsewhere.
MOST_SALARIES: Final = 20


@final
class Outlook:
    """Weights in hundredths. `benchmarks/tune_steady.py --deals` fits all but the first two to who wins."""

    def __init__(
        self,
        *,
        fair: i64 = 80,  # the least gain that it asks for itself, as a share of the other side's
        caution: i64 = 12,  # how far its estimate of a colour may be out
        leader: i64 = 40,  # the share of its horizon that is what the leader lacks of the goal, and not what it lacks
        lap_to_run: i64 = 115,  # in salaries: what a whole lap before its next salary adds
        head_start: i64 = 30,  # in salaries: what cards will bring anyway
        landings: i64 = 17,  # on one street, by one opponent, while it earns a salary
        approach: i64 = 70,  # how far it counts that opponents are coming up to a colour, or have just passed it
        most_rent: i64 = 1500,  # in salaries: a rent of this size counts half, since few can pay it
        shortfall: i64 = 19,  # what houses cost extra when it lacks the cash for them
        one_to_find: i64 = 28,  # the share of a colour's promise, with its last street unowned
        one_to_raid: i64 = 65,  # with its last street in a rival's hands, and a Take or a Swap in its own
        one_to_win: i64 = 22,  # with no such card
        more_to_find: i64 = 18,
        more_to_win: i64 = 10,
        jail: i64 = 12,  # the chance of going to Jail while it earns a salary
    ) -> None:
        self.fair: Final = fair
        self.caution: Final = caution
        self.leader: Final = leader
        self.lap_to_run: Final = lap_to_run
        self.head_start: Final = head_start
        self.landings: Final = landings
        self.approach: Final = approach
        self.most_rent: Final = most_rent
        self.shortfall: Final = shortfall
        self.one_to_find: Final = one_to_find
        self.one_to_raid: Final = one_to_raid
        self.one_to_win: Final = one_to_win
        self.more_to_find: Final = more_to_find
        self.more_to_win: Final = more_to_win
        self.jail: Final = jail


@final
class Income:
    """A rent, and the `share` of the horizon that it covers, out of FINE. `pace` is earned between two landings."""

    def __init__(self, rent: i64, pace: i64) -> None:
        self.rent: Final = rent
        self.share: Final[i64] = FINE * rent // (pace + rent)


@final
class Lot:
    """What a street earns alone, and what its whole colour earns with and without buildings."""

    def __init__(self, figures: MillionaireEdition, street: Street, traffic: i64, pace: i64, most_rent: i64) -> None:
        streets = [figures.street(number) for number in street.group]
        rents = [sum([payable(each.rent(level, True), most_rent) for each in streets]) for level in range(HOTEL + 1)]
        top = 0 if not figures.houses else HOTEL if figures.hotels else MAX_HOUSES
        self.street: Final = street
        self.colour: Final[i64] = street.colour_spaces
        self.last: Final[i64] = street.group[-1]
        self.size: Final[i64] = len(streets)
        self.is_even: Final = all(each.rent(0, False) == street.rent(0, False) for each in streets)
        self.alone: Final = Income(payable(street.rent(0, False), most_rent) * traffic // ONE, pace)
        incomes = [Income(rent * traffic // ONE, pace) for rent in rents]
        # Three levels are worth a look: none, the one that returns most on its cost, and the highest.
        self.best_level: Final[i64] = max(range(top + 1), key=lambda level: (rents[level] - rents[0]) // max(1, level))
        self.top_level: Final[i64] = top
        self.unbuilt: Final = incomes[0]
        self.best: Final = incomes[self.best_level]
        self.top: Final = incomes[top]
        self.level_cost: Final[i64] = sum([each.house_cost for each in streets])


def payable(rent: i64, most_rent: i64) -> i64:
    return rent * (FINE * most_rent // (most_rent + rent)) // FINE


@final
class Prospects:
    """Values positions, in cash, for a player with this many opponents."""

    def __init__(self, figures: MillionaireEdition, outlook: Outlook, traffic: list[int], opponents: i64) -> None:
        rules = figures.house_rules
        salary: i64 = max(1, figures.salaries[figures.top_mover // 2], figures.goal // MOST_SALARIES)
        # Rent is also a rival's loss, which counts for more the fewer rivals there are.
        weight = ONE * FITTED_OPPONENTS * (opponents + 1) // ((FITTED_OPPONENTS + 1) * opponents)
        pace = max(1, salary * ONE * ONE // max(1, outlook.landings * opponents * weight))
        most_rent = max(1, salary * outlook.most_rent // ONE)
        self.outlook: Final = outlook
        self.salary: Final = salary
        self.last_round: Final[i64] = rules.round_limit
        self.approach: Final[i64] = outlook.approach * weight // ONE
        self.rolls_in_a_round: Final[i64] = ROLLS_IN_A_TURN * opponents * weight // ONE
        self.lots: Final = [
            Lot(figures, space, colour_traffic(traffic, space), pace, most_rent) if isinstance(space, Street) else None
            for space in figures.spaces
        ]
        self.counts_property: Final = rules.net_worth or rules.mortgage_any_time
        # The hundredths of a house's cost that no longer count towards the goal.
        self.sunk: Final[i64] = 0 if rules.net_worth else ONE // 2 if rules.mortgage_any_time else ONE

    def gain(self, sight: MillionaireSight, seat: i64, other: i64, owns: i64, cash: i64, cards: i64) -> Gain:
        """See `Trader.gain_from`."""
        owned, had = sight.owns(seat), sight.cash(seat)
        gain = cash
        if self.counts_property:
            gain += sight.within_reach(0, owns) - sight.within_reach(0, owned)
        doubt = size_of_gap(gain, cash)
        before, after = self.horizon(sight, seat, other, 0), self.horizon(sight, seat, other, gain)
        left = owned | owns
        while left:
            lot = self.lot(lowest_of(left))
            left &= ~lot.colour
            soon = self.approaching(sight, seat, lot)
            old = self.colour_gain(sight, seat, lot, 0, owned, had, before, soon)
            new = self.colour_gain(sight, seat, lot, 0, owns, had + cash, after, soon)
            before, after = max(0, before - old), max(0, after - new)
            gain += new - old
            doubt += size_of_gap(new, old)
        if cards or sight.holds(seat, verbs.JAIL_FREE):
            held = sight.holding(seat, verbs.JAIL_FREE)
            old = jail_cards_worth(held, self.jail_card(sight, seat, before))
            new = jail_cards_worth(held + cards, self.jail_card(sight, seat, after))
            gain += new - old
            doubt += size_of_gap(new, old)
        return gain, gain - doubt * self.outlook.caution // ONE

    def rough_price(self, sight: MillionaireSight, seat: i64, owns: i64) -> i64:
        """See `Trader.rough_price`. It looks only at the colours that change."""
        owned, cash, horizon = sight.owns(seat), sight.cash(seat), self.horizon(sight, seat, NOBODY, 0)
        price: i64 = 0
        if self.counts_property:
            price = sight.within_reach(0, owns) - sight.within_reach(0, owned)
        moved = owned ^ owns
        while moved:
            lot = self.lot(lowest_of(moved))
            moved &= ~lot.colour
            soon = self.approaching(sight, seat, lot)
            change = self.colour_gain(sight, seat, lot, owned, owns, cash, horizon, soon)
            price += change - size_of_gap(change, 0) * self.outlook.caution // ONE
        return price

    def lot(self, number: i64) -> Lot:
        return cast(Lot, self.lots[number])

    def horizon(self, sight: MillionaireSight, seat: i64, other: i64, moved: i64) -> i64:
        """The cash that the seat has still to earn, once `moved` has come to it from the other seat."""
        outlook, goal, length = self.outlook, sight.figures.goal, sight.edition.length
        own = self.score(sight, seat) + moved
        best = own
        for rival in range(sight.count):
            if rival == other:
                best = max(best, self.score(sight, rival) - moved)
            elif rival != seat:
                best = max(best, self.score(sight, rival))
        salaries = outlook.lap_to_run * (length - sight.at(seat)) // length - outlook.head_start
        horizon = ONE * (goal - own) - outlook.leader * (best - own) + salaries * self.salary
        return max(self.salary * LEAST_HORIZON, min(self.salary * MOST_HORIZON, horizon)) // ONE

    def score(self, sight: MillionaireSight, seat: i64) -> i64:
        if self.counts_property:
            return sight.within_reach(sight.cash(seat), sight.owns(seat))
        return sight.cash(seat)

    def approaching(self, sight: MillionaireSight, seat: i64, lot: Lot) -> i64:
        """The landings, in hundredths, that a street gains or loses by where the opponents stand."""
        edition = sight.edition
        nearness = (edition.length + 1) * (sight.still_in() - 1) - 2 * sight.rivals_distance(seat, lot.last)
        return nearness * self.approach // (2 * edition.length * AVERAGE_THROW)

    def colour_gain(
        self, sight: MillionaireSight, seat: i64, lot: Lot, owned: i64, owns: i64, cash: i64, horizon: i64, soon: i64
    ) -> i64:
        """How much more the part of the lot's colour that is in `owns` is worth than the part that is in `owned`."""
        if not (owned | owns) & lot.colour:
            return 0
        held: i64 = 0
        apart: i64 = 0
        owing: i64 = 0
        streets = lot.colour
        if lot.is_even and not sight.mortgaged() & streets:  # one street stands for them all
            alone = max(0, self.earnings(sight, lot.alone, horizon, soon, 0))
            held, apart = alone * (size_of(owns & streets) - size_of(owned & streets)), alone * lot.size
            streets = 0
        while streets:
            each = self.lot(lowest_of(streets))
            streets = without_first(streets)
            redeem: i64 = 0
            if sight.mortgaged() & each.street.bit:
                redeem = each.street.redeem
            alone = max(0, self.earnings(sight, each.alone, horizon, soon, self.outlay(redeem, cash)))
            owing += redeem
            apart += alone
            if owns & each.street.bit:
                held += alone
            if owned & each.street.bit:
                held -= alone
        bonus = max(0, self.whole_worth(sight, lot, owing, cash, horizon, soon) - apart)
        if owns & lot.colour:
            held += bonus * self.promise(sight, seat, lot.colour & ~owns) // ONE
        if owned & lot.colour:
            held -= bonus * self.promise(sight, seat, lot.colour & ~owned) // ONE
        return held

    def whole_worth(self, sight: MillionaireSight, lot: Lot, owing: i64, cash: i64, horizon: i64, soon: i64) -> i64:
        """What the whole colour earns, built up to the level that pays best."""
        level = sight.level(lot.street)
        to_best = owing + lot.level_cost * max(0, lot.best_level - level)
        to_top = owing + lot.level_cost * (lot.top_level - level)
        worth = self.earnings(sight, lot.unbuilt, horizon, soon, self.outlay(owing, cash))
        worth = max(worth, self.earnings(sight, lot.best, horizon, soon, self.outlay(to_best, cash)))
        return max(worth, self.earnings(sight, lot.top, horizon, soon, self.outlay(to_top, cash)))

    def outlay(self, cost: i64, cash: i64) -> i64:
        """How far spending `cost` on works sets back a player with this cash."""
        if not cost:
            return 0
        return (cost * self.sunk + max(0, cost - cash) * self.outlook.shortfall) // ONE

    def earnings(self, sight: MillionaireSight, income: Income, horizon: i64, soon: i64, outlay: i64) -> i64:
        """What an income brings over the horizon, less its outlay. That also gives it longer to earn."""
        at_once = income.rent * soon // ONE - outlay
        earned = at_once + (horizon - at_once) * income.share // FINE
        if not self.last_round:
            return earned
        rolls = self.rolls_in_a_round * (2 * (self.last_round - sight.round()) + 1) // 2
        return min(earned, at_once + income.rent * (rolls // sight.edition.length) // ONE)

    def promise(self, sight: MillionaireSight, seat: i64, missing: i64) -> i64:
        """The hundredths of a colour's bonus that count for a seat that lacks these streets of it."""
        outlook, blocked = self.outlook, missing & sight.owned()
        if not missing:
            return ONE
        if without_first(missing):
            return outlook.more_to_win if blocked else outlook.more_to_find
        if not blocked:
            return outlook.one_to_find
        may_raid = sight.holds(seat, verbs.TAKE) or sight.holds(seat, verbs.SWAP)
        return outlook.one_to_raid if may_raid else outlook.one_to_win

    def jail_card(self, sight: MillionaireSight, seat: i64, horizon: i64) -> i64:
        """The bail, by the chance of having to pay it."""
        if sight.in_jail(seat):
            return sight.edition.bail
        chance = min(FINE, horizon * self.outlook.jail * FINE // (self.salary * ONE))
        if self.last_round:
            chance = min(chance, FINE * (self.last_round - sight.round()) // sight.edition.length)
        return sight.edition.bail * chance // FINE
