"""Win chances, from games that bots play on."""

import time
from dataclasses import dataclass

from passgo.bots.expert import MORE_IN_FULL
from passgo.bots.learned.estimate import WIN
from passgo.bots.roster import planner_for
from passgo.bots.search import Candidate, Effort, Search, difference
from passgo.core import play
from passgo.core.chance import derive_seed, seeded
from passgo.core.edition import Edition
from passgo.core.sight import Sight

_PROBES = 8
ROUNDS = 2  # that a playout runs before the learned estimate takes over
_EFFORT = Effort(rounds=ROUNDS, finalists=4, batch=36 if play.COMPILED else 8)
# A chance needs less than a choice does: a second round makes it hardly more exact.
CHANCE_ROUNDS = 1
_CHANCE_EFFORT = Effort(rounds=CHANCE_ROUNDS)


def is_learned(edition: Edition) -> bool:
    """Whether the learned estimate covers the edition. If not, playouts run to the end of the game."""
    return planner_for(edition).estimate is not None


@dataclass(frozen=True)
class Games:
    """A number of games to play out: if they are cut short, and if they run in full and so say less each."""

    cut_short: int
    in_full: int

    def of(self, edition: Edition) -> int:
        return playouts(self.cut_short if is_learned(edition) else self.in_full)


def playouts(compiled: int) -> int:
    """Scales a number of playouts to the build: the plain one is far slower, so it makes fewer."""
    return compiled if play.COMPILED else max(8, compiled // 25)


def search_from(sight: Sight, purpose: str, *, in_full: bool = False, effort: Effort = _EFFORT) -> Search:
    """Starts a search whose chance owes nothing to the game's, so the same sight always gives the same answer."""
    planner, chance = planner_for(sight.edition), seeded(derive_seed(0, purpose))
    return Search(sight, planner.steady, None if in_full else planner.estimate, chance, effort)


def playouts_within(seconds: float, sight: Sight, wanted: int) -> int:
    """As much of `expert`'s budget as there is time for, judged by timing a few playouts from this sight."""
    if not is_learned(sight.edition):
        seconds /= MORE_IN_FULL
    search, began = search_from(sight, "probe"), time.monotonic()
    for probes in range(1, _PROBES + 1):
        search.play(None, probes - 1, ROUNDS)
        spent = time.monotonic() - began
        if spent * wanted <= seconds * probes and probes > 1:
            return wanted
        if spent > seconds / 4:
            break
    return int(seconds * probes / spent)


def win_chances(sight: Sight, games: int, purpose: str) -> list[float]:
    """Estimates each seat's chance to win."""
    wins = search_from(sight, purpose, effort=_CHANCE_EFFORT).win_chances(games)
    return [won / sum(wins) for won in wins]


def chance_of(candidate: Candidate) -> float:
    return sum(candidate.wins) / (WIN * len(candidate.wins))


@dataclass(frozen=True)
class Gap:
    """How much more often one action wins than another, over the games that both were played out on.

    `error` is one standard error of `size`. It is the playouts' noise alone, and leaves out the estimate's own error.
    """

    size: float
    error: float


def gap(better: Candidate, worse: Candidate) -> Gap:
    total, error = difference(better.wins, worse.wins)
    scale = WIN * min(len(better.wins), len(worse.wins))
    return Gap(total / scale, error / scale)
