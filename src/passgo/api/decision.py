"""The decision that a game is waiting for."""

from dataclasses import dataclass
from typing import Any

from passgo.core.actions import Action
from passgo.core.table import Table


@dataclass(frozen=True, slots=True)
class Decision:
    """What `seat` is being asked. `docs/python.md` gives the fields of each kind; the rest are None."""

    kind: str
    seat: int
    space: int | None = None
    amount: int | None = None
    other: int | None = None
    action: Action | None = None

    def to_dict(self) -> dict[str, Any]:
        action = None if self.action is None else str(self.action)
        about = {"space": self.space, "amount": self.amount, "other": self.other, "action": action}
        return {"kind": self.kind, "seat": self.seat, **about}


def waiting_decision(table: Table) -> Decision | None:
    """Describes what the actor is being asked; None once the game is over."""
    from passgo.api import games  # noqa: PLC0415 - it imports this module

    return games.waiting_decision(table)
