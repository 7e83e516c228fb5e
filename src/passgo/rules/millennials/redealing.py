"""Dealing again the chips that one seat cannot see, so that they agree with all that it has seen.

A seat that has given or lost a chip knows where it went, and one that has stolen a best chip knows that the rest were
no better. So the remembered moves are played again on a shuffle of the unknown chips, and two chips change places
whenever a move would come out otherwise than the seat saw it. Nothing here reads a value that the seat has not seen.
"""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core.chance import Chance
from passgo.core.player import NOBODY
from passgo.rules.millennials.chips import chips_without, sees_chips, sees_move
from passgo.rules.millennials.table import ChipMove, MillennialsTable

# After looking at this many chips, a search gives up and the older half of the moves is forgotten.
EFFORT: Final = 200_000
ANY_VALUE: Final = 1000
NONE: Final = -1


def redeal_chips(table: MillennialsTable, seat: i64) -> None:
    known = [value for holder, hand in enumerate(table.hands) if sees_chips(table, seat, holder) for value in hand]
    moves = table.chip_moves
    known += [move.value for move in moves if move.taker == NOBODY and sees_move(table, seat, move)]
    while moves:
        search = Search(table, seat, moves, known)
        while search.effort < EFFORT:
            if search.replay():
                search.lay_out()
                return
        moves = moves[(len(moves) + 1) // 2 :]
    table.chip_moves = ()
    unknown = chips_without(table, known)
    table.chance.shuffle(unknown)
    for holder, hand in enumerate(table.hands):
        if not sees_chips(table, seat, holder):
            table.hands[holder] = [unknown.pop() for _ in hand]
    table.set_pile(unknown[: table.chips_left])


@final
class Search:
    """Looks for a deal that the moves could have been played on. A chip is an index into `values`.

    The first `unknown` chips are dealt in order, to hidden hands as they need them, and may exchange values. The rest
    are those that the seat handed over itself.
    """

    def __init__(self, table: MillennialsTable, seat: i64, moves: tuple[ChipMove, ...], known: list[int]) -> None:
        self.table: Final = table
        self.chance: Final[Chance] = table.chance
        self.moves: Final = moves
        self.open: Final = [sees_chips(table, seat, holder) for holder in range(table.count)]
        self.seen: Final = [sees_move(table, seat, move) for move in moves]
        passed = [move for move in moves if move.taker != NOBODY and self.open[move.giver] != self.open[move.taker]]
        handed_over: list[int] = [move.value for move in passed if self.open[move.giver]]
        drawn = known + handed_over
        for move in passed:
            if self.open[move.taker]:
                drawn.remove(move.value)
        unknown = chips_without(table, drawn)
        self.chance.shuffle(unknown)
        self.unknown: Final[i64] = len(unknown)
        self.values: Final = unknown + handed_over
        self.effort: i64 = 0
        # For each unseen move at random, the chip that it takes if it can. It lasts from one try to the next.
        self.picks: Final[list[int]] = [NONE for _ in moves]
        # The rest belongs to one try. Within its bounds, a chip can change value and leave every move so far as it was.
        self.least: list[int] = []
        self.most: list[int] = []
        self.hands: list[list[int]] = []
        self.moved: list[int] = []
        self.held: list[list[int]] = []  # the giver's hand at each move
        self.dealt: i64 = 0

    def replay(self) -> bool:
        """Plays the moves. At one that cannot be made to fit, it changes something for the next try."""
        handed_over = self.values[self.unknown :]
        self.least = [-ANY_VALUE] * self.unknown + handed_over
        self.most = [ANY_VALUE] * self.unknown + handed_over
        self.hands = [[] for _ in self.open]
        self.moved, self.held, self.dealt = [], [], 0
        self.effort += self.unknown + len(self.moves)
        next_handed_over = self.unknown
        for number, move in enumerate(self.moves):
            to_hidden_hand = move.taker != NOBODY and not self.open[move.taker]
            chip: i64 = NONE
            hand = self.hands[move.giver]
            if not self.open[move.giver]:
                self.fill(hand, move.held)
                self.effort += move.held
                chip = self.as_seen(hand, move) if self.seen[number] else self.unseen(hand, number)
                if chip == NONE:
                    return False
            elif to_hidden_hand:
                chip = next_handed_over
                next_handed_over += 1
            self.held.append(hand.copy())
            self.moved.append(chip)
            if chip in hand:
                hand.remove(chip)
                self.bound(hand, chip, move.pick)
            if to_hidden_hand:
                self.hands[move.taker].append(chip)
        return True

    def fill(self, hand: list[int], size: i64) -> None:
        while len(hand) < size:
            hand.append(self.dealt)
            self.dealt += 1

    def unseen(self, hand: list[int], number: i64) -> i64:
        pick = self.moves[number].pick
        if pick != "random":
            chips = hand.copy()
            self.chance.shuffle(chips)
            chips.sort(key=lambda chip: self.values[chip])
            return chips[-1 if pick == "best" else 0]
        if self.picks[number] not in hand:
            self.picks[number] = self.any_of(hand)
        return self.picks[number]

    def as_seen(self, hand: list[int], move: ChipMove) -> i64:
        """Makes the hand one that gives up the value that was seen, and finds that chip. NONE if it cannot."""
        value = move.value
        least = value if move.pick == "worst" else -ANY_VALUE
        most = value if move.pick == "best" else ANY_VALUE
        for chip in hand:
            if not least <= self.values[chip] <= most and not self.change([chip], least, most, hand):
                self.shake([chip], least, most)
                return NONE
        if not self.worth(hand, value, value) and not self.change(hand, value, value, hand):
            self.shake(hand, value, value)
            return NONE
        found = self.any_of(self.worth(hand, value, value))
        self.least[found] = self.most[found] = value
        return found

    def change(self, chips: list[int], least: i64, most: i64, hand: list[int]) -> bool:
        """Gives one of the chips a value in this range, from a chip outside the hand, if the bounds of both allow."""
        values, order, in_hand = self.values, chips.copy(), set(hand)
        self.chance.shuffle(order)
        for chip in order:
            low, high = max(least, self.least[chip]), min(most, self.most[chip])
            if low > high:
                continue
            self.effort += self.unknown
            if self.effort >= EFFORT:
                break
            others = [
                other
                for other in range(self.unknown)
                if low <= values[other] <= high
                and self.least[other] <= values[chip] <= self.most[other]
                and other not in in_hand
            ]
            if others:
                self.exchange(chip, self.any_of(others))
                return True
        return False

    def shake(self, chips: list[int], least: i64, most: i64) -> None:
        """One of the chips needed a value in this range. Forces one on it, or changes an earlier unseen move."""
        chip = self.any_of(chips)
        wanted = self.worth(list(range(self.unknown)), least, most)
        earlier = [number for number, hand in enumerate(self.held) if len(hand) > 1]
        if chip < self.unknown and wanted and (not earlier or self.chance.below(2)):
            self.exchange(chip, self.any_of(wanted))
            return
        if not earlier:
            return
        # A move that could have taken this chip away, or sent on one that would do, is the likeliest to matter.
        fitting = self.worth(list(range(len(self.values))), least, most)
        stray = chip if not fitting or self.chance.below(2) else self.any_of(fitting)
        number = self.any_of([number for number in earlier if stray in self.held[number]] or earlier)
        hand = self.held[number]
        if self.moves[number].pick == "random" and not self.seen[number]:
            self.picks[number] = stray if stray in hand and self.picks[number] != stray else NONE
        elif (other := self.any_of(hand)) < self.unknown:
            self.exchange(other, self.chance.below(self.unknown))

    def bound(self, rest: list[int], chip: i64, pick: str) -> None:
        """Keeps the chip the best or the worst of the hand that it has left."""
        value = self.values[chip]
        if pick == "best":
            self.least[chip] = value
            for other in rest:
                self.most[other] = min(self.most[other], value)
        elif pick == "worst":
            self.most[chip] = value
            for other in rest:
                self.least[other] = max(self.least[other], value)

    def worth(self, chips: list[int], least: i64, most: i64) -> list[int]:
        return [chip for chip in chips if least <= self.values[chip] <= most]

    def any_of(self, items: list[int]) -> int:
        return items[self.chance.below(len(items))]

    def exchange(self, chip: i64, other: i64) -> None:
        self.values[chip], self.values[other] = self.values[other], self.values[chip]

    def lay_out(self) -> None:
        """Puts the deal that was found on the table, with the moves as they went in it."""
        table = self.table
        for holder, hand in enumerate(self.hands):
            if not self.open[holder]:
                self.fill(hand, len(table.hands[holder]))
                table.hands[holder] = [self.values[chip] for chip in hand]
        pile = self.values[self.dealt : self.unknown]
        self.chance.shuffle(pile)
        table.set_pile(pile[: table.chips_left])
        moves: list[ChipMove] = []
        for number, move in enumerate(self.moves):
            value = move.value if self.seen[number] else self.values[self.moved[number]]
            moves.append(ChipMove(move.giver, move.taker, move.pick, move.held, value))
        table.chip_moves = tuple(moves)
