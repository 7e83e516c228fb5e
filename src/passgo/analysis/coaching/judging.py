"""What one choice cost, judged by what the player could see at the time."""

import math
from typing import NamedTuple

from passgo.analysis.coaching.occasions import Occasion
from passgo.analysis.coaching.odds import ROUNDS, Games, Gap, search_from
from passgo.bots.learned.estimate import WIN
from passgo.bots.planning import best_at_a_glance
from passgo.bots.playout import TRIPS, Plan
from passgo.bots.roster import planner_for
from passgo.bots.shortlist import choices, shortlist
from passgo.core import actions, verbs
from passgo.core.actions import Action

MISTAKE = 0.05
SURE = 1.65  # standard errors: a cost of less than MISTAKE passes for one at most one time in twenty
SCREENING = Games(216, 600)
BATCH = Games(72, 360)
MAX_BATCHES = 10


class Loss:
    """What an occasion's choice cost against one other plan, over the games that both have been played out on.

    The other plan is fixed before any of them is played, so the cost is as likely too low as too high.
    """

    def __init__(self, occasion: Occasion, better: Plan, played: Plan, purpose: str) -> None:
        self.occasion, self.better, self.played = occasion, better, played
        self._purpose = purpose
        self._games = self._squares = 0
        self._gains = [0] * occasion.table.count  # what the choice brought each seat, in all the games
        self.play_more()

    def play_more(self) -> None:
        """Plays both plans out on another batch of games."""
        sight = self.occasion.sight
        search, games = search_from(sight, f"{self._purpose} from {self._games}"), BATCH.of(sight.edition)
        for game in range(games):
            played = search.chances_at(search.play(self.played, game, ROUNDS))
            better = search.chances_at(search.play(self.better, game, ROUNDS))
            for seat in range(sight.count):
                self._gains[seat] += played[seat] - better[seat]
            self._squares += (played[sight.seat] - better[sight.seat]) ** 2
        self._games += games

    @property
    def cost(self) -> Gap:
        total, games = self._gains[self.occasion.seat], self._games
        variance = (self._squares - total * total / games) / (games - 1)
        return Gap(-total / (games * WIN), math.sqrt(max(0.0, variance) / games) / WIN)

    @property
    def gains(self) -> list[float]:
        """What the choice added to each seat's chance."""
        return [gain / (self._games * WIN) for gain in self._gains]


class Slip(NamedTuple):
    """A choice against `steady`'s: its `loss`, or else what it seemed to `gain`."""

    loss: Loss | None
    gain: float = 0.0


def slip_in(occasion: Occasion, purpose: str) -> Slip:
    """Measures a choice against `steady`'s. It has no loss if a first look finds it no worse.

    The games of that look are then thrown away, or choices that only seemed worse by chance would add up to a cost.
    `steady` plays the seat from the next decision on. So to leave something undone costs only the wait until the next
    chance to do it, and the losses at many rolls add up without counting anything twice.
    """
    usual, played = Plan(occasion.instead), _as_played(occasion)
    search, planner = search_from(occasion.sight, purpose), planner_for(occasion.table.edition)
    if occasion.played is not None and occasion.played.code in TRIPS:  # the player may be going there to buy
        played = planner.candidate(search, occasion.played).plan
    elif played.then:
        # `steady` bids in large steps and stays in long. A smaller bid, or its own and no more, may pay better.
        bids = [bid for bid in (occasion.instead, planner.settled(search)) if bid and bid.code == verbs.BID]
        usual = best_at_a_glance([search.glance(usual), *(planner.candidate(search, bid) for bid in bids)]).plan
    at_first = Loss(occasion, usual, played, f"{purpose} at first").cost.size
    return Slip(Loss(occasion, usual, played, purpose)) if at_first > 0 else Slip(None, -at_first)


def mistake_in(occasion: Occasion, purpose: str) -> Loss | None:
    """Measures a choice against the best of the others, and gives the loss if it is surely that of a mistake."""
    sight, played = occasion.sight, occasion.played
    if played is None:
        return None
    planner = planner_for(sight.edition)
    others = choices(planner, sight) if sight.seat == sight.actor() else [None]
    others = [action for action in others if action is None or _is_alternative(action, played)]
    if not others:
        return None
    search = search_from(sight, purpose)
    chosen, *options = shortlist(planner, search, [played, *others], False)
    if occasion.kind == "auction":
        chosen = search.glance(_as_played(occasion))
    best = search.race([chosen, *options], SCREENING.of(sight.edition))
    if best is chosen:
        return None
    # The games that picked the better action flatter it, so it is measured on fresh ones.
    loss = Loss(occasion, best.plan, chosen.plan, f"{purpose} again")
    for _ in range(MAX_BATCHES - 1):
        if abs(loss.cost.size - MISTAKE) > 2 * SURE * loss.cost.error:
            break
        loss.play_more()
    return loss if loss.cost.size - SURE * loss.cost.error >= MISTAKE else None


def _as_played(occasion: Occasion) -> Plan:
    """A pass in an auction is the one after which the player never bid again."""
    leaves = occasion.kind == "auction" and occasion.played == actions.PASS
    return Plan(occasion.played, (actions.PASS,) if leaves else ())


def _is_alternative(action: Action, played: Action) -> bool:
    """Whether a player can be blamed for not choosing this: not for a deal, nor for a bid above one that won."""
    higher_bid = action.code == played.code == verbs.BID and action.number > played.number
    return action != played and action.code != verbs.OFFER and not higher_bid
