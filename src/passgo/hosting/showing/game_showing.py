"""What each game must supply to be shown."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from passgo.core.edition import Edition
from passgo.core.sight import Sight
from passgo.hosting.showing import shapes
from passgo.records.record import Record

Events = Sequence[dict[str, Any]]


class GameShowing(ABC):
    """The parts of an edition, a state and an ending that differ from game to game."""

    def figures(self, edition: Edition) -> shapes.Figures:
        """The figures that belong to no space."""
        sides = edition.rules.most_in_a_deal()
        return {"starting_cash": edition.starting_cash, "bail": edition.bail, "deal_sides": sides}

    @abstractmethod
    def add_deed(self, space: shapes.Space, edition: Edition) -> None:
        """Adds what is printed on a property's deed, beyond its colour and price."""

    def mover_levels(self, edition: Edition) -> Sequence[int]:
        """The levels of mover for which a card may read differently."""
        return [1]

    @abstractmethod
    def rent(self, sight: Sight, number: int) -> int:
        """What an owned space costs a visitor now."""

    def bank(self, sight: Sight) -> shapes.Bank | None:
        """The buildings that the bank has left, in a game with buildings."""
        return None

    @abstractmethod
    def add_count(self, ending: shapes.Ending, record: Record, events: Events) -> None:
        """Adds how the scores of a finished game came about. `events` are all of them, as a spectator knows them."""
