"""The best action for the player who has to decide, with a reason and the win chance of each choice."""

import time
from dataclasses import dataclass
from typing import Any

from passgo.analysis.coaching.odds import chance_of, gap, playouts, search_from
from passgo.api.view import View, sight_of
from passgo.bots.roster import steady_for
from passgo.bots.search import Candidate, Search
from passgo.bots.shortlist import shortlist
from passgo.core.actions import Action
from passgo.core.errors import PassgoError
from passgo.words.advice import reason_for, worded

MAX_CHOICES = 64
FINALISTS = 4
FIRST_LOOK = playouts(250)
CLOSER_LOOK = playouts(1750)
TOO_CLOSE = 0.005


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
    choices = [*dict.fromkeys([*shortlist(steady_for(sight.edition), sight, True), *sight.legal_actions()])]
    candidates = [Candidate(action) for action in choices[:MAX_CHOICES]]
    search, usual = search_from(sight, "hint"), candidates[0]
    _look(search, candidates, FIRST_LOOK, seconds)
    others = sorted(candidates[1:], key=lambda candidate: -sum(candidate.merits))
    finalists = [usual, *others[: FINALISTS - 1]]
    _look(search, finalists, CLOSER_LOOK, seconds)
    best = max(finalists, key=lambda candidate: sum(candidate.wins))
    if gap(best, usual).size < TOO_CLOSE:  # noise is no reason to leave the plain choice
        best = usual
    ranked = sorted(candidates, key=lambda candidate: (candidate is not best, gap(best, candidate).size))
    # Each is measured against the best on the same games, which is far steadier than each by itself.
    chances = [max(0.0, chance_of(best) - max(0.0, gap(best, candidate).size)) for candidate in ranked]
    options = tuple(Option(c.action, worded(view, c.action), p) for c, p in zip(ranked, chances, strict=True))
    return Hint(options, reason_for(view, best.action, best is usual, len(options) == 1))


def _look(search: Search, candidates: list[Candidate], games: int, seconds: float | None) -> None:
    """Plays the candidates out, for at least one game. Each of a hint's two looks has half of its time."""
    if seconds is None:
        search.play_out(candidates, games)
        return
    until = time.monotonic() + seconds / 2
    for _ in range(games):
        search.play_out(candidates, 1)
        if time.monotonic() >= until:
            break
