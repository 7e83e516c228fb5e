"""The decision that a game is waiting for."""

from dataclasses import dataclass
from typing import Any

from passgo.core.actions import Action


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
