"""From a checked edition file's board to its spaces."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import BaseModel

from passgo.core import board
from passgo.core.board import CardSpace, Property, Space
from passgo.editions.schema import DeckEntry, SpaceEntry


class Deed(NamedTuple):
    """A property as the file gives it, with its colour's figures filled in."""

    number: int
    name: str
    colour: str
    colour_spaces: int
    figures: Mapping[str, Any]


@dataclass(frozen=True)
class Layout:
    """`kinds` gives the usual name of each kind of space that has no figures."""

    entries: Mapping[str, SpaceEntry]
    colours: Mapping[str, BaseModel]
    decks: Mapping[str, DeckEntry]
    kinds: Mapping[str, str]
    make_property: Callable[[Deed], Property]

    def spaces(self) -> tuple[Space, ...]:
        return tuple(self._space(number, self.entries[str(number)]) for number in range(len(self.entries)))

    def _space(self, number: int, entry: SpaceEntry) -> Space:
        if entry.colour is not None:
            return self._property(number, entry, entry.colour)
        if entry.deck is not None:
            return CardSpace(number, entry.name or self.decks[entry.deck].name, sorted(self.decks).index(entry.deck))
        return Space(number, entry.name or self.kinds[str(entry.kind)], str(entry.kind))

    def _property(self, number: int, entry: SpaceEntry, colour: str) -> Property:
        group = board.set_of([int(key) for key, other in self.entries.items() if other.colour == colour])
        figures = self.colours[colour].model_dump(exclude_none=True) | entry.model_dump(exclude_none=True)
        return self.make_property(Deed(number, str(entry.name), colour, group, figures))
