"""The best action for the player who has to decide, with a reason and the win chance of each choice."""

from dataclasses import dataclass
from typing import Any

from passgo.analysis.coaching.weighing import Weighing
from passgo.api.view import View, sight_of
from passgo.bots.roster import steady_for
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.words.advice import reason_for, worded


@dataclass(frozen=True)
class Option:
    """One choice, and how often it wins."""

    action: Action
    label: str
    chance: float


@dataclass(frozen=True)
class Hint:
    """Advice on one decision. `options` are in order of their chances, the best first."""

    options: tuple[Option, ...]
    reason: str

    def to_dict(self) -> dict[str, Any]:
        options = [{"action": str(o.action), "label": o.label, "chance": round(o.chance, 3)} for o in self.options]
        return {"best": options[0]["action"], "reason": self.reason, "options": options}


def hint(view: View, seconds: float | None = None) -> Hint:
    """Finds the actor's best action by playing each choice out. It knows only what the view shows.

    If it would take much more than `seconds`, it plays fewer games.
    """
    if view.seat is None or view.seat != view.actor:
        raise PassgoError("The game is over." if view.actor is None else "A hint is for the player who has to decide.")
    sight = sight_of(view)
    weighing = Weighing(sight, "hint", seconds=seconds)
    options = tuple(Option(c.action, worded(view, c.action), c.chance) for c in weighing.choices if c.action)
    best = options[0].action
    return Hint(options, reason_for(view, best, best == steady_for(sight.edition).choose(sight), len(options) == 1))
