"""Picking the few actions that are worth playing out, for `expert`, hints and reviews."""

from __future__ import annotations

from typing import Final

from passgo.bots.bargaining import possible_offers
from passgo.bots.planning import Planner
from passgo.bots.playout import Plan
from passgo.bots.search import POINT, Candidate, Search
from passgo.bots.trading import Trader
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.deals import Deal
from passgo.core.sight import Sight
from passgo.core.turns import Roll

# Without an estimate, the most that are played out: of any one verb, and of offers.
OF_A_KIND: Final = 5
OFFERS: Final = 5
# Nobody is bothered with an offer that gains less than this at a glance.
WORTH_ASKING: Final = POINT // 2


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
    sight, steady = search.sight, planner.steady
    offers = possible_offers(steady, sight) if with_offers and may_offer(steady, sight) else []
    offers = [offer for offer in offers if among[0] is None or among[0].code != verbs.OFFER or offer != among[0]]
    if search.gauge is None:
        gainful = [offer for offer in offers if steady.gain(sight, offer, sight.seat) > 0]
        gainful.sort(key=lambda offer: -steady.gain(sight, offer, sight.seat))
        kept = [among[0], *most_promising(steady, sight, among[1:]), *gainful[:OFFERS]]
        return [Candidate(Plan(action)) for action in kept]
    usual = planner.candidate(search, among[0])
    others = [planner.candidate(search, action) for action in among[1:]]
    if offers:
        enough = search.glance(Plan(None)).glance + WORTH_ASKING
        others += [offer for offer in [search.glance(Plan(each)) for each in offers] if offer.glance >= enough]
    others.sort(key=lambda candidate: -candidate.glance)
    least = max([candidate.glance for candidate in [usual, *others[:1]]]) - search.effort.window
    close = [each for each in others[: search.effort.finalists - 1] if each.glance >= least]
    # A rough glance rules nothing out.
    return [usual, *close, *[each for each in others if each.rough and each not in close][:1]]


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
