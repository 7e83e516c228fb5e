"""An edition's tables. They are shared by all its games and never change."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final, cast, final

from mypy_extensions import i64

from passgo.core import board
from passgo.core.board import Property, Space
from passgo.core.cards import Card, Pack
from passgo.core.house_rules import HouseRules
from passgo.core.money import money_marks

if TYPE_CHECKING:
    from passgo.core.table import Rules

TWO_TO_TWELVE: Final = 0b1111111111100


@final
class Amendments:
    """What the players on a real board have changed in the `original` edition. `changes` are part of a box, in JSON.

    `retired` cards were added and taken back. They are in no deck, but the log still speaks of them.
    """

    def __init__(self, original: Edition, changes: str, retired: tuple[Card, ...]) -> None:
        self.original: Final = original
        self.changes: Final = changes
        self.retired: Final = retired


@final
class Box:
    """What every edition has, on its way from the file to `Edition`."""

    def __init__(
        self,
        *,
        name: str,
        title: str,
        currency: str,
        starting_cash: i64,
        bail: i64,
        spaces: tuple[Space, ...],
        decks: tuple[Pack, ...],
        source: str,
        house_rules: HouseRules,
        amendments: Amendments | None = None,
    ) -> None:
        self.name: Final = name
        self.title: Final = title
        self.currency: Final = currency
        self.starting_cash: Final = starting_cash
        self.bail: Final = bail
        self.spaces: Final = spaces
        self.decks: Final = decks
        self.source: Final = source
        self.house_rules: Final = house_rules
        self.amendments: Final = amendments


class Edition:
    """`packs` are all its cards; `decks` are those packs that lie on the table and are drawn from."""

    def __init__(self, box: Box, rules: Rules, other_packs: tuple[Pack, ...]) -> None:
        self.rules: Final = rules
        self.game: Final[str] = rules.game
        self.name: Final = box.name
        self.title: Final = box.title
        self.currency: Final = box.currency
        self.starting_cash: Final = box.starting_cash
        self.bail: Final = box.bail
        self.spaces: Final = box.spaces
        self.length: Final[i64] = len(box.spaces)
        self.decks: Final = box.decks
        self.packs: Final = box.decks + other_packs
        self.amendments: Final = box.amendments
        cards = [card for pack in self.packs for card in pack.cards]
        cards += box.amendments.retired if box.amendments else ()
        self._cards: Final = {card.name: card for card in cards}
        # The edition file's content as JSON, which saved games carry. House rules leave it as it is.
        self.source: Final = box.source
        self.house_rules: Final = box.house_rules
        self.properties: Final = tuple([space for space in box.spaces if isinstance(space, Property)])
        self._properties_by_number: Final = cast("list[Property]", list(box.spaces))
        self.all_properties: Final = self.spaces_of_kind(board.PROPERTY)
        # The first property of each colour.
        self.colours: Final = tuple([space for space in self.properties if space.number == space.group[0]])
        self.jail: Final[i64] = board.spaces_in(self.spaces_of_kind(board.JAIL))[0]
        self.go_to_jail: Final = self.spaces_of_kind(board.GO_TO_JAIL)
        self.free_parking: Final = self.spaces_of_kind(board.FREE_PARKING)

    def spaces_of_kind(self, kind: str) -> i64:
        return board.set_of([space.number for space in self.spaces if space.kind == kind])

    def property_at(self, number: i64) -> Property:
        return self._properties_by_number[number]

    def whole_colours(self, owns: i64) -> i64:
        """Those of the properties whose whole colour is among them."""
        whole: i64 = 0
        for first in self.colours:
            if first.colour_is_within(owns):
                whole |= first.colour_spaces
        return whole

    def price_of(self, spaces: i64) -> i64:
        total: i64 = 0
        for space in self.properties:
            if spaces & space.bit:
                total += space.price
        return total

    def card(self, name: str) -> Card | None:
        return self._cards.get(name)

    def all_cards(self) -> list[Card]:
        """One of each card that an event can name."""
        return list(self._cards.values())

    def unamended(self) -> Edition:
        """The edition as the game began with it."""
        return self if self.amendments is None else self.amendments.original

    def distance(self, origin: i64, target: i64) -> i64:
        """Going forward; from a space to itself is a whole lap."""
        return target - origin if target > origin else target - origin + self.length

    def in_range(self, at: i64) -> i64:
        """The spaces that a throw of two dice can reach."""
        to_go = self.length - at
        return ((TWO_TO_TWELVE & ((1 << to_go) - 1)) << at) | (TWO_TO_TWELVE >> to_go)

    def money(self, amount: i64) -> str:
        before, after = money_marks(self.currency)
        return before + format(amount, ",") + after

    def name_of(self, kind: str, usual: str) -> str:
        """What this box calls its spaces of a kind. It is `usual` unless they all have one name."""
        names = {space.name for space in self.spaces if space.kind == kind}
        return names.pop() if len(names) == 1 else usual

    @property
    def jail_name(self) -> str:
        return self.spaces[self.jail].name

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Edition {self.name}>"
