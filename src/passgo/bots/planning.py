"""What a search needs to know of one game: which actions are worth a look, and how a seat might go on from each."""

from __future__ import annotations

from typing import Final

from mypy_extensions import i64

from passgo.bots.learned.estimate import Estimate
from passgo.bots.playout import Plan
from passgo.bots.search import Candidate, Effort, Search
from passgo.bots.trading import Trader
from passgo.core.actions import Action
from passgo.core.chance import Chance
from passgo.core.sight import Sight

AS_STEADY: Final[tuple[Action, ...]] = ()


class Planner:
    """Starts searches in one edition. `estimate` is None if the edition is beyond what was learned."""

    def __init__(self, steady: Trader, estimate: Estimate | None) -> None:
        self.steady: Final = steady
        self.estimate: Final = estimate

    def search(self, sight: Sight, chance: Chance, effort: Effort) -> Search:
        return Search(sight, self.steady, self.estimate, chance, effort)

    def experts_effort(self) -> Effort:
        raise NotImplementedError

    def options(self, sight: Sight) -> list[Action]:
        """The actor's answers and asides that are worth a look, other than offers."""
        return self.steady.options(sight)

    def out_of_turn(self, sight: Sight) -> list[Action]:
        """The asides that are worth a look before another player's roll."""
        return []

    def settled(self, search: Search, games: i64 = 0) -> Action | None:
        """The answer, where the estimate gives it without a race. Each close call is played out on `games` games."""
        return None

    def sequels(self, search: Search, action: Action) -> list[tuple[Action, ...]]:
        """The ways to go on from an action before the next roll, each as a plan's `then`."""
        return [AS_STEADY]

    def candidate(self, search: Search, action: Action | None) -> Candidate:
        """The action with the sequel that looks best. None stands for waiting, out of turn."""
        if action is None or search.gauge is None:
            return search.glance(Plan(action))
        return best_at_a_glance([search.glance(Plan(action, then)) for then in self.sequels(search, action)])


def best_at_a_glance(candidates: list[Candidate]) -> Candidate:
    return max(candidates, key=lambda candidate: candidate.glance)
