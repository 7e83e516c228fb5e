"""`steady` with one habit changed, to measure what that habit is worth.

A variation looks only at the decision and at the action that `steady` gives, so it follows any change to `steady`.
"""

from __future__ import annotations

from typing import Final, final

from passgo.bots.millennials.topics import millennials_topics
from passgo.bots.millionaire.topics import millionaire_topics
from passgo.bots.policy import Policy, leave_jail_or_roll
from passgo.bots.roster import policy_for, steady_for
from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.chance import Chance
from passgo.core.deals import Deal
from passgo.core.edition import Edition
from passgo.core.errors import PassgoError
from passgo.core.purchase import Buy
from passgo.core.sight import Sight
from passgo.core.turns import Roll


class Habit:
    """One fixed way to choose. `topic` is what a game must have for it to matter, and `words` follow "steady that"."""

    def __init__(self, topic: str, words: str) -> None:
        self.topic: Final = topic
        self.words: Final = words

    def instead(self, sight: Sight, action: Action) -> Action | None:
        """What to do in place of `steady`'s action. None leaves it undone."""
        raise NotImplementedError


@final
class NeverUpgrade(Habit):
    def instead(self, sight: Sight, action: Action) -> Action | None:
        return actions.COLLECT if action.code == verbs.UPGRADE else action


@final
class AlwaysBuy(Habit):
    def instead(self, sight: Sight, action: Action) -> Action | None:
        return actions.BUY if isinstance(sight.decision(), Buy) and sight.allows(actions.BUY) else action


@final
class AlwaysAuction(Habit):
    def instead(self, sight: Sight, action: Action) -> Action | None:
        return actions.PASS if isinstance(sight.decision(), Buy) else action


@final
class NeverRide(Habit):
    def instead(self, sight: Sight, action: Action) -> Action | None:
        return actions.PASS if action.code in (verbs.RIDE, verbs.FREE_RIDE) else action


@final
class NeverBuild(Habit):
    def instead(self, sight: Sight, action: Action) -> Action | None:
        return None if action.code in (verbs.BUILD, verbs.FREE_HOUSE) else action


@final
class AlwaysDecline(Habit):
    def instead(self, sight: Sight, action: Action) -> Action | None:
        return actions.DECLINE if isinstance(sight.decision(), Deal) else action


VARIATIONS: Final[dict[str, Habit]] = {
    "never-upgrade": NeverUpgrade("upgrades", "never pays to upgrade its mover"),
    "always-buy": AlwaysBuy("purchases", "buys whatever it lands on and can afford"),
    "always-auction": AlwaysAuction("auctions", "sends whatever it lands on to auction, and bids there"),
    "never-ride": NeverRide("rides", "never rides, even for free"),
    "never-build": NeverBuild("buildings", "never builds, even for free"),
    "always-decline": AlwaysDecline("deals", "declines every deal, but still offers its own"),
}

_SHARED_TOPICS: Final = ("purchases", "deals")
_OWN_TOPICS: Final = {"millionaire": millionaire_topics, "millennials": millennials_topics}


@final
class Variation(Policy):
    def __init__(self, steady: Policy, habit: Habit) -> None:
        self.interjects = steady.interjects
        self.steady: Final = steady
        self.habit: Final = habit

    def choose(self, sight: Sight) -> Action:
        action = self.habit.instead(sight, self.steady.choose(sight))
        if action is not None:
            return action
        # Answers are listed before asides, so the first is never the aside that was left undone.
        return leave_jail_or_roll(sight) if isinstance(sight.decision(), Roll) else sight.legal_actions()[0]

    def interject(self, sight: Sight) -> Action | None:
        action = self.steady.interject(sight)
        return None if action is None else self.habit.instead(sight, action)


def variations_in(edition: Edition) -> list[str]:
    """The names of those that mean something in this edition, under its house rules."""
    topics = [*_SHARED_TOPICS, *_OWN_TOPICS[edition.game](edition)]
    return [name for name, habit in VARIATIONS.items() if habit.topic in topics]


def variation_for(name: str, edition: Edition) -> Policy:
    """Makes a variation, or refuses one that would play just as `steady` does."""
    habit, possible = VARIATIONS[name], variations_in(edition)
    if name not in possible:
        raise PassgoError(
            f"{name} means nothing in this game of {edition.title}, which has no {habit.topic}. "
            f"These do: {', '.join(possible)}."
        )
    return Variation(steady_for(edition), habit)


def policy_named(name: str, edition: Edition, chance: Chance) -> Policy:
    """The bot of this level or variation."""
    return variation_for(name, edition) if name in VARIATIONS else policy_for(name, edition, chance)
