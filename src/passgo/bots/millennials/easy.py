"""`easy` in Millennials. Other bots are measured against it, so changing its play changes every such figure."""

from __future__ import annotations

from typing import cast, final

from passgo.bots.millennials.chip_cards import chip_choice, moves_a_chip
from passgo.bots.policy import Policy, common_answer, leave_jail_or_roll
from passgo.core.actions import Action
from passgo.core.debts import Debt
from passgo.core.sight import Sight
from passgo.core.targets import ChooseOpponent
from passgo.core.turns import Roll
from passgo.rules.millennials.sight import MillennialsSight


@final
class EasyMillennials(Policy):
    def choose(self, sight: Sight) -> Action:
        decision = sight.decision()
        if isinstance(decision, Roll):
            return leave_jail_or_roll(sight)
        if isinstance(decision, Debt):
            return min(sight.legal_actions(), key=lambda sale: sight.edition.property_at(sale.number).price)
        if isinstance(decision, ChooseOpponent) and moves_a_chip(decision):
            return chip_choice(cast(MillennialsSight, sight), decision)
        return common_answer(sight)
