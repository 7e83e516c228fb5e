"""How movers, buildings and mortgages stood at each of Millionaire's events.

Events do not store these, and stored games cannot gain them, so they are found by going back from the present.
"""

from collections.abc import Sequence
from typing import Any

from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.limits import MAX_SPACES
from passgo.rules.millionaire.sight import MillionaireSight
from passgo.words.shapes import News, Told


def with_past_facts(news: Sequence[News], sight: MillionaireSight) -> list[News]:
    """Marks a draw with the drawer's `mover`, rent with whether it was `built`, and a trade with the `mortgaged`."""
    past, marked = _Past(sight), list[News]()
    for item in reversed(news):
        if isinstance(item, str):
            marked.append(item)
            continue
        facts = past.facts_for(item)
        marked.append({**item, **facts} if facts else item)
        past.undo(item)
    return marked[::-1]


class _Past:
    """The pieces as they stand, less the events that have been undone."""

    def __init__(self, sight: MillionaireSight) -> None:
        self.movers = [sight.mover(seat) for seat in range(sight.count)]
        self.built: int = sight.built()
        self.mortgaged: int = sight.mortgaged()

    def facts_for(self, event: Told) -> dict[str, Any]:
        match event:
            case {"kind": "drew", "seat": seat}:
                return {"mover": self.movers[seat]}
            case {"kind": "paid", "reason": "rent", "space": int(space)}:
                return {"built": bool(self.built >> space & 1)}
            case {"kind": "deed" | "offered"}:
                return {"mortgaged": self.mortgaged}
        return {}

    def undo(self, event: Told) -> None:
        match event:
            case {"kind": "mover", "seat": seat, "before": before}:
                self.movers[seat] = before
            case {"kind": "buildings", "space": space, "before": before}:
                self.built = _with(self.built, space, before > 0)
            case {"kind": "paid", "reason": "mortgage" | "redeem" as reason, "space": int(space)}:
                self.mortgaged = _with(self.mortgaged, space, reason == "redeem")
            case {"kind": "took-back", "action": text}:
                # Until it was taken back, the move stood.
                action = Action.parse(text)
                if action.code in (verbs.MORTGAGE, verbs.REDEEM) and action.number < MAX_SPACES:
                    self.mortgaged = _with(self.mortgaged, action.number, action.code == verbs.MORTGAGE)


def _with(spaces: int, number: int, included: bool) -> int:
    return spaces | 1 << number if included else spaces & ~(1 << number)
