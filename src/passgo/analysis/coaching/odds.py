"""Win chances, from games that bots play out."""

import time
from dataclasses import dataclass

from passgo.bots.policy import Policy
from passgo.bots.roster import steady_for
from passgo.bots.search import WIN, Candidate, Search, difference
from passgo.core import play
from passgo.core.chance import derive_seed, seeded
from passgo.core.sight import Sight

_PROBES = 8


def playouts(compiled: int) -> int:
    """Scales a number of playouts to the build: the plain one is far slower, so it makes fewer."""
    return compiled if play.COMPILED else max(8, compiled // 25)


def search_from(sight: Sight, purpose: str) -> Search:
    """Starts a search whose chance owes nothing to the game's, so the same sight always gives the same answer."""
    steady = steady_for(sight.edition)
    return Search(sight, steady, steady.clear_lead(sight), seeded(derive_seed(0, purpose)))


def playouts_within(seconds: float, sight: Sight, wanted: int) -> int:
    """As many of the wanted playouts as there is time for, judged by timing a few from this sight."""
    search, began = search_from(sight, "probe"), time.monotonic()
    for probes in range(1, _PROBES + 1):
        search.win_chances(1, search.policies)
        spent = time.monotonic() - began
        if spent * wanted <= seconds * probes and probes > 1:
            return wanted
        if spent > seconds / 4:
            break
    return int(seconds * probes / spent)


def win_chances(sight: Sight, games: int, purpose: str, policies: list[Policy] | None = None) -> list[float]:
    """Estimates each seat's chance to win. Without `policies`, `steady` plays every seat."""
    search = search_from(sight, purpose)
    return [wins / (WIN * games) for wins in search.win_chances(games, policies or search.policies)]


def chance_of(candidate: Candidate) -> float:
    return sum(candidate.wins) / (WIN * len(candidate.wins))


@dataclass(frozen=True)
class Gap:
    """How much more often one action wins than another, over the games that both were played out on."""

    size: float
    error: float


def gap(better: Candidate, worse: Candidate) -> Gap:
    total, error = difference(better.wins, worse.wins)
    scale = WIN * min(len(better.wins), len(worse.wins))
    return Gap(total / scale, error / scale)
