"""Why one choice is better than another.

A `Contrast` holds what differs: the position that each choice leaves, and how their playouts went. Finders turn that
into claims, each with what it is worth to the player's lead, and the one that is worth most is the reason.
"""

import time
from dataclasses import dataclass

from passgo.analysis.coaching.odds import Games, Gap, gap, search_from
from passgo.analysis.coaching.reasons.contrast import Contrast
from passgo.analysis.coaching.reasons.findings import decisive, last_resort
from passgo.analysis.coaching.reasons.games import reasons_for
from passgo.api.view import View
from passgo.bots.playout import Plan
from passgo.bots.roster import planner_for
from passgo.bots.search import Search
from passgo.core import play, verbs
from passgo.core.actions import Action
from passgo.core.sight import Sight
from passgo.words.claims import Claim, OnlyChoice, OutOfReach, Verdict
from passgo.words.prompts import out_of_reach
from passgo.words.reasons import Course, reason_in_words

CLOSE = 0.015  # a smaller gap in win chance is within the learned estimate's own error
SURE = 2  # standard errors
MEASURING = Games(108, 540)
# The games that are played to their end. The later looks are only for a clear gap that is still unexplained.
LOOKS = (36, 72, 144) if play.COMPILED else (8, 16)
# A claim matters if it is worth this part of a clear lead, times the gap that it is to explain.
MATTERS = 0.25


@dataclass(frozen=True)
class Reason:
    """Why `better` beats `worse`. `claim` is None if nothing explains it, and `text` then only compares them."""

    better: Action | None
    worse: Action | None
    verdict: Verdict
    claim: Claim | None
    text: str


def why_better(sight: Sight, better: Action | None, worse: Action | None, gap: Gap | None = None) -> Reason:
    """Tells the seat why one of its actions beats another, from what it can see. None is to wait, out of turn.

    Give the `gap` between their chances if it is shown too, so that the words agree with it.
    """
    search, planner = search_from(sight, "reason"), planner_for(sight.edition)
    plans = [planner.candidate(search, action).plan for action in (better, worse)]
    return explain(search, plans[0], plans[1], gap or _measured(search, plans))


def _measured(search: Search, plans: list[Plan]) -> Gap:
    better, worse = candidates = [search.glance(plan) for plan in plans]
    search.play_out(candidates, MEASURING.of(search.sight.edition))
    return gap(better, worse)


def explain(search: Search, better: Plan, worse: Plan, gap: Gap, seconds: float | None = None) -> Reason:
    """Gives the reason why one plan is `gap` ahead of another. It stops playing games out after `seconds`."""
    contrast, verdict = Contrast(search, better, worse), verdict_on(gap)
    until = None if seconds is None else time.monotonic() + seconds
    gives_up = contrast.better.verb in (verbs.PASS, verbs.BANKRUPT) and out_of_reach(_view(search))
    claim = OutOfReach() if gives_up else decisive(contrast, verdict) or _weightiest(contrast, gap, until)
    courses = [Course(side.action, side.outcome.buys) for side in (contrast.better, contrast.worse)]
    return Reason(better.action, worse.action, verdict, claim, reason_in_words(_view(search), verdict, claim, *courses))


def only_choice(search: Search, action: Action | None) -> Reason:
    view = _view(search)
    claim = OutOfReach() if out_of_reach(view) else OnlyChoice(play.may_offer(search.sampled(0), search.sight.seat))
    return Reason(action, None, "clear", claim, reason_in_words(view, "clear", claim, Course(action), Course(None)))


def verdict_on(gap: Gap) -> Verdict:
    if abs(gap.size) < CLOSE:
        return "close"
    return "clear" if gap.size > SURE * gap.error else "unsure"


def _weightiest(contrast: Contrast, gap: Gap, until: float | None) -> Claim | None:
    game = reasons_for(contrast.edition)
    least = MATTERS * max(gap.size, CLOSE) * contrast.clear_lead
    for games in LOOKS if verdict_on(gap) == "clear" else LOOKS[:1]:
        contrast.play_out(games, until)
        findings = [finding for finding in game.findings(contrast) if finding.worth >= least]
        if findings:
            return max(findings, key=lambda finding: finding.worth).claim
    return last_resort(contrast)


def _view(search: Search) -> View:
    """The words see only a sampled game, so they could not tell a secret of the real one."""
    return View(search.sampled(0), search.sight.seat)
