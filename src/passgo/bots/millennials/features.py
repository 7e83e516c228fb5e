"""What the learned estimate is told of Millennials: the scores, what cash can still buy, and how near the end is."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.bots.arithmetic import without_first
from passgo.bots.learned.features import ONE_THROW, THROWS, Reader, Survey, ways_onto
from passgo.bots.learned.network import Inputs
from passgo.core import verbs
from passgo.core.board import lowest_of, size_of
from passgo.core.edition import Edition
from passgo.core.sight import Sight
from passgo.rules.millennials.bike_share import fare_between
from passgo.rules.millennials.edition import Destination, MillennialsEdition
from passgo.rules.millennials.sight import MillennialsSight

POINT: Final = 64  # scores are in parts of a point, since an unseen chip counts as an average one
LEAD: Final = 8 * POINT  # a fair lead


@final
class Standing:
    """One seat's sums. Those for the next throw are weighted by the ways to land there."""

    def __init__(self, seen: list[int]) -> None:
        self.chips_seen: Final[i64] = len(seen)
        self.points_seen: Final[i64] = POINT * sum(seen)
        self.clear()

    def clear(self) -> None:
        self.at: i64 = 0
        self.cash: i64 = 0
        self.score: i64 = 0
        self.takings: i64 = 0  # the visit costs of its Destinations
        self.guests: i64 = 0  # for each of them, the opponents who could pay for a visit
        self.hosting: i64 = 0
        self.visiting: i64 = 0
        self.visit_costs: i64 = 0
        self.to_find: i64 = 0  # the bonuses of pairs whose other half is undiscovered
        self.to_win: i64 = 0  # and of those whose other half a rival has
        self.cheapest: i64 = 0  # the price and the Experience of what a debt would sell first
        self.at_risk: i64 = 0


@final
class MillennialsSurvey(Survey):
    def __init__(self, figures: MillennialsEdition) -> None:
        super().__init__(figures)
        self.board: Final = figures
        self.chip_points: Final[i64] = POINT * sum(figures.chips)

    def reader(self, sight: Sight) -> Reader:
        return MillennialsReader(self, cast(MillennialsSight, sight))

    def figures(self) -> list[object]:
        board = self.board
        places = [[place.visit_cost, place.experience, place.pair_experience] for place in board.destinations]
        return [board.salary, board.fare, sorted(board.chips), places]

    def house_rules(self) -> list[str]:
        return ["chips_face_up", "double_salary", "free_parking_pot", "sell_to_visit"]


@final
class MillennialsReader(Reader):
    """It knows the chips that its first sight showed. Any other counts as average, which takes their luck out."""

    def __init__(self, survey: MillennialsSurvey, sight: MillennialsSight) -> None:
        self.board: Final = survey.board
        self.salary: Final[i64] = max(1, survey.board.salary)
        self.standings: Final = [Standing(sight.chips(seat) or []) for seat in range(sight.count)]
        points, chips = survey.chip_points, i64(len(survey.board.chips))
        for standing in self.standings:
            points -= standing.points_seen
            chips -= standing.chips_seen
        self.average_chip: Final[i64] = points // max(1, chips)
        self.mean_score: i64 = 0
        self.price_of_rest: i64 = 0

    def read_table(self, sight: Sight, out: Inputs) -> None:
        view, board, salary = cast(MillennialsSight, sight), self.board, self.salary
        self.add_up(view)
        unowned = board.all_properties & ~view.owned()
        left = size_of(unowned)
        dearest: i64 = 0
        experience: i64 = 0
        self.price_of_rest = 0
        while unowned:
            place = board.destination(lowest_of(unowned))
            unowned = without_first(unowned)
            dearest = max(dearest, place.price)
            experience += place.experience
            self.price_of_rest += place.price
        cash: i64 = 0
        unseen: i64 = 0
        for seat in range(view.count):
            cash += self.standings[seat].cash
            unseen += view.chip_count(seat) - self.standings[seat].chips_seen
        self.read_common_table(sight, out)
        out.flag(board.house_rules.sell_to_visit)
        out.flag(board.house_rules.chips_face_up)
        out.ratio(min(view.pot(), 40 * salary), 3 * salary)
        out.ratio(view.chips_left(), 24)
        out.ratio(max(0, 12 - view.chips_left()), 8)
        out.ratio(left, 6)
        out.flag(left == 1)
        out.flag(left == 2)
        out.ratio(max(0, 5 - left), 3)
        out.ratio(dearest, 2 * salary)
        out.ratio(experience, 16)
        out.ratio(self.price_of_rest, 10 * salary)
        out.ratio(cash, 8 * salary)
        out.ratio(unseen, 24)

    def add_up(self, sight: MillennialsSight) -> None:
        for seat in range(sight.count):
            standing = self.standings[seat]
            standing.clear()
            standing.at, standing.cash = sight.at(seat), min(sight.cash(seat), 40 * self.salary)
            unseen = sight.chip_count(seat) - standing.chips_seen + i64(sight.in_jail(seat))
            standing.score = standing.points_seen + unseen * self.average_chip
        total: i64 = 0
        for seat in range(sight.count):
            owns = left = sight.owns(seat)
            while left:
                self.add_place(sight, self.standings[seat], self.board.destination(lowest_of(left)), owns)
                left = without_first(left)
            total += self.standings[seat].score
        self.mean_score = total // sight.count

    def add_place(self, sight: MillennialsSight, owner: Standing, place: Destination, owns: i64) -> None:
        owner.score += POINT * place.experience_among(owns)
        owner.takings += place.visit_cost
        missing = place.colour_spaces & ~owns
        if missing & sight.owned():
            owner.to_win += place.pair_experience - place.experience
        elif missing:
            owner.to_find += place.pair_experience - place.experience
        if not owner.cheapest:
            owner.cheapest, owner.at_risk = place.price, gain_from(place, owns & ~place.bit)
        for visitor in self.standings:
            if visitor is not owner and visitor.cash >= place.visit_cost:
                ways: i64 = ONE_THROW[self.board.distance(visitor.at, place.number)]
                owner.guests += 1
                owner.hosting += ways
                visitor.visiting += ways
                visitor.visit_costs += ways * place.visit_cost

    def read_seat(self, sight: Sight, seat: i64, out: Inputs) -> None:
        view, standing, salary = cast(MillennialsSight, sight), self.standings[seat], self.salary
        best_rival: i64 = -1000 * POINT
        for rival in self.standings:
            if rival is not standing:
                best_rival = max(best_rival, rival.score)
        lead, owns, cash = standing.score - best_rival, view.owns(seat), standing.cash
        self.read_common_seat(sight, seat, out)
        out.flag(view.misses_turn(seat))
        out.flag(view.holds(seat, verbs.JAIL_FREE))
        out.flag(view.holds(seat, verbs.FREE_RIDE))
        out.ratio(standing.score - self.mean_score, LEAD)
        out.ratio(lead, LEAD)
        out.ratio(max(-LEAD // 2, min(LEAD // 2, lead)), LEAD // 2)
        out.ratio(view.chip_count(seat) - standing.chips_seen, 8)
        out.ratio(cash, 3 * salary)
        out.ratio(min(cash, salary), salary)
        out.ratio(min(cash, 2 * salary), 2 * salary)
        out.ratio(min(cash, 4 * salary), 3 * salary)
        out.flag(view.in_jail(seat) and cash < self.board.bail)
        out.ratio(size_of(owns), 3)
        out.ratio(standing.takings, 3 * salary)
        out.ratio(standing.guests, 8)
        out.ratio(standing.hosting, THROWS // 2)
        out.ratio(standing.visiting, THROWS // 3)
        out.ratio(standing.visit_costs, THROWS * salary // 4 + 1)
        out.ratio(standing.to_find, 3)
        out.ratio(standing.to_win, 3)
        out.ratio(standing.at_risk * max(0, salary - cash), 3 * salary)
        out.ratio(standing.cheapest * max(0, salary - cash), salary * salary)
        out.ratio(ways_onto(self.board, standing.at, self.board.bike_shares), 6)
        out.ratio(max(0, standing.at + 13 - self.board.length), 7)
        self.read_purchases(view, seat, lead, out)
        for first in self.board.colours:
            out.ratio(size_of(first.colour_spaces & owns), 1)

    def read_purchases(self, sight: MillennialsSight, seat: i64, lead: i64, out: Inputs) -> None:
        """What the seat could still buy: with its next throw, by a ride, and with one more salary."""
        board, standing, owns = self.board, self.standings[seat], sight.owns(seat)
        unowned, cash = board.all_properties & ~sight.owned(), standing.cash
        bikes = board.bike_shares & ~((4 << standing.at) - 1) or board.bike_shares
        last = not without_first(unowned)
        by_throw: i64 = 0
        by_ride: i64 = 0
        best: i64 = 0
        best_soon: i64 = 0
        within_means: i64 = 0
        everything: i64 = 0
        while unowned:
            place = board.destination(lowest_of(unowned))
            unowned = without_first(unowned)
            gain = gain_from(place, owns)
            everything += gain
            if place.price <= cash + self.salary:
                best_soon = max(best_soon, gain)
            if place.price > cash:
                continue
            best = max(best, gain)
            within_means += gain
            by_throw += gain * ONE_THROW[board.distance(standing.at, place.number)]
            if sight.holds(seat, verbs.FREE_RIDE) or (
                bikes and place.price + fare_between(board, lowest_of(bikes), place.number) <= cash
            ):
                by_ride = max(by_ride, gain)
        out.ratio(by_throw, THROWS)
        out.ratio(by_ride, 6)
        out.ratio(best, 6)
        out.ratio(best_soon, 6)
        out.ratio(within_means, 16)
        out.flag(cash >= self.price_of_rest)
        # With one Destination left: the lead with which it would end the game, and whether it can.
        final_lead = max(-LEAD, min(LEAD, lead + POINT * everything)) * i64(last)
        out.ratio(final_lead, LEAD)
        out.flag(final_lead > 0 and best > 0)
        out.flag(final_lead > 0 and by_ride > 0)


def gain_from(place: Destination, owns: i64) -> i64:
    """The Experience that it would add to these Destinations."""
    if not place.colour_is_within(owns | place.bit):
        return place.experience
    return place.experience + len(place.group) * (place.pair_experience - place.experience)


def survey_millennials(edition: Edition) -> Survey:
    return MillennialsSurvey(cast(MillennialsEdition, edition))
