"""The spaces of a board. A set of spaces is a bit mask, so that owning and cloning are cheap."""

from typing import Final

from mypy_extensions import i64

# The kinds of space that every edition may have. An edition's rules add their own.
GO: Final = "go"
JAIL: Final = "jail"
FREE_PARKING: Final = "free-parking"
GO_TO_JAIL: Final = "go-to-jail"
CARD: Final = "card"
IDLE: Final = "idle"
PROPERTY: Final = "property"


class Space:
    """One space. It belongs to an edition and never changes."""

    def __init__(self, number: i64, name: str, kind: str) -> None:
        self.number: Final = number
        self.name: Final = name
        self.kind: Final = kind
        self.bit: Final[i64] = 1 << number

    def __repr__(self) -> str:
        return f"<{self.number} {self.name}>"


class CardSpace(Space):
    def __init__(self, number: i64, name: str, deck: i64) -> None:
        super().__init__(number, name, CARD)
        self.deck: Final = deck


class Property(Space):
    """A space that can be owned. `colour_spaces` is the set of all the spaces of its colour."""

    def __init__(self, number: i64, name: str, colour: str, colour_spaces: i64, price: i64) -> None:
        super().__init__(number, name, PROPERTY)
        self.colour: Final = colour
        self.colour_spaces: Final = colour_spaces
        self.group: Final = tuple(spaces_in(colour_spaces))
        self.price: Final = price

    def colour_is_within(self, spaces: i64) -> bool:
        return spaces & self.colour_spaces == self.colour_spaces


def spaces_in(spaces: i64) -> list[int]:
    numbers: list[int] = []
    while spaces:
        numbers.append(lowest_of(spaces))
        spaces &= spaces - 1
    return numbers


def lowest_of(spaces: i64) -> i64:
    """The first space of a set that is not empty."""
    return size_of((spaces & -spaces) - 1)


def set_of(numbers: list[int]) -> i64:
    spaces: i64 = 0
    for number in numbers:
        spaces |= 1 << number
    return spaces


def size_of(spaces: i64) -> i64:
    """Adds up the bits in pairs, fours, eights and so on, which compiles to a few instructions with no branch."""
    count = spaces - ((spaces >> 1) & 0x1555555555555555)
    count = (count & 0x3333333333333333) + ((count >> 2) & 0x3333333333333333)
    count = (count + (count >> 4)) & 0x0F0F0F0F0F0F0F0F
    count += count >> 8
    count += count >> 16
    return (count + (count >> 32)) & 0x7F
