"""Picking the few actions that are worth playing out, for `expert`, hints and reviews."""

from __future__ import annotations

from typing import Final

from passgo.bots.bargaining import possible_offers
from passgo.bots.planning import Planner
from passgo.bots.playout import Plan
from passgo.bots.search import Candidate, Effort, Search
from passgo.bots.trading import Trader
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.deals import Deal
from passgo.core.sight import Sight
from passgo.core.turns import Roll

# The most that are played out: of any one verb where there is no estimate, and of offers.
OF_A_KIND: Final = 5
OFFERS: Final = 4


def choices(planner: Planner, sight: Sight) -> list[Action | None]:
    """What the seat might do, offers aside. `steady`'s choice is the first. Out of turn, None is to wait."""
    steady, decision = planner.steady, sight.decision()
    found: list[Action | None] = []
    if sight.seat != sight.actor():
        found += [steady.interject(sight), None]
        found += planner.out_of_turn(sight)
    elif isinstance(decision, Deal):
        found += [steady.choose(sight), actions.DECLINE]
        if steady.taboo(sight, decision.offer, sight.seat) is None:
            found.append(actions.ACCEPT)
    else:
        found.append(steady.choose(sight))
        found += planner.options(sight)
    return [found[0]] if len(found) == 2 and found[0] is found[1] else list(dict.fromkeys(found))


def may_offer(steady: Trader, sight: Sight) -> bool:
    return sight.seat == sight.actor() and isinstance(sight.decision(), Roll) and steady.may_propose(sight)


def shortlist(planner: Planner, search: Search, among: list[Action | None], with_offers: bool) -> list[Candidate]:
    """The best of these choices, and of the offers that it might make. The first choice stays first."""
    offers = good_offers(planner.steady, search) if with_offers and may_offer(planner.steady, search.sight) else []
    offers = [offer for offer in offers if offer.plan.action not in among]
    if search.gauge is None:
        kept = [among[0], *most_promising(planner.steady, search.sight, among[1:])]
        return [Candidate(Plan(action)) for action in kept] + offers
    usual, effort = planner.candidate(search, among[0]), search.effort
    others = offers + [planner.candidate(search, action) for action in among[1:]]
    others.sort(key=lambda candidate: -candidate.glance)
    least = max([candidate.glance for candidate in [usual, *others[:1]]]) - effort.window
    finalists = [usual]
    for candidate in others:
        has_room = len(finalists) < effort.finalists
        if has_room and candidate.glance >= least and not is_idle(candidate, finalists, effort):
            finalists.append(candidate)
    # A rough glance rules nothing out.
    return finalists + [candidate for candidate in others if candidate.rough and candidate not in finalists][:1]


def is_idle(candidate: Candidate, finalists: list[Candidate], effort: Effort) -> bool:
    """Whether it is an aside that looks worse than doing nothing, or no better than those like it that have a place."""
    action = candidate.plan.action
    if action is None or action.code < verbs.FIRST_ASIDE:
        return False
    if finalists[0].plan.lets_dice_roll() and candidate.glance < finalists[0].glance - effort.hunch:
        return True
    alike = [other for other in finalists if other.plan.action is not None and other.plan.action.code == action.code]
    return len([other for other in alike if candidate.glance <= other.glance + effort.negligible]) >= effort.alike


def good_offers(steady: Trader, search: Search) -> list[Candidate]:
    """The few offers that gain most, the best first: at a glance, or by `steady`'s sums if there is no estimate."""
    sight = search.sight
    offers = possible_offers(steady, sight)
    if search.gauge is None:
        offers = [offer for offer in offers if steady.gain(sight, offer, sight.seat) > 0]
        offers.sort(key=lambda offer: -steady.gain(sight, offer, sight.seat))
        return [Candidate(Plan(offer)) for offer in offers[:OFFERS]]
    if not offers:
        return []
    enough = search.glance(Plan(None)).glance + search.effort.worth_asking
    good = [candidate for candidate in [search.glance(Plan(offer)) for offer in offers] if candidate.glance >= enough]
    good.sort(key=lambda candidate: -candidate.glance)
    return good[:OFFERS]


def most_promising(steady: Trader, sight: Sight, among: list[Action | None]) -> list[Action | None]:
    """The best few of each verb, by `steady`'s estimate."""
    kept: list[Action | None] = [None] if None in among else []
    legal = [action for action in among if action is not None]
    for verb in dict.fromkeys([action.verb for action in legal]):
        alike = [action for action in legal if action.verb == verb]
        if len(alike) > OF_A_KIND:
            alike.sort(key=lambda action: -steady.promise(sight, action))
        kept += alike[:OF_A_KIND]
    return kept
