"""One player's part of the state."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from passgo.core.cards import Card

FREE: Final = -1
NOBODY: Final = -1
HINDSIGHT: Final = -2  # the seat of someone looking back on a finished game, who knows what everyone held


@final
@mypyc_attr(acyclic=True)
class Player:
    def __init__(self, seat: i64, name: str, cash: i64) -> None:
        self.seat: Final = seat
        self.name: Final = name
        self.cash = cash
        self.at: i64 = 0
        self.jail: i64 = FREE  # or the failed rolls so far
        self.mover: i64 = 1
        self.owns: i64 = 0
        self.cards: tuple[Card, ...] = ()  # longest held first
        # These follow from `owns` and `cards`. They are kept up to date because bots ask for them before every roll.
        self.whole: i64 = 0  # the properties of their whole colours
        self.keys: i64 = 0  # the properties that would each complete a colour
        self.powers: i64 = 0  # a bit for each verb that could play one of their cards
        self.out = False
        self.misses_turn = False
        self.offers: i64 = 0  # made in this turn, whoever's it is
        # The properties in each of their latest offers to be declined. Anyone at the table would remember.
        self.refused: tuple[int, ...] = ()

    def copy(self) -> Player:
        twin = Player(self.seat, self.name, self.cash)
        twin.at = self.at
        twin.jail = self.jail
        twin.mover = self.mover
        twin.owns = self.owns
        twin.cards = self.cards
        twin.whole = self.whole
        twin.keys = self.keys
        twin.powers = self.powers
        twin.out = self.out
        twin.misses_turn = self.misses_turn
        twin.offers = self.offers
        twin.refused = self.refused
        return twin

    @property
    def in_jail(self) -> bool:
        return self.jail != FREE

    def set_owns(self, owns: i64, colour: i64) -> None:
        """For a change within the spaces of one colour."""
        missing = colour & ~owns
        self.owns = owns
        self.whole &= ~colour
        self.keys &= ~colour
        if not missing:
            self.whole |= colour
        elif not missing & (missing - 1) and missing != colour:
            self.keys |= missing

    def set_cards(self, cards: tuple[Card, ...]) -> None:
        self.cards = cards
        self.powers = 0
        for card in cards:
            self.powers |= 1 << card.played_by

    def holds(self, verb: i64) -> bool:
        return (self.powers >> verb) & 1 == 1

    def holding(self, verb: i64) -> i64:
        """How many kept cards this verb could play."""
        count: i64 = 0
        for card in self.cards:
            if card.played_by == verb:
                count += 1
        return count

    def keep(self, card: Card) -> None:
        self.set_cards(self.cards + (card,))  # noqa: RUF005 - this compiles to faster code

    def give_up(self, verb: i64) -> Card:
        """C8: of two like cards, the one held longest."""
        index = 0
        while self.cards[index].played_by != verb:
            index += 1
        card = self.cards[index]
        self.set_cards(self.cards[:index] + self.cards[index + 1 :])
        return card


def seat_of(player: Player | None) -> int | None:
    """For events and positions, where the bank is null."""
    return None if player is None else player.seat


def seat_or_none(seat: i64) -> int | None:
    return None if seat == NOBODY else seat
