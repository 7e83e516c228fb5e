"""How good each answer to a question is, by playing them all out on the same games."""

import time
from collections.abc import Iterable
from typing import Literal

from passgo.analysis.coaching.odds import Games, Gap, chance_of, gap, search_from
from passgo.analysis.coaching.reasons import explain, verdict_on
from passgo.analysis.puzzles.answers import leaves_auction
from passgo.bots.playout import Plan
from passgo.bots.roster import planner_for
from passgo.bots.search import Candidate, Search
from passgo.core import actions
from passgo.core.actions import Action
from passgo.core.sight import Sight

Grade = Literal["best", "as-good", "worse"]

FINALISTS = 4
FIRST_LOOK = Games(36, 108)
CLOSER_LOOK = Games(252, 900)


class Marking:
    """The answers to one question, weighed from what the seat can see. Each stage of it stops after `seconds`.

    All get a first look. The leading ones get a closer one, and so does any that is to be graded: see `look_at`.
    """

    def __init__(self, sight: Sight, answers: Iterable[Action | None], seconds: float) -> None:
        self._search, self._seconds = search_from(sight, "puzzle"), seconds
        self._candidates = {answer: candidate_for(self._search, answer) for answer in answers}
        everyone = list(self._candidates.values())
        self._play(everyone, FIRST_LOOK.of(sight.edition))
        self._finalists = sorted(everyone, key=lambda each: -sum(each.merits))[:FINALISTS]
        self._play(self._finalists, CLOSER_LOOK.of(sight.edition))

    def look_at(self, answer: Action | None) -> None:
        """Plays an answer out on as many games as the leading ones."""
        candidate = self._candidates[answer]
        if candidate not in self._finalists:
            self._play([candidate], len(self._finalists[0].wins) - len(candidate.wins))
            self._finalists.append(candidate)

    @property
    def best(self) -> Action | None:
        return max(self._finalists, key=chance_of).plan.action

    def ranked(self) -> list[Action | None]:
        """The best first. Those that had only a first look come last."""
        return sorted(self._candidates, key=lambda each: (self.is_rough(each), each != self.best, -self.chance(each)))

    def is_rough(self, answer: Action | None) -> bool:
        return self._candidates[answer] not in self._finalists

    def behind(self, answer: Action | None) -> Gap:
        found = gap(self._candidates[self.best], self._candidates[answer])
        return Gap(max(0.0, found.size), found.error)

    def chance(self, answer: Action | None) -> float:
        """It is measured against the best on the same games, which is far steadier than by itself."""
        return max(0.0, chance_of(self._candidates[self.best]) - self.behind(answer).size)

    def grade(self, answer: Action | None) -> Grade:
        """An answer is worse only if it is behind by more than the playouts and their estimate could be out."""
        if answer == self.best:
            return "best"
        return "worse" if verdict_on(self.behind(answer)) == "clear" else "as-good"

    def reason(self, other: Action | None) -> str:
        """Says how the best answer differs from another."""
        better, worse = self._candidates[self.best].plan, self._candidates[other].plan
        return explain(self._search, better, worse, self.behind(other), self._seconds).text

    def _play(self, candidates: list[Candidate], games: int) -> None:
        until = time.monotonic() + self._seconds
        for played in range(games):
            if played > 1 and time.monotonic() > until:
                break
            self._search.play_out(candidates, 1)


def candidate_for(search: Search, answer: Action | None) -> Candidate:
    """An answer, with what it is taken to lead to before the next roll."""
    if leaves_auction(search.sight, answer):
        return search.glance(Plan(answer, (actions.PASS,)))
    return planner_for(search.sight.edition).candidate(search, answer)
