"""From an edition file's board to its spaces."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel

from passgo.core import board
from passgo.core.board import CardSpace, Property, Space
from passgo.core.errors import PassgoError
from passgo.core.text import listed, quote
from passgo.editions.schema import DeckEntry, SpaceEntry

PLAIN_SPACES = {
    board.GO: "GO",
    board.JAIL: "Jail",
    board.FREE_PARKING: "Free Parking",
    board.GO_TO_JAIL: "Go To Jail",
    board.IDLE: "Rest Stop",
}


@dataclass(frozen=True)
class Deed:
    """A property as the file gives it, with its colour's figures filled in."""

    number: int
    name: str
    colour: str
    colour_spaces: int
    figures: Mapping[str, Any]

    def figure(self, key: str) -> Any:  # noqa: ANN401 - the schema has checked its type
        if key not in self.figures:
            raise PassgoError(f"board.{self.number}.{key} is missing, there and in colours.{self.colour}.")
        return self.figures[key]


@dataclass(frozen=True)
class Layout:
    """`kinds` gives the usual name of each kind of space that has no figures."""

    entries: Mapping[str, SpaceEntry]
    colours: Mapping[str, BaseModel]
    decks: Mapping[str, DeckEntry]
    kinds: Mapping[str, str]
    make_property: Callable[[Deed], Property]

    def spaces(self) -> tuple[Space, ...]:
        numbers = range(len(self.entries))
        for number in numbers:
            if str(number) not in self.entries:
                raise PassgoError(f"board.{number} is missing: spaces are numbered from 0, with no gap.")
        spaces = tuple(self._space(number, self.entries[str(number)]) for number in numbers)
        kinds = [space.kind for space in spaces]
        if kinds[0] != board.GO or kinds.count(board.GO) > 1:
            raise PassgoError('board.0, and no other space, must be of kind "go".')
        if kinds.count(board.JAIL) != 1:
            raise PassgoError('The board must have exactly one space of kind "jail".')
        return spaces

    def _space(self, number: int, entry: SpaceEntry) -> Space:
        if [entry.kind, entry.deck, entry.colour].count(None) != 2:
            raise PassgoError(f"board.{number} needs exactly one of kind, deck and colour.")
        if entry.colour is not None:
            return self._property(number, entry, entry.colour)
        if extra := sorted(entry.model_dump(exclude_none=True).keys() - {"name", "kind", "deck"}):
            raise PassgoError(f"board.{number}.{extra[0]} belongs only on a space with a colour.")
        if entry.deck is not None:
            _one_of(f"board.{number}.deck", entry.deck, self.decks)
            return CardSpace(number, entry.name or self.decks[entry.deck].name, sorted(self.decks).index(entry.deck))
        kind = _one_of(f"board.{number}.kind", str(entry.kind), self.kinds)
        return Space(number, entry.name or self.kinds[kind], kind)

    def _property(self, number: int, entry: SpaceEntry, colour: str) -> Property:
        _one_of(f"board.{number}.colour", colour, self.colours)
        if not entry.name:
            raise PassgoError(f"board.{number}.name is missing.")
        group = board.set_of([int(key) for key, other in self.entries.items() if other.colour == colour])
        figures = self.colours[colour].model_dump(exclude_none=True) | entry.model_dump(exclude_none=True)
        return self.make_property(Deed(number, entry.name, colour, group, figures))


def _one_of(key: str, value: str, known: Mapping[str, object]) -> str:
    if value not in known:
        raise PassgoError(f"{key} should be {listed(sorted(known), 'or') or 'left out'}, not {quote(value)}.")
    return value
