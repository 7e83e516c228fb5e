"""What every built-in bot is, and the one that just picks."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.chance import Chance
from passgo.core.player import NOBODY
from passgo.core.sight import Sight


class Policy:
    """A way to play one edition. It remembers nothing, so a saved game loses nothing of it."""

    interjects: bool = False

    def choose(self, sight: Sight) -> Action:
        raise NotImplementedError

    def interject(self, sight: Sight) -> Action | None:
        """Asked only while another player is about to roll."""
        return None


@final
class RandomPolicy(Policy):
    def __init__(self, chance: Chance) -> None:
        self.chance: Final = chance

    def choose(self, sight: Sight) -> Action:
        legal = sight.legal_actions()
        return legal[self.chance.below(len(legal))]


def leave_jail_or_roll(sight: Sight) -> Action:
    if sight.i_am_in_jail():
        if sight.i_hold(verbs.JAIL_FREE):
            return actions.JAIL_FREE
        if sight.my_cash() >= sight.edition.bail:
            return actions.BAIL
    return actions.ROLL


def choose_by_cash(sight: Sight, poorest: bool) -> Action:
    """The poorest opponent, or else the richest."""
    chosen: i64 = NOBODY
    for seat in range(sight.count):
        if sight.is_opponent(seat) and (chosen == NOBODY or (sight.cash(seat) < sight.cash(chosen)) == poorest):
            chosen = seat
    return actions.CHOOSE[chosen]
