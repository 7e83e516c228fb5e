"""What a game must say for its tables to be written down and read back."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, Generic, TypeVar

from passgo.core.effects import Movement
from passgo.core.house_rules import HouseRules
from passgo.core.table import Step, Table
from passgo.positions.correctable import Correctable
from passgo.positions.facts import Shape
from passgo.positions.orders import Order
from passgo.positions.schema import Position
from passgo.positions.steps import StepKind

Json = dict[str, Any]
OwnTable = TypeVar("OwnTable", bound=Table)
OwnPosition = TypeVar("OwnPosition", bound=Position)


class GameCodec(ABC, Generic[OwnTable, OwnPosition]):
    """One game's own pieces, steps and events, as they are stored. Each `write` method adds keys to `position`."""

    schema: type[OwnPosition]
    steps: dict[str, StepKind]
    events: Mapping[str, Shape]
    corrections: Mapping[str, Correctable]

    @abstractmethod
    def lay(self, table: OwnTable, position: OwnPosition) -> None:
        """Puts the game's own pieces on a table that has its players and decks, or refuses them with the cause."""

    @abstractmethod
    def write_in_plain_sight(self, table: OwnTable, position: Json) -> None:
        """Writes the pieces that everyone can see."""

    @abstractmethod
    def write_secrets(self, table: OwnTable, position: Json) -> None:
        """Writes the face-down pieces as they are."""

    @abstractmethod
    def write_secrets_seen_by(self, table: OwnTable, seat: int, position: Json) -> None:
        """Writes the same keys as `write_secrets`, with counts for what the seat cannot see."""

    @abstractmethod
    def write_real_pieces(self, table: OwnTable, position: Json) -> None:
        """In place of `write_secrets` on a real board, writes how many pieces lie face down, and where."""

    def remembered(self, table: OwnTable) -> Json:
        """What everyone has seen that is no longer on the table. It goes under `resume`."""
        return {}

    @abstractmethod
    def orders(self, rules: HouseRules) -> list[Order]:
        """The agendas that only this game can leave, under these house rules."""

    def kind_in_order(self, step: Step) -> str:
        """The name that a step goes by in an order."""
        return "move" if isinstance(step, Movement) else str(step.facts()["kind"])
