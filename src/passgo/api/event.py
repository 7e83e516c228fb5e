"""Something that happened in a game."""

import copy
from typing import Any

from passgo.core.events import Facts


class Event:
    """One fact about a game, such as a roll or a payment. `docs/python.md` lists the kinds."""

    __slots__ = ("_facts",)

    def __init__(self, facts: Facts) -> None:
        self._facts = facts

    @property
    def kind(self) -> str:
        return str(self._facts["kind"])

    def to_dict(self) -> dict[str, Any]:
        """A JSON-ready copy, with `kind` among its keys."""
        return copy.deepcopy(self._facts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Event) and self._facts == other._facts

    def __hash__(self) -> int:
        return hash(self.kind)

    def __repr__(self) -> str:
        return f"Event({self._facts})"
