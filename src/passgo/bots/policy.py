"""What every built-in bot is, `random`, and the plain answers that the others share."""

from __future__ import annotations

from typing import Final, final

from mypy_extensions import i64

from passgo.core import actions, verbs
from passgo.core.actions import Action
from passgo.core.chance import Chance
from passgo.core.choices import ChoosePlayer, ChooseSpace
from passgo.core.deals import Deal
from passgo.core.player import NOBODY
from passgo.core.property_effects import ChooseLoss, ChooseSwap
from passgo.core.purchase import Buy
from passgo.core.sight import Sight
from passgo.core.targets import ChooseOpponent


class Policy:
    """A way to play one edition. It remembers nothing, so a saved game loses nothing of it."""

    interjects: bool = False

    def choose(self, sight: Sight) -> Action:
        raise NotImplementedError

    def interject(self, sight: Sight) -> Action | None:
        """What to do out of turn, if anything. It is asked only while another player is about to roll."""
        return None


@final
class RandomPolicy(Policy):
    def __init__(self, chance: Chance) -> None:
        self.chance: Final = chance

    def choose(self, sight: Sight) -> Action:
        legal = sight.legal_actions()
        return legal[self.chance.below(len(legal))]


def common_answer(sight: Sight) -> Action:
    """Answers a decision that any game has, as `easy` does."""
    decision = sight.decision()
    if isinstance(decision, Buy):
        return actions.BUY if sight.my_cash() >= sight.need() else actions.PASS
    if isinstance(decision, ChoosePlayer):
        return choose_opponent(sight, [sight.cash(seat) for seat in range(sight.count)], decision.paying)
    if isinstance(decision, ChooseSpace):
        return actions.CHOOSE[0]  # GO
    if isinstance(decision, (ChooseOpponent, ChooseLoss, ChooseSwap)):
        return card_answer(sight)
    return actions.DECLINE if isinstance(decision, Deal) else actions.PASS


def card_answer(sight: Sight) -> Action:
    """Swaps places with whoever is nearest to a salary. It gives up its cheapest property, and takes the dearest."""
    answers = choices(sight)
    if isinstance(sight.decision(), ChooseOpponent):
        return max(answers, key=lambda action: sight.at(action.number))
    answers.sort(key=lambda action: sight.edition.property_at(action.number).price)
    return answers[0 if sight.mine() >> answers[0].number & 1 else -1]


def choices(sight: Sight) -> list[Action]:
    return [action for action in sight.legal_actions() if action.code == verbs.CHOOSE]


def leave_jail_or_roll(sight: Sight) -> Action:
    if sight.i_am_in_jail():
        if sight.i_hold(verbs.JAIL_FREE):
            return actions.JAIL_FREE
        if sight.my_cash() >= sight.edition.bail:
            return actions.BAIL
    return actions.ROLL


def choose_opponent(sight: Sight, wealth: list[int], poorest: bool) -> Action:
    """Chooses the poorest opponent, or else the richest. `wealth` is by seat."""
    chosen: i64 = NOBODY
    for seat in range(sight.count):
        if sight.is_opponent(seat) and (chosen == NOBODY or (wealth[seat] < wealth[chosen]) == poorest):
            chosen = seat
    return actions.CHOOSE[chosen]
