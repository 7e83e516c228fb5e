"""One decision, weighed: each choice's chance, its gap to any other, and the games behind those figures."""

import time
from collections.abc import Iterator
from dataclasses import dataclass

from passgo.analysis.coaching.odds import ROUNDS, Games, Gap, chance_of, gap, search_from
from passgo.bots.learned.estimate import WIN
from passgo.bots.roster import planner_for
from passgo.bots.search import Candidate
from passgo.bots.shortlist import choices, shortlist
from passgo.core.actions import Action
from passgo.core.events import Facts, Log
from passgo.core.sight import Sight
from passgo.core.table import Table

MAX_CHOICES = 64
FINALISTS = 4
FIRST_LOOK = Games(36, 108)
CLOSER_LOOK = Games(180, 900)
TOO_CLOSE = 0.005


@dataclass(frozen=True)
class Choice:
    """One action, which is None for waiting out of turn, with its win chance and how far it is `behind` the best."""

    action: Action | None
    chance: float
    behind: Gap
    candidate: Candidate


@dataclass(frozen=True)
class Stop:
    """Where one playout stopped: the table, all that happened on the way, and each seat's chance from there."""

    table: Table
    events: list[Facts]
    chances: list[float]


class Weighing:
    """The choices of the seat whose sight this is, the best first. Use it before the game moves on.

    `usual` is what the bots would choose without playouts, and is the best unless another is clearly better.
    If the work would take much more than `seconds`, it plays fewer games.
    """

    def __init__(self, sight: Sight, purpose: str, *, with_offers: bool = True, seconds: float | None = None) -> None:
        self.search, self._seconds = search_from(sight, purpose), seconds
        candidates = self._candidates(sight, with_offers)
        usual = candidates[0]
        self._look(candidates, FIRST_LOOK.of(sight.edition))
        finalists = [usual, *sorted(candidates[1:], key=lambda candidate: -sum(candidate.merits))[: FINALISTS - 1]]
        self._look(finalists, CLOSER_LOOK.of(sight.edition))
        best = max(finalists, key=lambda candidate: sum(candidate.wins))
        if gap(best, usual).size < TOO_CLOSE:  # noise is no reason to leave the plain choice
            best = usual
        candidates.sort(key=lambda candidate: (candidate is not best, gap(best, candidate).size))
        self.choices = [_choice(candidate, best) for candidate in candidates]
        self.best = self.choices[0]
        self.usual = self.choices[candidates.index(usual)]

    def stops(self, choice: Choice, games: int, rounds: int = ROUNDS) -> Iterator[Stop]:
        """Plays a choice out again. The n-th stop of any two choices had the same secrets and the same dice.

        With no `rounds`, it stops before the next roll. Beyond the learned estimate, every stop is the game's end.
        """
        for game in range(games):
            log = Log(True)
            table = self.search.play(choice.candidate.plan, game, rounds, log)
            yield Stop(table, log.take(), [chance / WIN for chance in self.search.chances_at(table)])

    def _candidates(self, sight: Sight, with_offers: bool) -> list[Candidate]:
        """The shortlist, and then every other action that is listed."""
        planner, search = planner_for(sight.edition), self.search
        among = choices(planner, sight)
        if (settled := planner.settled(search)) is not None:
            among = list(dict.fromkeys([settled, *among]))
        candidates = shortlist(planner, search, among, with_offers)
        taken = [candidate.plan.action for candidate in candidates]
        rest = [action for action in dict.fromkeys([*among, *sight.legal_actions()]) if action not in taken]
        return candidates + [planner.candidate(search, action) for action in rest[: MAX_CHOICES - len(taken)]]

    def _look(self, candidates: list[Candidate], games: int) -> None:
        """Plays the candidates out, for at least one game. Each of the two looks has half of the time."""
        if self._seconds is None:
            self.search.play_out(candidates, games)
            return
        until = time.monotonic() + self._seconds / 2
        for _ in range(games):
            self.search.play_out(candidates, 1)
            if time.monotonic() >= until:
                break


def _choice(candidate: Candidate, best: Candidate) -> Choice:
    """Each is measured against the best on the same games, which is far steadier than each by itself."""
    behind = gap(best, candidate)
    return Choice(candidate.plan.action, max(0.0, chance_of(best) - max(0.0, behind.size)), behind, candidate)
