"""What one choice cost, judged by what the player could see at the time."""

from dataclasses import dataclass

from passgo.analysis.coaching.odds import Gap, gap, playouts, search_from
from passgo.bots.roster import steady_for
from passgo.bots.search import Candidate, Search
from passgo.bots.shortlist import shortlist
from passgo.core import verbs
from passgo.core.actions import Action
from passgo.core.sight import Sight

MISTAKE = 0.05
SURE = 1.65  # standard errors: a cost of less than MISTAKE passes for one at most one time in twenty
SCREENING = playouts(600)
BATCH = playouts(400)
MAX_BATCHES = 10


@dataclass(frozen=True)
class Judgement:
    """What a choice cost in win chance, against `better`, which is None for doing nothing."""

    better: Action | None
    cost: float
    mistake: bool


def judge(sight: Sight, played: Action, purpose: str) -> Judgement | None:
    """Measures the played action against the best of the others. None if nothing did better."""
    if played.code == verbs.WITHDRAW:
        return None
    search = search_from(sight, purpose)
    if sight.seat == sight.actor():
        others = shortlist(steady_for(sight.edition), sight, False)
        options = [Candidate(action) for action in others if _is_alternative(action, played)]
    else:
        options = [Candidate(played, waits=True)]
    best = search.race([Candidate(played), *options], SCREENING)
    if best.action == played and not best.waits:
        return None
    cost = _measure(search, Candidate(best.action, best.waits), Candidate(played))
    return Judgement(None if best.waits else best.action, cost.size, cost.size - SURE * cost.error >= MISTAKE)


def _is_alternative(action: Action, played: Action) -> bool:
    """Whether a player can be blamed for not choosing this: not for a deal, nor for a bid they could still raise."""
    higher_bid = action.code == played.code == verbs.BID and action.number > played.number
    return action != played and action.code != verbs.OFFER and not higher_bid


def _measure(search: Search, better: Candidate, played: Candidate) -> Gap:
    """Measures the gap on fresh games, since those that picked the better action flatter it."""
    for _ in range(MAX_BATCHES):
        search.play_out([better, played], BATCH)
        cost = gap(better, played)
        if abs(cost.size - MISTAKE) > 2 * SURE * cost.error:
            break
    return cost
