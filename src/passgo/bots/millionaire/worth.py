"""What properties are worth, in cash: the rent that they can still earn before somebody wins."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.bots.arithmetic import ONE
from passgo.core.board import lowest_of, set_of, size_of
from passgo.core.cards import Pack
from passgo.core.edition import Edition
from passgo.core.effects import Collect, by_level
from passgo.rules.millionaire.edition import HOTEL, MillionaireEdition, Street
from passgo.rules.millionaire.sight import MillionaireSight

SPACES_IN_A_TURN: Final = 8  # doubles included
# In hundredths.
LEAST_LAPS: Final = 20
MOST_LAPS: Final = 1200
# The weights are for this many opponents. With fewer, a rival's gain matters more.
TUNED_OPPONENTS: Final = 3


@final
class Style:
    """Weights in hundredths. `benchmarks/tune_steady.py` looks for better ones."""

    def __init__(
        self,
        *,
        leaders_laps: i64 = 52,  # how far the laps that the leader needs count towards those left
        own_laps: i64 = 75,  # and its own, since the games that matter last until it wins
        lap_run: i64 = 218,  # how far the part of a lap that it has already run counts
        early_laps: i64 = 192,  # for each upgrade that its mover still lacks
        any_deed: i64 = 16,  # in salaries: a property can also be mortgaged or swapped
        houses: i64 = 50,  # how far the rent of houses that are not yet built counts
        one_to_find: i64 = 14,  # the share of a colour's promise, with its last property unowned
        one_to_win: i64 = 6,  # with its last property in a rival's hands
        more_to_find: i64 = 9,
        denial: i64 = 20,  # the share of a rival's gain that is worth paying to prevent
        dear: i64 = 87,  # how far it marks down a large outlay
        building: i64 = 140,  # how far later landings count towards a house
        near_goal: i64 = 45,  # in salaries: this near to the goal, it collects
        raid_floor: i64 = 15,  # the gain that a take or swap must bring, in salaries for each lap but the last
        raid_key: i64 = 350,  # how far a take or swap counts that completes a colour
        raid_score: i64 = 30,  # how far the score that it moves counts, under a house rule that scores properties
        raid_alarm: i64 = 50,  # in salaries: a roller who is this near to the goal must be raided now
        opening: i64 = 85,  # the share of its limit that it bids at once, at a full table
        raising: i64 = 50,  # and that it raises by
        rivals_short: i64 = 80,  # it goes to auction when no rival has this share of the list price
        bargain: i64 = 200,  # it raises cash for a property that is worth this share of its price
        price_kept: i64 = 0,  # the share of the list price that still counts once it is spent
        cost_kept: i64 = 0,  # and of the cost of works
        mortgage_to_bid: i64 = 0,  # it mortgages to go on bidding up to this share of its limit
        reserve: i64 = 15,  # in salaries: the cash that it does not spend on works
    ) -> None:
        self.leaders_laps: Final = leaders_laps
        self.own_laps: Final = own_laps
        self.lap_run: Final = lap_run
        self.early_laps: Final = early_laps
        self.any_deed: Final = any_deed
        self.houses: Final = houses
        self.one_to_find: Final = one_to_find
        self.one_to_win: Final = one_to_win
        self.more_to_find: Final = more_to_find
        self.denial: Final = denial
        self.dear: Final = dear
        self.building: Final = building
        self.near_goal: Final = near_goal
        self.raid_floor: Final = raid_floor
        self.raid_key: Final = raid_key
        self.raid_score: Final = raid_score
        self.raid_alarm: Final = raid_alarm
        self.opening: Final = opening
        self.raising: Final = raising
        self.rivals_short: Final = rivals_short
        self.bargain: Final = bargain
        self.price_kept: Final = price_kept
        self.cost_kept: Final = cost_kept
        self.mortgage_to_bid: Final = mortgage_to_bid
        self.reserve: Final = reserve


# What differs under the house rule `net_worth`, where cash that is spent is only held in another form.
FOR_NET_WORTH: Final = {
    "any_deed": 42,
    "bargain": 44,
    "building": 276,
    "cost_kept": 100,
    "dear": 88,
    "denial": 67,
    "early_laps": 84,
    "houses": 28,
    "lap_run": 221,
    "leaders_laps": 160,
    "more_to_find": 0,
    "mortgage_to_bid": 172,
    "near_goal": 138,
    "one_to_find": 6,
    "one_to_win": 21,
    "opening": 100,
    "own_laps": 71,
    "price_kept": 65,
    "raid_alarm": 140,
    "raid_floor": 48,
    "raid_key": 439,
    "raising": 13,
    "reserve": 0,
    "rivals_short": 57,
}


def style_for(edition: Edition) -> Style:
    return Style(**FOR_NET_WORTH) if edition.house_rules.net_worth else Style()


@final
class Colour:
    """A colour's figures, added up once. `best` is the level of building that returns most on its cost."""

    def __init__(self, figures: MillionaireEdition, first: Street) -> None:
        streets = [figures.street(number) for number in first.group]
        rents = [sum([street.rent(level, True) for street in streets]) for level in range(HOTEL + 1)]
        step = sum([street.house_cost for street in streets])
        best = max(range(1, HOTEL + 1), key=lambda level: (rents[level] - rents[0]) // level)
        self.spaces: Final[i64] = first.colour_spaces
        self.size: Final[i64] = len(streets)
        self.alone: Final[i64] = sum([street.rent(0, False) for street in streets]) // len(streets)
        self.whole: Final[i64] = rents[0]
        self.best_rise: Final[i64] = rents[best] - rents[0]
        self.best_cost: Final[i64] = best * step


@final
class Site:
    """A street with what each step of building there adds to its rent.

    That is the average up to the level that pays best: an early house earns little, but opens the way.
    """

    def __init__(self, figures: MillionaireEdition, street: Street) -> None:
        rents = [street.rent(level, True) for level in range(HOTEL + 1)]
        self.street: Final = street
        self.colour: Final = Colour(figures, street)
        self.rises: Final = [best_average_rise(rents, level) for level in range(HOTEL + 1)]


def best_average_rise(rents: list[int], level: int) -> int:
    """The most rent that a step adds on average, when building on from `level` to any higher one."""
    best = 0
    for top in range(level + 1, HOTEL + 1):
        best = max(best, (rents[top] - rents[level]) // (top - level))
    return best


@final
class Appraiser:
    """Puts a cash value on properties, from figures of the edition that it works out once."""

    def __init__(self, figures: MillionaireEdition, style: Style) -> None:
        self.style: Final = style
        self.sites: Final = [Site(figures, space) if isinstance(space, Street) else None for space in figures.spaces]
        self.salary: Final[i64] = max(1, figures.salaries[figures.top_mover // 2])
        self.counts_property: Final = figures.house_rules.net_worth or figures.house_rules.mortgage_any_time
        self.any_deed: Final[i64] = self.salary * style.any_deed // ONE
        self.lap_step: Final[i64] = self.salary * style.lap_run // figures.length
        self.reserve: Final[i64] = self.salary * style.reserve // ONE
        self.takings: Final = [
            [takings(pack, level + 1) for level in range(figures.top_mover)] for pack in figures.decks
        ]
        outlays = {street.number: min(street.house_cost, street.redeem) for street in figures.streets}
        ranked = sorted(outlays.values()) or [0]
        median = ranked[len(ranked) // 2]
        self.least_outlay: Final[i64] = ranked[0]
        self.middle_outlay: Final[i64] = median
        self.cheaper_half: Final = set_of([number for number in outlays if outlays[number] < median])
        self.streets: Final = figures.all_properties

    def laps_left(self, sight: MillionaireSight, seat: i64) -> i64:
        """The laps that the seat should expect, in hundredths: from the salaries that it and the leader still need."""
        style, figures, house_rules = self.style, sight.figures, sight.edition.house_rules
        own, best = sight.cash(seat), sight.most_cash()
        if house_rules.net_worth:
            own, best = sight.within_reach(own, sight.owns(seat)), best_reach(sight)
        to_earn = style.own_laps * (figures.goal - own) + style.leaders_laps * (figures.goal - best)
        upgrades_to_come = min(2, figures.top_mover - sight.mover(seat))
        laps = (to_earn + self.lap_step * (figures.length - sight.at(seat))) // self.salary
        laps += style.early_laps * (upgrades_to_come - 1) - ONE
        if house_rules.round_limit:
            rounds = house_rules.round_limit - sight.round()
            laps = min(laps, ONE * rounds * SPACES_IN_A_TURN // figures.length)
        return max(LEAST_LAPS, min(MOST_LAPS, laps))

    def landings_left(self, sight: MillionaireSight, seat: i64) -> i64:
        """How often one of the seat's spaces will still earn rent, in hundredths."""
        return landings_in(sight, self.laps_left(sight, seat))

    def affordable(self, cash: i64) -> i64:
        """The streets where this cash might pay for works. It is a quick first cut, and may include too many."""
        if cash < self.least_outlay:
            return 0
        return self.cheaper_half if cash < self.middle_outlay else self.streets

    def site(self, number: i64) -> Site:
        return cast(Site, self.sites[number])

    def worth(self, colour: Colour, owns: i64, rivals: i64, cash: i64, landings: i64) -> i64:
        """What the part of a colour that is in `owns` is worth, when rivals hold `rivals`."""
        held = size_of(owns & colour.spaces)
        if not held:
            return 0
        alone = colour.alone * landings // ONE
        blocked = rivals & ~owns & colour.spaces
        if blocked and held < colour.size - 1:
            return held * alone
        profit = max(0, colour.best_rise * (landings * self.style.houses // ONE) // ONE - colour.best_cost)
        if profit and cash < colour.best_cost:  # a colour is worth only the houses that its owner can pay for
            profit = profit * (ONE * max(0, cash) // colour.best_cost) // ONE
        whole = colour.whole * landings // ONE + profit
        if held == colour.size:
            return whole
        share = self.style.more_to_find
        if held == colour.size - 1:
            share = self.style.one_to_win if blocked else self.style.one_to_find
        return held * alone + (whole - colour.size * alone) * share // ONE

    def gain(self, sight: MillionaireSight, street: Street, seat: i64, landings: i64) -> i64:
        """What it is worth to the seat that it has this street, and not a rival."""
        colour, owns, cash = self.site(street.number).colour, sight.owns(seat), sight.cash(seat)
        rivals = sight.owned() | street.bit
        gain = self.worth(colour, owns | street.bit, rivals, cash, landings)
        if owns & ~street.bit & colour.spaces:
            gain -= self.worth(colour, owns & ~street.bit, rivals, cash, landings)
        return gain

    def price_limit(self, sight: MillionaireSight, street: Street) -> i64:
        """The most that this seat should pay: its own gain, and a share of the colour that it denies a rival."""
        landings = self.landings_left(sight, sight.seat)
        limit = self.any_deed + self.gain(sight, street, sight.seat, landings)
        rest = street.colour_spaces & ~street.bit
        rivals_own = sight.owned() & ~sight.mine()
        if rest and (rivals_own & rest) == rest:
            rival = sight.owner(sight.edition.spaces[lowest_of(rest)])
            if (sight.owns(rival) & rest) == rest:
                denied = self.gain(sight, street, rival, landings) * self.style.denial
                limit += denied * TUNED_OPPONENTS // (ONE * (sight.still_in() - 1))
        return self.marked_down(limit) + street.price * self.style.price_kept // ONE

    def marked_down(self, gain: i64) -> i64:
        """What is worth paying for a gain. Rent is uncertain and cash is not, so a larger gain is marked down more."""
        discount = max(0, min(gain, self.salary)) * self.style.dear // self.salary
        return gain * ONE // (ONE + discount)

    def worth_of_change(self, sight: MillionaireSight, seat: i64, after: i64, landings: i64) -> i64:
        """What it is worth to the seat to own `after` instead, counting the mortgages that change hands."""
        before, cash, rivals = sight.owns(seat), sight.cash(seat), sight.owned()
        change: i64 = 0
        moved = before ^ after
        owing = moved & sight.mortgaged()
        while owing:
            street = sight.figures.street(lowest_of(owing))
            owing &= ~street.bit
            lost = min(street.redeem, street.rent(0, False) * landings // ONE)
            change += -lost if after & street.bit else lost
        while moved:
            colour = self.site(lowest_of(moved)).colour
            moved &= ~colour.spaces
            change += self.worth(colour, after, rivals, cash, landings)
            change -= self.worth(colour, before, rivals, cash, landings)
        return change


def landings_in(sight: MillionaireSight, laps: i64) -> i64:
    """How often opponents land on one space in this many laps. Each turn is one landing."""
    return laps * (sight.still_in() - 1) // SPACES_IN_A_TURN


def takings(pack: Pack, mover: i64) -> i64:
    """What the bank pays out on an average card of the deck."""
    total: i64 = 0
    for card in pack.cards:
        for effect in card.effects:
            if isinstance(effect, Collect):
                total += by_level(effect.terms.amounts, mover)
    return total // max(1, len(pack.cards))


def standing(sight: MillionaireSight, seat: i64) -> i64:
    """What counts towards the goal for the seat, with the part of its next salary that it has already run for."""
    earned = sight.salary(seat) * sight.at(seat) // sight.edition.length
    return sight.within_reach(sight.cash(seat) + earned, sight.owns(seat))


def best_reach(sight: MillionaireSight) -> i64:
    """The most that counts towards the goal for any player."""
    best: i64 = 0
    for seat in range(sight.count):
        best = max(best, sight.within_reach(sight.cash(seat), sight.owns(seat)))
    return best
