"""What the learned estimate is told of Millionaire: the race to the goal, rent to come, and the promise of colours."""

from __future__ import annotations

from typing import Final, cast, final

from mypy_extensions import i64

from passgo.bots.arithmetic import without_first
from passgo.bots.learned.features import ONE_THROW, THROWS, TWO_THROWS, Reader, Survey, ways_onto
from passgo.bots.learned.network import UNIT, Inputs
from passgo.core import verbs
from passgo.core.board import CardSpace, lowest_of, size_of
from passgo.core.edition import Edition
from passgo.core.sight import Sight
from passgo.rules.millionaire.edition import HOTEL, MillionaireEdition, Street
from passgo.rules.millionaire.sight import MillionaireSight

THROW: Final = 7  # on average, so one space in this many is landed on
BUILT_UP: Final = 3  # the houses by which a colour's promise is measured


@final
class Group:
    """A colour's figures, added up once."""

    def __init__(self, figures: MillionaireEdition, first: Street) -> None:
        streets = [figures.street(number) for number in first.group]
        self.spaces: Final[i64] = first.colour_spaces
        self.size: Final[i64] = len(streets)
        self.house_cost: Final[i64] = max(1, first.house_cost)
        self.promise: Final[i64] = sum([street.rents[BUILT_UP] for street in streets])
        self.most_rent: Final[i64] = sum([street.rents[HOTEL] for street in streets])


@final
class Books:
    """One seat's sums. Rent for a throw or two is weighted by the ways to land there."""

    def __init__(self) -> None:
        self.clear()

    def clear(self) -> None:
        self.at: i64 = 0
        self.playing = False
        self.rents: i64 = 0
        self.top_rent: i64 = 0
        self.idle_rents: i64 = 0  # of mortgaged streets
        self.owed: i64 = 0
        self.raisable: i64 = 0
        self.in_one: i64 = 0
        self.in_two: i64 = 0
        self.in_lap: i64 = 0  # from opponents, before they pass GO
        self.out_one: i64 = 0
        self.out_two: i64 = 0
        self.out_lap: i64 = 0
        self.worst_one: i64 = 0  # the highest rent within one throw
        self.whole_rents: i64 = 0
        self.whole_in_range: i64 = 0  # the ways for opponents to land on its whole colours
        self.laps: i64 = 0  # to the goal at its present pace, in UNITs


@final
class MillionaireSurvey(Survey):
    def __init__(self, figures: MillionaireEdition) -> None:
        super().__init__(figures)
        self.board: Final = figures
        self.salary: Final[i64] = max(8, figures.salaries[figures.top_mover // 2])
        self.groups: Final = [Group(figures, figures.street(first.number)) for first in figures.colours]
        self.last_deck: Final[i64] = sum(
            [
                1 << number
                for number, space in enumerate(figures.spaces)
                if isinstance(space, CardSpace) and space.deck == len(figures.decks) - 1
            ]
        )

    def reader(self, sight: Sight) -> Reader:
        return MillionaireReader(self, sight.count)

    def figures(self) -> list[object]:
        board = self.board
        streets = [[street.rents, street.house_cost, street.mortgage, street.redeem] for street in board.streets]
        return [board.goal, board.salaries, board.upgrade_cost, board.bid_step, board.houses, board.hotels, streets]

    def house_rules(self) -> list[str]:
        return ["double_salary", "free_parking_pot", "no_auctions"]


@final
class MillionaireReader(Reader):
    def __init__(self, survey: MillionaireSurvey, count: i64) -> None:
        self.survey: Final = survey
        self.board: Final = survey.board
        self.salary: Final[i64] = survey.salary
        self.books: Final = [Books() for _ in range(count)]
        self.all_rents: i64 = 0

    def read_table(self, sight: Sight, out: Inputs) -> None:
        view, salary = cast(MillionaireSight, sight), self.salary
        self.do_the_books(view)
        fewest: i64 = 8 * UNIT
        for books in self.books:
            if books.playing:
                fewest = min(fewest, books.laps)
        self.read_common_table(sight, out)
        out.flag(self.board.house_rules.no_auctions)
        out.ratio(view.pot(), salary)
        out.put(fewest // 2)
        out.put(max(0, UNIT - fewest))
        out.ratio(self.board.goal - view.most_cash(), 2 * salary)
        out.ratio(size_of(self.board.all_properties & ~view.owned()), 10)
        out.ratio(size_of(view.face_down()), 10)
        out.ratio(self.all_rents, 5 * salary)

    def do_the_books(self, sight: MillionaireSight) -> None:
        for seat in range(sight.count):
            books = self.books[seat]
            books.clear()
            books.at, books.playing = sight.at(seat), not sight.is_out(seat)
        self.all_rents = 0
        for seat in range(sight.count):
            owns = left = sight.owns(seat)
            while left:
                self.book(sight, self.books[seat], self.board.street(lowest_of(left)), owns)
                left = without_first(left)
        for seat in range(sight.count):
            self.books[seat].laps = self.laps_to_goal(sight, seat)

    def book(self, sight: MillionaireSight, owner: Books, street: Street, owns: i64) -> None:
        whole, level = street.colour_is_within(owns), sight.level(street)
        rent = street.rent(level, whole)
        if whole:
            owner.whole_rents += rent
        if sight.mortgaged() & street.bit:
            owner.idle_rents += rent
            owner.owed += street.redeem
            return
        self.all_rents += rent
        owner.rents += rent
        owner.top_rent = max(owner.top_rent, rent)
        owner.raisable += street.mortgage + level * street.house_refund
        for visitor in self.books:
            if visitor is owner or not visitor.playing:
                continue
            distance = self.board.distance(visitor.at, street.number)
            one: i64 = ONE_THROW[distance]
            two: i64 = TWO_THROWS[distance]
            owner.in_one += one * rent
            owner.in_two += two * rent
            visitor.out_one += one * rent
            visitor.out_two += two * rent
            if one:
                visitor.worst_one = max(visitor.worst_one, rent)
            if whole:
                owner.whole_in_range += one
            if street.number > visitor.at + 1:
                owner.in_lap += rent
                visitor.out_lap += rent

    def laps_to_goal(self, sight: MillionaireSight, seat: i64) -> i64:
        books, salary = self.books[seat], sight.salary(seat)
        pace = salary + self.salary // 3 + (books.rents * sight.still_in() - self.all_rents) // THROW
        to_go = self.board.goal - sight.cash(seat) - salary * books.at // self.board.length + salary // 2
        return UNIT * to_go // max(pace, self.salary // 2)

    def read_seat(self, sight: Sight, seat: i64, out: Inputs) -> None:
        view = cast(MillionaireSight, sight)
        self.read_common_seat(sight, seat, out)
        self.read_race(view, seat, out)
        self.read_rents(view, seat, out)
        self.read_colours(view, seat, out)

    def read_race(self, sight: MillionaireSight, seat: i64, out: Inputs) -> None:
        board, books, unit = self.board, self.books[seat], self.salary
        cash, salary = sight.cash(seat), max(1, sight.salary(seat))
        short = max(1, board.goal - cash)
        out.ratio(cash, 2 * unit)
        out.ratio(max(0, unit - cash), unit)
        out.ratio(max(0, unit - short), unit)
        out.flag(sight.mover(seat) == 1)
        out.flag(sight.mover(seat) == board.top_mover)
        rivals_laps: i64 = 8 * UNIT
        for rival in self.books:
            if rival is not books and rival.playing:
                rivals_laps = min(rivals_laps, rival.laps)
        out.put(books.laps // 2)
        out.put(max(-2 * UNIT, min(2 * UNIT, rivals_laps - books.laps)))
        salaries = (short + salary - 1) // salary
        to_go = board.length - books.at
        out.ratio(min(3 * board.length, (salaries - 1) * board.length + to_go), board.length)
        if salaries == 1:
            out.put(UNIT)
            out.ratio(board.length - to_go, board.length)
            out.ratio(max(0, 13 - to_go), THROW)
            out.ratio(salary - short, unit)
        else:
            for _ in range(4):
                out.put(0)
        out.ratio(ways_onto(board, books.at, board.go_to_jail), 6)
        out.ratio(ways_onto(board, books.at, self.survey.last_deck), 6)
        out.ratio(ways_onto(board, books.at, sight.face_down()), 18)
        out.flag(sight.holds(seat, verbs.JAIL_FREE))

    def read_rents(self, sight: MillionaireSight, seat: i64, out: Inputs) -> None:
        books, unit = self.books[seat], self.salary
        out.ratio(books.rents, 2 * unit)
        out.ratio(min(books.rents, unit), unit)
        out.ratio(books.top_rent, unit)
        out.ratio(books.idle_rents, unit // 2)
        out.ratio(books.owed, unit // 2)
        out.ratio(books.raisable, unit)
        out.ratio(books.in_one, THROWS * unit // 4)
        out.ratio(books.in_two, THROWS * THROWS * unit // 4)
        out.ratio(books.in_lap, 3 * unit)
        out.ratio(books.out_one, THROWS * unit // 4)
        out.ratio(books.out_two, THROWS * THROWS * unit // 4)
        out.ratio(books.out_lap, 3 * unit)
        out.ratio(max(0, books.worst_one - sight.cash(seat)), unit)
        # What the rent will come to before somebody wins.
        fewest = books.laps
        for rival in self.books:
            if rival.playing:
                fewest = min(fewest, rival.laps)
        out.ratio(books.rents * (sight.still_in() - 1) * max(0, fewest) // UNIT, 2 * THROW * unit)

    def read_colours(self, sight: MillionaireSight, seat: i64, out: Inputs) -> None:
        owns, cash, unit, books = sight.owns(seat), sight.cash(seat), self.salary, self.books[seat]
        free_houses = sight.holding(seat, verbs.FREE_HOUSE)
        # The promise of the colours that it holds part of, by what is missing.
        to_find: i64 = 0
        to_win: i64 = 0
        to_swap: i64 = 0
        far_off: i64 = 0
        # Its whole colours: their rent with hotels, their streets, and the cost of the buildings still to come.
        most_rent: i64 = 0
        streets: i64 = 0
        cost: i64 = 0
        for group in self.survey.groups:
            missing = group.spaces & ~owns
            out.ratio(size_of(group.spaces & owns), 2)
            if missing == group.spaces:
                continue
            if not missing:
                most_rent += group.most_rent
                streets += group.size
                cost += group.house_cost * self.steps_to_hotels(sight, group)
                continue
            promise = affordable(group.promise, cash + unit, BUILT_UP * group.size * group.house_cost)
            if without_first(missing):
                if not missing & sight.owned():
                    far_off += promise
            elif not missing & sight.owned():
                to_find += promise
            else:
                to_win += promise
                if sight.keys(sight.owner(self.board.spaces[lowest_of(missing)])) & owns & ~group.spaces:
                    to_swap += promise
        room = most_rent - books.whole_rents
        rise = affordable(room, cash + free_houses * unit // 6, cost)
        out.ratio(streets, 3)
        out.ratio(room, 4 * unit)
        out.ratio(rise, 2 * unit)
        out.ratio(affordable(room, cash + unit, cost), 3 * unit)
        out.ratio(rise * books.whole_in_range // max(1, streets), THROWS * unit // 2)
        out.ratio(to_find, 2 * unit)
        out.ratio(to_win, 2 * unit)
        out.ratio(to_swap, 2 * unit)
        out.ratio(far_off, 3 * unit)
        raids = sight.holds(seat, verbs.TAKE) or sight.holds(seat, verbs.SWAP)
        out.ratio(free_houses, 1)
        out.flag(sight.holds(seat, verbs.TAKE))
        out.flag(sight.holds(seat, verbs.SWAP))
        out.flag(sight.holds(seat, verbs.VETO))
        out.ratio(to_win * i64(raids), 2 * unit)
        out.ratio((to_find + far_off // 2) * i64(raids), 2 * unit)

    def steps_to_hotels(self, sight: MillionaireSight, group: Group) -> i64:
        steps, spaces = HOTEL * group.size, group.spaces & sight.built()
        while spaces:
            steps -= sight.level(self.board.street(lowest_of(spaces)))
            spaces = without_first(spaces)
        return steps


def affordable(rent: i64, cash: i64, cost: i64) -> i64:
    """The part of some rent that this cash can build, if all of it takes `cost`."""
    if cash >= cost:
        return rent
    return rent * cash // cost


def survey_millionaire(edition: Edition) -> Survey:
    return MillionaireSurvey(cast(MillionaireEdition, edition))
