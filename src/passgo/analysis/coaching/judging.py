"""What one choice cost, judged by what the player could see at the time."""

from dataclasses import dataclass

from passgo.analysis.coaching.odds import Games, Gap, gap, search_from
from passgo.bots.planning import best_at_a_glance
from passgo.bots.playout import Plan
from passgo.bots.roster import planner_for
from passgo.bots.search import Candidate, Search
from passgo.bots.shortlist import choices, shortlist
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.sight import Sight

MISTAKE = 0.05
SURE = 1.65  # standard errors: a cost of less than MISTAKE passes for one at most one time in twenty
SCREENING = Games(216, 600)
BATCH = Games(72, 360)
MAX_BATCHES = 10


@dataclass(frozen=True)
class Judgement:
    """What a choice cost in win chance, against `better`, which is None for doing nothing."""

    better: Action | None
    cost: float
    mistake: bool


def chosen_in(action: Action) -> Action | None:
    """The player's own choice in an action. What a real board is told of dice, cards and corrections is none."""
    if action.code in verbs.ONLY_ON_A_REAL_BOARD:
        return None
    return actions.ROLL if action.code == verbs.ROLL else action


def judge(sight: Sight, played: Action, purpose: str) -> Judgement | None:
    """Measures the played action against the best of the others. None if nothing did better."""
    if played.code == verbs.WITHDRAW or sight.decision().is_told():
        return None
    planner = planner_for(sight.edition)
    others = choices(planner, sight) if sight.seat == sight.actor() else [None]
    others = [action for action in others if action is None or _is_alternative(action, played)]
    if not others:
        return None
    search = search_from(sight, purpose)
    chosen, *options = shortlist(planner, search, [played, *others], False)
    chosen = _at_its_best(search, chosen, options)
    best = search.race([chosen, *options], SCREENING.of(sight.edition))
    if best is chosen:
        return None
    cost = _measure(search_from(sight, f"{purpose} again"), Candidate(best.plan), Candidate(chosen.plan))
    return Judgement(best.plan.action, cost.size, cost.size - SURE * cost.error >= MISTAKE)


def _at_its_best(search: Search, chosen: Candidate, options: list[Candidate]) -> Candidate:
    """A pass in an auction is not final, so it costs nothing if the player will be asked again and can still bid."""
    if chosen.plan.action != actions.PASS:
        return chosen
    plans = [(option.plan.action, *option.plan.then) for option in options]
    bids = [action for plan in plans for action in plan if action and action.code == verbs.BID]
    later = [search.glance(Plan(actions.PASS, (bid, actions.PASS))) for bid in dict.fromkeys(bids)]
    return best_at_a_glance([chosen, *later])


def _is_alternative(action: Action, played: Action) -> bool:
    """Whether a player can be blamed for not choosing this: not for a deal, nor for a bid they could still raise."""
    higher_bid = action.code == played.code == verbs.BID and action.number > played.number
    return action != played and action.code != verbs.OFFER and not higher_bid


def _measure(search: Search, better: Candidate, played: Candidate) -> Gap:
    """Measures the gap on fresh games, since those that picked the better action flatter it."""
    for _ in range(MAX_BATCHES):
        search.play_out([better, played], BATCH.of(search.sight.edition))
        cost = gap(better, played)
        if abs(cost.size - MISTAKE) > 2 * SURE * cost.error:
            break
    return cost
